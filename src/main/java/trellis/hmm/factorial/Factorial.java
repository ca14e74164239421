package trellis.hmm.factorial;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Posterior;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * M independent chains of K states each. An observation is the sum of what each chain's state contributes, plus Gaussian
 * noise. A joint state is a number in base K whose leading digit is the first chain's state.
 *
 * @param initial π for each chain, a row each
 * @param transitions A for each chain
 * @param contributions for each chain, a row for each state and a column for each column of the data
 */
public record Factorial(
        DMatrixRMaj initial, DMatrixRMaj[] transitions, DMatrixRMaj[] contributions, DMatrixRMaj covariance) {
    /** The limit on K^M for exact inference. The approximations have none. */
    public static final int MOST_JOINT_STATES = 65_536;

    /** A path for each chain, and what they emitted together. */
    public record Sample(int[][] states, DMatrixRMaj observations) {}

    public Factorial {
        int states = initial.numCols;
        Checks.range("initial", initial.numRows, 1, Hmm.MOST_STATES);
        Checks.range("initial[0]", states, 1, Hmm.MOST_STATES);
        initial = Checks.rowDistributions("initial", initial);
        transitions = transitions.clone();
        contributions = Matrices.copies(contributions);
        covariance = covariance.copy();
        Checks.length("transitions", transitions.length, initial.numRows);
        Checks.length("contributions", contributions.length, initial.numRows);
        Checks.shape("covariance", covariance, covariance.numRows, covariance.numRows);
        if (Covariances.factor("covariance", covariance).numCols < covariance.numRows) {
            throw new InvalidInput("covariance", "must be positive definite");
        }
        for (int m = 0; m < transitions.length; m++) {
            Checks.shape(Checks.at("transitions", m), transitions[m], states, states);
            transitions[m] = Checks.rowDistributions(Checks.at("transitions", m), transitions[m]);
            Checks.shape(Checks.at("contributions", m), contributions[m], states, covariance.numRows);
            Checks.finite(Checks.at("contributions", m), contributions[m]);
        }
    }

    @Override
    public DMatrixRMaj initial() {
        return initial.copy();
    }

    @Override
    public DMatrixRMaj[] transitions() {
        return Matrices.copies(transitions);
    }

    @Override
    public DMatrixRMaj[] contributions() {
        return Matrices.copies(contributions);
    }

    @Override
    public DMatrixRMaj covariance() {
        return covariance.copy();
    }

    public int chains() {
        return initial.numRows;
    }

    /** K, the states of each chain. */
    public int states() {
        return initial.numCols;
    }

    /** One chain alone, as an HMM of what the others leave unexplained. */
    public Hmm chain(int chain) {
        return new Hmm(Matrices.row(initial, chain), transitions[chain], around(contributions[chain]));
    }

    /** The chain of joint states, whose transitions are applied one chain at a time: O(M·K^(M+1)) a step. */
    public Factors factors(Sequences data) {
        return factors(data, moves(), emission());
    }

    Factors factors(Sequences data, KroneckerTransitions moves, Gaussian emission) {
        double[] logs = Factors.logs(initial).data;
        double[] logInitial = new double[moves.states()];
        for (int joint = 0; joint < logInitial.length; joint++) {
            for (int m = chains() - 1, rest = joint; m >= 0; m--, rest /= states()) {
                logInitial[joint] += logs[m * states() + rest % states()];
            }
        }
        return new Factors(logInitial, moves, emission.evidence(data), data.timeline());
    }

    /** Each chain's share of a table over joint states, such as γ: a row a step, a column a state. */
    public DMatrixRMaj[] marginals(DMatrixRMaj joint) {
        DMatrixRMaj[] marginals = new DMatrixRMaj[chains()];
        for (int m = chains() - 1; m >= 0; m--) {
            marginals[m] = new DMatrixRMaj(joint.numRows, states());
            for (int i = 0; i < joint.getNumElements(); i++) {
                marginals[m].data[i / joint.numCols * states() + i % states()] += joint.data[i];
            }
            joint = Posterior.merge(joint, states());
        }
        return marginals;
    }

    /** Each chain's part in a path of joint states. */
    public int[][] paths(int[] joint) {
        int[][] paths = new int[chains()][joint.length];
        for (int n = 0; n < joint.length; n++) {
            for (int m = chains() - 1, rest = joint[n]; m >= 0; m--, rest /= states()) {
                paths[m][n] = rest % states();
            }
        }
        return paths;
    }

    /** Ancestral sampling. Each chain has its own stream, so adding a chain leaves the others' paths as they were. */
    public Sample sample(int steps, Rng rng) {
        Checks.fits("steps", (double) steps * chains());
        int[][] paths = new int[chains()][];
        for (int m = 0; m < paths.length; m++) {
            paths[m] = chain(m).sample(steps, rng.stream(m)).states();
        }
        DMatrixRMaj x = noise().sample(new int[steps], rng.stream("noise"));
        for (int m = 0; m < paths.length; m++) {
            for (int i = 0; i < x.data.length; i++) {
                x.data[i] += contributions[m].unsafe_get(paths[m][i / x.numCols], i % x.numCols);
            }
        }
        Checks.overflow("steps", x);
        return new Sample(paths, x);
    }

    /** The noise alone, as an emission with one state. */
    Gaussian noise() {
        return around(new DMatrixRMaj(1, covariance.numRows));
    }

    KroneckerTransitions moves() {
        return new KroneckerTransitions(transitions, jointStates());
    }

    /** A Gaussian for each joint state. */
    Gaussian emission() {
        int columns = covariance.numRows;
        Checks.fits("model", (double) jointStates() * columns * columns);
        DMatrixRMaj means = new DMatrixRMaj(jointStates(), columns);
        for (int i = 0; i < means.data.length; i++) {
            for (int m = chains() - 1, rest = i / columns; m >= 0; m--, rest /= states()) {
                means.data[i] += contributions[m].unsafe_get(rest % states(), i % columns);
            }
        }
        return around(means);
    }

    private int jointStates() {
        double joint = Portable.power(states(), chains());
        if (joint > MOST_JOINT_STATES) {
            throw new InvalidInput(
                    "model", "has more than " + MOST_JOINT_STATES + " joint states, the limit for exact inference");
        }
        return (int) joint;
    }

    private Gaussian around(DMatrixRMaj means) {
        DMatrixRMaj[] shared = new DMatrixRMaj[means.numRows];
        Arrays.fill(shared, covariance);
        return new Gaussian(means, shared);
    }
}
