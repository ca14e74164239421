package trellis.demos.nonlinear.comparison;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demos.nonlinear.BlendedCurve;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.nonlinear.Curve;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.NonlinearModel;
import trellis.nonlinear.RangeBearing;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** The three filters on ranges and bearings of a target that passes due west, where the bearing jumps by a whole turn. */
public final class RangeBearingFigure extends FilterComparisonFigure {
    /** An extended filter that subtracts bearings like any other numbers. */
    private final GaussianFilter subtracting;

    private final FilterRun unwrapped = new FilterRun(InferenceMethod.UNWRAPPED, data);
    private final double[] bearings = Matrices.column(data.readings, 1);
    private final double[] norths = Matrices.column(data.states, 1);

    private final Inputs inputs;

    public RangeBearingFigure(Inputs inputs) {
        super(ComparisonSetup.sampled(inputs, model(inputs, new RangeBearing(0, 0)), 1));
        this.inputs = inputs;
        subtracting = new GaussianFilter(
                model(inputs, new BlendedCurve(new RangeBearing(0, 0), new DMatrixRMaj(2, 4), 1)),
                Linearisation.EXTENDED);
    }

    @Override
    protected void filter(int n) {
        super.filter(n);
        unwrapped.step(subtracting, n);
    }

    @Override
    protected void extend(DataTable table) {
        unwrapped.addTo(table);
    }

    @Override
    public void show(View view) {
        view.offerModel(() -> ComparisonEquations.rangeBearing(inputs, data.readings));
        Scene scene = view.scene();
        int n = view.step() - 1;
        TimePlots.legend(
                scene,
                InferenceMethod.EXTENDED,
                InferenceMethod.UNSCENTED,
                InferenceMethod.PARTICLES,
                InferenceMethod.UNWRAPPED);
        Box[] rows = scene.box().rows(2, 1, 108);
        Box top = scene.isLow() ? scene.box() : rows[0];
        if (scene.isNarrow()) {
            plane(scene, top, "north", n, 0, 3);
        } else {
            Box[] columns = top.columns(0, 1, 1, 1);
            for (int k = 0; k < runs.length; k++) {
                plane(scene, columns[k], runs[k].method.layer().label() + ": north", n, k, k + 1);
            }
        }
        if (!scene.isLow()) {
            Plot strip =
                    scene.plot(rows[1], Axis.steps(data.length), Axis.linear("bearing read, in radians", -3.6, 3.6));
            strip.pen(Ink.MUTED).width(1).dotted().horizontal(Math.PI);
            strip.pen(Ink.MUTED).width(1).dotted().horizontal(-Math.PI);
            strip.pen(CommonLayers.READINGS).width(1).opacity(0.4).line(Vectors.oneTo(n + 1), bearings);
            TimePlots.remark(strip, Ink.MUTED, "$π$ and $−π$ are both due west");
            data.draw(view, strip, 1);
        }
        view.claim("jumps", bearingJumps());
        view.claim("thrown", isThrown(steps()));
        report(
                view,
                2,
                runs[2],
                unwrapped,
                "A sensor at the origin reads the range and bearing of a target to its west.");
    }

    /** The tracks of the filters from {@code first} up to {@code end}. */
    private void plane(Scene scene, Box box, String title, int n, int first, int end) {
        double[] margin = {-2, 1};
        Plot plot = scene.plane(box, Axis.covering("east", data.truth, margin), Axis.covering(title, norths, margin));
        plot.pen(Ink.MUTED).width(1).dotted().segment(plot.x().min(), 0, 0, 0);
        double[] xs = Vectors.of(n + 1, m -> data.readings.get(m, 0) * Angles.cos(bearings[m]));
        double[] ys = Vectors.of(n + 1, m -> data.readings.get(m, 0) * Angles.sin(bearings[m]));
        Pen readings = plot.pen(CommonLayers.READINGS).shape(Shape.CROSS);
        readings.opacity(0.6).dots(xs, ys, 2.6);
        readings.term("reading").dot(xs[n], ys[n], 4.5).width(1).opacity(0.5).segment(0, 0, xs[n], ys[n]);
        plot.pen(Ink.TEXT).shape(Shape.TRIANGLE).dot(0, 0, 5).label(0, 0, "sensor");
        plot.pen(CommonLayers.TRUTH).width(1.2).line(Arrays.copyOf(data.truth, n + 1), norths);
        if (first == 0) {
            drawUnwrapped(plot, n);
        }
        for (int k = first; k < end; k++) {
            Pen pen = runs[k].method.pen(plot);
            track(pen, runs[k], n);
            if (k == 2) {
                pen.width(0).opacity(0.4).dots(Matrices.column(clouds[n], 0), Matrices.column(clouds[n], 1), 1.2);
            } else {
                Ellipse.of(runs[k].beliefs, n)
                        .draw(plot.pen(runs[k].method.layer()).width(1.3).tint(0.2));
            }
        }
    }

    /** From the step before it first parts from the extended filter. */
    private void drawUnwrapped(Plot plot, int n) {
        int parted = 1;
        while (parted <= n && unwrapped.distance(runs[0].beliefs.means(), parted + 1, 2) < 1e-6) {
            parted++;
        }
        Pen pen = InferenceMethod.UNWRAPPED.pen(plot).width(1.5);
        for (int m = parted; m <= n; m++) {
            double[] from = unwrapped.beliefs.mean(m - 1);
            double[] to = unwrapped.beliefs.mean(m);
            pen.segment(from[0], from[1], to[0], to[1]);
            if (m == parted && isThrown(n + 1)) {
                double share = Math.min(1, 2.5 / Math.abs(to[1] - from[1]));
                pen.label(from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), "thrown off");
            }
        }
    }

    private boolean bearingJumps() {
        boolean jumps = false;
        for (int m = 1; m < steps(); m++) {
            jumps |= Math.abs(bearings[m] - bearings[m - 1]) > Math.PI;
        }
        return jumps;
    }

    /** Whether plain subtraction has at least doubled the error over the first steps. */
    private boolean isThrown(int count) {
        return unwrapped.distance(data.states, count, 2) > 2 * runs[0].distance(data.states, count, 2);
    }

    private static void track(Pen pen, FilterRun run, int n) {
        pen.line(
                Arrays.copyOf(Matrices.column(run.beliefs.means(), 0), n + 1), Matrices.column(run.beliefs.means(), 1));
    }

    private static NonlinearModel model(Inputs inputs, Curve sensor) {
        double push = Portable.power(NonlinearParameters.PROCESS.get(inputs), 2);
        return new NonlinearModel(
                RangeBearing.constantVelocity(1),
                Matrices.diagonal(push, push, push, push),
                sensor,
                Matrices.diagonal(
                        Portable.power(NonlinearParameters.NOISE.get(inputs), 2),
                        Portable.power(NonlinearParameters.BEARING_NOISE.get(inputs), 2)),
                new double[] {-4, 4.5, -0.15, -0.3},
                Matrices.diagonal(0.25, 0.25, 0.0025, 0.0025));
    }
}
