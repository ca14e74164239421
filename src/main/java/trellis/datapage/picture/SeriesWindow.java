package trellis.datapage.picture;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.AppliedModel;
import trellis.datapage.input.SeriesData;
import trellis.fitting.Analysis;
import trellis.fitting.ModelForecast;
import trellis.fitting.Observed;
import trellis.fitting.Outlier;
import trellis.math.Portable;
import trellis.table.StepTimes;

/** One column of one sequence, with whatever is known of it, and the part of it that is in view. */
public final class SeriesWindow {
    private static final double NARROWEST = 8;

    final Observed data;
    final StepTimes timeline;
    final String timeName;
    public final int sequence;
    public final int column;
    final int start;
    final int length;
    final boolean logScale;
    final List<Outlier> outliers;
    final @Nullable Analysis analysis;
    final @Nullable ModelForecast forecast;

    /** The view's left edge and its width, in steps. */
    private double left;

    private double span;

    /** The first column of the first sequence, with no model. */
    public SeriesWindow(SeriesData source) {
        this(source, null, 0, 0, null);
    }

    SeriesWindow(
            SeriesData source,
            @Nullable AppliedModel results,
            int sequence,
            int column,
            @Nullable ModelForecast forecast) {
        this.sequence = sequence;
        this.column = column;
        this.forecast = forecast;
        data = results == null ? source.observed() : results.data();
        logScale = results != null && results.file().labels().logScale();
        outliers = results == null ? List.of() : results.outliers();
        analysis = results == null ? null : results.analysis();
        timeline = source.times(sequence);
        timeName = source.timeName();
        start = data.start(sequence);
        length = data.start(sequence + 1) - start;
        span = total();
    }

    /** The steps of the data and then the forecast. */
    int total() {
        return length + (forecast == null ? 0 : forecast.horizon());
    }

    /** The first step in view, from 0. */
    public int first() {
        return Math.min(end() - 1, (int) Portable.round(left));
    }

    /** The step after the last in view. */
    public int end() {
        return (int) Math.min(total(), Portable.round(left) + Portable.round(span));
    }

    public boolean isZoomed() {
        return span < total();
    }

    /** Moves the view to lie between two fractions of the present one. They may lie outside 0 to 1. */
    void frame(double from, double to) {
        double wanted = (to - from) * span;
        double allowed = Math.min(total(), Math.max(NARROWEST, wanted));
        if (wanted > 0) {
            left = Math.max(0, Math.min(total() - allowed, left + from * span + (wanted - allowed) / 2));
            span = allowed;
        }
    }

    /** Keeps the view of another window over the same steps. */
    void viewAs(SeriesWindow other) {
        if (other.start == start && other.total() == total()) {
            left = other.left;
            span = other.span;
        }
    }

    void showAll() {
        left = 0;
        span = total();
    }

    /** How many steps of the data are in view. */
    int shown() {
        return Math.max(0, Math.min(length, end()) - first());
    }

    /** The steps in view of this column of a table with a row for each step of the data. */
    double[] inView(DMatrixRMaj table) {
        double[] values = new double[shown()];
        for (int i = 0, row = start + first(); i < values.length; i++) {
            values[i] = table.unsafe_get(row + i, column);
        }
        return values;
    }

    /** Where the steps of the data in view lie: step n at the value n + 1. */
    double[] places() {
        return places(first(), shown());
    }

    static double[] places(int first, int count) {
        double[] places = new double[count];
        for (int i = 0; i < count; i++) {
            places[i] = first + i + 1;
        }
        return places;
    }

    public String name() {
        return data.names().get(column);
    }

    public String range() {
        return timeline.label(first()) + " to " + timeline.label(end() - 1);
    }
}
