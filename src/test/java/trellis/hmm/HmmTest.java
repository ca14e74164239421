package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static trellis.hmm.HmmModels.column;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Poisson;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class HmmTest {
    private static Hmm poisson(double rate) {
        return new Hmm(new double[] {1}, column(1), new Poisson(column(rate)));
    }

    @ParameterizedTest
    @EnumSource
    void samplesFollowTheModelAndExtendShorterOnes(HmmModels.Kind kind) {
        Hmm model = HmmModels.random(kind, 3, 2, false, new Random(1));
        Hmm.Sample sample = model.sample(30_000, new Rng(1));
        double[] shorter = model.sample(50, new Rng(1)).observations().data;
        assertArrayEquals(shorter, Arrays.copyOf(sample.observations().data, shorter.length));
        for (int state = 0; state < 3; state++) {
            int k = state;
            double[] own = IntStream.range(0, 30_000)
                    .filter(n -> sample.states()[n] == k)
                    .mapToDouble(n -> sample.observations().get(n, 0))
                    .toArray();
            double mean = model.emission().expectedValues().get(k, 0);
            double scatter =
                    Arrays.stream(own).map(x -> (x - mean) * (x - mean)).sum();
            assertEquals(mean * own.length, Arrays.stream(own).sum(), 4 * Math.sqrt(scatter));
            assertEquals(model.stationary()[k], own.length / 30_000.0, 0.015);
        }
    }

    @Test
    void otherEmissionsRescaleTheSameDraws() {
        Hmm plain = HmmModels.line(0, 0);
        Hmm wide = new Hmm(
                plain.initial(), plain.transition(), new Gaussian(column(5, 5), new DMatrixRMaj[] {column(9), column(9)
                }));
        double[] draws = plain.sample(100, new Rng(2)).observations().data;
        assertArrayEquals(
                Arrays.stream(draws).map(x -> 5 + 3 * x).toArray(),
                wide.sample(100, new Rng(2)).observations().data,
                1e-14);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 255, 256, 1e4, 1e15})
    void poissonDrawsHaveTheRightMeanAndVariance(double rate) {
        double[] z = Arrays.stream(poisson(rate).sample(40_000, new Rng(1)).observations().data)
                .map(x -> (x - rate) / Math.sqrt(rate))
                .toArray();
        assertEquals(0, Arrays.stream(z).average().orElseThrow(), 0.02);
        assertEquals(1, Arrays.stream(z).map(x -> x * x).average().orElseThrow(), 0.04);
    }

    /** Expected values from mpmath at 60 digits. */
    @ParameterizedTest
    @CsvSource({
        "255, 250, -3.73956706352781",
        "256, 250, -3.7632835901451265",
        "1000, 820, -22.823838229864553",
        "1000, 810, -25.0939308216789",
        "1e6, 3, -11716909.09599006",
        "1000001000000, 1e12, -15.234449424502197",
        "1e15, 1000000050000000, -19.43832668899335"
    })
    void poissonIsAccurateForHugeCounts(double count, double rate, double expected) {
        HmmModels.assertClose(expected, poisson(rate).logLikelihood(column(count)), 1e-13);
    }

    @ParameterizedTest
    @EnumSource
    void matchingUndoesARelabelling(HmmModels.Kind kind) {
        Hmm model = HmmModels.random(kind, 3, 3, false, new Random(3));
        Hmm.Sample sample = model.sample(3000, new Rng(3));
        DMatrixRMaj x = sample.observations();
        Hmm shuffled = model.relabel(new int[] {2, 0, 1});
        Hmm restored = shuffled.relabel(
                Matching.toTruth(sample.states(), shuffled.smooth(x).smoothed()));
        assertEquals(model.logLikelihood(x), shuffled.logLikelihood(x), 1e-8);
        assertArrayEquals(model.transition().data, restored.transition().data);
    }

    @Test
    void theBestMatchBeatsEveryPermutation() {
        List<int[]> permutations = new PathEnumeration(HmmModels.line(0, 0, 0, 0, 0), column(0))
                .paths(5).stream()
                        .filter(order -> Arrays.stream(order).distinct().count() == 5)
                        .toList();
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            DMatrixRMaj agreement =
                    Matrices.of(5, 5, random.ints(25, 0, 9).asDoubleStream().toArray());
            ToDoubleFunction<int[]> score = order -> IntStream.range(0, 5)
                    .mapToDouble(k -> agreement.get(k, order[k]))
                    .sum();
            assertEquals(
                    permutations.stream().mapToDouble(score).max().orElseThrow(),
                    score.applyAsDouble(Matching.best(agreement)));
        }
    }

    @Test
    void badInputNamesItsPosition() {
        Categorical coin = new Categorical(Matrices.of(1, 2, 1, 0));
        Hmm model = new Hmm(new double[] {1}, column(1), coin);
        assertRefused("transition[0]", () -> new Hmm(new double[] {1}, column(0.9), coin));
        assertRefused("emission", () -> new Hmm(new double[] {1, 0}, Matrices.diagonal(1, 1), coin));
        assertRefused("probabilities[1][0]", () -> new Bernoulli(column(0, 1.5)));
        assertRefused("rates[0][0]", () -> poisson(-1));
        assertRefused("covariances[0]", () -> new Gaussian(column(0), new DMatrixRMaj[] {column(0)}));
        assertRefused("observations[1][0]", () -> model.smooth(column(0, 2)));
        assertRefused("observations[0][0]", () -> poisson(1).smooth(column(0.5)));
        assertRefused("observations[0][0]", () -> HmmModels.line(0).smooth(column(Double.POSITIVE_INFINITY)));
        assertRefused("observations[0]", () -> model.smooth(Matrices.of(1, 2, 0, 0)));
        assertRefused("observations", () -> model.smooth(column()));
        assertRefused("sequences[1][2]", () -> new BaumWelch(List.of(column(0), column(0, 0, 1))).improve(model));
        assertRefused("order[1]", () -> HmmModels.line(0, 1).relabel(new int[] {0, 0}));
    }

    private static void assertRefused(String field, Executable call) {
        assertEquals(field, assertThrows(InvalidInput.class, call).field());
    }
}
