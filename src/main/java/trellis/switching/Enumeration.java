package trellis.switching;

import org.ejml.data.DMatrixRMaj;
import trellis.lds.GaussianSeries;
import trellis.lds.KalmanRun;
import trellis.lds.Output;
import trellis.lds.StateSpace;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.nonlinear.Moments;

/** Exact smoothing: the filter weighs every sequence of regimes, and then a Kalman smoother runs along each. */
public final class Enumeration {
    private final MixtureFilter filter;
    private final DMatrixRMaj observations;
    private final DMatrixRMaj regimes;
    private final Moments[] states;
    private final int width;
    private int filtered;
    private int smoothed;

    public Enumeration(SwitchingLds model, DMatrixRMaj observations) {
        width = model.stateSize();
        Checks.observations("observations", observations, model.observationSize());
        Checks.fits(
                "observations",
                observations.numRows * (double) (width * width + model.chain().size()));
        this.observations = observations;
        filter = new MixtureFilter(model, MixtureFilter.Method.EXACT);
        filter.checkLength(observations.numRows);
        regimes = new DMatrixRMaj(observations.numRows, model.chain().size());
        states = new Moments[observations.numRows];
        for (int n = 0; n < states.length; n++) {
            states[n] = new Moments(width);
        }
    }

    /** Filters one step or smooths one sequence of regimes, and says whether there is more to do. */
    public boolean advance() {
        if (filtered < states.length) {
            filter.predict();
            filter.update(Matrices.row(observations, filtered++));
        } else if (!finished()) {
            smooth(filter.hypotheses.get(smoothed++));
        }
        return !finished();
    }

    /** Does the remaining work. */
    public SwitchingPosterior run() {
        while (!finished()) {
            advance();
        }
        GaussianSeries series = new GaussianSeries(
                new DMatrixRMaj(states.length, width), new DMatrixRMaj(states.length, width * width));
        for (int n = 0; n < states.length; n++) {
            Matrices.setRow(series.means(), n, states[n].mean());
            Matrices.setRow(series.covariances(), n, states[n].covariance().data);
        }
        return new SwitchingPosterior(filter.logLikelihood(), regimes, series);
    }

    private boolean finished() {
        return filtered == states.length && smoothed == filter.componentCount();
    }

    private void smooth(MixtureFilter.Hypothesis hypothesis) {
        double weight = hypothesis.weight();
        if (weight == 0) {
            return;
        }
        int[] path = hypothesis.path.toArray();
        StateSpace given = new StateSpace(
                filter.priors.get(path[0]), n -> filter.dynamics.get(path[n]), n -> filter.sensors.get(path[n]));
        GaussianSeries series = new KalmanRun(given, observations, Output.SMOOTHED_MEANS, Output.SMOOTHED_COVARIANCES)
                .run()
                .smoothed();
        for (int n = 0; n < path.length; n++) {
            regimes.data[n * regimes.numCols + path[n]] += weight;
            states[n].add(weight, series.mean(n), series.covariance(n));
        }
    }
}
