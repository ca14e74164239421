package trellis.demos.kalman;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.lds.GaussianSeries;
import trellis.lds.Lds;
import trellis.lds.Posterior;
import trellis.math.Decimals;
import trellis.plot.Ink;

/**
 * One step of the filter and smoother along one axis, as scalar arithmetic. The sensor reads the state's first
 * components directly. Terms that are zero are left out, so the other axis appears only if a leaning prior couples them.
 */
public record KalmanFormulas(Lds model, DMatrixRMaj readings, Posterior posterior, int n, int axis) {
    /** A weight under this is rounding, or too slight to show in four digits. */
    private static final double SLIGHT = 1e-9;

    /** Everything that applies at this step, in at most five tabs. */
    public void offer(View view, boolean withSmoother) {
        mean(view);
        if (n > 0) {
            prediction(view);
        }
        if (n > 0 && !withSmoother) {
            spread(view);
        }
        gain(view);
        variance(view);
        if (withSmoother) {
            smoother(view);
        }
    }

    /** 13.87. */
    public void prediction(View view) {
        String equation = model.stateSize() == 1 ? "drift" : "predict";
        if (view.skipsFormula(equation)) {
            return;
        }
        view.formula(
                equation,
                "predicted mean",
                moved(model.transition()).or(Slip.TRANSPOSED, moved(transposed())),
                predicted(axis));
    }

    private Expression moved(DMatrixRMaj transition) {
        List<Expression> parts = new ArrayList<>();
        for (int j = 0; j < model.stateSize(); j++) {
            Term before = meanOf(posterior.filtered(), "before.mean", Ink.FILTER, n - 1, j);
            String label = j == axis ? "last position" : "last velocity";
            addScaled(parts, transition.get(axis, j), model.stateSize() == 1 ? before : before.called(label));
        }
        if (model.transitionOffset()[axis] != 0) {
            parts.add(new Term("drift", Ink.PREDICTION, model.transitionOffset()[axis]));
        }
        return Expression.sum(parts);
    }

    /** 13.88. */
    public void spread(View view) {
        String equation = "spread";
        if (view.skipsFormula(equation)) {
            return;
        }
        view.formula(
                equation,
                symbol("P", n - 1),
                widened(model.transition()).or(Slip.TRANSPOSED, widened(transposed())),
                predictedCovariance(axis, axis));
    }

    private Expression widened(DMatrixRMaj transition) {
        List<Expression> parts = new ArrayList<>();
        for (int j = 0; j < model.stateSize(); j++) {
            for (int k = j; k < model.stateSize(); k++) {
                double weight = transition.get(axis, j) * transition.get(axis, k) * (j == k ? 1 : 2);
                addScaled(
                        parts, weight, covarianceOf(posterior.filtered(), "before.variance", Ink.FILTER, n - 1, j, k));
            }
        }
        parts.add(new Term("process", Ink.PREDICTION, model.processNoise().get(axis, axis))
                .asVariance()
                .or(Slip.PROCESS_NOISE_LEFT_OUT, 0));
        return Expression.sum(parts);
    }

    /** 13.92. With coupled axes, what the other reading leaves of P stands in for P. */
    public void gain(View view) {
        String equation = isRead(axis) ? equation("gain") : "no-gain";
        if (view.skipsFormula(equation)) {
            return;
        }
        Expression doubt = inGain(axis, axis);
        if (isCoupled()) {
            int other = 1 - axis;
            doubt = doubt.minus(
                    inGain(axis, other).squared().over(inGain(other, other).plus(noise())));
        }
        Expression working = isRead(axis) ? doubt.over(doubt.plus(noise())) : Expression.literal(0);
        view.formula(
                equation,
                symbol("K", n),
                working,
                gainFrom(axis).inSeries(posterior.gains(), n, axis * readings.numCols + axis));
    }

    /** 13.89. */
    public void mean(View view) {
        Expression working = predicted(axis);
        for (int j = 0; j < readings.numCols; j++) {
            if (j == axis ? isRead(j) : isCoupled()) {
                working = working.plus(gainFrom(j).times(reading(j).minus(predicted(j))));
            }
        }
        view.formula(isRead(axis) ? equation("mean") : "coast", symbol("μ", n), working, filtered());
    }

    /** 13.89 for a scalar state, rearranged. */
    public void average(View view) {
        Term gain = gainFrom(axis);
        view.formula(
                "average",
                symbol("μ", n),
                Expression.literal(1).minus(gain).times(predicted(axis)).plus(gain.times(reading(axis))),
                filtered());
    }

    /** 13.90. */
    public void variance(View view) {
        String equation = equation("variance");
        if (view.skipsFormula(equation)) {
            return;
        }
        Expression working = Expression.literal(1).minus(gainFrom(axis)).times(predictedCovariance(axis, axis));
        if (isCoupled()) {
            working = working.minus(gainFrom(1 - axis).times(predictedCovariance(axis, 1 - axis)));
        }
        view.formula(
                equation,
                symbol("V", n),
                working,
                covarianceOf(posterior.filtered(), "filter.variance", Ink.FILTER, n, axis, axis));
    }

