package trellis.demos.nonlinear;

import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.ObservationHandles;
import trellis.demo.parameter.Edits;
import trellis.math.Matrices;
import trellis.plot.Plot;

/** A sampled series, with its readings as the reader has edited them. */
public final class EditableSeries extends ModelSeries {
    public final DMatrixRMaj sampled;

    private final Inputs inputs;
    private final Edits edits;

    public EditableSeries(Inputs inputs, Edits edits, DMatrixRMaj states, DMatrixRMaj sampled) {
        super(states, edits.apply(inputs, sampled), 0, CategoryNames.FROM_ONE, CategoryNames.FROM_ONE);
        this.inputs = inputs;
        this.edits = edits;
        this.sampled = sampled;
    }

    /** The readings before any edit, so that the axis holds still in a drag. */
    @Override
    public double[] extent(int column) {
        return Matrices.column(sampled, column);
    }

    /** Adds handles and the current reading's editor. */
    @Override
    public void draw(View view, Plot plot, int column, int current, int seen, IntFunction<Change> select) {
        super.draw(view, plot, column, current, seen, select);
        double[] values = Matrices.column(readings, column);
        if (view.scene().shows(CommonLayers.READINGS)) {
            for (int n = 0; n < length; n++) {
                // A missing reading has a mark to draw as well.
                if (n != current
                        && plot.x().perUnit() > 8
                        && (Double.isNaN(values[n]) || !Handle.skips(plot, n + 1, values[n]))) {
                    handle(plot, n, values[n], column)
                            .press(select.apply(n + 1))
                            .pointerOnly();
                }
            }
            handle(plot, current, values[current], column).term("reading");
        }
        view.editor(TimePlots.at("x", current + 1), inputs, edits, current, reading(current));
    }

    private Handle handle(Plot plot, int n, double value, int column) {
        double place = Double.isNaN(value) ? sampled.get(n, column) : value;
        if (Double.isNaN(value)) {
            plot.pen(CommonLayers.READINGS).hollow().width(1).opacity(0.5).dot(n + 1, place, 3);
        }
        return ObservationHandles.overTime(plot, edits, "Reading", n, column, place);
    }
}
