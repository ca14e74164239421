package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.fitting.linear.Slope;
import trellis.fitting.linear.Structure;
import trellis.fitting.statistics.Cycle;
import trellis.hmm.Hmm;
import trellis.table.Series;

/** The story that the defaults tell of series whose truth is known. */
class DefaultChoiceTest {
    @Test
    void monthlySalesHaveATrendAndASeason() {
        Plan plan = compared("monthly-sales.csv").best().plan();
        assertEquals(List.of(12.0), periods(plan));
        assertTrue(Structure.of(plan).slope() != Slope.NONE);
        assertTrue(Samples.forecastError(values("monthly-sales.csv"), 12, 12) < 1.3 * 7.6);
    }

    @Test
    void dailyTemperaturesHaveAYearlyCycle() {
        assertEquals(
                List.of(365.25),
                periods(compared("daily-temperature.csv").best().plan()));
        assertTrue(Samples.forecastError(values("daily-temperature.csv"), 7, 120) < 1.3 * 3.0);
    }

    @Test
    void aDailyTrendGoesOnRising() {
        Search search = compared("daily-trend.csv");
        assertEquals(ModelKind.TREND, search.best().plan().kind());
        double[] ahead = search.best()
                .model()
                .forecast(search.data().rows(), 101)
                .values()
                .means()
                .data;
        assertEquals(0.1, (ahead[100] - ahead[0]) / 100, 0.01);
    }

    @ParameterizedTest
    @CsvSource({
        "whole-number-regimes.tsv, 100, 180, 3",
        "on-off.tsv, 0, 50, 1",
        "one-outlier.csv, 10, 20, 0.5",
        "long-regimes.tsv, 5, 50, 0.5"
    })
    void regimesAreFoundWhateverTheUnitsAndUnderANamedHmm(String file, double low, double high, double within) {
        double[] values = values(file);
        Search search = compared(file);
        assertArrayEquals(new double[] {low, high}, means(search.best()), within);
        assertArrayEquals(
                new double[] {low, high},
                means(new Search(Samples.columns(values), search.plan().with(ModelKind.HMM)).run()),
                within);
        assertArrayEquals(path(search), path(Samples.compared(Samples.changed(values, x -> x + 0.1), 0)));
        assertArrayEquals(path(search), path(Samples.compared(Samples.changed(values, x -> x * 1e-3), 0)));
    }

    @Test
    void wholeNumberRegimesSeldomSwitch() {
        int[] path = path(compared("whole-number-regimes.tsv"));
        assertEquals(
                14,
                (double) IntStream.range(1, path.length)
                        .filter(n -> path[n] != path[n - 1])
                        .count(),
                2);
    }

    @Test
    void aStateMayBeExactlyZero() {
        assertEquals(0, means(compared("on-off.tsv").best())[0], 0);
    }

    @Test
    void aWildValueIsPointedOut() {
        assertEquals(
                List.of(999.0),
                compared("one-outlier.csv").outliers().stream()
                        .map(Outlier::value)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"0, -400", "57, 30", "199, 1e12"})
    void anOutlierAnywhereLeavesTheRegimes(int row, double value) {
        double[] values = Samples.regimes(200, 4);
        values[row] = value;
        Search search = Samples.compared(values, 0);
        assertEquals(List.of(new Outlier(row, 0, value)), search.outliers());
        assertArrayEquals(new double[] {0, 5}, means(search.best()), 0.3);
    }

    @Test
    void realSeriesHaveNoOutliers() {
        for (BatterySeries series : BatterySeries.read("battery")) {
            assertEquals(List.of(), Outlier.find(Samples.columns(series.values())), series.name());
        }
    }

    @Test
    void weatherWithGapsNeedsOneAutoregression() {
        Series series = Samples.read(Path.of("src/test/resources/series/ar-weather-gaps.csv"));
        assertEquals(
                1,
                new Search(Observed.of(series), Samples.defaults(series).with(ModelKind.AUTOREGRESSIVE))
                        .run()
                        .size());
    }

