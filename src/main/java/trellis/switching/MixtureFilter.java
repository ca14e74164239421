package trellis.switching;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.Factors;
import trellis.lds.GaussianSeries;
import trellis.lds.KalmanFilter;
import trellis.lds.Lds;
import trellis.lds.LinearGaussian;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.Filter;
import trellis.nonlinear.Moments;

/**
 * A bank of Kalman filters, one for each possible sequence of regimes (§13.3.3). Under a mixture prior there are always
 * K; under mixture emissions there are Kⁿ, unless the belief is collapsed to one Gaussian before each prediction.
 */
public final class MixtureFilter implements Filter {
    public static final int MOST_COMPONENTS = 16_384;

    /** Bounds components × (M + D)², which memory follows. */
    private static final int MOST_NUMBERS = 2_000_000;

    /** What becomes of the components between steps. */
    public enum Method {
        /** All are kept. */
        EXACT,
        /** Assumed-density filtering: they give way to the Gaussian with their mean and covariance. */
        COLLAPSE
    }

    /** One term of the belief, and the regime that it takes this step to be in. */
    public record Component(double weight, int regime, double[] mean, DMatrixRMaj covariance) {}

    /** A component at work. Its path goes back to the start or to the last collapse. */
    static final class Hypothesis {
        final RegimePath path;
        private final KalmanFilter kalman;
        private double logWeight;

        private Hypothesis(RegimePath path, KalmanFilter kalman, double logWeight) {
            this.path = path;
            this.kalman = kalman;
            this.logWeight = logWeight;
        }

        double weight() {
            return Portable.exp(logWeight);
        }
    }

    final List<LinearGaussian> priors = new ArrayList<>();
    final List<LinearGaussian> dynamics = new ArrayList<>();
    final List<LinearGaussian> sensors = new ArrayList<>();
    List<Hypothesis> hypotheses = new ArrayList<>();
    private final SwitchingLds model;
    private final Method method;
    private final double[] logInitial;
    private final double[][] logTransition;
    private final int limit;
    private int step = -1;
    private double logLikelihood;

    public MixtureFilter(SwitchingLds model, Method method) {
        this.model = model;
        this.method = method;
        int size = model.stateSize() + model.observationSize();
        limit = Math.max(model.chain().size(), Math.min(MOST_COMPONENTS, MOST_NUMBERS / (size * size)));
        logInitial = Factors.logs(model.chain().initial());
        logTransition = Matrices.rows(Factors.logs(model.chain().transition()));
        for (Lds regime : model.regimes()) {
            priors.add(regime.prior());
            dynamics.add(regime.dynamics());
            sensors.add(regime.sensor());
        }
    }

    /** Refuses, before any work, a run of this many steps whose components would pass their limit. */
    public void checkLength(int steps) {
        // How many sequences of regimes end in each regime.
        double[] counts = Vectors.of(logInitial.length, k -> logInitial[k] > Double.NEGATIVE_INFINITY ? 1 : 0);
        for (int n = 1; method == Method.EXACT && n < steps; n++) {
            double[] next = new double[counts.length];
            for (int j = 0; j < counts.length; j++) {
                for (int k = 0; counts[j] > 0 && k < next.length; k++) {
                    next[k] += logTransition[j][k] > Double.NEGATIVE_INFINITY ? counts[j] : 0;
                }
            }
            if (Vectors.sum(next) > limit) {
                throw tooManyComponents(n);
            }
            if (Arrays.equals(next, counts)) {
                return;
            }
            counts = next;
        }
    }

    @Override
    public GaussianSeries run(DMatrixRMaj observations, IntConsumer afterUpdate) {
        checkLength(step + 1 + observations.numRows);
        return Filter.super.run(observations, afterUpdate);
    }

    /** @throws InvalidInput naming the step, if the components would pass their limit */
    @Override
    public void predict() {
        step++;
        List<Hypothesis> next = new ArrayList<>();
        if (step == 0) {
            branch(null, empty(), 0, logInitial, priors, next);
        } else if (method == Method.COLLAPSE) {
            branch(null, collapsed(), 0, logNextRegimes(), dynamics, next);
        } else {
            for (Hypothesis old : hypotheses) {
                branch(old.path, old.kalman, old.logWeight, logTransition[old.path.regime], dynamics, next);
            }
        }
        hypotheses = next;
    }

