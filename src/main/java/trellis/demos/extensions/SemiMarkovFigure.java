package trellis.demos.extensions;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.EmHistory;
import trellis.demo.kit.StateBands;
import trellis.hmm.BaumWelch;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.hmm.semimarkov.DurationLaw;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.hmm.semimarkov.SemiMarkovLearner;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** Visits of a typical length, decoded by a semi-Markov model and by an HMM whose visits have the same mean. */
final class SemiMarkovFigure implements Result {
    private static final int ITERATIONS = 40;
    private static final Layer PATHS = new Layer("viterbi", "Viterbi", Ink.TEXT, Layer.Swatch.STATES);
    private static final Layer MISTAKES = new Layer("mistakes", "Errors", Ink.ERROR, Layer.Swatch.LINE);
    private static final Layer EXPLICIT = new Layer("explicit", "Semi-Markov", Ink.FILTER, Layer.Swatch.AREA);
    private static final Layer GEOMETRIC = new Layer("geometric", "Geometric", Ink.PREDICTION, Layer.Swatch.LINE);

    private record Decoded(Posterior posterior, int[] path) {
        static Decoded of(Factors factors, int parts) {
            return new Decoded(
                    new ForwardBackward(factors).run().merged(parts),
                    Viterbi.decode(factors).merged(parts).path());
        }
    }

    private final Inputs inputs;
    private final int[] truth;
    private final Sequences data;
    private final Axis height;
    private final EmHistory<Hmm> plain;
    private final EmHistory<SemiMarkov> explicit;
    private final List<Decoded> decoded = new ArrayList<>();

    SemiMarkovFigure(Inputs inputs) {
        this.inputs = inputs;
        int visit = ExtensionsParameters.VISIT.get(inputs);
        double spread = ExtensionsParameters.SPREAD.get(inputs);
        int longest = (int) (visit * (1.5 + 4 * spread));
        double shape = 1 / (spread * spread);
        DMatrixRMaj durations = Matrices.of(2, longest, Vectors.of(2 * longest, i -> {
            double share = (i % longest + 1.0) / visit;
            return Portable.exp((shape - 1) * Portable.log(share) - shape * (share - 1));
        }));
        DMatrixRMaj variance = Matrices.of(1, 1, Portable.power(ExtensionsParameters.NOISE.get(inputs), 2));
        Gaussian emission = new Gaussian(Matrices.of(2, 1, 0, 1), new DMatrixRMaj[] {variance, variance});
        SemiMarkov model = new SemiMarkov(
                new Hmm(Starts.uniform(2), Starts.sticky(2, 0), emission), StateTables.normalise(durations));
        Hmm.Sample sample = model.sample(ExtensionsParameters.LENGTH.get(inputs), inputs.random("data"));
        truth = sample.states();
        height = TimePanels.withHeadroom("observation $x_n$", sample.observations().data);
        data = Sequences.single(ExtensionsParameters.READINGS.apply(inputs, sample.observations()));
        Hmm geometric = new Hmm(Starts.uniform(2), Starts.sticky(2, 1 - 1 / model.meanDurations()[0]), emission);
        boolean learn = ExtensionsParameters.LEARN.get(inputs);
        plain = new EmHistory<>(new BaumWelch(data), geometric, learn ? ITERATIONS : 0, 1e-3);
        explicit = new EmHistory<>(
                new SemiMarkovLearner(data, DurationLaw.GAMMA),
                learn ? SemiMarkov.start(geometric, longest) : model,
                learn ? ITERATIONS : 0,
                1e-3);
    }

    @Override
    public boolean advance() {
        if (plain.advance() || explicit.advance()) {
            return true;
        }
        decoded.add(Decoded.of(plain.last().factors(data), 1));
        decoded.add(Decoded.of(explicit.last().factors(data), explicit.last().longest()));
        return false;
    }

    @Override
    public double progress() {
        return explicit.progress();
    }

