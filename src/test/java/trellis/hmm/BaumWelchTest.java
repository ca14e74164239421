package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.hmm.HmmModels.column;
import static trellis.math.Learners.neverFalling;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Sequences;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class BaumWelchTest {
    private static final DMatrixRMaj TWO_REGIMES =
            HmmModels.line(0, 5).sample(200, new Rng(3)).observations();

    /** Runs EM, and checks what must hold of every fit. The constructors have refused NaN and negative variances. */
    private static Fit<Hmm> fit(Hmm start, DMatrixRMaj x) {
        Fit<Hmm> fit = new Em<>(neverFalling(new BaumWelch(List.of(x))), start, 300, 1e-10).run();
        assertTrue(Double.isFinite(fit.model().logLikelihood(x)));
        return fit;
    }

    private static void assertSays(Fit<Hmm> fit, boolean degenerate, String words) {
        assertEquals(degenerate, fit.status() == Fit.Status.DEGENERATE, fit.warnings()::toString);
        assertTrue(fit.warnings().toString().contains(words), fit.warnings()::toString);
    }

    private static Family family(HmmModels.Kind kind) {
        return HmmModels.random(kind, 1, 1, false, new Random(0)).emission().family();
    }

    @ParameterizedTest
    @EnumSource
    void bothStartsClimbPastTheTruthOnPartlyMissingRows(HmmModels.Kind kind) {
        Random random = new Random(4);
        Hmm truth = new Hmm(
                new double[] {.5, .5},
                HmmModels.line(0, 1).transition(),
                HmmModels.random(kind, 2, 3, false, random).emission());
        DMatrixRMaj x = HmmModels.withGaps(truth.sample(400, new Rng(1)).observations(), 0.2, random);
        Sequences data = Sequences.single(x);
        for (Hmm start : List.of(
                Starts.kMeans(family(kind), 2, data, new Rng(2)), Starts.random(family(kind), 2, data, new Rng(2)))) {
            assertTrue(fit(start, x).model().logLikelihood(x) > truth.logLikelihood(x));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 12})
    void partlyMissingRowsEndWhereTheLikelihoodIsFlat(int columns) {
        Random random = new Random(columns);
        Hmm truth = HmmModels.random(HmmModels.Kind.GAUSSIAN, 2, columns, false, random);
        DMatrixRMaj x = HmmModels.withGaps(truth.sample(250, new Rng(1)).observations(), 0.15, random);
        Hmm model = fit(truth, x).model();
        Gaussian learned = (Gaussian) model.emission();
        for (double[] parameters : List.of(learned.means().data, learned.covariances()[1].data)) {
            double[] slopes = new double[columns];
            for (int d = 0; d < columns; d++) {
                for (int sign = -1; sign <= 1; sign += 2) {
                    // The first row and the first column move together, keeping a covariance symmetric.
                    double[] saved = parameters.clone();
                    parameters[d] += sign * 1e-6;
                    parameters[d * columns % parameters.length] += sign * 1e-6;
                    slopes[d] += sign * model.logLikelihood(x) / 2e-6;
                    System.arraycopy(saved, 0, parameters, 0, saved.length);
                }
            }
            assertArrayEquals(new double[columns], slopes, 2e-3);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void unitsChangeNothingButUnitsEvenNearABillion(boolean kMeans) {
        DMatrixRMaj x = HmmModels.random(HmmModels.Kind.GAUSSIAN, 3, 2, false, new Random(6))
                .sample(300, new Rng(6))
                .observations();
        Arrays.setAll(x.data, i -> Math.rint(x.data[i] * 8) / 8);
        DMatrixRMaj moved = x.copy();
        Arrays.setAll(moved.data, i -> i % 2 == 0 ? x.data[i] + 1e9 : x.data[i] * -3e-60);
        for (Family family : List.of(Family.GAUSSIAN, Family.gaussianMixture(2))) {
            List<double[]> gammas = List.of(x, moved).stream()
                    .map(rows -> {
                        Sequences data = Sequences.single(rows);
                        Hmm start = kMeans
                                ? Starts.kMeans(family, 3, data, new Rng(1))
                                : Starts.random(family, 3, data, new Rng(1));
                        Fit<Hmm> fit = new Em<>(neverFalling(new BaumWelch(data)), start, 8, Em.ALL_ITERATIONS).run();
                        assertEquals(List.of(), fit.warnings());
                        return fit.model().smooth(rows).smoothed().data;
                    })
                    .toList();
            assertArrayEquals(gammas.get(0), gammas.get(1), 2e-5);
        }
    }

    @Test
    void aStartABillionDeviationsAwayLosesNoDigits() {
        Gaussian near = (Gaussian) fit(HmmModels.line(0), TWO_REGIMES).model().emission();
        Gaussian far = (Gaussian) new BaumWelch(List.of(TWO_REGIMES))
                .improve(HmmModels.line(1e9))
                .improved()
                .emission();
        assertEquals(near.means().get(0), far.means().get(0), 1e-13);
        assertEquals(near.covariances()[0].get(0), far.covariances()[0].get(0), 1e-13);
    }

    @ParameterizedTest
    @ValueSource(doubles = {25, 1e6})
    void aStateThatNoDataVisitIsLeftAsItWas(double mean) {
        DMatrixRMaj x = TWO_REGIMES.copy();
        x.set(50, 10);
        Fit<Hmm> fit = fit(HmmModels.line(0, 5, mean), x);
        assertSays(fit, false, "No data bear on the mean and covariance of the 3rd state");
        assertEquals(mean, fit.model().emission().expectedValues().get(2));
    }

    @Test
    void aConstantOrDuplicatedColumnIsNamed() {
        Hmm start = HmmModels.random(HmmModels.Kind.GAUSSIAN, 2, 2, false, new Random(1));
        DMatrixRMaj x = new DMatrixRMaj(200, 2);
        Arrays.setAll(x.data, i -> i % 2 == 0 ? TWO_REGIMES.data[i / 2] : 0.1);
        assertSays(fit(start, x), true, "the single value 0.1 in the 2nd column");
        assertTrue(refusedStart(x).contains("two different values in the 2nd column"));
        Arrays.setAll(x.data, i -> TWO_REGIMES.data[i / 2] * (i % 2 == 0 ? 1 : 0.3) + 7);
        assertSays(fit(start, x), true, "one column follows from the others");
    }

    @Test
    void manyIdenticalValuesAreNamed() {
        DMatrixRMaj x = TWO_REGIMES.copy();
        Arrays.setAll(x.data, i -> x.data[i] < 2.5 ? 0 : x.data[i]);
        assertSays(fit(HmmModels.line(0, 5), x), true, "the 1st state has collapsed onto the single value 0 ");
    }

    @ParameterizedTest
    @EnumSource
    void moreStatesThanDistinctValues(HmmModels.Kind kind) {
        DMatrixRMaj x = column(0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 1, 1);
        Fit<Hmm> fit = fit(Starts.kMeans(family(kind), 5, Sequences.single(x), new Rng(1)), x);
        if (kind == HmmModels.Kind.GAUSSIAN || kind == HmmModels.Kind.GAUSSIAN_MIXTURE) {
            assertSays(fit, true, "collapsed onto the single value");
        } else {
            assertNotEquals(Fit.Status.DEGENERATE, fit.status());
        }
    }

    @Test
    void oneRow() {
        assertSays(fit(HmmModels.line(0, 5), column(2)), true, "the single value 2 ");
        assertTrue(refusedStart(column(2)).contains("two different values"));
        assertTrue(refusedStart(column(Double.NaN)).contains("not missing"));
        Fit<Hmm> counts = fit(Starts.random(Family.POISSON, 2, Sequences.single(column(2)), new Rng(1)), column(2));
        assertSays(counts, false, "No data bear on the transitions");
        assertArrayEquals(new double[] {2, 2}, counts.model().emission().expectedValues().data, 1e-15);
    }

    @Test
    void aFarOutlierIsNamed() {
        DMatrixRMaj x = TWO_REGIMES.copy();
        x.set(77, 999999);
        assertSays(fit(HmmModels.line(0, 5), x), true, "the single value 999999 ");
    }

    @Test
    void identicalStartingStatesAreReported() {
        assertSays(fit(HmmModels.line(2, 2), TWO_REGIMES), false, "cannot tell them apart");
    }

    @Test
    void regimesABillionDeviationsApartAreHealthy() {
        DMatrixRMaj x = HmmModels.line(0, 1e9).sample(200, new Rng(3)).observations();
        Fit<Hmm> fit = fit(Starts.kMeans(Family.GAUSSIAN, 2, Sequences.single(x), new Rng(1)), x);
        assertEquals(List.of(), fit.warnings());
        assertEquals(1, ((Gaussian) fit.model().emission()).covariances()[0].get(0), 0.4);
    }

    @Test
    void zerosStayZero() {
        Hmm start = new Hmm(
                new double[] {1, 0},
                Matrices.of(2, 2, .9, .1, 0, 1),
                HmmModels.line(0, 5).emission());
        Hmm model = fit(start, TWO_REGIMES).model();
        assertEquals(0, model.initial()[1]);
        assertEquals(0, model.transition().get(1, 0));
    }

    private static String refusedStart(DMatrixRMaj x) {
        return assertThrows(
                        InvalidInput.class, () -> Starts.kMeans(Family.GAUSSIAN, 2, Sequences.single(x), new Rng(1)))
                .getMessage();
    }
}
