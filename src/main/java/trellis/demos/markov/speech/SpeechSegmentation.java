package trellis.demos.markov.speech;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.BaumWelch;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Sequences;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.InvalidInput;
import trellis.math.Rng;

/** The best of a few EM fits of a Gaussian HMM to a spectrogram's bands, with states numbered as they first come. */
final class SpeechSegmentation {
    private static final int STARTS = 5;
    private static final int MOST_STARTS = 30;
    private static final int ITERATIONS = 25;
    private static final double TOLERANCE = 0.01;

    private final DMatrixRMaj levels;
    private final int states;
    private final Rng rng;
    private int started;
    private Hmm model;
    private double logLikelihood = Double.NEGATIVE_INFINITY;
    private int[] path = {};

    SpeechSegmentation(DMatrixRMaj levels, int states, Rng rng) {
        this.levels = levels;
        this.states = states;
        this.rng = rng;
        model = start();
    }

    /** Fits from one more start. A fit that collapses is passed over, and more are tried while all have. */
    boolean advance() {
        Fit<Hmm> fit = new Em<>(new BaumWelch(Sequences.single(levels)), start(), ITERATIONS, TOLERANCE).run();
        double score = fit.model().logLikelihood(levels);
        if (fit.status() != Fit.Status.DEGENERATE && score > logLikelihood) {
            model = fit.model();
            logLikelihood = score;
        }
        if (++started < (logLikelihood == Double.NEGATIVE_INFINITY ? MOST_STARTS : STARTS)) {
            return true;
        }
        if (logLikelihood == Double.NEGATIVE_INFINITY) {
            throw new InvalidInput("", "Every fit left a state with too few frames. Try fewer states or fewer bands.");
        }
        model = model.relabel(inOrderOfFirstVisit(model.viterbi(levels).path()));
        path = model.viterbi(levels).path();
        return false;
    }

    Hmm model() {
        return model;
    }

    double logLikelihood() {
        return logLikelihood;
    }

    int[] path() {
        return path;
    }

    private Hmm start() {
        return Starts.kMeans(Family.GAUSSIAN, states, Sequences.single(levels), rng.stream(started));
    }

    /** The opening silence comes last of the states that the path visits, to leave the first colours for the sounds. */
    private int[] inOrderOfFirstVisit(int[] visits) {
        int[] order = new int[states];
        boolean[] placed = new boolean[states];
        for (int n = 0, count = 0; count < states; n++) {
            int state = n < visits.length ? visits[n] : n - visits.length;
            if (!placed[state] && (state != visits[0] || n >= visits.length - 1)) {
                placed[state] = true;
                order[count++] = state;
            }
        }
        return order;
    }
}
