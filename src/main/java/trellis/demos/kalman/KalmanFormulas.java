package trellis.demos.kalman;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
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
        List<Expression> parts = new ArrayList<>();
        for (int j = 0; j < model.stateSize(); j++) {
            Term before = position(
                    "before.mean", Ink.FILTER, posterior.filtered().means().get(n - 1, j));
            String label = j == axis ? "last position" : "last velocity";
            addScaled(parts, model.transition().get(axis, j), model.stateSize() == 1 ? before : before.called(label));
        }
        if (model.transitionOffset()[axis] != 0) {
            parts.add(new Term("drift", Ink.PREDICTION, model.transitionOffset()[axis]));
        }
        view.formula(
                model.stateSize() == 1 ? "drift" : "predict", "predicted mean", Expression.sum(parts), predicted(axis));
    }

    /** 13.88. */
    public void spread(View view) {
        List<Expression> parts = new ArrayList<>();
        DMatrixRMaj before = posterior.filtered().covariance(n - 1);
        for (int j = 0; j < model.stateSize(); j++) {
            for (int k = j; k < model.stateSize(); k++) {
                double weight =
                        model.transition().get(axis, j) * model.transition().get(axis, k) * (j == k ? 1 : 2);
                addScaled(parts, weight, new Term("before.variance", Ink.FILTER, before.get(j, k)));
            }
        }
        parts.add(new Term("process", Ink.PREDICTION, model.processNoise().get(axis, axis)));
        view.formula("spread", symbol("P", n - 1), Expression.sum(parts), predictedCovariance(axis, axis));
    }

    /** 13.92. With coupled axes, what the other reading leaves of P stands in for P. */
    public void gain(View view) {
        Expression doubt = predictedCovariance(axis, axis);
        if (isCoupled()) {
            int other = 1 - axis;
            doubt = doubt.minus(predictedCovariance(axis, other)
                    .squared()
                    .over(predictedCovariance(other, other).plus(noise())));
        }
        Expression working = isRead(axis) ? doubt.over(doubt.plus(noise())) : Expression.literal(0);
        view.formula(isRead(axis) ? equation("gain") : "no-gain", symbol("K", n), working, gainFrom(axis));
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
        Expression working = Expression.literal(1).minus(gainFrom(axis)).times(predictedCovariance(axis, axis));
        if (isCoupled()) {
            working = working.minus(gainFrom(1 - axis).times(predictedCovariance(axis, 1 - axis)));
        }
        view.formula(
                equation("variance"),
                symbol("V", n),
                working,
                new Term("filter.variance", Ink.FILTER, posterior.filtered().variance(n, axis)));
    }

    /** The bracket of 13.89. */
    public void surprise(View view) {
        view.formula(
                "innovation",
                "innovation",
                reading(axis).minus(predicted(axis)),
                new Term("innovation", Ink.OBSERVATION, posterior.innovations().get(n, axis)));
    }

    /** 13.100. Each bracket is how far hindsight moved the next state's position or velocity. */
    private void smoother(View view) {
        Expression working = filtered();
        boolean last = n == readings.numRows - 1;
        for (int j = 0; !last && j < model.stateSize(); j++) {
            double weight = posterior.smootherGain(n).get(axis, j);
            if (Math.abs(weight) > SLIGHT) {
                Term hindsight = position(
                        "next.smoother",
                        Ink.SMOOTHER,
                        posterior.smoothed().means().get(n + 1, j));
                Term foresight = position(
                        "next.prediction",
                        Ink.PREDICTION,
                        posterior.predicted().means().get(n + 1, j));
                working = working.plus(Expression.constant(weight).times(hindsight.minus(foresight)));
            }
        }
        view.formula(
                last ? "last" : "smoother",
                "smoothed mean",
                working,
                position(
                        "smoother.mean",
                        Ink.SMOOTHER,
                        posterior.smoothed().means().get(n, axis)));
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
        return position("reading.mean", Ink.OBSERVATION, readings.get(n, j));
    }

    private Term predicted(int j) {
        return position(
                "prediction.mean", Ink.PREDICTION, posterior.predicted().means().get(n, j));
    }

    private Term filtered() {
        return position("filter.mean", Ink.FILTER, posterior.filtered().means().get(n, axis));
    }

    private Term predictedCovariance(int i, int j) {
        return new Term(
                "prediction.variance",
                Ink.PREDICTION,
                posterior.predicted().covariance(n).get(i, j));
    }

    private Term noise() {
        return new Term(
                "reading.variance", Ink.OBSERVATION, model.observationNoise().get(axis, axis));
    }

    /** With enough digits that 1 − K keeps four. */
    private Term gainFrom(int j) {
        double gain = posterior.gain(n).get(axis, j);
        int nines = gain > 0.9 && gain < 1 ? -1 - Decimals.exponent(1 - gain, 4) : 0;
        return new Term("gain", Ink.TEXT, gain, Math.min(15, 4 + nines));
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
