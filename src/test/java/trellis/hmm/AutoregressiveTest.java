package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.math.Learners.neverFalling;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.AutoregressiveForecast;
import trellis.hmm.autoregressive.AutoregressiveLearner;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Matrices;
import trellis.math.Rng;

class AutoregressiveTest {
    private static Autoregressive random(int columns, int order, Random random) {
        Hmm base = HmmModels.random(HmmModels.Kind.GAUSSIAN, 2, columns, false, random);
        DMatrixRMaj[] weights = {new DMatrixRMaj(columns, columns * order), new DMatrixRMaj(columns, columns * order)};
        for (DMatrixRMaj w : weights) {
            Arrays.setAll(w.data, i -> (random.nextDouble() - 0.5) / columns);
        }
        return new Autoregressive(
                base.initial(), base.transition(), new Regression(weights, (Gaussian) base.emission()));
    }

    private static DMatrixRMaj sample(Autoregressive model, int steps, int seed) {
        return model.sample(
                        steps,
                        new DMatrixRMaj(model.order(), model.emission().noise().columns()),
                        new Rng(seed))
                .observations();
    }

    @Test
    void hamiltonsModelScoresItsPublishedLikelihood() throws IOException {
        double[] growth = Files.readAllLines(Path.of("demos/data/us-gnp-growth.csv")).stream()
                .skip(1)
                .mapToDouble(line -> Double.parseDouble(line.split(",", -1)[1]))
                .toArray();
        SwitchingMean model = new SwitchingMean(
                Matrices.of(2, 2, 0.7547, 0.2453, 0.0959, 0.9041),
                new double[] {-0.3588, 1.1635},
                new double[] {0.0135, -0.0575, -0.2470, -0.2129},
                0.5914);
        assertEquals(32, model.chain().states());
        assertEquals(
                -181.26339,
                model.smooth(Sequences.single(HmmModels.column(growth))).logLikelihood(),
                1e-5);
    }

