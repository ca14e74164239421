package trellis.demos.nonlinear;

import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.formula.Term;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Readings;
import trellis.demo.parameter.Edits;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;

/** The true states of any model, and its readings as the reader has edited them. */
public final class EditableSeries {
    public final int length;
    public final DMatrixRMaj states;
    public final DMatrixRMaj sampled;
    public final DMatrixRMaj readings;

    /** The first component of each state. */
    public final double[] truth;

    private final Inputs inputs;
    private final Edits edits;

    public EditableSeries(Inputs inputs, Edits edits, DMatrixRMaj states, DMatrixRMaj sampled) {
        this.inputs = inputs;
        this.edits = edits;
        this.states = states;
        this.sampled = sampled;
        length = sampled.numRows;
        readings = edits.apply(inputs, sampled);
        truth = Matrices.column(states, 0);
    }

    public double[] reading(int n) {
        return Matrices.row(readings, n);
    }

    public boolean isRead(int n) {
        return !Double.isNaN(readings.get(n, 0) + readings.get(n, readings.numCols - 1));
    }

    /** Draws one column against time, with handles and the current reading's editor. Those from {@code seen} on are faint. */
    public void draw(View view, Plot plot, int column, int current, int seen, IntFunction<Change> select) {
        double[] values = Matrices.column(readings, column);
        double radius = Math.max(2.2, Math.min(4, plot.x().perUnit() / 2.5));
        Pen pen = plot.pen(CommonLayers.READINGS).shape(Shape.CROSS);
        pen.opacity(0.25).dots(Vectors.oneTo(length), values, radius);
        pen.dots(Vectors.oneTo(seen), values, radius).term("reading").dot(current + 1, values[current], radius + 1.5);
        if (view.scene().shows(CommonLayers.READINGS)) {
            for (int n = 0; n < length; n++) {
                if (n != current && plot.x().perUnit() > 8) {
                    handle(plot, n, values[n], column)
                            .press(select.apply(n + 1))
                            .pointerOnly();
                }
            }
            handle(plot, current, values[current], column).term("reading");
        }
        view.editor(TimePlots.at("x", current + 1), inputs, edits, current, reading(current));
    }

    /** The same, where the transport counts the steps. */
    public void draw(View view, Plot plot, int column) {
        draw(view, TimePlots.cursor(plot, view.step()), column, view.step() - 1, view.step(), Change::step);
    }

    public void drawTruth(Plot plot, int count) {
        plot.pen(CommonLayers.TRUTH).width(1.2).line(Vectors.oneTo(count), truth);
    }

    public Term term(int n, int column) {
        return new Term("reading", Ink.OBSERVATION, readings.get(n, column));
    }

    public DataTable table() {
        return new DataTable("Steps", "$n$", length)
                .given()
                .columns("reading #", readings)
                .results()
                .columns("true state #", states);
    }

    private Handle handle(Plot plot, int n, double value, int column) {
        double place = Double.isNaN(value) ? sampled.get(n, column) : value;
        if (Double.isNaN(value)) {
            plot.pen(CommonLayers.READINGS).hollow().width(1).opacity(0.5).dot(n + 1, place, 3);
        }
        return Readings.overTime(plot, edits, "Reading", n, column, place);
    }
}
