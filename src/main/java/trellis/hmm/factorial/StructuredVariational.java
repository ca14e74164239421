package trellis.hmm.factorial;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.math.Learner;

/**
 * Approximates the posterior by M independent chains, to be run by {@link trellis.math.Em}. A round runs forward-backward
 * on each chain in turn, against what the others are expected to leave, and costs O(N·M·K²).
 */
public final class StructuredVariational implements Learner<StructuredVariational.Beliefs> {
    /**
     * The approximation q.
     *
     * @param marginals q(z_n) for each chain: a row a step, a column a state
     * @param lowerBound on ln p(X)
     */
    public record Beliefs(DMatrixRMaj[] marginals, double lowerBound) {}

    private final Factorial model;
    private final DMatrixRMaj observations;

    public StructuredVariational(Factorial model, DMatrixRMaj observations) {
        this.model = model;
        this.observations = observations;
    }

    /** Each chain as it is before any data. */
    public Beliefs start() {
        DMatrixRMaj[] prior = ChainResiduals.prior(model, observations.numRows);
        return new Beliefs(prior, expectedLogDensity(new ChainResiduals(model, observations, prior), prior));
    }

    @Override
    public Round<Beliefs> improve(Beliefs beliefs) {
        ChainResiduals residuals = new ChainResiduals(model, observations, beliefs.marginals());
        DMatrixRMaj[] marginals = new DMatrixRMaj[model.chains()];
        double divergence = 0;
        for (int m = 0; m < marginals.length; m++) {
            Factors factors = residuals.factors(m);
            Posterior posterior = new ForwardBackward(factors).run();
            marginals[m] = posterior.smoothed();
            divergence += expected(factors, marginals[m]) - posterior.logLikelihood();
            residuals.set(m, marginals[m]);
        }
        Beliefs improved = new Beliefs(marginals, expectedLogDensity(residuals, marginals) - divergence);
        return new Round<>(beliefs.lowerBound(), improved, List.of());
    }

    /** E_q ln p(X | Z): the density at the expected sum, less a penalty for each chain's own spread about its mean. */
    private double expectedLogDensity(ChainResiduals residuals, DMatrixRMaj[] marginals) {
        double atMean = residuals.logDensity();
        double sum = atMean;
        for (int m = 0; m < marginals.length; m++) {
            sum += expected(residuals.factors(m), marginals[m]) - atMean;
        }
        return sum;
    }

    private static double expected(Factors factors, DMatrixRMaj shares) {
        double[] logs = new double[shares.numCols];
        double sum = 0;
        for (int n = 0; n < shares.numRows; n++) {
            factors.evidence().logLikelihoods(n, n + 1, logs);
            for (int k = 0; k < logs.length; k++) {
                sum += shares.unsafe_get(n, k) > 0 ? shares.unsafe_get(n, k) * logs[k] : 0;
            }
        }
        return sum;
    }
}
