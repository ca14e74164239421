package trellis.demos.hmm.common;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.Readings;
import trellis.demos.hmm.GaussianExample;
import trellis.demos.hmm.HmmParameters;
import trellis.demos.hmm.SliderModel;
import trellis.hmm.Hmm;
import trellis.hmm.inference.Posterior;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** The observations in their plane, with the Gaussians that explain them. */
public final class FeaturePlane {
    static final Layer POINTS = new Layer("observations", "Data $x_n$", Ink.MUTED, Layer.Swatch.DOT);
    static final Layer ORDER = new Layer("order", "Order", Ink.MUTED, Layer.Swatch.LINE);
    public static final Layer GAUSSIANS = new Layer("gaussians", "Emissions", Ink.state(0), Layer.Swatch.ELLIPSE);

    /** Beyond this many points, each is a plain dot and only the latest are joined. */
    private static final int FEW = 300;

    private static final int MOST_POINTS = 3000;
    private static final int MOST_HANDLES = 100;

    public final Plot plot;
    private final GaussianExample world;
    private final double radius;

    public FeaturePlane(Scene scene, Box box, GaussianExample world) {
        this(scene, box, world, axes(world));
    }

    public FeaturePlane(Scene scene, Box box, GaussianExample world, Axis... axes) {
        plot = scene.plane(box, axes[0], axes[1]);
        this.world = world;
        double room = Math.min(plot.area().width(), plot.area().height());
        radius =
                Math.max(1.3, Math.min(5.5, 0.042 * room / Math.sqrt(Math.sqrt(Math.min(world.steps(), MOST_POINTS)))));
    }

    /** From the sliders alone, so that they hold still during a drag. They take in all points that can be dragged. */
    public static Axis[] axes(GaussianExample world) {
        Inputs inputs = world.inputs();
        Hmm unedited = new Hmm(
                SliderModel.initial(inputs).data,
                SliderModel.transition(inputs, HmmParameters.STAY.get(inputs)),
                SliderModel.gaussians(SliderModel.means(inputs), SliderModel.shapes(inputs)));
        boolean few = world.steps() <= MOST_HANDLES;
        DMatrixRMaj points = unedited.sample(few ? world.steps() : 1, GaussianExample.random(inputs, 0))
                .observations();
        double margin = (few ? 1.8 : 2.4) * SliderModel.deviation(inputs);
        Axis[] axes = new Axis[2];
        for (int d = 0; d < axes.length; d++) {
            Axis means = Axis.covering("", Matrices.column(unedited.emission().expectedValues(), d));
            Axis seen = Axis.covering("", Matrices.column(points, d));
            axes[d] = Axis.linear(
                    "feature " + (d + 1),
                    Math.min(means.min() - margin, seen.min() + 0.2),
                    Math.max(means.max() + margin, seen.max() - 0.2));
        }
        return axes;
    }

    /** One-deviation contours, with their states' numbers. */
    public void gaussians(Hmm model, Layer layer) {
        for (int k = 0; k < model.states(); k++) {
            Ellipse ellipse = SliderModel.ellipse(model, k);
            Pen pen = plot.pen(layer).ink(Ink.state(k));
            ellipse.draw(pen.term("emit." + k).tint(0.1).width(1.9));
            // Clear of the knobs, which are above and to the right.
            double[] shape = ellipse.shape();
            boolean left = ellipse.x() < -0.5;
            double x = ellipse.x() - (left ? shape[0] + 10 / plot.x().perUnit() : 0);
            double y = ellipse.y()
                    - (left
                            ? shape[1]
                            : Math.sqrt(ellipse.varianceY()) - 11 / plot.y().perUnit());
            if (plot.area().width() > 200
                    && x > plot.x().min()
                    && x < plot.x().max()
                    && y > plot.y().min()
                    && y < plot.y().max()) {
                pen.bold().size(15).halo().textIfRoom(x, y, Integer.toString(k + 1));
            }
        }
    }

    /** Joins the points before {@code count} in order, within each sequence. */
    public void order(int count) {
        int length = world.length();
        Outline line = new Outline();
        boolean joined = false;
        for (int n = Math.max(0, count - FEW); n < count; n++) {
            if (!world.isMissing(n)) {
                double x = plot.x().pixel(world.x(n));
                double y = plot.y().pixel(world.y(n));
                line = joined && n % length > 0 ? line.lineTo(x, y) : line.moveTo(x, y);
            }
            joined = !world.isMissing(n);
        }
        plot.pen(ORDER).width(0.8).opacity(count > 100 ? 0.25 : 0.5).stroke(line);
    }

