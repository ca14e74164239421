package trellis.homework.topics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.offer.ModelAndData;
import trellis.equations.EquationModel;
import trellis.equations.Equations;
import trellis.equations.Law;
import trellis.expression.Identifiers;
import trellis.format.Constant;
import trellis.format.Constants;
import trellis.homework.exercise.Exercise;
import trellis.homework.exercise.Perturbation;
import trellis.homework.exercise.Topic;
import trellis.homework.exercise.Variant;
import trellis.homework.exercise.Vary;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;
import trellis.particle.Resampling;
import trellis.plot.text.RichText;

/** One step of a bootstrap particle filter with a handful of particles, in any model that is typed as equations. */
public final class ParticleExercise implements Exercise {
    static final Topic WEIGHTS = new Topic("weights", "The particles’ weights");
    static final Topic ESTIMATE = new Topic("estimate", "The weighted mean");
    static final Topic EFFECTIVE_SIZE = new Topic("effective-size", "The effective sample size");
    static final Topic RESAMPLING = new Topic("resampling", "Resampling");

    private static final int PARTICLES = 5;

    /** How many particles run up to the step, for each student's few to be picked from. */
    private static final int CLOUD = 400;

    /** A particle is picked only if its likelihood is at least this share of the best one's, so that all count. */
    private static final double LEAST_LIKELIHOOD = 0.03;

    /** The step that is worked out, from 0. */
    final int step;

    final Resampling scheme;

    /** Whether the lines are a lecturer's own, whose names no notation changes. */
    final boolean ownNames;

    private final ModelAndData source;
    private final Equations equations;
    private final List<Constant> constants;
    private final Vary vary;
    private final boolean carriesWeights;
    private final DMatrixRMaj data;
    private final DMatrixRMaj inputs;
    private final ParticleFilter filter;
    private @Nullable DMatrixRMaj cloud;

    public ParticleExercise(ModelAndData source, Vary vary, boolean ownNames) {
        this.source = source;
        this.vary = vary;
        this.ownNames = ownNames;
        equations = source.equations();
        constants = Constants.read(source.file()).all();
        data = source.observations();
        inputs = source.inputs();
        Arrays.setAll(inputs.data, i -> Perturbation.kept(inputs.data[i]));
        int n = source.step() - 1;
        while (n > 0 && Matrices.allMissing(Matrices.row(data, n))) {
            n--;
        }
        step = n;
        Resampling own = source.hasParticles() ? source.particles().resampling() : Resampling.SYSTEMATIC;
        scheme = own == Resampling.RESIDUAL ? Resampling.SYSTEMATIC : own;
        carriesWeights = source.hasParticles() && source.particles().threshold() < ParticleSettings.ALWAYS;
        filter = new ParticleFilter(equations.given(inputs), data, new ParticleSettings(CLOUD), new Rng(1));
    }

    @Override
    public List<Topic> topics() {
        return Matrices.allMissing(Matrices.row(data, step))
                ? List.of()
                : List.of(WEIGHTS, ESTIMATE, EFFECTIVE_SIZE, RESAMPLING);
    }

    @Override
    public List<Topic> usualTopics() {
        List<Topic> usual = new ArrayList<>(topics());
        usual.removeIf(topic -> carriesWeights && topic.equals(RESAMPLING));
        return usual;
    }

