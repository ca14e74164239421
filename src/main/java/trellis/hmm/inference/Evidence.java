package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.kernel.Likelihoods;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/** What the data say about each state at each step: ln p(x_n | z_n = k), or any score in its place. Runs share it,
 * so it keeps no scratch space between calls. */
@FunctionalInterface
public interface Evidence {
    /** The most steps that inference asks for at once. */
    int BLOCK = 128;

    /** Writes step n, state k to {@code into[(n − from) K + k]}, for from ≤ n &lt; to. Each is finite or −∞. */
    void logLikelihoods(int from, int to, double[] into);

    /** Fills a block. Override this only where the exponentials can be looked up. */
    default void fill(int from, int to, Likelihoods block) {
        block.evaluate(this, from, to);
    }

    /** Scores from elsewhere, such as a neural network: a row a step, a column a state. */
    static Evidence of(DMatrixRMaj logScores) {
        int states = logScores.numCols;
        for (int i = 0; i < logScores.getNumElements(); i++) {
            if (!(logScores.data[i] < Double.POSITIVE_INFINITY)) {
                throw new InvalidInput(Checks.at("scores", i / states, i % states), "must be finite or −∞");
            }
        }
        return (from, to, into) -> System.arraycopy(logScores.data, from * states, into, 0, (to - from) * states);
    }
}