    @Test
    void theLikelihoodIsASumOverPathsOfPlainHmmsOnTheResiduals() {
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            Autoregressive model = random(2, 2, random);
            DMatrixRMaj x = HmmModels.withGaps(sample(model, 7, trial), 0.1, random);
            double total = 0;
            for (int[] path : new PathEnumeration(model.innovations(), x).paths(7)) {
                DMatrixRMaj residuals = x.copy();
                Arrays.fill(residuals.data, 0, 4, Double.NaN);
                for (int i = 4; i < 14; i++) {
                    for (int j = 0; j < 4; j++) {
                        residuals.data[i] -=
                                model.emission().weights()[path[i / 2]].get(i % 2, j) * x.get(i / 2 - 1 - j / 2, j % 2);
                    }
                }
                total += Math.exp(new PathEnumeration(model.innovations(), residuals).logJoint(path));
            }
            HmmModels.assertClose(
                    Math.log(total), model.smooth(Sequences.single(x)).logLikelihood(), 1e-10);
        }
    }

    @Test
    void emEndsWhereFiniteDifferencesFindNoSlope() {
        Random random = new Random(4);
        Autoregressive truth = random(2, 2, random);
        Sequences data =
                Sequences.of(List.of(HmmModels.withGaps(sample(truth, 400, 1), 0.08, random), sample(truth, 50, 2)));
        Fit<Autoregressive> fit = new Em<>(neverFalling(new AutoregressiveLearner(data, 2)), truth, 500, 1e-11).run();
        assertEquals(Fit.Status.CONVERGED, fit.status());
        Regression emission = fit.model().emission();
        DMatrixRMaj[] weights = emission.weights();
        DMatrixRMaj means = emission.noise().means();
        Supplier<Double> likelihood = () -> new Autoregressive(
                        fit.model().initial(),
                        fit.model().transition(),
                        new Regression(
                                weights, new Gaussian(means, emission.noise().covariances())))
                .smooth(data)
                .logLikelihood();
        for (DMatrixRMaj table : List.of(weights[0], weights[1], means)) {
            HmmModels.assertFlat(table.data, likelihood, 1e-3);
        }
    }

    @Test
    void seededStartsFindRegimesThatDifferOnlyInDynamicsAtAnyOffset() {
        Hmm base = HmmModels.line(0, 0);
        DMatrixRMaj[] weights = {HmmModels.column(0.9), HmmModels.column(-0.7)};
        Autoregressive truth = new Autoregressive(
                base.initial(), base.transition(), new Regression(weights, (Gaussian) base.emission()));
        for (double offset : new double[] {0, 1e7}) {
            DMatrixRMaj x = sample(truth, 800, 1);
            CommonOps_DDRM.add(x, offset);
            Sequences data = Sequences.single(x);
            Fit<Autoregressive> best = IntStream.range(0, 4)
                    .mapToObj(seed -> new Em<>(
                                    neverFalling(new AutoregressiveLearner(data, 1)),
                                    Autoregressive.start(2, 1, data, new Rng(seed)),
                                    100,
                                    1e-4)
                            .run())
                    .max(Comparator.comparingDouble(
                            fit -> fit.model().smooth(data).logLikelihood()))
                    .orElseThrow();
            double[] slopes = Arrays.stream(best.model().emission().weights())
                    .mapToDouble(w -> w.data[0])
                    .sorted()
                    .toArray();
            assertArrayEquals(new double[] {-0.7, 0.9}, slopes, 0.08);
        }
    }

    @Test
    void dataThatFollowTheirPastExactlyEndTheFitWithTheCause() {
        Sequences ramp = Sequences.single(HmmModels.column(
                IntStream.range(0, 60).mapToDouble(n -> 0.1 * n).toArray()));
        for (int seed = 0; seed < 4; seed++) {
            Fit<Autoregressive> fit = new Em<>(
                            neverFalling(new AutoregressiveLearner(ramp, 2)),
                            Autoregressive.start(2, 2, ramp, new Rng(seed)),
                            50,
                            1e-6)
                    .run();
            assertEquals(Fit.Status.DEGENERATE, fit.status());
            assertTrue(fit.warnings().get(0).contains("exactly"), fit.warnings().toString());
        }
    }

    @Test
    void forecastMomentsAreThoseOfSampledFutures() {
        Autoregressive model = random(2, 2, new Random(5));
        DMatrixRMaj x = sample(model, 20, 1);
        AutoregressiveForecast forecast = model.forecast(Sequences.single(x), 4);
        Autoregressive onward =
                new Autoregressive(Matrices.row(forecast.states(), 0), model.transition(), model.emission());
        double[] mean = new double[8];
        double[] variance = new double[8];
        int runs = 20_000;
        for (int run = 0; run < runs; run++) {
            double[] future = onward.sample(4, CommonOps_DDRM.extract(x, 18, 20, 0, 2), new Rng(run))
                    .observations()
                    .data;
            for (int i = 0; i < 8; i++) {
                double z = (future[i] - forecast.means().data[i]) / Math.sqrt(forecast.variances().data[i]);
                mean[i] += z / runs;
                variance[i] += (z * z - 1) / runs;
            }
        }
        assertArrayEquals(new double[8], mean, 0.03);
        assertArrayEquals(new double[8], variance, 0.04);
    }

    @Test
    void aForecastUsesValuesAfterAGap() {
        Hmm base = HmmModels.line(0);
        Autoregressive model = new Autoregressive(
                base.initial(),
                base.transition(),
                new Regression(new DMatrixRMaj[] {Matrices.of(1, 2, 0.5, 0.25)}, (Gaussian) base.emission()));
        AutoregressiveForecast forecast = model.forecast(Sequences.single(HmmModels.column(0, 0, Double.NaN, 5)), 1);
        // The gap g ~ N(0, 1) and 5 = g/2 + noise give g ~ N(2, 0.8).
        assertEquals(2.5 + 0.25 * 2, forecast.means().data[0], 1e-12);
        assertEquals(1 + 0.8 / 16, forecast.variances().data[0], 1e-12);
    }
}
