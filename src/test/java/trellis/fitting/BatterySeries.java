package trellis.fitting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A series of src/test/resources/forecasts, with statsmodels' RMS errors from one, two and three horizons before its end. */
record BatterySeries(String name, double season, int horizon, double[] referenceErrors, double[] values) {
    static List<BatterySeries> read(String file) {
        try {
            return Files.readAllLines(Path.of("src/test/resources/forecasts", file + ".tsv")).stream()
                    .skip(1)
                    .map(line -> line.split("\t"))
                    .map(cells -> new BatterySeries(
                            cells[0],
                            Double.parseDouble(cells[1]),
                            Integer.parseInt(cells[2]),
                            numbers(cells[4]),
                            numbers(cells[5])))
                    .toList();
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    static BatterySeries named(String name) {
        return read("battery").stream()
                .filter(series -> series.name.equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static double[] numbers(String cell) {
        return Stream.of(cell.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    /** The default forecasts' RMS errors, each from a search that sees only the steps before its origin. */
    double[] errors() {
        return IntStream.range(0, referenceErrors.length)
                .parallel()
                .mapToDouble(back ->
                        Samples.forecastError(Arrays.copyOf(values, values.length - back * horizon), season, horizon))
                .toArray();
    }

    /** The RMS of these errors over all the origins, as a multiple of statsmodels'. */
    double ratio(double[] errors) {
        return Math.sqrt(squares(errors) / squares(referenceErrors));
    }

    private static double squares(double[] errors) {
        return Arrays.stream(errors).map(error -> error * error).sum();
    }
}
