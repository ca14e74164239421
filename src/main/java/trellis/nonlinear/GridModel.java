package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.InvalidInput;

/** What the grid filter needs of a model with one state variable. Points are the rows of a matrix with one column. */
public interface GridModel {
    /** Where each point goes in one step. */
    sealed interface Move {}

    /** With no noise, each to its own place. */
    record Shift(double[] places) implements Move {}

    /**
     * With noise.
     *
     * @param whole whether the next state is a whole number, so that the density is a probability
     * @param heavyTails whether some of it lies beyond any grid
     */
    record Spread(boolean whole, boolean heavyTails, Density density) implements Move {}

    @FunctionalInterface
    interface Density {
        /** Writes ln p(next | z) for each point z. */
        void logs(double next, double[] into);
    }

    int observationDimension();

    /** The move into this step, for a grid of this spacing. At step 0 it is the prior, whatever the points. */
    Move move(int step, DMatrixRMaj points, double spacing);

    /** Writes ln p(x_n | z) for each point z. */
    void score(int step, double[] observation, DMatrixRMaj points, double[] logLikelihoods);

    static GridModel of(NonlinearModel model) {
        return new GaussianGridModel(model);
    }

    static void checkOneState(int states) {
        if (states != 1) {
            throw new InvalidInput("model", "must have one state variable, but has " + states);
        }
    }
}