    @Test
    void theDefaultStartsFindTheMaximumForSunspots() {
        Observed data = Samples.columns(BatterySeries.named("sunspots").values());
        assertEquals(
                -1423.21,
                new Search(data, Plan.suggest(data, 0).with(ModelKind.TREND))
                        .run()
                        .logLikelihood(),
                0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"airline", "made-weekly-counts", "made-rare-counts", "made-count-regimes", "lynx", "nile"})
    void neitherAShiftNorAScaleNorTheCalendarChangesTheStory(String name) {
        BatterySeries series = BatterySeries.named(name);
        List<Object> story = story(series.values(), series.season());
        assertEquals(story, story(Samples.changed(series.values(), x -> x + 0.1), series.season()));
        assertEquals(story, story(Samples.changed(series.values(), x -> x * 0.037), series.season()));
        assertEquals(story, story(series.values(), 0));
    }

    @Test
    void aSeasonThatGrowsWithTheLevelIsFittedOnALogScale() {
        Search search = Samples.compared(BatterySeries.named("airline").values(), 12);
        assertEquals(List.of(12.0), periods(search.best().plan()));
        assertTrue(search.best().plan().isLogScale());
        assertEquals(search.best(), search.shortlist().get(0));
        assertEquals(
                search.best().logLikelihood(),
                new Search(search.data(), search.best().plan()).run().logLikelihood());
    }

    @Test
    void manyColumnsKeepTheirSeasonWithFewerHarmonics() {
        Random random = new Random(3);
        double[][] columns = new double[8][];
        Arrays.setAll(columns, d -> series(120, n -> (n + d) % 12 - 6 + random.nextGaussian()));
        Observed data = Samples.columns(columns);
        assertEquals(
                List.of(12.0),
                periods(new Search(data, Plan.suggest(data, 12)).run().plan()));
    }

    @Test
    void aRandomWalkGetsNoSlopeFromOneLuckyRun() {
        double[] walk = BatterySeries.named("made-walk").values();
        assertEquals(
                ModelKind.LEVEL,
                Samples.compared(Arrays.copyOf(walk, 360), 0).best().plan().kind());
    }

    @Test
    void twoCyclesAreFoundWithoutDates() {
        assertEquals(
                List.of(24.0, 168.0),
                periods(Samples.compared(BatterySeries.named("made-hourly").values(), 0)
                        .best()
                        .plan()));
    }

    @Test
    void regimesOfVarianceAndOfNoiselessLevelsAreFound() {
        Random random = new Random(5);
        assertEquals(
                2,
                Samples.compared(series(600, n -> (n / 50 % 2 == 0 ? 1 : 4) * random.nextGaussian()), 0)
                        .best()
                        .size());
        double[] levels = new double[300];
        for (int n = 1; n < levels.length; n++) {
            levels[n] = random.nextDouble() < 0.06 ? 40 - levels[n - 1] : levels[n - 1];
        }
        assertArrayEquals(
                new double[] {0, 40}, means(Samples.compared(levels, 0).best()), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 7, 12, 60})
    void aStraightLineIsContinued(int steps) {
        Search search = Samples.compared(series(steps, n -> 3 + 2 * n), 0);
        assertEquals(
                3 + 2 * (steps + 4),
                search.best()
                        .model()
                        .forecast(search.data().rows(), 5)
                        .values()
                        .means()
                        .get(4),
                1e-3);
    }

    @Test
    void structureThatAModelMissesIsReported() {
        Search search = compared("monthly-sales.csv");
        Model level = new Search(search.data(), search.plan().with(ModelKind.LEVEL))
                .run()
                .model();
        assertTrue(
                ResidualCheck.of(search.data(), level.analyse(search.data()), 0).showsStructure());
        assertFalse(ResidualCheck.of(search.data(), search.best().model().analyse(search.data()), 0)
                .showsStructure());
    }

