package trellis.fitting.linear;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.DataChecks;
import trellis.fitting.FitRun;
import trellis.fitting.Observed;
import trellis.fitting.statistics.SampleMoments;
import trellis.lds.Lds;
import trellis.lds.LdsLearner;
import trellis.lds.Parameter;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Rng;

/** EM for a linear system with every matrix free (§13.3.2), about the columns' means. */
public final class FreeFit {
    /** EM is slow near this likelihood's maximum, so it stops at a larger gain than other fits do. */
    private static final double TOLERANCE_PER_STEP = 1e-6;

    private FreeFit() {}

    public static FitRun start(Observed data, int size, Rng rng) {
        int columns = data.columns();
        DataChecks.requireRoom(data, size + columns * columns);
        DataChecks.requireSteps(data.seen(), 4 * size + columns);
        DMatrixRMaj transition = new DMatrixRMaj(size, size);
        for (int i = 0; i < transition.data.length; i++) {
            transition.data[i] = i % (size + 1) == 0 ? 0.9 - 0.4 * rng.uniform() : 0.2 * rng.gaussian() / size;
        }
        DMatrixRMaj observation = new DMatrixRMaj(columns, size);
        double[] noise = new double[columns];
        double[] means = new double[columns];
        for (int d = 0; d < columns; d++) {
            SampleMoments spread = SampleMoments.of(data, d);
            means[d] = spread.mean();
            noise[d] = spread.variance() / 2;
            for (int i = 0; i < size; i++) {
                observation.set(d, i, spread.deviation() * (1 + rng.gaussian()) / (3 * Math.sqrt(size)));
            }
        }
        double[] prior = new double[size];
        Arrays.fill(prior, 10);
        Lds start = new Lds(
                transition,
                Matrices.identity(size),
                observation,
                Matrices.diagonal(noise),
                new double[size],
                Matrices.diagonal(prior),
                new double[size],
                means);
        Learner<Lds> learner = new LdsLearner(
                data.sequences(),
                Arrays.asList(
                        Parameter.TRANSITION,
                        Parameter.PROCESS_NOISE,
                        Parameter.OBSERVATION,
                        Parameter.OBSERVATION_NOISE));
        return FitRun.of(learner, start, TOLERANCE_PER_STEP * data.steps(), LinearModel::new);
    }
}
