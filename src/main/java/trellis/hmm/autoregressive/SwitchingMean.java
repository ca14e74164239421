package trellis.hmm.autoregressive;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Posterior;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Stationary;

/**
 * Hamilton's model of one series: x_n − m(z_n) = Σ_i a_i (x_{n−i} − m(z_{n−i})) + noise. A value depends on p + 1
 * successive states, so inference runs on the chain of those K^(p+1) histories. The chain starts from its stationary
 * distribution, and the likelihood is conditional on the first p values.
 *
 * @param means m for each state
 * @param coefficients a_1 … a_p
 */
public record SwitchingMean(DMatrixRMaj transition, double[] means, double[] coefficients, double variance) {
    public SwitchingMean {
        means = means.clone();
        coefficients = coefficients.clone();
        Checks.range("means", means.length, 1, Hmm.MOST_STATES);
        Checks.finite("means", means);
        Checks.finite("coefficients", coefficients);
        Checks.range("variance", variance, 1e-300, 1e300);
        transition = Hmm.checkedTransition(transition, means.length);
        if (coefficients.length > Regression.MOST_INPUTS
                || Portable.power(means.length, coefficients.length + 1) > Hmm.MOST_STATES) {
            throw new InvalidInput("coefficients", "are too many: the limit is " + Hmm.MOST_STATES + " histories");
        }
    }

    @Override
    public DMatrixRMaj transition() {
        return transition.copy();
    }

    @Override
    public double[] means() {
        return means.clone();
    }

    @Override
    public double[] coefficients() {
        return coefficients.clone();
    }

    /** The same model as an autoregressive HMM. A history is a number in base K whose leading digit is z_n. */
    public Autoregressive chain() {
        int states = means.length;
        int pasts = pasts();
        int histories = pasts * states;
        double[] longRun = Stationary.from(Starts.uniform(states), transition);
        double[] initial = new double[histories];
        DMatrixRMaj moves = new DMatrixRMaj(histories, histories);
        DMatrixRMaj intercepts = new DMatrixRMaj(histories, 1);
        for (int history = 0; history < histories; history++) {
            int later = history / pasts;
            for (int k = 0; k < states; k++) {
                moves.unsafe_set(history, k * pasts + history / states, transition.unsafe_get(later, k));
            }
            double chance = 1;
            intercepts.data[history] = means[later];
            for (int i = 0, place = pasts / states; i < coefficients.length; i++, place /= states) {
                int earlier = history / place % states;
                intercepts.data[history] -= coefficients[i] * means[earlier];
                chance *= transition.unsafe_get(earlier, later);
                later = earlier;
            }
            initial[history] = chance * longRun[later];
        }
        DMatrixRMaj[] weights = new DMatrixRMaj[histories];
        DMatrixRMaj[] variances = new DMatrixRMaj[histories];
        Arrays.fill(weights, Matrices.of(1, coefficients.length, coefficients));
        Arrays.fill(variances, Matrices.of(1, 1, variance));
        return new Autoregressive(initial, moves, new Regression(weights, new Gaussian(intercepts, variances)));
    }

    /** The posterior of z_n alone. */
    public Posterior smooth(Sequences data) {
        return chain().smooth(data).merged(pasts());
    }

    /** K^p: how many states of the chain stand for each state. */
    public int pasts() {
        return (int) Portable.power(means.length, coefficients.length);
    }
}