    @Override
    public Variant draw(Rng rng, int attempt) {
        Perturbation parameters = new Perturbation(rng, vary.parameters());
        Map<String, Double> values = new LinkedHashMap<>();
        for (Constant constant : constants) {
            values.put(constant.name(), parameters.within(constant.value(), constant.min(), constant.max()));
        }
        EquationModel model = new Equations(
                        values,
                        equations.inputs(),
                        equations.initial().texts(),
                        equations.transition().texts(),
                        equations.observation().texts())
                .given(inputs);
        double[] reading = vary.data() ? reading(model, rng) : reading(equations.given(inputs), new Rng(1));
        // The particles are the filter's own draws, so they are new for each student whatever else varies.
        DMatrixRMaj particles = picked(model, reading, rng);
        double[] even = Vectors.of(PARTICLES, l -> 1.0 / PARTICLES);
        double[] carried = carriesWeights ? new Perturbation(rng, true).distribution(even) : new double[0];
        double[] uniforms =
                Vectors.of(scheme == Resampling.SYSTEMATIC ? 1 : PARTICLES, l -> (1 + rng.nextInt(99)) / 100.0);
        return new ParticleVariant(
                this, new ParticleVariant.Numbers(model, reading, particles, carried, uniforms), null);
    }

    /** As {@code RichText}. */
    String stateName(int d) {
        return name(source.states(), equations.states(), d);
    }

    String columnName(int d) {
        return name(source.columns(), equations.columns(), d);
    }

    /** A name from the lines, as {@code RichText}. */
    String typedName(String name) {
        String shown = Identifiers.inGreek(name);
        return !ownNames ? "$" + shown + "$" : shown.length() == 1 ? RichText.ownMaths(shown) : RichText.literal(shown);
    }

    /** The lines' own name, so that it can be found in them, after any other that the model file gives. */
    private String name(List<String> labels, List<String> typed, int d) {
        boolean labelled = !labels.isEmpty()
                && !labels.get(d).equals(typed.get(d))
                && !labels.get(d).equals(Identifiers.inGreek(typed.get(d)));
        return (labelled ? RichText.literal(labels.get(d)) + " " : "") + typedName(typed.get(d));
    }

    /** The filter's particles at this step, before they are weighed. */
    private DMatrixRMaj cloud() {
        if (cloud == null) {
            while (filter.step() < step - 1) {
                filter.advance();
            }
            filter.predict();
            cloud = filter.particles();
        }
        return cloud;
    }

    /** A new one is what some particle might give. Gaps stay gaps. */
    private double[] reading(EquationModel model, Rng rng) {
        double[] own = Matrices.row(data, step);
        double[] state = Matrices.row(cloud(), rng.nextInt(CLOUD));
        DMatrixRMaj copies = new DMatrixRMaj(16, state.length);
        Matrices.fillRows(copies, copies.numRows, state);
        DMatrixRMaj draws = model.observe(step, copies, rng);
        return Vectors.of(own.length, d -> {
            double spread = deviation(Matrices.column(draws, d));
            Law law = equations.observation().defining(d).law();
            double value = vary.data() && !Double.isNaN(own[d]) ? draws.get(0, d) : own[d];
            return law != null && law.isDiscrete() ? value : Perturbation.kept(value, spread);
        });
    }

    private DMatrixRMaj picked(EquationModel model, double[] reading, Rng rng) {
        double[] logs = new double[CLOUD];
        model.score(step, reading, cloud(), logs);
        double least = Vectors.largest(logs) + Portable.log(LEAST_LIKELIHOOD);
        double[] eligible = Vectors.of(CLOUD, l -> logs[l] >= least ? 1 : 0);
        DMatrixRMaj particles = new DMatrixRMaj(PARTICLES, cloud().numCols);
        for (int l = 0; l < PARTICLES; l++) {
            int pick = rng.categorical(eligible);
            Matrices.setRow(particles, l, Matrices.row(cloud(), pick));
            eligible[pick] *= 1e-6;
        }
        for (int d = 0; d < particles.numCols; d++) {
            double spread = deviation(Matrices.column(particles, d)) / 2;
            for (int l = 0; l < PARTICLES; l++) {
                particles.set(l, d, Perturbation.kept(particles.get(l, d), spread));
            }
        }
        return particles;
    }

    static double deviation(double[] values) {
        double mean = Vectors.sum(values) / values.length;
        return Vectors.rmsDifference(values, Vectors.of(values.length, i -> mean), values.length);
    }
}
