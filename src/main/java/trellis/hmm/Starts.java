package trellis.hmm;

import java.util.ArrayList;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.EmissionStart;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.math.Checks;
import trellis.math.Learner;
import trellis.math.Rng;

/**
 * Seeded starting models for EM. They come from the data, so shifting or rescaling a Gaussian column changes only the
 * units. π is uniform and every move is possible: for another topology, keep the emission and supply π and A.
 */
public final class Starts {
    private Starts() {}

    /** States centred on rows drawn at random, and a random A. */
    public static Hmm random(Family family, int states, Sequences data, Rng rng) {
        Checks.range("states", states, 1, Hmm.MOST_STATES);
        EmissionStart guess = new EmissionStart(family, states, data, false, rng.stream("emission"));
        Rng chain = rng.stream("transition");
        double stickiness = 2 * states * chain.uniform();
        DMatrixRMaj moves = new DMatrixRMaj(states, states);
        for (int i = 0; i < moves.data.length; i++) {
            moves.data[i] = 0.5 + chain.uniform() + (i % (states + 1) == 0 ? stickiness : 0);
        }
        return model(moves, guess);
    }

    /** States from k-means clusters, and A from how the clusters follow one another. */
    public static Hmm kMeans(Family family, int states, Sequences data, Rng rng) {
        EmissionStart guess = clusters(family, states, data, rng);
        return model(guess.moves(), guess);
    }

    /** The uniform distribution. */
    public static double[] uniform(int states) {
        double[] initial = new double[states];
        Arrays.fill(initial, 1.0 / states);
        return initial;
    }

    /** The A that stays with this probability and otherwise moves to any other state alike. */
    public static DMatrixRMaj sticky(int states, double stay) {
        DMatrixRMaj moves = new DMatrixRMaj(states, states);
        for (int i = 0; i < moves.data.length; i++) {
            moves.data[i] = states == 1 ? 1 : i % (states + 1) == 0 ? stay : (1 - stay) / (states - 1);
        }
        return moves;
    }

    /**
     * A regression on these inputs for each state. A third of seeds divide the rows by level. The rest fit each state to a
     * stretch of time, which finds states that differ only in how they follow the inputs.
     */
    public static Regression regression(int states, Sequences data, DMatrixRMaj inputs, Rng rng) {
        Regression flat = Regression.flat(Gaussian.start(clusters(Family.GAUSSIAN, states, data, rng)), inputs.numCols);
        Checks.shape("inputs", inputs, data.rows().numRows, inputs.numCols);
        return rng.stream("kind").nextInt(3) == 0 ? flat : onStretches(flat, data, inputs, rng);
    }

    /** A little weight on all the other steps keeps each regression sound. */
    private static Regression onStretches(Regression flat, Sequences data, DMatrixRMaj inputs, Rng rng) {
        int steps = data.rows().numRows;
        int states = flat.noise().states();
        int parameters = flat.inputs() + flat.noise().columns();
        int length = Math.min(steps, 4 * parameters + (int) Math.sqrt(steps / (double) states));

        Checks.fits(data.timeline().field(), (double) steps * states);
        DMatrixRMaj weights = new DMatrixRMaj(steps, states);
        Rng places = rng.stream("stretches");
        for (int k = 0; k < states; k++) {
            int from = places.nextInt(steps - length + 1);
            for (int n = 0; n < steps; n++) {
                weights.unsafe_set(n, k, n >= from && n < from + length ? 0.5 + places.uniform() : 1.0 / steps);
            }
        }
        try {
            return flat.refit(data, inputs, weights, new ArrayList<>());
        } catch (Learner.Degenerate exact) {
            // The inputs determine the data, and EM will say so.
            return flat;
        }
    }

    private static Hmm model(DMatrixRMaj moves, EmissionStart guess) {
        return new Hmm(uniform(moves.numRows), StateTables.normalise(moves), guess.emission());
    }

    private static EmissionStart clusters(Family family, int states, Sequences data, Rng rng) {
        Checks.range("states", states, 1, Hmm.MOST_STATES);
        return new EmissionStart(family, states, data, true, rng.stream("emission"));
    }
}
