package trellis.demos.hmm.common;

import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.ObservationHandles;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.inference.Posterior;
import trellis.math.Angles;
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
    /** Beyond this many points, only the current one can be dragged. */
    public static final int MOST_HANDLES = 100;

    public final Plot plot;
    private final FeatureSpace space;
    private final HmmData data;
    private final double radius;

    public FeaturePlane(Scene scene, Box box, FeatureSpace space, HmmData data) {
        plot = scene.plane(box, space.x(), space.y());
        this.space = space;
        this.data = data;
        double room = Math.min(plot.area().width(), plot.area().height());
        radius = Math.max(1.3, Math.min(5.5, 0.042 * room / Math.sqrt(Math.sqrt(Math.min(data.steps(), MOST_POINTS)))));
    }

    /** The Gaussian of state k, in a model that this plane can show. */
    public static Ellipse ellipse(Hmm model, int k) {
        return Ellipse.of((Gaussian) model.emission(), k);
    }

    /** One-deviation contours, with their states' names. */
    public void gaussians(NamedHmm model, Layer layer) {
        for (int k = 0; k < model.stateCount(); k++) {
            Ellipse ellipse = ellipse(model.hmm(), k);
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
                pen.bold().size(15).halo().textIfRoom(x, y, model.states().within(k, 70, 15));
            }
        }
    }

    /** Joins the points before {@code count} in order, within each sequence. */
    public void order(int count) {
        Outline line = new Outline();
        boolean joined = false;
        for (int n = Math.max(0, count - FEW); n < count; n++) {
            if (!data.isMissing(n)) {
                double x = plot.x().pixel(data.x(n));
                double y = plot.y().pixel(data.y(n));
                line = joined && !data.timeline().begins(n) ? line.lineTo(x, y) : line.moveTo(x, y);
            }
            joined = !data.isMissing(n);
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
        int highest = 0;
        for (int state : path) {
            highest = Math.max(highest, state);
        }
        for (int k = 0; k <= highest; k++) {
            double[] xs = new double[count - first];
            double[] ys = new double[count - first];
            for (int n = first; n < count; n++) {
                xs[n - first] = path.length == 0 || path[n] == k ? data.x(n) : Double.NaN;
                ys[n - first] = data.y(n);
            }
            Pen pen = plot.pen(POINTS);
            (path.length == 0 ? pen.opacity(0.55) : pen.ink(Ink.state(k)).shape(Shape.state(k)))
                    .dots(xs, ys, 0.75 * radius);
        }
    }

    /** Each point as a pie of its γ. */
    public void pies(Posterior posterior) {
        if (data.steps() > FEW || !plot.scene().shows(CommonLayers.GAMMA)) {
            points(posterior.likeliestStates(), data.steps(), CommonLayers.GAMMA);
            return;
        }
        double[] turned = new double[data.steps()];
        for (int k = 0; k < posterior.smoothed().numCols; k++) {
            Outline slices = new Outline();
            for (int n = 0; n < turned.length; n++) {
                double share = posterior.smoothed().unsafe_get(n, k);
                if (share > 0.01 && !data.isMissing(n)) {
                    slice(slices, plot.x().pixel(data.x(n)), plot.y().pixel(data.y(n)), turned[n], share);
                }
                turned[n] += share;
            }
            plot.pen(POINTS)
                    .ink(Ink.state(k))
                    .tint(data.steps() > MOST_HANDLES ? 0.45 : 0.9)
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
    public void addHandles(View view, NamedHmm model, int current, int count, int stepOfFirst) {
        for (int n = 0; n < count && count <= MOST_HANDLES; n++) {
            if (n != current && !data.isMissing(n) && !Handle.skips(plot, data.x(n), data.y(n))) {
                Handle handle = handle(n);
                (stepOfFirst > 0 ? handle.press(Change.step(n + stepOfFirst)) : handle).pointerOnly();
            }
        }
        for (int k = 0; k < model.stateCount() && plot.scene().shows(GAUSSIANS); k++) {
            Ellipse ellipse = ellipse(model.hmm(), k);
            ellipse.shapeHandles(
                    plot,
                    space.shapes(),
                    k,
                    Ink.state(k),
                    "Gaussian " + model.states().get(k));
            double x = plot.x().pixel(ellipse.x());
            double y = plot.y().pixel(ellipse.y());
            plot.scene().reserve(new Box(x - 5, y - 5, x + 5, y + 5));
            ellipse.centreHandle(
                            plot, space.means(), k, "Gaussian " + model.states().get(k))
                    .knob(Ink.state(k));
        }
        String name = "$x_{" + (current + 1) + "}$";
        if (!data.isMissing(current)) {
            plot.pen(POINTS)
                    .ink(Ink.OBSERVATION)
                    .tint(0)
                    .width(2)
                    .dot(data.x(current), data.y(current), radius + 3)
                    .size(16)
                    .label(data.x(current), data.y(current) - 6 / plot.y().perUnit(), name);
            handle(current);
        }
        view.editor(name, space.inputs(), space.observations(), current, data.x(current), data.y(current));
    }

    private Handle handle(int n) {
        return ObservationHandles.inPlane(plot, space.observations(), "Observation", n, data.x(n), data.y(n));
    }
}
