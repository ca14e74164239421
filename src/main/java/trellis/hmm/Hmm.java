package trellis.hmm;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.Filtered;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.TransitionMatrix;
import trellis.hmm.inference.Viterbi;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Stationary;

/**
 * A hidden Markov model (13.10). Observations have a row a step, with NaN where a value is missing. A model
 * never changes: it copies the arrays that it takes and gives.
 *
 * @param initial π_k = p(z_1 = k)
 * @param transition A_jk = p(z_n = k | z_{n−1} = j)
 */
public record Hmm(double[] initial, DMatrixRMaj transition, Emission emission) {
    public static final int MOST_STATES = 1024;

    /** A path of hidden states and what it emitted. */
    public record Sample(int[] states, DMatrixRMaj observations) {}

    public Hmm {
        initial = checkedInitial(initial);
        transition = checkedTransition(transition, initial.length);
        checkEmitting(emission.states(), initial.length);
    }

    /** A normalised copy of π, or a refusal. */
    public static double[] checkedInitial(double[] initial) {
        if (initial.length > MOST_STATES) {
            throw new InvalidInput("initial", "has " + initial.length + " states, and the limit is " + MOST_STATES);
        }
        return Checks.distribution("initial", initial);
    }

    /** A normalised copy of A, or a refusal. */
    public static DMatrixRMaj checkedTransition(DMatrixRMaj transition, int states) {
        Checks.shape("transition", transition, states, states);
        return Checks.rowDistributions("transition", transition);
    }

    /** Refuses an emission for another number of states than the chain has. */
    public static void checkEmitting(int emitting, int states) {
        if (emitting != states) {
            throw new InvalidInput("emission", "must describe " + states + " states, but describes " + emitting);
        }
    }

    @Override
    public double[] initial() {
        return initial.clone();
    }

    @Override
    public DMatrixRMaj transition() {
        return Matrices.copy(transition);
    }

    public int states() {
        return initial.length;
    }

    /**
     * Ancestral sampling. States and noise have their own streams of {@code rng}, so other emission parameters rescale
     * the same draws and a longer sample extends a shorter one. For several samples, pass {@code rng.stream(i)}.
     */
    public Sample sample(int steps, Rng rng) {
        Checks.range("steps", steps, 1, Checks.LARGEST_ARRAY);
        Checks.fits("steps", (double) steps * emission.columns());
        Rng chain = rng.stream("states");
        int[] path = new int[steps];
        path[0] = chain.categorical(initial);
        for (int n = 1; n < steps; n++) {
            path[n] = chain.categorical(transition.data, path[n - 1] * states(), states());
        }
        return new Sample(path, emission.sample(path, rng.stream("noise")));
    }

    /** This model with data, checked and ready for any algorithm of {@code trellis.hmm.inference}. */
    public Factors factors(DMatrixRMaj observations) {
        return factors(Sequences.single(observations));
    }

    public Factors factors(Sequences data) {
        return new Factors(
                Factors.logs(initial), TransitionMatrix.of(transition), emission.evidence(data), data.timeline());
    }

    /** ln p(X). */
    public double logLikelihood(DMatrixRMaj observations) {
        return Filter.logLikelihood(factors(observations));
    }

    public Filtered filter(DMatrixRMaj observations) {
        return ForwardBackward.filter(factors(observations));
    }

    public Posterior smooth(DMatrixRMaj observations) {
        return new ForwardBackward(factors(observations)).run();
    }

    public Viterbi.Decoding viterbi(DMatrixRMaj observations) {
        return Viterbi.decode(factors(observations));
    }

    /** Smoothing with all its arithmetic on show. */
    public Lattice lattice(DMatrixRMaj observations) {
        return new Lattice(factors(observations));
    }

    /**
     * Row h − 1 is the distribution of the state h steps after one distributed as {@code now}. From α̂_N, these are the
     * weights of the emissions in the predictive mixture (13.44).
     */
    public DMatrixRMaj predict(double[] now, int horizon) {
        Checks.length("now", now.length, states());
        return TransitionMatrix.of(transition).ahead(Checks.distribution("now", now), horizon);
    }

    /** The long-run share of time in each state, starting from π. */
    public double[] stationary() {
        return Stationary.from(initial, transition);
    }

    /** The same model, in which state k is this one's state {@code order[k]}. */
    public Hmm relabel(int[] order) {
        int states = states();
        Checks.length("order", order.length, states);
        boolean[] used = new boolean[states];
        for (int k = 0; k < states; k++) {
            if (order[k] < 0 || order[k] >= states || used[order[k]]) {
                throw new InvalidInput(Checks.at("order", k), "must be a state that is not yet in the list");
            }
            used[order[k]] = true;
        }
        double[] start = new double[states];
        DMatrixRMaj moves = Matrices.zeros(states, states);
        for (int j = 0; j < states; j++) {
            start[j] = initial[order[j]];
            for (int k = 0; k < states; k++) {
                moves.unsafe_set(j, k, transition.unsafe_get(order[j], order[k]));
            }
        }
        return new Hmm(start, moves, emission.relabel(order));
    }
}
