package trellis.hmm.classify;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Matrices;
import trellis.math.Portable;

/**
 * Reads a handwritten digit with an HMM for each class. Some class always scores best, so a drawing is rejected if that
 * score is little better than a guess, or if the same drawing scores clearly better when read from its other end.
 */
public record DigitRecogniser(Classifier classifier) {
    public static final int REJECTED = -1;

    /** The least probability that the best model must give to each direction, on geometric average. */
    private static final double LEAST_CHANCE = 1.75 / Strokes.DIRECTIONS;

    /** How far in log likelihood the reversed drawing may lead. A 0 or an 8 looks much the same both ways. */
    private static final double REVERSED_MARGIN = 5;

    /** What the models make of the first {@code pieces} of a drawing, and of the same drawing from its other end. */
    public record Reading(Classifier.Verdict asDrawn, Classifier.Verdict reversed, int pieces) {
        public double score() {
            return asDrawn.logLikelihoods()[asDrawn.best()];
        }

        /** The least score that is not rejected. */
        public double threshold() {
            return Math.max(pieces * Portable.log(LEAST_CHANCE), otherWay().score() - REVERSED_MARGIN);
        }

        /** From 0 to 9, or {@link #REJECTED}. */
        public int digit() {
            return score() < threshold() ? REJECTED : asDrawn.best();
        }

        public Reading otherWay() {
            return new Reading(/* asDrawn= */ reversed, /* reversed= */ asDrawn, pieces);
        }
    }

    /** The points are those of all the strokes in turn, so the pen's jump between two strokes counts as a line. */
    public Reading read(DMatrixRMaj points, int pieces) {
        return new Reading(verdict(points, pieces), verdict(Strokes.reversed(points), pieces), pieces);
    }

    private Classifier.Verdict verdict(DMatrixRMaj points, int pieces) {
        return classifier.classify(Matrices.of(pieces, 1, Arrays.copyOf(Strokes.directions(points).data, pieces)));
    }
}