    /** In place of a prediction: forgets the past, and begins step n as if it were the first and had this prior. */
    void restart(int n, LinearGaussian prior) {
        step = n;
        logLikelihood = 0;
        hypotheses = new ArrayList<>();
        branch(null, empty(), 0, logInitial, Collections.nCopies(logInitial.length, prior), hypotheses);
    }

    @Override
    public void update(double... observation) {
        Checks.length(Checks.at("observations", step), observation.length, model.observationSize());
        double[] logJoints = new double[hypotheses.size()];
        for (int i = 0; i < logJoints.length; i++) {
            Hypothesis hypothesis = hypotheses.get(i);
            logJoints[i] = hypothesis.logWeight
                    + hypothesis.kalman.update(sensors.get(hypothesis.path.regime), observation, 0);
        }
        double logEvidence = Portable.logSumExp(logJoints);
        Filter.checkEvidence(logEvidence, step);
        for (int i = 0; i < logJoints.length; i++) {
            hypotheses.get(i).logWeight = logJoints[i] - logEvidence;
        }
        logLikelihood += logEvidence;
    }

    public int componentCount() {
        return hypotheses.size();
    }

    public List<Component> components() {
        List<Component> components = new ArrayList<>();
        for (Hypothesis each : hypotheses) {
            components.add(
                    new Component(each.weight(), each.path.regime, each.kalman.mean(), each.kalman.covariance()));
        }
        return components;
    }

    /** p(s_n | x_1..x_n) after an update, and p(s_n | x_1..x_{n−1}) after a prediction. */
    public double[] regimeProbabilities() {
        double[] probabilities = new double[model.chain().size()];
        for (Hypothesis hypothesis : hypotheses) {
            probabilities[hypothesis.path.regime] += hypothesis.weight();
        }
        return probabilities;
    }

    @Override
    public double[] mean() {
        DMatrixRMaj means = new DMatrixRMaj(hypotheses.size(), model.stateSize());
        for (int i = 0; i < means.numRows; i++) {
            Matrices.setRow(means, i, hypotheses.get(i).kalman.mean());
        }
        return Moments.of(means, weights()).mean();
    }

    @Override
    public DMatrixRMaj covariance() {
        return moments(components(), model.stateSize()).covariance();
    }

    @Override
    public double logLikelihood() {
        return logLikelihood;
    }

    private void branch(
            @Nullable RegimePath path,
            KalmanFilter kalman,
            double logWeight,
            double[] logChances,
            List<LinearGaussian> moves,
            List<Hypothesis> into) {
        for (int k = 0; k < logChances.length; k++) {
            if (logChances[k] > Double.NEGATIVE_INFINITY) {
                if (into.size() == limit) {
                    throw tooManyComponents(step);
                }
                KalmanFilter child = kalman.copy();
                child.predict(moves.get(k));
                into.add(new Hypothesis(new RegimePath(path, k), child, logWeight + logChances[k]));
            }
        }
    }

    private InvalidInput tooManyComponents(int n) {
        return new InvalidInput(
                Checks.at("observations", n),
                "is too far for exact inference, which would need more than " + limit
                        + " components here: use a shorter run or an approximation");
    }

    /** ln p(s_{n+1} | x_1..x_n), summed in logarithms: later data may need a regime whose probability underflows. */
    private double[] logNextRegimes() {
        return Vectors.of(
                logInitial.length,
                k -> Portable.logSumExp(Vectors.of(hypotheses.size(), i -> {
                    Hypothesis hypothesis = hypotheses.get(i);
                    return hypothesis.logWeight + logTransition[hypothesis.path.regime][k];
                })));
    }

    private double[] weights() {
        return Vectors.of(hypotheses.size(), i -> hypotheses.get(i).weight());
    }

    private KalmanFilter empty() {
        int size = model.stateSize();
        return new KalmanFilter(new double[size], new DMatrixRMaj(size, size));
    }

    private KalmanFilter collapsed() {
        List<KalmanFilter> parts = new ArrayList<>();
        for (Hypothesis hypothesis : hypotheses) {
            parts.add(hypothesis.kalman);
        }
        double[] weights = weights();
        double total = Vectors.sum(weights);
        return KalmanFilter.collapse(parts, Vectors.of(weights.length, i -> weights[i] / total));
    }

    /** The mean and covariance of a mixture. */
    public static Moments moments(List<Component> components, int stateSize) {
        Moments moments = new Moments(stateSize);
        for (Component component : components) {
            moments.add(component.weight(), component.mean(), component.covariance());
        }
        return moments;
    }
}
