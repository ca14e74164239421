package trellis.markov;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/**
 * How well one order does.
 *
 * @param training the mean of ln p(x_n | x_1..x_{n−1}) over the symbols that the chain was fitted to
 * @param heldOut the same over the symbols that it was not shown
 */
public record OrderScore(int order, double parameters, double training, double heldOut) {
    /** Orders 0 to the highest, fitted to all but the last share of the symbols and tested on those. */
    public static List<OrderScore> compare(
            List<int[]> sequences, int symbols, int highestOrder, ChainPrior smoothing, double heldOutShare) {
        Checks.range("heldOut", heldOutShare, 0, 1);
        int total = 0;
        for (int[] sequence : sequences) {
            total += sequence.length;
        }
        int kept = total - (int) Math.floor(total * heldOutShare + 0.5);
        if (kept == 0 || kept == total) {
            throw new InvalidInput("heldOut", "must leave a symbol to fit and one to test, of the " + total + " given");
        }
        List<int[]> training = new ArrayList<>();
        List<int[]> heldOut = new ArrayList<>();
        int left = kept;
        for (int[] sequence : sequences) {
            int cut = Math.min(left, sequence.length);
            training.add(Arrays.copyOf(sequence, cut));
            heldOut.add(Arrays.copyOfRange(sequence, cut, sequence.length));
            left -= cut;
        }
        MarkovChain highest = MarkovChain.fit(training, symbols, highestOrder, smoothing);
        List<OrderScore> scores = new ArrayList<>();
        for (int order = 0; order <= highestOrder; order++) {
            MarkovChain chain = highest.with(order, smoothing);
            scores.add(new OrderScore(
                    order,
                    chain.parameters(),
                    chain.logLikelihood(training) / kept,
                    chain.logLikelihood(heldOut) / (total - kept)));
        }
        return scores;
    }
}
