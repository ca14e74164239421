package trellis.hmm.emission;

import java.util.List;
import trellis.hmm.emission.ParameterTable.Axis;

/**
 * A member of an emission's model file, described well enough to be edited as a table.
 *
 * @param axes what each level of its nested lists stands for, outermost first
 */
public record EmissionField(String name, String title, Values values, List<Axis> axes) {
    /** What its numbers must be. */
    public enum Values {
        REAL,
        POSITIVE,
        PROBABILITIES,
        /** Each row sums to 1. */
        DISTRIBUTIONS,
        /** The last two axes make a covariance matrix. */
        COVARIANCES
    }

    /** A field with an entry for each state, which has these further axes. */
    public static EmissionField byState(String name, String title, Values values, Axis... inner) {
        Axis[] axes = new Axis[inner.length + 1];
        axes[0] = Axis.STATES;
        System.arraycopy(inner, 0, axes, 1, inner.length);
        return new EmissionField(name, title, values, List.of(axes));
    }
}