    @ParameterizedTest
    @CsvSource({"HMM", "SEMI_MARKOV", "AUTOREGRESSIVE"})
    void newDataMayStartInAnotherState(ModelKind kind) {
        Observed data = Samples.columns(Samples.regimes(300, 1));
        Model model = new Search(data, Plan.suggest(data, 0).with(kind).with(Setting.STATES, 2))
                .run()
                .model();
        Observed other = Samples.columns(Samples.changed(Samples.regimes(100, 2), x -> 5 - x));
        assertTrue(model.forNewData().analyse(other).smoothed().get(0, 1) > 0.8);
    }

    @Test
    void aLastValueThatJumpsIsKept() {
        double[] values = series(40, n -> n + Math.sin(n));
        values[39] += 6;
        assertEquals(List.of(), Outlier.find(Samples.columns(values)));
    }

    @Test
    void manyShortSequencesWithTwoColumnsAndGapsShareTheirRegimes() {
        Random random = new Random(1);
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (int s = 0; s < 12; s++) {
            double[] first =
                    Samples.changed(Samples.regimes(1 + 5 * s, s), x -> random.nextInt(12) == 0 ? Double.NaN : x);
            sequences.add(
                    Samples.columns(first, Samples.regimes(1 + 5 * s, 50 + s)).rows());
        }
        Observed data = new Observed(sequences, List.of("a", "b"), List.of());
        Candidate best = new Search(data, Plan.suggest(data, 0)).run();
        assertEquals(ModelKind.HMM, best.plan().kind());
        assertTrue(best.size() >= 2 && best.error() > 0);
    }

    @Test
    void symbolsGetAChainOrAnHmmAsTheyWereMade() {
        Random random = new Random(1);
        double[] echo = new double[1500];
        for (int n = 2; n < echo.length; n++) {
            echo[n] = random.nextDouble() < 0.8 ? echo[n - 2] : random.nextInt(3);
        }
        double[] loaded = series(1500, n -> n / 60 % 2 == 0 && random.nextDouble() < 0.6 ? 5 : random.nextInt(6));
        Map.of(ModelKind.CHAIN, echo, ModelKind.HMM, loaded).forEach((kind, values) -> {
            Observed data = Samples.columns(values).asSymbols();
            Plan best = new Search(data, Plan.suggest(data, 0)).run().plan();
            assertEquals(List.of(kind, 2), List.of(best.kind(), best.size()));
        });
    }

    @Test
    void aRepeatedColumnOrALoneSpikeStillGivesAModel() {
        double[] trend = series(60, n -> n + 3 * Math.sin(n * n));
        Observed twice = Samples.columns(trend, trend);
        assertEquals(
                ModelKind.TREND,
                new Search(twice, Plan.suggest(twice, 0)).run().plan().kind());
        assertTrue(Samples.compared(series(50, n -> n == 45 ? 7.5 : 0), 0).hasBest());
    }

    @Test
    void regimesOfALongSeriesAreFoundFromItsDrafts() {
        Random random = new Random(2);
        double[] values = series(
                30_000, n -> ((n > 4000 && n < 11_000) || (n > 19_500 && n < 24_000) ? 50 : 5) + random.nextGaussian());
        assertArrayEquals(
                new double[] {5, 50}, means(Samples.compared(values, 0).best()), 0.05);
    }

    private static double[] series(int steps, IntToDoubleFunction value) {
        return IntStream.range(0, steps).mapToDouble(value).toArray();
    }

    private static List<Object> story(double[] values, double season) {
        Plan plan = Samples.compared(values, season).best().plan();
        return List.of(plan.kind(), plan.size(), periods(plan), plan.isLogScale());
    }

    private static List<Double> periods(Plan plan) {
        return Structure.of(plan).cycles().stream().map(Cycle::period).toList();
    }

    private static double[] means(Candidate candidate) {
        return ((Hmm) candidate.model().core()).emission().expectedValues().data;
    }

    private static int[] path(Search search) {
        return search.best().model().analyse(search.data()).path();
    }

    private static double[] values(String file) {
        return Observed.of(Samples.read(Path.of("src/test/resources/series", file)))
                .rows()
                .data;
    }

    private static Search compared(String file) {
        Series series = Samples.read(Path.of("src/test/resources/series", file));
        Search search = new Search(Observed.of(series), Samples.defaults(series));
        search.run();
        return search;
    }
}
