package trellis.datapage.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.kit.Band;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.StateLane;
import trellis.fitting.Analysis;
import trellis.fitting.Estimates;
import trellis.fitting.ModelForecast;
import trellis.fitting.Outlier;
import trellis.fitting.statistics.SampleMoments;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The series with its fit, gaps and forecast, over strips for its states or parts. */
public final class SeriesPicture {
    static final Layer DATA = new Layer("data", "data", Ink.OBSERVATION, Layer.Swatch.DOT);
    static final Layer GAPS = new Layer("gaps", "gaps filled", Ink.SMOOTHER, Layer.Swatch.RING);

    private static final Layer MEAN = new Layer("mean", "fitted mean", Ink.SMOOTHER, Layer.Swatch.LINE);
    private static final Layer SIGNAL = new Layer("signal", "smoothed, 95%", Ink.SMOOTHER, Layer.Swatch.LINE_IN_BAND);
    private static final Layer FORECAST =
            new Layer("forecast", "forecast, 95%", Ink.PREDICTION, Layer.Swatch.LINE_IN_BAND);
    private static final Layer OUTLIERS =
            new Layer("outliers", "outlier, set aside", Ink.OBSERVATION, Layer.Swatch.RING);
    private static final Layer STATES = new Layer("states", "states", Ink.TEXT, Layer.Swatch.STATES);
    private static final int MOST_STRIPS = 2;
    private static final double LEAST_VARIATION = 1e-3;

    private final Scene scene;
    private final SeriesWindow window;
    private final Axis time;

    private SeriesPicture(Scene scene, SeriesWindow window) {
        this.scene = scene;
        this.window = window;
        this.time = TimeAxis.of(window);
    }

    public static Scene of(SeriesWindow window, double width, double height) {
        Scene scene = new Scene(width, height);
        new SeriesPicture(scene, window).draw();
        return scene;
    }

    /** Dots while they can be told apart, and beyond that a line. */
    static void readings(Plot plot, Layer layer, double[] places, double[] values, boolean joined) {
        double pitch = plot.x().perUnit();
        if (joined || pitch < 0.2) {
            plot.pen(layer)
                    .width(pitch < 1.5 ? 0.7 : 1)
                    .opacity(pitch < 1.5 ? 0.75 : 0.45)
                    .line(places, values);
        }
        if (pitch >= (joined ? 1.5 : 0.2)) {
            plot.pen(layer).dots(places, values, pitch > 12 ? 3 : pitch > 3 ? 2.3 : pitch > 1.5 ? 1.7 : 1.2);
        }
    }

    private void draw() {
        Analysis analysis = window.analysis;
        Box box = scene.box().inset(0, 0, 0, TimeAxis.HEIGHT);
        if (analysis != null && analysis.smoothed().numCols > 1) {
            Box[] rows = box.rows(7, 1, 20, scene.isLow() ? 26 : 50);
            main(rows[0]);
            TimeAxis.draw(states(analysis, rows[1], rows[2]), window);
            return;
        }
        List<Analysis.Part> parts = new ArrayList<>();
        for (Analysis.Part part : analysis == null ? new ArrayList<Analysis.Part>() : analysis.parts()) {
            boolean own = part.column() < 0 || part.column() == window.column;
            if (own
                    && !part.name().equals("level")
                    && varies(part.means())
                    && parts.size() < (scene.isLow() ? 0 : MOST_STRIPS)) {
                parts.add(part);
            }
        }
        Box[] rows = box.rows(6, Arrays.copyOf(new double[] {3, 1.15, 1.15}, parts.size() + 1));
        Plot last = main(rows[0]);
        for (int i = 0; i < parts.size(); i++) {
            int from = window.start + Math.min(window.first(), window.length);
            double[] means = Arrays.copyOfRange(parts.get(i).means(), from, from + window.shown());
            last = scene.plot(
                    rows[i + 1],
                    time,
                    Axis.covering(parts.get(i).name() + (window.logScale ? ", on the log scale" : ""), means));
            last.pen(Ink.SMOOTHER).width(1.2).line(window.places(), means);
        }
        TimeAxis.draw(last, window);
    }

    /** A constant slope differs from step to step only by rounding, which a strip would magnify. */
    private static boolean varies(double[] means) {
        SampleMoments moments = SampleMoments.of(means);
        return moments.deviation() > LEAST_VARIATION * Math.abs(moments.mean());
    }

