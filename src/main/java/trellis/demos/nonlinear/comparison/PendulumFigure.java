package trellis.demos.nonlinear.comparison;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.GaussianCurve;
import trellis.demos.nonlinear.BlendedCurve;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.Curve;
import trellis.nonlinear.NonlinearModel;
import trellis.nonlinear.Pendulum;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The three filters on a pendulum, of which only the bob's sideways position is read. */
public final class PendulumFigure extends FilterComparisonFigure {
    static final double TICK = 0.1;
    static final double GRAVITY = 4;
    private static final int ARC_POINTS = 61;

    private final Inputs inputs;

    public PendulumFigure(Inputs inputs) {
        super(ComparisonSetup.sampled(inputs, model(inputs), NonlinearParameters.INTERVAL.get(inputs)));
        this.inputs = inputs;
    }

    @Override
    public void show(View view) {
        view.offerModel(() -> ComparisonEquations.pendulum(inputs, data.readings));
        int n = view.step() - 1;
        Scene scene = view.scene();
        TimePlots.legend(scene, InferenceMethod.EXTENDED, InferenceMethod.UNSCENTED, InferenceMethod.PARTICLES);
        Axis angles = Axis.covering("", data.truth, new double[] {-1.5, 1.5});
        Box room = drawOverTime(view, scene.box(), angles, "angle", "sideways position read", (run, plot) -> {});
        boolean swingsHigh = Math.max(-angles.min(), angles.max()) > 2.2;
        Plot plot = scene.plane(
                room,
                Axis.linear("sideways position", -1.5, 1.5),
                Axis.linear("", -1.5, swingsHigh ? 1.5 : 0.2).bare("belief at step " + (n + 1)));
        arc(plot.pen(Ink.RULE).width(1.5), 1, -Math.PI, Math.PI);
        if (data.isRead(n)) {
            plot.pen(CommonLayers.READINGS).term("reading").width(1.5).vertical(data.readings.get(n));
        }
        double x = Angles.sin(data.truth[n]);
        double y = -Angles.cos(data.truth[n]);
        plot.pen(CommonLayers.TRUTH)
                .width(2)
                .segment(0, 0, x, y)
                .dot(0, 0, 2)
                .dot(x, y, Math.min(8, plot.x().perUnit() / 14));
        for (int k = 0; k < runs.length; k++) {
            GaussianCurve bell = runs[k].bell(n);
            double radius = 1.16 + 0.13 * k;
            double reach = Math.min(Math.PI, 2 * bell.deviation());
            Pen pen = runs[k].method.pen(plot);
            arc(pen, radius, bell.mean() - reach, bell.mean() + reach);
            pen.width(0).dot(radius * Angles.sin(bell.mean()), -radius * Angles.cos(bell.mean()), 3.5);
        }
        TimePlots.remark(plot, Ink.MUTED, "arcs: ±2 deviations");
        report(view, 1, runs[2], null, "The pendulum's angle is " + Numerals.fixed(data.truth[n], 2) + " radians.");
        double gap = runs[0].distance(runs[2].beliefs.means(), n + 1, 1);
        view.readout("disagreement", "Gap, extended to particles", gap).places(2);
        DMatrixRMaj particleMeans = runs[2].beliefs.means();
        double widest =
                Math.max(runs[0].distance(particleMeans, steps(), 1), runs[1].distance(particleMeans, steps(), 1));
        view.claim("agree", widest < runs[2].distance(data.states, steps(), 1) / 3);
    }

    private static void arc(Pen pen, double radius, double from, double to) {
        double[] angles = Axis.linear("", from, to).evenly(ARC_POINTS);
        pen.line(
                Vectors.of(ARC_POINTS, i -> radius * Angles.sin(angles[i])),
                Vectors.of(ARC_POINTS, i -> -radius * Angles.cos(angles[i])));
    }

    /** The push is on the rate. Straightened, the curves are those of a small swing. */
    private static NonlinearModel model(Inputs inputs) {
        double push = Portable.power(NonlinearParameters.PROCESS.get(inputs), 2);
        double bend = NonlinearParameters.BEND.get(inputs);
        Curve swing = Pendulum.swing(TICK, GRAVITY);
        return new NonlinearModel(
                new BlendedCurve(swing, swing.jacobian(0, new double[2]), bend),
                Matrices.of(2, 2, push * TICK * TICK, push * TICK, push * TICK, push),
                new BlendedCurve(Pendulum.sidewaysPosition(), Matrices.of(1, 2, 1, 0), bend),
                Matrices.diagonal(Portable.power(NonlinearParameters.NOISE.get(inputs), 2)),
                new double[] {1, 0},
                Matrices.diagonal(0.09, 0.25));
    }
}
