package trellis.fitting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Named;
import trellis.hmm.emission.Families;
import trellis.hmm.emission.Gaussian;
import trellis.table.Series;
import trellis.table.Table;
import trellis.table.TableReader;

/** Data and plans for tests. */
final class Samples {
    private Samples() {}

    static Series example(String name) {
        return read(Path.of("demos/data", name + ".csv"));
    }

    static Series read(Path file) {
        try {
            Table table = TableReader.read(Files.readString(file), List.of());
            return table.select(table.suggest());
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    static Plan defaults(Series series) {
        return Plan.suggest(
                Observed.of(series), series.sequences().get(0).timeline().season());
    }

    static Observed columns(double[]... columns) {
        DMatrixRMaj rows = new DMatrixRMaj(columns[0].length, columns.length);
        Arrays.setAll(rows.data, i -> columns[i % columns.length][i / columns.length]);
        return new Observed(
                List.of(rows),
                IntStream.rangeClosed(1, columns.length).mapToObj(d -> "x " + d).toList(),
                List.of());
    }

    /** Two levels, five deviations apart, that swap every 15 to 25 steps. */
    static double[] regimes(int steps, int seed) {
        Random random = new Random(seed);
        double[] values = new double[steps];
        for (int n = 0, level = 0, left = 20; n < steps; n++, left--) {
            level = left == 0 ? 5 - level : level;
            left = left == 0 ? 15 + random.nextInt(11) : left;
            values[n] = level + random.nextGaussian();
        }
        return values;
    }

    /** The finished comparison of families for one column. */
    static Search compared(double[] values, double season) {
        Observed data = columns(values);
        Search search = new Search(data, Plan.suggest(data, season));
        search.run();
        return search;
    }

    /** The RMS error of the default forecast of the last steps, from the rest. */
    static double forecastError(double[] values, double season, int horizon) {
        int known = values.length - horizon;
        Search search = compared(Arrays.copyOf(values, known), season);
        double[] ahead = search.best()
                .model()
                .forecast(search.data().rows(), horizon)
                .values()
                .means()
                .data;
        return Math.sqrt(IntStream.range(0, horizon)
                .filter(h -> !Double.isNaN(values[known + h]))
                .mapToDouble(h -> Math.pow(ahead[h] - values[known + h], 2))
                .average()
                .orElseThrow());
    }

    static double[] changed(double[] values, DoubleUnaryOperator change) {
        return Arrays.stream(values).map(change).toArray();
    }

    /** Every kind of model, with every kind of emission that it takes, at one small size. */
    static Stream<Named<Plan>> everyFamily() {
        Plan base = Plan.suggest(columns(regimes(50, 1)), 0)
                .with(Setting.RESTARTS, 2)
                .with(Setting.STATES, 2)
                .with(Setting.ORDER, 1)
                .with(Setting.DIMENSION, 1)
                .with(Setting.PERIOD, 4);
        return Stream.of(ModelKind.values())
                .filter(kind -> kind != ModelKind.AUTO)
                .flatMap(kind -> (kind.emits() ? Families.KINDS.stream() : Stream.of(Gaussian.KIND))
                        .map(emission ->
                                Named.of(kind + " " + emission, base.with(kind).with(emission))));
    }
}
