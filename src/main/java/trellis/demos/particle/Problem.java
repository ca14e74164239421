package trellis.demos.particle;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.kit.Bell;
import trellis.lds.Lds;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.nonlinear.Growth;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.Bootstrap;
import trellis.particle.OptimalProposal;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;
import trellis.particle.Resampling;
import trellis.plot.Axis;

/** The data, the model that the filters assume, and the range in which states are drawn. */
final class Problem {
    /** A in the linear model. */
    static final double PERSISTENCE = 0.9;

    final Inputs inputs;
    final int length;
    final boolean growth;
    final double processVariance;
    final double sensorVariance;
    final Bell prior;
    final NonlinearModel model;
    final double[] truth;

    /** The readings before any hand edit. Axes come from these, so that they hold still in a drag. */
    final double[] sampled;

    final DMatrixRMaj readings;
    final Axis states;

    Problem(Inputs inputs, int length) {
        this.inputs = inputs;
        this.length = length;
        growth = ParticleDemo.MODEL.get(inputs).equals("growth");
        processVariance = ParticleDemo.PROCESS_VARIANCE.get(inputs);
        sensorVariance = ParticleDemo.SENSOR_VARIANCE.get(inputs);
        prior = new Bell(ParticleDemo.PRIOR_MEAN.get(inputs), ParticleDemo.PRIOR_VARIANCE.get(inputs));
        model = startingFrom(prior);
        // The prior is only the filter's opinion: moving it leaves the data alone.
        Lds.Sample sample = startingFrom(new Bell(0, Growth.INITIAL_VARIANCE)).sample(length, inputs.random("data"));
        truth = sample.states().data;
        sampled = sample.observations().data;
        readings = ParticleDemo.READINGS.apply(inputs, sample.observations());
        states = stateAxis();
    }

    static boolean isOptimal(Inputs inputs) {
        return ParticleDemo.PROPOSAL.get(inputs).equals("optimal");
    }

    static Resampling scheme(String id) {
        return switch (id) {
            case "multinomial" -> Resampling.MULTINOMIAL;
            case "stratified" -> Resampling.STRATIFIED;
            case "residual" -> Resampling.RESIDUAL;
            default -> Resampling.SYSTEMATIC;
        };
    }

    /** A filter on these data, with the scheme, threshold and proposal of the given inputs. */
    ParticleFilter filter(Inputs settings, int particles, Rng rng) {
        Resampling scheme = scheme(ParticleDemo.SCHEME.get(settings));
        return new ParticleFilter(
                isOptimal(settings) ? new OptimalProposal(model) : new Bootstrap(model),
                readings,
                new ParticleSettings(particles, scheme, ParticleDemo.THRESHOLD.get(settings)),
                rng);
    }

    Lds linear(Bell start) {
        return new Lds(
                Matrices.diagonal(PERSISTENCE),
                Matrices.diagonal(processVariance),
                Matrices.identity(1),
                Matrices.diagonal(sensorVariance),
                new double[] {start.mean()},
                Matrices.diagonal(start.variance()));
    }

    boolean isMissing(int n) {
        return Double.isNaN(readings.data[n]);
    }

    /** The state that best explains a reading. In the growth model its negative does so equally. */
    double explaining(double reading) {
        return growth ? Math.sqrt(20 * Math.max(0, reading)) : reading;
    }

    /** p(x_n | z) at each of these states, as a share of the most that it can be. */
    double[] likelihoodShape(int n, double[] at) {
        DMatrixRMaj expected = new DMatrixRMaj(at.length, 1);
        model.observation().apply(n, Matrices.of(at.length, 1, at), expected);
        Bell sensor = new Bell(readings.data[n], sensorVariance);
        return Vectors.of(at.length, i -> sensor.density(expected.data[i]) / sensor.peak());
    }

    private NonlinearModel startingFrom(Bell start) {
        if (!growth) {
            return NonlinearModel.of(linear(start));
        }
        NonlinearModel standard = Growth.model(processVariance, sensorVariance);
        return new NonlinearModel(
                standard.transition(),
                standard.processNoise(),
                standard.observation(),
                standard.observationNoise(),
                new double[] {start.mean()},
                Matrices.diagonal(start.variance()));
    }

    private Axis stateAxis() {
        double usual = growth ? 18 : Math.sqrt(Growth.INITIAL_VARIANCE);
        Axis data = Axis.covering("", truth, growth ? truth : sampled, new double[] {-usual, usual});
        double margin = Math.sqrt(processVariance);
        double low = growth ? Math.min(data.min(), -data.max()) : data.min();
        return Axis.linear("state $z_n$", low - margin, (growth ? -low : data.max()) + margin);
    }
}
