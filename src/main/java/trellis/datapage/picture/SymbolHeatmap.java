package trellis.datapage.picture;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.ModelForecast;
import trellis.fitting.ResidualCheck;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** Symbols along time: a row for each common symbol, shaded by its share of the steps in each cell. */
final class SymbolHeatmap {
    private static final Layer SHARES = new Layer("data", "more of the symbol", Ink.OBSERVATION, Layer.Swatch.AREA);
    private static final Layer FORECAST = new Layer("forecast", "forecast", Ink.PREDICTION, Layer.Swatch.AREA);
    private static final double NARROWEST_CELL = 4;
    private static final double LOWEST_ROW = 15;
    private static final int LONGEST_NAME = 6;

    private SymbolHeatmap() {}

    static Plot draw(Scene scene, Box box, SeriesWindow window) {
        List<String> symbols = window.data.symbols();
        int rows = Math.max(1, Math.min(symbols.size(), (int) ((box.height() - Scene.HEAD) / LOWEST_ROW)));
        int[] shown = commonest(window.data.symbolCounts(), rows);
        String title = TimeAxis.label(window.name()) + (rows < symbols.size() ? ": the " + rows + " commonest" : "");
        Plot plot =
                scene.plot(box, TimeAxis.of(window), Axis.linear("", 0, rows).bare(title));
        double[] values = window.inView(window.data.rows());
        int cells =
                (int) Math.min(values.length, Math.ceil(values.length * plot.x().perUnit() / NARROWEST_CELL));
        if (cells > 0) {
            DMatrixRMaj shares = shares(values, cells, shown, symbols.size());
            plot.pen(SHARES).heat(shares, window.first() + 0.5, rows, window.first() + values.length + 0.5, 0);
        }
        ModelForecast forecast = window.forecast;
        if (forecast != null) {
            DMatrixRMaj chances = new DMatrixRMaj(forecast.horizon(), rows);
            for (int i = 0; i < chances.data.length; i++) {
                chances.data[i] = forecast.symbols().get(i / rows, shown[i % rows]);
            }
            plot.pen(FORECAST).heat(chances, window.length + 0.5, rows, window.total() + 0.5, 0);
        }
        for (int row = 0; row < rows; row++) {
            String name = symbols.get(shown[row]).replace(' ', '␣');
            while (RichText.width(RichText.literal(name), 13) > Scene.GUTTER - 6) {
                name = name.substring(0, Math.min(LONGEST_NAME, name.length() - 2)) + "…";
            }
            scene.pen(Ink.TEXT)
                    .size(13)
                    .end()
                    .text(plot.area().left() - 5, plot.y().pixel(rows - row - 0.5), RichText.literal(name));
            plot.pen(Ink.PAPER).width(2).segment(plot.x().min(), row, plot.x().max(), row);
        }
        return plot;
    }

    /** In their own order. */
    private static int[] commonest(double[] counts, int rows) {
        int[] shown = new int[rows];
        for (int row = 0; row < rows; row++) {
            shown[row] = ResidualCheck.greatest(counts);
            counts[shown[row]] = -1;
        }
        Arrays.sort(shown);
        return shown;
    }

    /** Stretched from the least share in view to the greatest, since the shares in long cells differ little. */
    private static DMatrixRMaj shares(double[] values, int cells, int[] shown, int symbols) {
        DMatrixRMaj shares = new DMatrixRMaj(cells, shown.length);
        double least = 1;
        double most = 0;
        for (int cell = 0, from = 0; cell < cells; cell++) {
            int to = (int) ((cell + 1.0) * values.length / cells);
            double[] counts = new double[symbols];
            for (int i = from; i < to; i++) {
                if (values[i] >= 0) {
                    counts[(int) values[i]] += 1.0 / (to - from);
                }
            }
            for (int row = 0; row < shown.length; row++) {
                shares.set(cell, row, counts[shown[row]]);
                least = Math.min(least, counts[shown[row]]);
                most = Math.max(most, counts[shown[row]]);
            }
            from = to;
        }
        for (int i = 0; i < shares.data.length && most > least; i++) {
            shares.data[i] = (shares.data[i] - least) / (most - least);
        }
        return shares;
    }
}
