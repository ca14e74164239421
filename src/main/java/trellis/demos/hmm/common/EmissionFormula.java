package trellis.demos.hmm.common;

import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.Ellipse;
import trellis.hmm.emission.Sequences;
import trellis.math.Portable;
import trellis.plot.Ink;

/** The arithmetic of a Gaussian emission density. */
public final class EmissionFormula {
    private EmissionFormula() {}

    /** Offers p(x_n | z_n = k), with the squared distance and the determinant as partial results. */
    public static void offer(View view, NamedHmm model, HmmData data, int n, int k) {
        if (data.isMissing(n) || view.skipsFormula("emission")) {
            return;
        }
        Ellipse ellipse = FeaturePlane.ellipse(model.hmm(), k);
        double[] shape = ellipse.shape();
        double[] u = ellipse.whitened(data.x(n), data.y(n));
        double[] logs = new double[model.stateCount()];
        model.hmm().emission().evidence(Sequences.single(data.rows(n, n + 1))).logLikelihoods(0, 1, logs);
        Expression working = Expression.literal(-0.5)
                .times(HmmNotation.log("distance", Ink.OBSERVATION, u[0] * u[0] + u[1] * u[1]))
                .in("exp")
                .over(Expression.literal(2 * Math.PI)
                        .times(new Term("spread", Ink.state(k), shape[0] * shape[2]).asVariance()));
        view.formula(
                "emission",
                model.emission(n, k),
                working,
                new Term("density." + k, Ink.OBSERVATION, Portable.exp(logs[k])));
    }
}
