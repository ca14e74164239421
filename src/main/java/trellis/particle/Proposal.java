package trellis.particle;

import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Rng;

/** A model together with a way q to draw its next state: all that a particle filter needs. A particle is a row. */
public interface Proposal {
    int stateDimension();

    int observationDimension();

    /**
     * Draws each row of {@code next} from q, given the same row of {@code previous}, and sets its entry of
     * {@code logFactors} to ln p(x_n | z_n) + ln p(z_n | z_{n−1}) − ln q(z_n | z_{n−1}, x_n).
     *
     * @param step counts from 0; at step 0 the prior stands for the transition and {@code previous} means nothing
     * @param observation x_n, with NaN for missing entries, which may be all of them
     */
    void propose(int step, double[] observation, DMatrixRMaj previous, DMatrixRMaj next, double[] logFactors, Rng rng);

    /** For the smoother: the density of the move into this step from each of these rows, if the model has one. */
    default Optional<TransitionDensity> transitionDensity(int step, DMatrixRMaj previous) {
        return Optional.empty();
    }
}