    /** The latest points before {@code count}, in the colours and shapes of a path's states unless that is hidden. */
    public void points(int[] path, int count, Layer colours) {
        points(plot.scene().shows(colours) ? path : new int[0], count);
    }

    /** With an empty path, the points are grey. */
    public void points(int[] path, int count) {
        int first = Math.max(0, count - MOST_POINTS);
        for (int k = 0; k < (path.length == 0 ? 1 : world.states()); k++) {
            double[] xs = new double[count - first];
            double[] ys = new double[count - first];
            for (int n = first; n < count; n++) {
                xs[n - first] = path.length == 0 || path[n] == k ? world.x(n) : Double.NaN;
                ys[n - first] = world.y(n);
            }
            Pen pen = plot.pen(POINTS);
            (path.length == 0 ? pen.opacity(0.55) : pen.ink(Ink.state(k)).shape(Shape.state(k)))
                    .dots(xs, ys, 0.75 * radius);
        }
    }

    /** Each point as a pie of its γ. */
    public void pies(Posterior posterior) {
        if (world.steps() > FEW || !plot.scene().shows(CommonLayers.GAMMA)) {
            points(posterior.likeliestStates(), world.steps(), CommonLayers.GAMMA);
            return;
        }
        double[] turned = new double[world.steps()];
        for (int k = 0; k < world.states(); k++) {
            Outline slices = new Outline();
            for (int n = 0; n < turned.length; n++) {
                double share = posterior.smoothed().unsafe_get(n, k);
                if (share > 0.01 && !world.isMissing(n)) {
                    slice(slices, plot.x().pixel(world.x(n)), plot.y().pixel(world.y(n)), turned[n], share);
                }
                turned[n] += share;
            }
            plot.pen(POINTS)
                    .ink(Ink.state(k))
                    .tint(world.steps() > MOST_HANDLES ? 0.45 : 0.9)
                    .fill(slices);
        }
    }

    private void slice(Outline slices, double x, double y, double from, double share) {
        if (share > 0.98) {
            slices.circle(x, y, radius);
            return;
        }
        slices.moveTo(x, y);
        int pieces = (int) Math.ceil(14 * share);
        for (int i = 0; i <= pieces; i++) {
            double angle = 2 * Math.PI * (from + share * i / pieces);
            slices.lineTo(x + radius * Angles.sin(angle), y - radius * Angles.cos(angle));
        }
        slices.close();
    }

    /** Rings the current point, and lets it, the others before {@code count} and the true Gaussians be dragged. */
    public void touch(View view, int current, int count, int stepOfFirst) {
        for (int n = 0; n < count && count <= MOST_HANDLES; n++) {
            if (n != current && !world.isMissing(n)) {
                Handle handle = handle(n);
                (stepOfFirst > 0 ? handle.press(Change.step(n + stepOfFirst)) : handle).pointerOnly();
            }
        }
        for (int k = 0; k < world.states() && plot.scene().shows(GAUSSIANS); k++) {
            Ellipse ellipse = SliderModel.ellipse(world.model(), k);
            ellipse.shapeHandles(plot, HmmParameters.SHAPES, k, Ink.state(k), "Gaussian " + (k + 1));
            double x = plot.x().pixel(ellipse.x());
            double y = plot.y().pixel(ellipse.y());
            plot.scene().reserve(new Box(x - 5, y - 5, x + 5, y + 5));
            ellipse.centreHandle(plot, HmmParameters.MEANS, k, "Gaussian " + (k + 1))
                    .knob(Ink.state(k));
        }
        String name = "$x_{" + (current + 1) + "}$";
        if (!world.isMissing(current)) {
            plot.pen(POINTS)
                    .ink(Ink.OBSERVATION)
                    .tint(0)
                    .width(2)
                    .dot(world.x(current), world.y(current), radius + 3)
                    .size(16)
                    .label(world.x(current), world.y(current) - 6 / plot.y().perUnit(), name);
            handle(current);
        }
        view.editor(name, world.inputs(), HmmParameters.EDITS, current, world.x(current), world.y(current));
    }

    private Handle handle(int n) {
        return Readings.inPlane(plot, HmmParameters.EDITS, "Observation", n, world.x(n), world.y(n));
    }
}
