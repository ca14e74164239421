package trellis.api;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.hipparchus.stat.regression.SimpleRegression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.Rng;

class ConstantsFitTest {
    /** Durbin and Koopman give 1469.1 and 15099 under a diffuse prior. */
    @Test
    void findsTheNilesPublishedVariancesFromAnyStart() throws IOException {
        for (Object start : List.of(1, 1e-6, 1e9, 0, range(1, 0, 1e12), range(1e-3, 1e-3, 1e6), range(1e6, 1, 1e6))) {
            Map<String, Object> fit = fit(level(Map.of("q", start, "r", start), "q", "r"), nile(1), "q", "r");
            assertArrayEquals(new double[] {1469.1, 15099}, numbers(fit, "values"), 1, start.toString());
            assertArrayEquals(new double[] {1280, 3146}, numbers(fit, "standardErrors"), 3, start.toString());
            assertEquals(List.of(), fit.get("warnings"));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-8, 1e-9, 1e-11, 1e-14})
    void aVarianceFarBelowItsStartIsNotLeftAtZero(double unit) throws IOException {
        Map<String, Object> model = level(Map.of("q", 1, "r", 1), "q", "r");
        model.put("initialCovariance", cell(1e16 * unit * unit));
        double[] values = numbers(fit(model, nile(unit), "q", "r"), "values");
        assertEquals(1469.1, values[0] / unit / unit, 1);
        assertEquals(15099, values[1] / unit / unit, 1);
    }

    @Test
    void errorsAreInTheConstantsOwnUnitsAndSignsAreKept() throws IOException {
        Map<String, Object> fit = fit(level(Map.of("s", 1, "t", -1), "s^2", "t^2"), nile(1e-6), "t", "s");
        assertArrayEquals(new double[] {-122.88e-6, 38.33e-6}, numbers(fit, "values"), 1e-8);
        assertArrayEquals(
                new double[] {3146e-6 / 2 / 122.88, 1280e-6 / 2 / 38.33}, numbers(fit, "standardErrors"), 2e-8);
    }

    @Test
    void aConstantAtItsLimitHasNoStandardError() throws IOException {
        Map<String, Object> fit = fit(level(Map.of("q", range(5, 0, 100), "r", 1), "q", "r"), nile(1), "q", "r");
        assertEquals(100, numbers(fit, "values")[0]);
        assertEquals(Double.NaN, numbers(fit, "standardErrors")[0]);
        assertEquals(List.of("q is at its limit or very near it, so it has no standard error."), fit.get("warnings"));

        // A level that only alternates does not wander, and r is then the sample variance.
        double[][] flips =
                IntStream.range(0, 20).mapToObj(n -> new double[] {n % 2}).toArray(double[][]::new);
        fit = fit(level(Map.of("q", 1, "r", 1), "q", "r"), flips, "q", "r");
        assertArrayEquals(new double[] {0, 5.0 / 19}, numbers(fit, "values"), 1e-5);
        assertArrayEquals(
                new double[] {Double.NaN, 5.0 / 19 * Math.sqrt(2.0 / 19)}, numbers(fit, "standardErrors"), 1e-4);
    }