    /** The bracket of 13.89. */
    public void surprise(View view) {
        view.formula(
                "innovation",
                "innovation",
                reading(axis).minus(predicted(axis)),
                new Term("innovation", Ink.OBSERVATION, posterior.innovations().get(n, axis))
                        .inSeries(posterior.innovations(), n, axis));
    }

    /** 13.100. Each bracket is how far hindsight moved the next state's position or velocity. */
    private void smoother(View view) {
        boolean last = n == readings.numRows - 1;
        String equation = last ? "last" : "smoother";
        if (view.skipsFormula(equation)) {
            return;
        }
        Expression working = filtered();
        for (int j = 0; !last && j < model.stateSize(); j++) {
            double weight = posterior.smootherGain(n).get(axis, j);
            if (Math.abs(weight) > SLIGHT) {
                Term hindsight = position(
                        "next.smoother",
                        Ink.SMOOTHER,
                        posterior.smoothed().means().get(n + 1, j));
                Term foresight = meanOf(posterior.predicted(), "next.prediction", Ink.PREDICTION, n + 1, j);
                working = working.plus(Expression.constant(weight).times(hindsight.minus(foresight)));
            }
        }
        view.formula(
                equation,
                "smoothed mean",
                working,
                meanOf(posterior.smoothed(), "smoother.mean", Ink.SMOOTHER, n, axis));
    }

    /** At the first step the prior stands in for the prediction (13.94–13.97). */
    private String equation(String id) {
        return n == 0 ? "first-" + id : id;
    }

    private boolean isRead(int column) {
        return !Double.isNaN(readings.get(n, column));
    }

    private boolean isCoupled() {
        return readings.numCols == 2 && Math.abs(posterior.gain(n).get(axis, 1 - axis)) > SLIGHT;
    }

    private Term reading(int j) {
        return position("reading.mean", Ink.OBSERVATION, readings.get(n, j)).observedIn(readings, n, j);
    }

    private Term predicted(int j) {
        return meanOf(posterior.predicted(), "prediction.mean", Ink.PREDICTION, n, j);
    }

    private Term filtered() {
        return meanOf(posterior.filtered(), "filter.mean", Ink.FILTER, n, axis);
    }

    private Term predictedCovariance(int i, int j) {
        return covarianceOf(posterior.predicted(), "prediction.variance", Ink.PREDICTION, n, i, j);
    }

    /** An entry of P in the gain, where the last V or the new one may be put by mistake. */
    private Term inGain(int i, int j) {
        DMatrixRMaj filtered = posterior.filtered().covariances();
        int cell = i * model.stateSize() + j;
        Term entry = new Term(
                "prediction.variance",
                Ink.PREDICTION,
                posterior.predicted().covariances().get(n, cell));
        return (i == j ? entry.asVariance() : entry)
                .or(Slip.GAIN_FROM_V, Term.entry(filtered, n - 1, cell))
                .or(Slip.GAIN_FROM_V, filtered.get(n, cell));
    }

    private static Term meanOf(GaussianSeries series, String name, Ink ink, int step, int j) {
        return position(name, ink, series.means().get(step, j)).inSeries(series.means(), step, j);
    }

    private Term covarianceOf(GaussianSeries series, String name, Ink ink, int step, int i, int j) {
        int cell = i * model.stateSize() + j;
        Term term =
                new Term(name, ink, series.covariances().get(step, cell)).inSeries(series.covariances(), step, cell);
        return i == j ? term.asVariance() : term;
    }

    private DMatrixRMaj transposed() {
        return CommonOps_DDRM.transpose(model.transition(), null);
    }

    private Term noise() {
        return new Term(
                        "reading.variance",
                        Ink.OBSERVATION,
                        model.observationNoise().get(axis, axis))
                .asVariance();
    }

    /** With enough digits that 1 − K keeps four. */
    private Term gainFrom(int j) {
        double gain = posterior.gain(n).get(axis, j);
        int nines = gain > 0.9 && gain < 1 ? -1 - Decimals.exponent(1 - gain, 4) : 0;
        Term term = new Term("gain", Ink.TEXT, gain, Math.min(15, 4 + nines));
        if (n == 0 || j != axis) {
            return term;
        }
        double last = posterior.filtered().variance(n - 1, axis);
        double doubt = posterior.predicted().variance(n, axis);
        double noise = noise().value();
        return term.or(Slip.GAIN_FROM_V, last / (last + noise))
                .or(Slip.DEVIATION_FOR_VARIANCE, doubt / (doubt + Math.sqrt(noise)));
    }

    /** To three places at least, since far from the origin it is the differences that matter. */
    private static Term position(String name, Ink ink, double value) {
        return new Term(name, ink, value, Math.abs(value) < 10 ? 4 : Decimals.exponent(value, 4) + 4);
    }

    private String symbol(String letter, int step) {
        String index = model.stateSize() > 1 ? Integer.toString(step + 1) : step == n ? "n" : "n−1";
        return "$" + letter + "_{" + index + "}$";
    }

    private static void addScaled(List<Expression> parts, double weight, Term term) {
        if (weight != 0) {
            parts.add(weight == 1 ? term : Expression.constant(weight).times(term));
        }
    }
}
