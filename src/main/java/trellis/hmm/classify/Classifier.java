package trellis.hmm.classify;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Portable;

/**
 * An HMM for each class.
 *
 * @param priors p(m)
 */
public record Classifier(List<Hmm> models, double[] priors) {
    /**
     * What the models make of one sequence.
     *
     * @param logLikelihoods ln p(X | θ_m), which is −∞ if that model cannot produce it
     * @param logPosterior ln p(m | X)
     * @param best the most probable class, the lowest among equals
     */
    public record Verdict(double[] logLikelihoods, double[] logPosterior, int best) {}

    public Classifier {
        Checks.length("priors", priors.length, models.size());
        priors = Checks.distribution("priors", priors);
        models = List.copyOf(models);
    }

    @Override
    public double[] priors() {
        return priors.clone();
    }

    public Verdict classify(DMatrixRMaj observations) {
        double[] scores = new double[priors.length];
        double[] logs = Factors.logs(priors);
        int best = 0;
        for (int m = 0; m < scores.length; m++) {
            scores[m] = score(models.get(m).factors(observations));
            logs[m] += scores[m];
            best = logs[m] > logs[best] ? m : best;
        }
        double total = Portable.logSumExp(logs);
        if (total == Double.NEGATIVE_INFINITY) {
            throw new InvalidInput("observations", "have probability zero under every class");
        }
        for (int m = 0; m < logs.length; m++) {
            logs[m] -= total;
        }
        return new Verdict(scores, logs, best);
    }

    /** ln p(X), or −∞. Factors hold checked data, so the only complaint left is that they are impossible. */
    public static double score(Factors factors) {
        try {
            return Filter.logLikelihood(factors);
        } catch (InvalidInput impossible) {
            return Double.NEGATIVE_INFINITY;
        }
    }
}
