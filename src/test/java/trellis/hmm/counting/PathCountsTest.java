package trellis.hmm.counting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.hmm.Hmm;
import trellis.hmm.bayes.MapLearner.PseudoCounts;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.GaussianMixture;
import trellis.hmm.emission.Sequences;
import trellis.math.Matrices;

/** Every expected value is a ratio of counts or a textbook closed form. */
class PathCountsTest {
    private static final double GAP = Double.NaN;
    private static final PseudoCounts NONE = new PseudoCounts(0, 0, 0);

    private final List<String> warnings = new ArrayList<>();

    @Test
    void iceCreamsAreCountedWithinEachSequence() {
        Sequences cones = Sequences.of(List.of(column(2, 2, 1), column(0, 0, 1), column(0, 1, 2)));
        List<int[]> days = List.of(new int[] {0, 0, 1}, new int[] {1, 1, 1}, new int[] {1, 0, 0});
        PathCounts counts = new PathCounts(cones, days, 2);
        Hmm model = counts.model(Family.categorical(3), NONE, warnings);
        assertArrayEquals(new double[] {1 / 3.0, 2 / 3.0}, model.initial());
        assertArrayEquals(new double[] {2 / 3.0, 1 / 3.0, 1 / 3.0, 2 / 3.0}, model.transition().data);
        assertArrayEquals(
                new double[] {0, 0.25, 0.75, 0.6, 0.4, 0}, model.emission().symbolProbabilities().data);

        Hmm smoothed = counts.model(Family.categorical(4), new PseudoCounts(1, 0.5, 2), warnings);
        assertArrayEquals(new double[] {0.4, 0.6}, smoothed.initial());
        assertEquals(2.5 / 4, smoothed.transition().get(0, 0));
        assertArrayEquals(
                new double[] {5 / 13.0, 4 / 13.0, 2 / 13.0, 2 / 13.0},
                Matrices.row(smoothed.emission().symbolProbabilities(), 1));
        assertEquals(List.of(), warnings);
    }

    @Test
    void countsAndBitsAreMeansOfWhatWasSeen() {
        DMatrixRMaj bits = Matrices.of(4, 2, 1, GAP, 1, 0, 0, 1, GAP, 1);
        int[] path = {0, 0, 0, 1};
        Hmm poisson = count(Family.POISSON, NONE, bits, 2, path);
        assertArrayEquals(
                new double[] {2 / 3.0, 0.5, 2 / 3.0, 1}, poisson.emission().expectedValues().data);
        assertEquals(2, warnings.size(), warnings::toString);
        Hmm bernoulli = count(Family.BERNOULLI, new PseudoCounts(0, 0, 1), bits, 2, path);
        assertArrayEquals(
                new double[] {0.6, 0.5, 0.5, 2 / 3.0}, bernoulli.emission().expectedValues().data);
    }

    @Test
    void anUnvisitedStateTakesAfterAllTheData() {
        Hmm model = count(Family.GAUSSIAN, NONE, column(1, 3, GAP, 10, 14), 3, 0, 0, 0, 2, 2);
        Gaussian emission = (Gaussian) model.emission();
        assertArrayEquals(new double[] {2, 7, 12}, emission.means().data, 1e-12);
        assertArrayEquals(new double[] {1, Math.sqrt(27.5), 2}, emission.deviations().data, 1e-12);
        assertArrayEquals(
                new double[] {2 / 3.0, 0, 1 / 3.0, 1 / 3.0, 1 / 3.0, 1 / 3.0, 0, 0, 1}, model.transition().data);
        assertEquals(2, warnings.size(), warnings::toString);
    }

    /** With only y missing, the maximum has x's own moments and the complete rows' regression of y on x. */
    @Test
    void aPartlyMissingGaussianRowStillCounts() {
        DMatrixRMaj rows = Matrices.of(5, 2, 0, 1, 1, 1, 2, 4, 3, 4, 4, GAP);
        Gaussian emission =
                (Gaussian) count(Family.GAUSSIAN, NONE, rows, 1, new int[5]).emission();
        double slope = 1.2;
        assertArrayEquals(new double[] {2, 2.5 + slope * (2 - 1.5)}, emission.mean(0), 1e-5);
        assertArrayEquals(
                new double[] {2, 2 * slope, 2 * slope, 0.45 + 2 * slope * slope}, emission.covariance(0).data, 1e-5);
    }

    @Test
    void aMixtureIsFittedWithinEachState() {
        DMatrixRMaj rows = column(-1, 1, 49, 51, 1000, 1002, 1100, 1102, 1100, 1102);
        GaussianMixture emission =
                (GaussianMixture) count(Family.gaussianMixture(2), NONE, rows, 2, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1)
                        .emission();
        assertArrayEquals(new double[] {0, 50}, sorted(emission.means()[0].data), 1e-9);
        assertArrayEquals(new double[] {1001, 1101}, sorted(emission.means()[1].data), 1e-9);
        assertArrayEquals(new double[] {1 / 3.0, 2 / 3.0}, sorted(Matrices.row(emission.weights(), 1)), 1e-9);
    }

    private Hmm count(Family family, PseudoCounts prior, DMatrixRMaj rows, int states, int... path) {
        return new PathCounts(Sequences.of(List.of(rows)), List.of(path), states).model(family, prior, warnings);
    }

    private static DMatrixRMaj column(double... values) {
        return Matrices.of(values.length, 1, values);
    }

    private static double[] sorted(double[] values) {
        return Arrays.stream(values).sorted().toArray();
    }
}
