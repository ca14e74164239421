package trellis.fitting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A series of src/test/resources/forecasts, with the RMS error of statsmodels' forecast of its last steps. */
record BatterySeries(String name, double season, int horizon, double referenceError, double[] values) {
    static List<BatterySeries> read(String file) {
        try {
            return Files.readAllLines(Path.of("src/test/resources/forecasts", file + ".tsv")).stream()
                    .skip(1)
                    .map(line -> line.split("\t"))
                    .map(cells -> new BatterySeries(
                            cells[0],
                            Double.parseDouble(cells[1]),
                            Integer.parseInt(cells[2]),
                            Double.parseDouble(cells[4]),
                            Stream.of(cells[5].split(" "))
                                    .mapToDouble(Double::parseDouble)
                                    .toArray()))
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

    /** The default forecast's error, as a multiple of statsmodels'. */
    double ratio() {
        return Samples.forecastError(values, season, horizon) / referenceError;
    }
}
