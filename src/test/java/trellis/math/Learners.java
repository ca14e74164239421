package trellis.math;

import static org.junit.jupiter.api.Assertions.assertTrue;

/** Checks on the rounds of a learner itself, since {@link Em} discards one that falls. */
public final class Learners {
    private Learners() {}

    /** The same learner, which fails the test if a round's objective is below that of the round before. For one fit. */
    public static <M> Learner<M> neverFalling(Learner<M> learner) {
        double[] last = {Double.NEGATIVE_INFINITY};
        return model -> {
            Learner.Round<M> round = learner.improve(model);
            double value = round.logLikelihood();
            assertTrue(value >= last[0] - 1e-9 * Math.max(1, Math.abs(value)), "fell from " + last[0] + " to " + value);
            last[0] = value;
            return round;
        };
    }
}
