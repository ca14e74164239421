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
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** The series with its fit, gaps and forecast, over strips for its states or parts. */
public final class SeriesPicture {
    public static final Layer DATA = new Layer("data", "data", Ink.OBSERVATION, Layer.Swatch.DOT);
    public static final Layer GAPS = new Layer("gaps", "gaps filled", Ink.SMOOTHER, Layer.Swatch.RING);

    private static final Layer MEAN = new Layer("mean", "fitted mean", Ink.SMOOTHER, Layer.Swatch.LINE);
    private static final Layer SIGNAL = new Layer("signal", "smoothed, 95%", Ink.SMOOTHER, Layer.Swatch.LINE_IN_BAND);
    private static final Layer FORECAST =
            new Layer("forecast", "forecast, 95%", Ink.PREDICTION, Layer.Swatch.LINE_IN_BAND);
    private static final Layer STATES = new Layer("states", "states", Ink.TEXT, Layer.Swatch.STATES);
    private static final int MOST_STRIPS = 2;

    private final Scene scene;
    private final SeriesWindow track;
    private final Axis time;

    private SeriesPicture(Scene scene, SeriesWindow track) {
        this.scene = scene;
        this.track = track;
        this.time = TimeAxis.of(track);
    }

    public static Scene of(SeriesWindow track, double width, double height) {
        Scene scene = new Scene(width, height);
        new SeriesPicture(scene, track).draw();
        return scene;
    }

    /** Dots while they can be told apart, and beyond that a line. */
    public static void readings(Plot plot, Layer layer, double[] places, double[] values, boolean joined) {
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
        Analysis analysis = track.analysis;
        Box box = scene.box().inset(0, 0, 0, TimeAxis.HEIGHT);
        if (analysis != null && analysis.smoothed().numCols > 1) {
            Box[] rows = box.rows(7, 1, 20, scene.isLow() ? 26 : 50);
            main(rows[0]);
            TimeAxis.draw(states(analysis, rows[1], rows[2]), track);
            return;
        }
        List<Analysis.Part> parts = new ArrayList<>();
        for (Analysis.Part part : analysis == null ? new ArrayList<Analysis.Part>() : analysis.parts()) {
            boolean own = part.column() < 0 || part.column() == track.column;
            if (own && !part.name().equals("level") && parts.size() < (scene.isLow() ? 0 : MOST_STRIPS)) {
                parts.add(part);
            }
        }
        Box[] rows = box.rows(6, Arrays.copyOf(new double[] {3.2, 1, 1}, parts.size() + 1));
        Plot last = main(rows[0]);
        for (int i = 0; i < parts.size(); i++) {
            int from = track.start + Math.min(track.first(), track.length);
            double[] means = Arrays.copyOfRange(parts.get(i).means(), from, from + track.shown());
            last = scene.plot(rows[i + 1], time, Axis.covering(parts.get(i).name(), means));
            last.pen(Ink.SMOOTHER).width(1.2).line(track.places(), means);
        }
        TimeAxis.draw(last, track);
    }

    private Plot main(Box box) {
        if (track.data.isSymbolic()) {
            return SymbolHeatmap.draw(scene, box, track);
        }
        Analysis analysis = track.analysis;
        double[] places = track.places();
        double[] values = track.inView(track.data.rows());
        Band fitted = analysis == null
                ? ahead(null)
                : new Band(
                        track.inView(analysis.fitted().means()),
                        track.inView(analysis.fitted().lows()),
                        track.inView(analysis.fitted().highs()));
        Band ahead = ahead(track.outlook);
        Plot plot = scene.plot(
                box,
                time,
                Axis.covering(
                        TimeAxis.label(track.name()),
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
            gaps(plot, places, values, fitted, !linear);
        }
        if (track.outlook != null) {
            double[] later = SeriesWindow.places(Math.max(track.first(), track.length), ahead.means().length);
            plot.pen(FORECAST).tint(0.2).band(later, ahead.lows(), ahead.highs());
            plot.pen(FORECAST).width(plot.x().perUnit() > 1.5 ? 1.8 : 1.2).line(later, ahead.means());
            plot.pen(FORECAST).dots(later, ahead.means(), later.length == 1 ? 3 : 0);
        }
        return plot;
    }

    /** The part of the forecast that is in view. */
    private Band ahead(@Nullable ModelForecast outlook) {
        if (outlook == null) {
            return new Band(new double[0], new double[0], new double[0]);
        }
        int from = Math.max(0, track.first() - track.length);
        int to = Math.max(0, track.end() - track.length);
        Function<DMatrixRMaj, double[]> cut =
                table -> Arrays.copyOfRange(Matrices.column(table, track.column), from, to);
        Estimates values = outlook.values();
        return new Band(cut.apply(values.means()), cut.apply(values.lows()), cut.apply(values.highs()));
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
        int[] path = Arrays.copyOfRange(analysis.path(), track.start, track.start + track.length);
        StateLane.draw(scene.lane(pathBox, time, "path"), STATES, path, path.length);
        Plot shares = scene.lane(sharesBox, time, "$γ(z_n)$");
        double[] rows = analysis.smoothed().data;
        int from = track.start * states;
        double[] own = rows.length == track.length * states
                ? rows
                : Arrays.copyOfRange(rows, from, from + track.length * states);
        StateBands.draw(shares, STATES, Matrices.of(track.length, states, own));
        if (track.outlook != null) {
            StateBands.draw(shares, STATES, track.outlook.states(), track.length + 1);
            shares.pen(Ink.PAPER).width(2).segment(track.length + 0.5, 0, track.length + 0.5, 1);
        }
        return shares;
    }
}