    @Test
    void saysWhichConstantsTheDataDoNotDetermine() throws IOException {
        for (String both : List.of("a*b", "a + b")) {
            Map<String, Object> model = level(Map.of("a", 3, "b", 5, "r", 1, "unused", 7), both, "r");
            Map<String, Object> fit = fit(model, nile(1), "a", "b", "r", "unused");
            assertArrayEquals(
                    new double[] {Double.NaN, Double.NaN, 3146, Double.NaN}, numbers(fit, "standardErrors"), 5, both);
            assertEquals(7, numbers(fit, "values")[3]);
            assertTrue(String.valueOf(fit.get("warnings")).contains("do not determine unused"), both);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aRegressionOnAnInputIsLeastSquares(int seed) {
        Rng rng = new Rng(seed);
        SimpleRegression line = new SimpleRegression();
        double[][] years = new double[60][];
        double[][] values = new double[60][];
        for (int n = 0; n < 60; n++) {
            years[n] = new double[] {1950 + n};
            values[n] = new double[] {1e6 - 3 * n + rng.gaussian()};
            line.addData(years[n][0], values[n][0]);
        }
        Map<String, Object> model = level(Map.of("a", 0, "b", 0, "r", 1), 0, "r");
        model.put("names", Map.of("inputs", List.of("year")));
        model.put("observation", cell(0));
        model.put("observationOffset", List.of("a + b*year"));
        Map<String, Object> fit = Trellis.run(
                "constants.fit",
                Map.of("model", model, "observations", values, "inputs", years, "learn", List.of("a", "b", "r")));
        assertEquals(line.getSlope(), numbers(fit, "values")[1], 1e-4);
        assertEquals(line.getSumSquaredErrors() / 60, numbers(fit, "values")[2], 1e-4);
        assertEquals(line.getSlopeStdErr() * Math.sqrt(58.0 / 60), numbers(fit, "standardErrors")[1], 1e-4);
    }

    /** With states in plain sight, the fit is a count, and its error binomial. */
    @Test
    void anHmmWhoseStatesAreSeenIsFittedByCounts() {
        double[][] symbols = symbols("000001111100000011110");
        for (Object start : List.of(0.5, 1, range(0, 0, 1))) {
            Map<String, Object> model = hmm(
                    Map.of("stay", start),
                    new Object[][] {{"stay", "1 - stay"}, {"1 - stay", "stay"}},
                    new Object[][] {{1, 0}, {0, 1}});
            Map<String, Object> fit = fit(model, symbols, "stay");
            assertEquals(0.8, numbers(fit, "values")[0], 1e-5);
            assertEquals(Math.sqrt(0.8 * 0.2 / 20), numbers(fit, "standardErrors")[0], 1e-5);
        }
    }

    @Test
    void aStateThatStartsFarFromTheDataIsNotLost() {
        Rng rng = new Rng(2);
        double[][] data = IntStream.range(0, 120)
                .mapToObj(n -> new double[] {10 + 3 * (n / 15 % 2) + rng.gaussian()})
                .toArray(double[][]::new);
        for (double[] start : new double[][] {{0, 1}, {-50, 100}, {11, 11}}) {
            Map<String, Object> model = Map.of(
                    "kind", "hmm",
                    "constants", Map.of("p", 0.5, "a", start[0], "b", start[1], "s", 1),
                    "initial", List.of(0.5, 0.5),
                    "transition", new Object[][] {{"p", "1 - p"}, {"1 - p", "p"}},
                    "emission",
                            Map.of(
                                    "kind",
                                    "gaussian",
                                    "means",
                                    new Object[][] {{"a"}, {"b"}},
                                    "covariances",
                                    List.of(cell("s^2"), cell("s^2"))));
            double[] values = numbers(fit(model, data, "p", "a", "b", "s"), "values");
            Arrays.sort(values, 1, 3);
            assertArrayEquals(new double[] {14.0 / 15, 10, 13, 1}, values, 0.3);
        }
    }

    @Test
    void slidesAlongALimitThatTwoConstantsShare() {
        Object[] row = {"a", "b", "1 - a - b"};
        Map<String, Object> model =
                hmm(Map.of("a", 0.1, "b", 0.8), new Object[][] {{1, 0}, {0, 1}}, new Object[][] {row, row});
        assertArrayEquals(
                new double[] {0.7, 0.3}, numbers(fit(model, symbols("0010010100"), "a", "b"), "values"), 1e-3);
    }

    private static Map<String, Object> hmm(Map<String, ?> constants, Object[][] transition, Object[][] emission) {
        return Map.of(
                "kind",
                "hmm",
                "constants",
                constants,
                "initial",
                List.of(0.5, 0.5),
                "transition",
                transition,
                "emission",
                Map.of("kind", "categorical", "probabilities", emission));
    }

    private static Map<String, Object> level(Map<String, ?> constants, Object process, Object sensor) {
        return new HashMap<>(Map.of(
                "kind", "lds",
                "constants", constants,
                "transition", cell(1),
                "processNoise", cell(process),
                "observation", cell(1),
                "observationNoise", cell(sensor),
                "initialMean", List.of(0),
                "initialCovariance", cell(1e16)));
    }

    private static Object[][] cell(Object value) {
        return new Object[][] {{value}};
    }

    private static Map<String, Double> range(double value, double min, double max) {
        return Map.of("value", value, "min", min, "max", max);
    }

    private static double[][] symbols(String digits) {
        return digits.chars().mapToObj(c -> new double[] {c - '0'}).toArray(double[][]::new);
    }

    private static double[][] nile(double unit) throws IOException {
        return Files.readAllLines(Path.of("demos", "data", "nile.csv")).stream()
                .skip(1)
                .map(line -> new double[] {unit * Double.parseDouble(line.substring(5))})
                .toArray(double[][]::new);
    }

    private static Map<String, Object> fit(Map<String, Object> model, double[][] observations, String... learn) {
        return Trellis.run(
                "constants.fit", Map.of("model", model, "observations", observations, "learn", Arrays.asList(learn)));
    }

    private static double[] numbers(Map<String, Object> fit, String name) {
        return (double[]) Objects.requireNonNull(fit.get(name));
    }
}
