package trellis.hmm.emission;

import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.conjugate.EmissionBelief;
import trellis.hmm.inference.Evidence;
import trellis.math.Rng;

/**
 * p(x_n | z_n) for every state. Missing entries are marginalised out, one by one. An emission never changes, and may be
 * shared between threads.
 *
 * <p>A new family is one class that implements this and a {@link Family.Kind}, and one entry in {@link Families#KINDS}.
 * Every member is abstract, so that no family can inherit another's answer.
 */
public interface Emission {
    Family family();

    int states();

    /** The number of values in an observation. */
    int columns();

    /** The number of free parameters. */
    double parameters();

    /** Checks that the data are of this kind, and gives their log likelihood under each state. */
    Evidence evidence(Sequences data);

    /** An observation for each step of a path. A step takes the same draws whatever its state and the parameters. */
    DMatrixRMaj sample(int[] path, Rng noise);

    /**
     * The M step, on data that {@link #evidence} has accepted.
     *
     * @param weights γ: a row a step, a column a state. It is lent for this call only
     * @param warnings receives any safeguard that was applied
     * @throws trellis.math.Learner.Degenerate if the likelihood has no maximum
     */
    Emission refit(Sequences data, DMatrixRMaj weights, List<String> warnings);

    /**
     * The M step with independent columns, none of whose variances falls below its floor, if the family has one. It
     * lets a state sit on a single value, where {@link #refit} finds no maximum.
     */
    Optional<Emission> refitWithFloors(Sequences data, DMatrixRMaj weights, double[] floors);

    /** The prior that variational Bayes starts from, if the family has a conjugate one. */
    Optional<EmissionBelief> conjugatePrior(Sequences data, double concentration);

    /** E[x | z = k], a row a state. For symbols it is the mean of their numbers. */
    DMatrixRMaj expectedValues();

    /** p(x_d | z = k) given the observed entries of a row, in which column d is missing. */
    Marginal marginal(int state, int column, double[] row);

    /** p(x = i | z = k) in row k, column i. It has no columns unless the observations are symbols. */
    DMatrixRMaj symbolProbabilities();

    /** The emission whose state k is this one's state {@code order[k]}. */
    Emission relabel(int[] order);

    /** The value of each of {@link Family.Kind#fields} in a model file: a matrix, or lists of matrices. */
    List<Object> fieldValues();

    /** The parameters as a reader is shown them. */
    List<ParameterTable> tables();
}