    @Override
    public int steps() {
        return truth.length;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        Box[] panels = TimePanels.panels(scene, 0.69);
        boolean bands = !scene.isLow() && !scene.isNarrow();
        double[] heights = bands
                ? new double[] {1, 20, 32, 20, 32, 20}
                : scene.isLow() ? new double[] {1, 12, 12, 12} : new double[] {1, 20, 20, 20};
        TimePanels strips = new TimePanels(view, panels[0], Axis.steps(steps()), heights);
        Plot top = strips.plot(height);
        int[] plainPath = decoded.get(0).path;
        strips.note(top, i -> plainPath[i] != truth[i] && decoded.get(1).path[i] == truth[i], "only the HMM is wrong");
        strips.path("truth", TimePanels.TRUTH, truth);
        double[] mistakes = new double[2];
        for (int i = 0; i < 2; i++) {
            String name = i == 0 ? "HMM" : "semi";
            if (bands) {
                StateBands.draw(
                        strips.lane(name),
                        CommonLayers.GAMMA,
                        decoded.get(i).posterior.smoothed());
            }
            Plot lane = strips.path(bands ? "path" : name, PATHS, decoded.get(i).path);
            Outline marks = new Outline();
            for (int step = 0; step < steps(); step++) {
                if (decoded.get(i).path[step] != truth[step]) {
                    mistakes[i]++;
                    marks.rect(
                            lane.x().pixel(step + 0.5),
                            lane.area().bottom() + 1,
                            lane.x().pixel(step + 1.5),
                            lane.area().bottom() + 5);
                }
            }
            scene.pen(MISTAKES).fill(marks);
        }
        strips.edit(top, inputs, data.rows().data);

        int state = truth[n];
        int age = 1;
        while (age <= n && truth[n - age] == state) {
            age++;
        }
        double stay = plain.last().transition().unsafe_get(state, state);
        double[] geometric = Vectors.of(explicit.last().longest(), t -> Portable.power(stay, t) * (1 - stay));
        if (panels.length > 1) {
            lengths(scene, panels[1], state, age, geometric);
        }
        Term kept = new Term("stay", Ink.PREDICTION, stay);
        view.formula(
                "geometric",
                "$p(T = " + (age - 1) + ")$",
                kept.toThe(age - 1).times(Expression.literal(1).minus(kept)),
                new Term("length", Ink.PREDICTION, geometric[age - 1]));
        view.claim("fooled", missesAVisit(truth, plainPath) || missesAVisit(plainPath, truth));
        view.readout("plainErrors", "Errors, HMM", mistakes[0]).places(0).in(Ink.PREDICTION);
        view.readout("explicitErrors", "Errors, semi-Markov", mistakes[1])
                .places(0)
                .in(Ink.FILTER);
        view.readout(
                        "plainLikelihood",
                        "ln $p(X)$, HMM",
                        decoded.get(0).posterior.logLikelihood())
                .places(1)
                .from("13.63");
        view.readout(
                        "logLikelihood",
                        "ln $p(X)$, semi-Markov",
                        decoded.get(1).posterior.logLikelihood())
                .places(1)
                .from("13.63");
        view.describe(
                "Step " + (n + 1) + " is step " + age + " of a visit to state " + (state + 1) + ". The HMM’s path has "
                        + (int) mistakes[0] + " errors and the semi-Markov model’s has " + (int) mistakes[1] + ".");
    }

    /** Whether one path makes a visit of which the other shares no step. */
    private static boolean missesAVisit(int[] path, int[] other) {
        boolean shared = false;
        for (int n = 0; n < path.length; n++) {
            shared |= path[n] == other[n];
            if (n == path.length - 1 || path[n + 1] != path[n]) {
                if (!shared) {
                    return true;
                }
                shared = false;
            }
        }
        return false;
    }

    private void lengths(Scene scene, Box box, int state, int age, double[] geometric) {
        double[] law = Matrices.row(explicit.last().durations(), state);
        int peak = Vectors.argmax(law);
        Plot plot = scene.plot(
                box,
                Axis.steps("steps in the visit", 1, law.length),
                Axis.linear("$p$(length), state " + (state + 1), 0, 1.2 * Math.max(law[peak], geometric[0])));
        TimePanels.stairs(plot.pen(EXPLICIT).tint(0.35).width(1), law);
        double[] lengths = Vectors.oneTo(law.length);
        plot.pen(GEOMETRIC).width(2).line(lengths, geometric).term("length").dot(age, geometric[age - 1], 4.5);
        plot.pen(EXPLICIT).label(peak + 1, law[peak], "semi-Markov");
        plot.pen(GEOMETRIC).label(2, geometric[1], "HMM");
    }

    @Override
    public List<DataTable> tables() {
        SemiMarkov model = explicit.last();
        return List.of(
                new DataTable("Steps", "$n$", steps())
                        .given()
                        .column("$x_n$", data.rows().data)
                        .results()
                        .states("truth", truth)
                        .columns("HMM $γ_#$", decoded.get(0).posterior.smoothed())
                        .states("HMM path", decoded.get(0).path)
                        .columns("semi-Markov $γ_#$", decoded.get(1).posterior.smoothed())
                        .states("semi-Markov path", decoded.get(1).path),
                new DataTable("Durations", "steps", model.longest())
                        .column("state 1", Matrices.row(model.durations(), 0))
                        .column("state 2", Matrices.row(model.durations(), 1)));
    }
}
