package trellis.markov;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import trellis.math.Rng;

class MarkovChainTest {
    private static final int[] DATA = new Random(1).ints(300, 0, 3).toArray();

    private static int[] digits(int number, int length) {
        int[] digits = new int[length];
        for (int i = 0; i < length; i++, number /= 3) {
            digits[i] = number % 3;
        }
        return digits;
    }

    @Test
    void followersAreCounts() {
        MarkovChain chain = MarkovChain.fit(List.of(new int[] {0, 1, 0, 1, 1, 0, 2}), 3, 2, ChainPrior.NONE);
        assertArrayEquals(new double[] {3, 3, 1}, chain.followers(new int[0]));
        assertArrayEquals(new double[] {0, 1, 1}, chain.followers(new int[] {1, 0}));
        assertArrayEquals(new double[3], chain.followers(new int[] {2, 2}));
    }

    @Test
    void predictionsAreSmoothedCountsFoundByScanning() {
        MarkovChain chain = MarkovChain.fit(List.of(DATA), 3, 5, new ChainPrior(0.5, false));
        assertEquals(243 * 2, chain.parameters());
        for (int context = 0; context < 243; context++) {
            double[] counts = {0.5, 0.5, 0.5};
            for (int n = 5; n < DATA.length; n++) {
                counts[DATA[n]] += Arrays.equals(DATA, n - 5, n, digits(context, 5), 0, 5) ? 1 : 0;
            }
            double total = Arrays.stream(counts).sum();
            assertArrayEquals(
                    Arrays.stream(counts).map(c -> c / total).toArray(), chain.next(digits(context, 5)), 1e-15);
        }
    }

    @Test
    void allSequencesSumToOneAndSavedOrLoweredChainsAgree() {
        for (ChainPrior smoothing : List.of(ChainPrior.NONE, new ChainPrior(0.1, false), new ChainPrior(0.1, true))) {
            MarkovChain chain = MarkovChain.fit(List.of(DATA), 3, 4, smoothing);
            MarkovChain saved = MarkovChain.of(chain.counts(), 3, 4, smoothing);
            MarkovChain lowered =
                    MarkovChain.fit(List.of(DATA), 3, 7, ChainPrior.NONE).with(4, smoothing);
            double sum = 0;
            for (int i = 0; i < 729; i++) {
                double score = chain.logLikelihood(digits(i, 6));
                assertEquals(score, saved.logLikelihood(digits(i, 6)));
                assertEquals(score, lowered.logLikelihood(digits(i, 6)));
                sum += Math.exp(score);
            }
            assertEquals(1, sum, 1e-12);
        }
    }

    @Test
    void heldOutLikelihoodFindsTheOrderThatGeneratedTheData() {
        int[] drawn = MarkovChain.fit(List.of(Arrays.copyOf(DATA, 40)), 3, 2, new ChainPrior(0.2, false))
                .generate(new int[0], 5000, new Rng(1));
        List<OrderScore> scores = OrderScore.compare(List.of(drawn), 3, 6, new ChainPrior(0.5, false), 0.3);
        assertEquals(
                2,
                scores.stream()
                        .max(Comparator.comparingDouble(OrderScore::heldOut))
                        .orElseThrow()
                        .order());
        assertTrue(scores.get(6).training() > scores.get(2).training());
    }

    @Test
    void textComesBackWhole() {
        Letters letters = new Letters("naïve 🎲");
        assertEquals(7, letters.size());
        assertEquals("🎲 vï", new Letters(letters.alphabet()).decode(letters.encode("text", "🎲 vï")));
    }
}