    private Plot main(Box box) {
        if (window.data.isSymbolic()) {
            return SymbolHeatmap.draw(scene, box, window);
        }
        Analysis analysis = window.analysis;
        double[] places = window.places();
        double[] values = window.inView(window.data.rows());
        Band fitted = analysis == null
                ? ahead(null)
                : new Band(
                        window.inView(analysis.fitted().means()),
                        window.inView(analysis.fitted().lows()),
                        window.inView(analysis.fitted().highs()));
        Band ahead = ahead(window.forecast);
        Plot plot = scene.plot(
                box,
                time,
                Axis.covering(
                        TimeAxis.label(window.name()),
                        values,
                        fitted.means(),
                        fitted.lows(),
                        fitted.highs(),
                        ahead.lows(),
                        ahead.highs()));
        boolean linear = analysis != null && analysis.smoothed().numCols == 0;
        readings(plot, DATA, places, values, !linear);
        if (linear) {
            plot.pen(SIGNAL).tint(0.18).band(places, fitted.lows(), fitted.highs());
        }
        if (analysis != null) {
            plot.pen(linear ? SIGNAL : MEAN)
                    .width(plot.x().perUnit() > 1.5 ? 1.8 : 1)
                    .line(places, fitted.means());
            gaps(plot, places, outliers(plot, values), fitted, !linear);
        }
        if (window.forecast != null) {
            double[] later = SeriesWindow.places(Math.max(window.first(), window.length), ahead.means().length);
            plot.pen(FORECAST).tint(0.2).band(later, ahead.lows(), ahead.highs());
            plot.pen(FORECAST).width(plot.x().perUnit() > 1.5 ? 1.8 : 1.2).line(later, ahead.means());
            plot.pen(FORECAST).dots(later, ahead.means(), later.length == 1 ? 3 : 0);
        }
        return plot;
    }

    /** The part of the forecast that is in view. */
    private Band ahead(@Nullable ModelForecast forecast) {
        if (forecast == null) {
            return new Band(new double[0], new double[0], new double[0]);
        }
        int from = Math.max(0, window.first() - window.length);
        int to = Math.max(0, window.end() - window.length);
        Function<DMatrixRMaj, double[]> cut =
                table -> Arrays.copyOfRange(Matrices.column(table, window.column), from, to);
        Estimates values = forecast.values();
        return new Band(cut.apply(values.means()), cut.apply(values.lows()), cut.apply(values.highs()));
    }

    /**
     * Marks each outlier with its value, at the edge of the plot if it lies beyond. Returns the values in view with the
     * outliers put back, since they are not gaps.
     */
    private double[] outliers(Plot plot, double[] values) {
        double[] all = values.clone();
        Box area = plot.area();
        for (Outlier outlier : window.outliers) {
            int at = outlier.row() - window.start - window.first();
            if (outlier.column() != window.column || at < 0 || at >= values.length) {
                continue;
            }
            all[at] = outlier.value();
            double x = plot.x().pixel(window.first() + at + 1);
            double exact = plot.y().pixel(outlier.value());
            double y = Math.max(area.top() + 8, Math.min(area.bottom() - 8, exact));
            String label = Numerals.significant(outlier.value(), 4) + (exact < y ? " ↑" : exact > y ? " ↓" : "");
            double offset = (RichText.width(label, 13) / 2 + 9) * (x > area.centreX() ? -1 : 1);
            scene.pen(OUTLIERS).hollow().width(1.8).dots(new double[] {x}, new double[] {y}, 4.5);
            scene.pen(OUTLIERS).size(13).textIfRoom(x + offset, y, label);
        }
        return all;
    }

    private void gaps(Plot plot, double[] places, double[] values, Band fitted, boolean withBars) {
        double[] filled = new double[values.length];
        Outline bars = new Outline();
        double lastBar = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < filled.length; i++) {
            filled[i] = Double.isNaN(values[i]) ? fitted.means()[i] : Double.NaN;
            if (!Double.isNaN(filled[i]) && plot.x().pixel(places[i]) - lastBar >= 1) {
                lastBar = plot.x().pixel(places[i]);
                bars.moveTo(lastBar, plot.y().pixel(fitted.lows()[i]))
                        .lineTo(lastBar, plot.y().pixel(fitted.highs()[i]));
            }
        }
        if (lastBar > 0) {
            if (withBars) {
                plot.pen(GAPS).width(1).opacity(0.4).stroke(bars);
            }
            plot.pen(GAPS).hollow().width(1).dots(places, filled, plot.x().perUnit() > 3 ? 3 : 2);
        }
    }

    private Plot states(Analysis analysis, Box pathBox, Box sharesBox) {
        int states = analysis.smoothed().numCols;
        int[] path = Arrays.copyOfRange(analysis.path(), window.start, window.start + window.length);
        StateLane.draw(scene.lane(pathBox, time, "path"), STATES, path, path.length);
        Plot shares = scene.lane(sharesBox, time, "$γ(z_n)$");
        double[] rows = analysis.smoothed().data;
        int from = window.start * states;
        double[] own = rows.length == window.length * states
                ? rows
                : Arrays.copyOfRange(rows, from, from + window.length * states);
        StateBands.draw(shares, STATES, Matrices.of(window.length, states, own));
        if (window.forecast != null) {
            StateBands.draw(shares, STATES, window.forecast.states(), window.length + 1);
            shares.pen(Ink.PAPER).width(2).segment(window.length + 0.5, 0, window.length + 0.5, 1);
        }
        return shares;
    }
}
