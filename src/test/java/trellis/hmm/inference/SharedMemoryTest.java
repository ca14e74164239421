package trellis.hmm.inference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.math.RowSink;

/** Long runs hold their working tables in blocks that other runs have used. */
class SharedMemoryTest {
    private static final int STEPS = 5_000;

    /** Every other chain only moves forward, so that its early states need rescuing. */
    private static Factors chain(int seed) {
        Random random = new Random(seed);
        int states = 3 + 5 * seed;
        DMatrixRMaj weights = new DMatrixRMaj(states, states);
        Arrays.setAll(weights.data, i -> seed % 2 == 1 && i / states > i % states ? 0 : random.nextDouble() / states);
        DMatrixRMaj scores = new DMatrixRMaj(STEPS, states);
        Arrays.setAll(scores.data, i -> 3 * random.nextGaussian());
        return new Factors(
                new double[states], TransitionMatrix.of(weights), Evidence.of(scores), Timeline.of(new int[] {
                    1_025, STEPS - 1_025
                }));
    }

    @Test
    void resultsThatAreSentInBlocksEqualThoseThatAreKept() {
        for (int seed = 0; seed < 4; seed++) {
            Factors factors = chain(seed);
            Posterior kept = new ForwardBackward(factors).run();
            DMatrixRMaj filtered = factors.newTable();
            DMatrixRMaj smoothed = factors.newTable();
            Posterior sent = ForwardBackward.smooth(factors, RowSink.of(filtered), RowSink.of(smoothed));
            assertEquals(kept.logLikelihood(), sent.logLikelihood());
            assertArrayEquals(kept.filtered().data, filtered.data);
            assertArrayEquals(kept.smoothed().data, smoothed.data);
        }
    }

    @Test
    void runsInSeveralThreadsDoNotDisturbEachOther() {
        List<Factors> chains = List.of(chain(0), chain(1), chain(2));
        List<Posterior> posteriors =
                chains.stream().map(chain -> new ForwardBackward(chain).run()).toList();
        IntStream.range(0, 24).parallel().forEach(run -> {
            Factors factors = chains.get(run % 3);
            assertArrayEquals(
                    posteriors.get(run % 3).smoothed().data,
                    new ForwardBackward(factors).run().smoothed().data);
            Viterbi.Decoding best = Viterbi.decode(factors);
            assertEquals(best.logProbability(), factors.logJoint(best.path()), 1e-7);
        });
    }
}
