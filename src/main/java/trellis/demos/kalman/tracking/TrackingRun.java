package trellis.demos.kalman.tracking;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.Ellipse;
import trellis.demo.offer.ModelOffer;
import trellis.demos.kalman.FilteredSeries;
import trellis.demos.kalman.KalmanFormulas;
import trellis.demos.kalman.KalmanParameters;
import trellis.demos.kalman.ReadingEdits;
import trellis.lds.GaussianSeries;
import trellis.lds.Lds;
import trellis.lds.Output;
import trellis.lds.Posterior;
import trellis.math.Matrices;
import trellis.math.Rng;

/** An object in the plane, its noisy readings, and what the filter and smoother made of them. Steps count from 0. */
final class TrackingRun {
    final Inputs inputs;
    final DMatrixRMaj truth;
    final DMatrixRMaj readings;
    private final Lds model;
    final FilteredSeries kalman;
    final Posterior posterior;

    /** The coordinate that formulas and charts follow. */
    final int axis;

    private final List<Output> extras;

    /** Those, and any that have been wanted since. */
    private final List<Output> wanted;

    /** The posterior with the smoother's gains, once they have been wanted. */
    private @Nullable Posterior withSmootherGains;

    /** With the innovations. */
    TrackingRun(Inputs inputs) {
        this(inputs, List.of(Output.INNOVATIONS));
    }

    /** {@code extras} is as for {@link FilteredSeries#of}. */
    TrackingRun(Inputs inputs, List<Output> extras) {
        this.extras = extras;
        wanted = new ArrayList<>(extras);
        this.inputs = inputs;
        axis = KalmanParameters.AXIS.index(inputs);
        truth = TrackingModel.positions(inputs);
        DMatrixRMaj noisy = new DMatrixRMaj(truth);
        Rng noise = inputs.random("noise");
        double deviation = KalmanParameters.NOISE.get(inputs);
        for (int i = 0; i < noisy.getNumElements(); i++) {
            noisy.data[i] += deviation * noise.gaussian();
        }
        readings = ReadingEdits.apply(inputs, noisy);
        model = TrackingModel.assumed(
                inputs,
                Ellipse.edited(KalmanParameters.PRIOR_CENTRE.get(inputs), KalmanParameters.PRIOR_SHAPE.get(inputs), 0));
        kalman = FilteredSeries.of(model, readings, truth, TrackingModel.STATE_NAMES, extras);
        posterior = kalman.posterior();
        withSmootherGains = extras.contains(Output.SMOOTHER_GAINS) ? posterior : null;
    }

    /** A run of other inputs, which is likely to be asked for what this one was. */
    TrackingRun followedBy(Inputs next) {
        return new TrackingRun(next, new ArrayList<>(wanted));
    }

    /** The same without hand edits. Axes are fitted to it, so that they hold still during a drag. */
    TrackingRun unedited() {
        Inputs plain = inputs.with(KalmanParameters.READINGS, "")
                .with(KalmanParameters.PRIOR_CENTRE, "")
                .with(KalmanParameters.PRIOR_SHAPE, "");
        return plain.sameAs(inputs) ? this : new TrackingRun(plain, extras);
    }

    int steps() {
        return truth.numRows;
    }

    String axisName() {
        return KalmanParameters.AXIS.get(inputs);
    }

    boolean isMissing(int n) {
        return kalman.isMissing(n);
    }

    /** The share of a surprise in this axis's reading that moves its position. */
    double gain(int n) {
        return kalman.gain(n, axis, axis);
    }

    double squaredError(DMatrixRMaj positions, int n) {
        double east = positions.get(n, 0) - truth.get(n, 0);
        double north = positions.get(n, 1) - truth.get(n, 1);
        return east * east + north * north;
    }

    /** The root mean square distance from the truth over the first steps, leaving out the missing. */
    double rmsError(DMatrixRMaj positions, int count) {
        double sum = 0;
        int present = 0;
        for (int n = 0; n < count; n++) {
            double squared = squaredError(positions, n);
            sum += Double.isNaN(squared) ? 0 : squared;
            present += Double.isNaN(squared) ? 0 : 1;
        }
        return Math.sqrt(sum / present);
    }

    KalmanFormulas formulas(View view, boolean withSmoother) {
        view.given("$C$ picks out the position");
        if (withSmoother && withSmootherGains == null) {
            withSmootherGains = alsoWith(Output.SMOOTHER_GAINS).posterior;
        }
        return new KalmanFormulas(
                model, readings, withSmootherGains == null ? posterior : withSmootherGains, view.step() - 1, axis);
    }

    void offerControls(View view) {
        view.offerModel(() -> ModelOffer.of(model, readings)
                .named(kalman.stateNames(), List.of(), List.of())
                .at(view.step()));
        ReadingEdits.fitControls(view, inputs, steps());
        int n = view.step() - 1;
        view.editor("$x_{" + (n + 1) + "}$", inputs, KalmanParameters.READINGS, n, Matrices.row(readings, n));
    }

    DataTable table() {
        if (!extras.contains(Output.INNOVATIONS)) {
            return alsoWith(Output.INNOVATIONS).table();
        }
        DataTable table = new DataTable("The track", "$n$", steps())
                .given()
                .columns("$x_{n,#}$", readings)
                .results();
        table.columns("true $z_{n,#}$", truth);
        addBeliefs(table, "predicted", posterior.predicted(), "$P_{n−1}$");
        table.columns("innovation #", posterior.innovations()).column("$K_n$ " + axisName(), this::gain);
        addBeliefs(table, "filtered", posterior.filtered(), "$V_n$");
        addBeliefs(table, "smoothed", posterior.smoothed(), "smoothed $V_n$");
        return table.column("ln $c_n$", posterior.logNormalizers());
    }

    /** This run again with one more output, which later runs then have from the start. */
    private TrackingRun alsoWith(Output output) {
        if (!wanted.contains(output)) {
            wanted.add(output);
        }
        return followedBy(inputs);
    }

    private void addBeliefs(DataTable table, String name, GaussianSeries series, String variance) {
        table.columns(name + " $z_{n,#}$", series.means())
                .column(variance + " " + axisName(), n -> series.variance(n, axis));
    }
}
