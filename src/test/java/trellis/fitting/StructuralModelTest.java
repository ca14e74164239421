package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.linear.LinearModel;
import trellis.fitting.linear.StructuralModel;
import trellis.fitting.statistics.Predictive;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Gaussian;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.lds.Output;
import trellis.lds.Posterior;
import trellis.math.InvalidInput;
import trellis.math.Matrices;

/** The fit's own filter against the library's, and structures against the matrices that a model file holds. */
class StructuralModelTest {
    private static final Observed DATA = Samples.columns(
            BatterySeries.named("made-gaps").values(),
            BatterySeries.named("nottingham").values());

    static Stream<Plan> structures() {
        Plan base = Plan.suggest(DATA, 12).with(Setting.RESTARTS, 1).with(Setting.HARMONICS, 2);
        Plan twoCycles = base.with(ModelKind.SEASON)
                .with(Setting.PERIOD, 4)
                .with(Setting.SECOND_PERIOD, 12)
                .with(Setting.SECOND_HARMONICS, 4);
        return Stream.concat(
                Stream.of(
                        base.with(ModelKind.VELOCITY),
                        base.with(ModelKind.LEVEL).with(Setting.NOISE_LAGS, 1),
                        twoCycles),
                IntStream.range(0, 4)
                        .mapToObj(slope -> base.with(ModelKind.SEASON)
                                .with(Setting.SLOPE, slope)
                                .with(Setting.NOISE_LAGS, slope % 3)));
    }

    @ParameterizedTest
    @MethodSource("structures")
    void agreesWithTheKalmanFilterAndIsKnownAgainByItsMatrices(Plan plan) {
        Candidate fitted = new Search(DATA, plan).run();
        assertEquals(fitted.logLikelihood(), fitted.trace()[fitted.trace().length - 1], 1e-3);

        StructuralModel model = (StructuralModel) fitted.model();
        assertEquals(fitted.logLikelihood(), model.draftLogLikelihood(DATA), 1e-3);
        Posterior whole = Kalman.infer((Lds) model.core(), DATA.rows(), Output.SMOOTHED_SIGNALS);
        assertEquals(whole.logLikelihood(), fitted.logLikelihood(), 1e-6);
        assertArrayEquals(
                whole.smoothedSignals().means().data,
                model.analyse(DATA).fitted().means().data,
                1e-6);
        int[] leads = {1, 2, 17};
        Predictive[] quick = model.forecasts(DATA.rows(), new int[] {50, 200}, leads)[1];
        Estimates full = model.forecast(DATA.stretch(0, 200), 17).values();
        for (int i = 0; i < quick.length; i++) {
            assertEquals(full.means().get(leads[i / 2] - 1, i % 2), quick[i].means()[0], 1e-3);
            assertEquals(1, quick[i].variances()[0] / full.variance(leads[i / 2] - 1, i % 2), 1e-4);
        }

        StructuralModel read = (StructuralModel) LinearModel.of((Lds) model.core());
        assertEquals(model.structure(), read.structure());
        assertArrayEquals(model.variances().data, read.variances().data);
    }

    @Test
    void aLogScaleGivesTheDensityAndMeanOfTheDataThemselves() {
        Gaussian noise = new Gaussian(Matrices.of(1, 1, 1), new DMatrixRMaj[] {Matrices.diagonal(0.25)});
        Model model = new LogScaleModel(new HiddenModel(new Hmm(new double[] {1}, Matrices.identity(1), noise)));
        double area = IntStream.range(1, 3000)
                .mapToDouble(i -> 0.02 * Math.exp(model.logLikelihood(Samples.columns(new double[] {0.02 * i}))))
                .sum();
        assertEquals(1, area, 1e-6);
        assertEquals(
                Math.exp(1 + 0.25 / 2),
                model.forecast(Matrices.of(1, 1, 2), 1).values().means().get(0),
                1e-6);
        assertThrows(InvalidInput.class, () -> model.accept(Samples.columns(new double[] {2, 0})));
    }

    @Test
    void theCrpsIsItsDefinitionOnALargeSample() {
        Random random = new Random(1);
        double[] mixed = random.doubles(400_000)
                .map(u -> u < 0.3 ? 1 + random.nextGaussian() : 6 + 2 * random.nextGaussian())
                .toArray();
        double[] skewed = random.doubles(400_000)
                .map(u -> Math.exp(1 + 0.5 * random.nextGaussian()))
                .toArray();
        assertEquals(
                crps(mixed, 2),
                new Predictive(new double[] {0.3, 0.7}, new double[] {1, 6}, new double[] {1, 4}, false).crps(2),
                0.01);
        assertEquals(crps(skewed, 2), Predictive.gaussian(1, 0.25).exponential().crps(2), 0.01);
    }

    private static double crps(double[] sample, double value) {
        return IntStream.range(1, sample.length)
                .mapToDouble(i -> Math.abs(sample[i] - value) - Math.abs(sample[i] - sample[i - 1]) / 2)
                .average()
                .orElseThrow();
    }
}
