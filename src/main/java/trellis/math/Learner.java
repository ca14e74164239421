package trellis.math;

import java.util.List;

/** One round of EM for a kind of model, on data that the learner holds. */
@FunctionalInterface
public interface Learner<M> {
    /**
     * An E step at {@code model}, then an M step.
     *
     * @throws Degenerate if the M step has no sound answer
     */
    Round<M> improve(M model);

    /**
     * What one round found.
     *
     * @param logLikelihood the objective at the model that went in: ln p(X), or the bound or posterior being maximised
     * @param warnings any safeguard that the M step applied, in words
     */
    record Round<M>(double logLikelihood, M improved, List<String> warnings) {}

    /** The fit cannot go on: its message gives the cause in words. */
    final class Degenerate extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Degenerate(String cause) {
            super(cause);
        }
    }
}
