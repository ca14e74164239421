package trellis.hmm.inference;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.kernel.Predecessors;
import trellis.math.Checks;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * Every quantity of §13.2.2–13.2.4 for one sequence, for those who want to see the arithmetic. Tables have a row a step
 * and a column a state. A method that returns a table builds it, so call it once. Raw values underflow to 0 on long
 * sequences, as the book warns; their logarithms stay right.
 */
public final class Lattice {
    private final Factors factors;
    private final int steps;
    private final int states;
    private final Posterior posterior;
    private final DMatrixRMaj logPredicted;
    private final DMatrixRMaj logEmissions;
    private final DMatrixRMaj logFiltered;
    private final double[] logScales;

    public Lattice(Factors factors) {
        Checks.length("sequences", factors.timeline().sequences(), 1);
        this.factors = factors;
        steps = factors.steps();
        states = factors.states();
        posterior = new ForwardBackward(factors).run();
        logPredicted = factors.newTable();
        logEmissions = factors.newTable();
        logFiltered = factors.newTable();
        logScales = new double[steps];
        Filter filter = new Filter(factors);
        for (int n = 0; n < steps; n++) {
            filter.predict();
            filter.update();
            logScales[n] = filter.logScale();
            for (int k = 0; k < states; k++) {
                logPredicted.unsafe_set(n, k, filter.logPredicted(k));
                logEmissions.unsafe_set(n, k, filter.logEmission(k));
                logFiltered.unsafe_set(n, k, filter.logFiltered(k));
            }
        }
    }

    /** ln p(X), α̂ and γ. */
    public Posterior posterior() {
        return new Posterior(
                posterior.logLikelihood(),
                posterior.filtered().copy(),
                posterior.smoothed().copy());
    }

    /** ln p(X). */
    public double logLikelihood() {
        return posterior.logLikelihood();
    }

    /** p(z_n | x_1..x_{n−1}). */
    public DMatrixRMaj predicted() {
        return Factors.exps(logPredicted);
    }

    /** p(x_n | z_n). */
    public DMatrixRMaj emissions() {
        return Factors.exps(logEmissions);
    }

    /** ln p(x_n | z_n), which holds where that underflows. */
    public DMatrixRMaj logEmissions() {
        return logEmissions.copy();
    }

    /** c_n = p(x_n | x_1..x_{n−1}) (13.56). */
    public double scale(int step) {
        return Portable.exp(logScales[step]);
    }

    public double logScale(int step) {
        return logScales[step];
    }

    /** α(z_n) = p(x_1..x_n, z_n) (13.34). */
    public DMatrixRMaj alpha() {
        return Factors.exps(logAlpha());
    }

    /** ln α = ln α̂ + Σ_{m ≤ n} ln c_m (13.58). */
    public DMatrixRMaj logAlpha() {
        DMatrixRMaj table = logFiltered.copy();
        double sum = 0;
        for (int n = 0; n < steps; n++) {
            sum += logScales[n];
            addToRow(table, n, sum);
        }
        return table;
    }

    /** β(z_n) = p(x_{n+1}..x_N | z_n) (13.35). */
    public DMatrixRMaj beta() {
        return Factors.exps(logBeta());
    }

    /** ln β = ln β̂ + Σ_{m > n} ln c_m (13.60). */
    public DMatrixRMaj logBeta() {
        DMatrixRMaj table = logScaledBeta();
        double sum = 0;
        for (int n = steps - 1; n >= 0; n--) {
            addToRow(table, n, sum);
            sum += logScales[n];
        }
        return table;
    }

    /** β̂ (13.61). */
    public DMatrixRMaj scaledBeta() {
        return Factors.exps(logScaledBeta());
    }

    /** ξ(j, k) = p(z_{step−1} = j, z_step = k | X) (13.43), for a step from 1 to N − 1. */
    public DMatrixRMaj pair(int step) {
        Checks.range("step", step, 1, steps - 1);
        Predecessors predecessors = new Predecessors(factors.transitions());
        DMatrixRMaj xi = new DMatrixRMaj(states, states);
        for (int k = 0; k < states; k++) {
            predecessors.share(step, k, logFiltered.data, (step - 1) * states);
            double gamma = posterior.smoothed().unsafe_get(step, k);
            for (int i = 0; i < predecessors.count(); i++) {
                xi.unsafe_set(predecessors.source(i), k, gamma * predecessors.shares()[i]);
            }
        }
        return xi;
    }

    /** A path drawn from p(Z | X): the last state from α̂_N, then each from p(z_{n−1} | z_n, x_1..x_{n−1}). */
    public int[] samplePath(Rng rng) {
        Predecessors predecessors = new Predecessors(factors.transitions());
        int[] path = new int[steps];
        path[steps - 1] = rng.categorical(posterior.filtered().data, (steps - 1) * states, states);
        for (int n = steps - 1; n > 0; n--) {
            predecessors.share(n, path[n], logFiltered.data, (n - 1) * states);
            path[n - 1] = predecessors.source(rng.categorical(predecessors.shares(), 0, predecessors.count()));
        }
        return path;
    }

    /** (13.62) in logarithms. γ / α̂ would not do: β is defined, and shown, where α is 0. */
    private DMatrixRMaj logScaledBeta() {
        DMatrixRMaj table = factors.newTable();
        Predecessors predecessors = new Predecessors(factors.transitions());
        double[] beta = table.data;
        double[] pair = new double[2];
        Arrays.fill(beta, 0, (steps - 1) * states, Double.NEGATIVE_INFINITY);
        for (int n = steps - 1; n > 0; n--) {
            for (int k = 0; k < states; k++) {
                double onward = (logEmissions.unsafe_get(n, k) - logScales[n]) + beta[n * states + k];
                predecessors.list(n, k);
                for (int i = 0; i < predecessors.count(); i++) {
                    int at = (n - 1) * states + predecessors.source(i);
                    pair[0] = beta[at];
                    pair[1] = predecessors.logWeight(i) + onward;
                    beta[at] = Portable.logSumExp(pair);
                }
            }
        }
        return table;
    }

    private void addToRow(DMatrixRMaj table, int row, double value) {
        for (int k = 0; k < states; k++) {
            table.data[row * states + k] += value;
        }
    }
}
