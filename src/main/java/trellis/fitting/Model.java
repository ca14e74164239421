package trellis.fitting;

import org.ejml.data.DMatrixRMaj;

/** A model with its parameters, fitted here or loaded from a file. */
public interface Model {
    /** The library's own model, such as an {@link trellis.hmm.Hmm}. */
    Object core();

    /**
     * The data as this model sees them: numbers may become symbols.
     *
     * @throws trellis.math.InvalidInput if they do not suit it
     */
    Observed accept(Observed data);

    /** ln p(X). */
    double logLikelihood(Observed data);

    /** ln p(the rest | head), where {@code head} is the beginning of the data and this model was fitted to it. */
    default double heldOut(Observed data, Observed head) {
        return logLikelihood(data) - logLikelihood(head);
    }

    /** The free parameters, for BIC. */
    double parameters();

    /** Everything at each step of the data. */
    Analysis analyse(Observed data);

    /** The steps after the end of one sequence. */
    ModelForecast forecast(DMatrixRMaj sequence, int horizon);
}
