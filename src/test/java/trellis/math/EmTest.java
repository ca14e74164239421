package trellis.math;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The loop alone: a model is the number of its round, and the likelihoods are scripted. */
class EmTest {
    private static Learner<Integer> scripted(double... values) {
        return round -> {
            if (round == values.length) {
                throw new Learner.Degenerate("collapsed");
            }
            return new Learner.Round<>(values[round], round + 1, List.of("careful"));
        };
    }

    @Test
    void runsEveryRoundWithoutATolerance() {
        Fit<Integer> fit = new Em<>(scripted(-9, -5, -5), 0, 3, Em.ALL_ITERATIONS).run();
        assertEquals(Fit.Status.OUT_OF_ITERATIONS, fit.status());
        assertEquals(3, fit.model());
        assertEquals(List.of("careful"), fit.warnings());
    }

    @Test
    void stopsOnceTheGainIsSmall() {
        Fit<Integer> fit = new Em<>(scripted(-9, -5, -4.99, -4.98), 0, 9, 0.1).run();
        assertEquals(Fit.Status.CONVERGED, fit.status());
        assertArrayEquals(new double[] {-9, -5, -4.99}, fit.logLikelihoods());
    }

    @Test
    void aFallReturnsTheModelFromBeforeIt() {
        Fit<Integer> fit = new Em<>(scripted(-9, -5, -6), 0, 9, 0).run();
        assertEquals(Fit.Status.DEGENERATE, fit.status());
        assertEquals(1, fit.model());
    }

    @Test
    void theTestsOfLearnersSeeAFallThatEmDiscards() {
        assertThrows(AssertionError.class, () -> new Em<>(Learners.neverFalling(scripted(-9, -5, -6)), 0, 9, 0).run());
    }

    @Test
    void aDegenerateStepGivesItsCause() {
        Fit<Integer> fit = new Em<>(scripted(-9), 0, 9, 0).run();
        assertEquals(Fit.Status.DEGENERATE, fit.status());
        assertEquals(List.of("careful", "collapsed"), fit.warnings());
    }
}
