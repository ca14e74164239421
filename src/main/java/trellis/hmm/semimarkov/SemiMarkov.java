package trellis.hmm.semimarkov;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.hmm.inference.kernel.RepeatedEvidence;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * A hidden semi-Markov model. A sequence begins with a new visit, and its last visit may be unfinished. Inference runs
 * on the chain of (state, age of the visit), in O(N·K·(K + D)).
 *
 * @param visits π, the emissions, and in A the state of the next visit; a diagonal entry starts a new visit to the same
 *     state
 * @param durations p(a visit to state k lasts d steps) in row k, column d − 1
 */
public record SemiMarkov(Hmm visits, DMatrixRMaj durations) {
    public static final int LONGEST_VISIT = 10_000;

    /** Inference keeps blocks of steps for every (state, age). */
    private static final int MOST_AGES = 100_000;

    public SemiMarkov {
        Checks.length("durations", durations.numRows, visits.states());
        checkLongest("durations", durations.numCols, visits.states());
        durations = Checks.rowDistributions("durations", durations);
    }

    /**
     * A start for EM from an HMM, best a fitted one: its emissions, its moves between different states, and geometric
     * durations (13.74) of about its means, cut off at {@code longest}. Every duration and every such move is possible.
     */
    public static SemiMarkov start(Hmm model, int longest) {
        int states = model.states();
        checkLongest("longest", longest, states);
        DMatrixRMaj moves = new DMatrixRMaj(states, states);
        DMatrixRMaj durations = new DMatrixRMaj(states, longest);
        DMatrixRMaj transition = model.transition();
        double floor = 1.0 / (longest + 1);
        for (int j = 0; j < states; j++) {
            for (int k = 0; k < states; k++) {
                moves.unsafe_set(j, k, j == k && states > 1 ? 0 : transition.unsafe_get(j, k) + floor / 100);
            }
            double stay = Math.max(transition.unsafe_get(j, j), Portable.pow(1e-20, floor));
            for (int d = 0; d < longest; d++) {
                durations.unsafe_set(j, d, Portable.power(stay, d));
            }
        }
        return new SemiMarkov(
                new Hmm(Starts.uniform(states), StateTables.normalise(moves), model.emission()),
                StateTables.normalise(durations));
    }

    /** The longest run of one state on an HMM's best path, and half as much again: a {@code longest} with room to spare. */
    public static int ampleLongest(Hmm model, Sequences data) {
        int[] path = Viterbi.decode(model.factors(data)).path();
        int longest = 1;
        for (int n = 1, run = 1; n < path.length; n++) {
            run = path[n] == path[n - 1] && !data.timeline().begins(n) ? run + 1 : 1;
            longest = Math.max(longest, run);
        }
        return longest + longest / 2 + 2;
    }

    private static void checkLongest(String field, int longest, int states) {
        int limit = Math.min(LONGEST_VISIT, MOST_AGES / states);
        if (longest < 1 || longest > limit) {
            throw new InvalidInput(field, "must allow visits of 1 to " + limit + " steps at most, not " + longest);
        }
    }

    @Override
    public DMatrixRMaj durations() {
        return durations.copy();
    }

    public int states() {
        return visits.states();
    }

    /** D, the most steps that a visit can last. */
    public int longest() {
        return durations.numCols;
    }

    /** The mean length of a visit to each state. */
    public double[] meanDurations() {
        double[] means = new double[states()];
        for (int i = 0; i < durations.getNumElements(); i++) {
            means[i / longest()] += durations.data[i] * (i % longest() + 1);
        }
        return means;
    }

    /** The chain whose state kD + a is a visit to k that began a steps ago, for any algorithm of the inference package. */
    public Factors factors(Sequences data) {
        return factors(data, new DurationTransitions(this));
    }

    Factors factors(Sequences data, DurationTransitions transitions) {
        double[] initial = visits.initial();
        double[] logInitial = new double[transitions.states()];
        Arrays.fill(logInitial, Double.NEGATIVE_INFINITY);
        for (int k = 0; k < states(); k++) {
            logInitial[k * longest()] = Portable.log(initial[k]);
        }
        Evidence evidence = new RepeatedEvidence(visits.emission().evidence(data), states(), longest());
        return new Factors(logInitial, transitions, evidence, data.timeline());
    }

    public Posterior smooth(Sequences data) {
        return new ForwardBackward(factors(data)).run().merged(longest());
    }

    /** The most probable division into visits, as the state at each step. */
    public Viterbi.Decoding viterbi(Sequences data) {
        return Viterbi.decode(factors(data)).merged(longest());
    }

    /** Row h − 1 is the distribution of the state h steps after the last sequence ends. It allows for the visit's age. */
    public DMatrixRMaj predict(Sequences data, int horizon) {
        Factors factors = factors(data);
        DMatrixRMaj filtered = ForwardBackward.filter(factors).filtered();
        double[] now = Matrices.row(filtered, filtered.numRows - 1);
        return Posterior.merge(factors.transitions().ahead(now, horizon), longest());
    }

    /** Visits, their lengths and the noise have their own streams of {@code rng}. */
    public Hmm.Sample sample(int steps, Rng rng) {
        int[] order = visits.sample(steps, rng).states();
        Rng lengths = rng.stream("durations");
        int[] path = new int[steps];
        for (int n = 0, visit = 0; n < steps; visit++) {
            int length = 1 + lengths.categorical(durations.data, order[visit] * longest(), longest());
            for (int end = Math.min(steps, n + length); n < end; n++) {
                path[n] = order[visit];
            }
        }
        return new Hmm.Sample(path, visits.emission().sample(path, rng.stream("noise")));
    }

    /** The same model, in which state k is this one's state {@code order[k]}. */
    public SemiMarkov relabel(int[] order) {
        return new SemiMarkov(visits.relabel(order), StateTables.reorder(durations, order));
    }
}
