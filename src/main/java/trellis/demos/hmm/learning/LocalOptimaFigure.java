package trellis.demos.hmm.learning;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.EmTrace;
import trellis.demos.hmm.GaussianExample;
import trellis.demos.hmm.HmmParameters;
import trellis.demos.hmm.SliderModel;
import trellis.demos.hmm.StartingModels;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Numerals;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** Baum-Welch from several starts at once, on the same data. */
public final class LocalOptimaFigure implements Result {
    private static final Layer BEST = new Layer("trace", "Reaches the top", Ink.FILTER, Layer.Swatch.LINE);
    private static final Layer STUCK = new Layer("stuck", "Stays lower", Ink.ERROR, Layer.Swatch.DASHED);
    /** Fits that end within this much of each other in ln p(X) count as the same. */
    private static final double SAME = 1;

    private final GaussianExample world;
    private final BaumWelchRun[] climbs;
    private final double[][] traces;
    private final Axis[] axes;
    private int finished;
    private int best;
    private int worst;
    private int steps;

    public LocalOptimaFigure(GaussianExample world) {
        this.world = world;
        axes = FeaturePlane.axes(world);
        Sequences data = world.sequences();
        climbs = new BaumWelchRun[HmmParameters.STARTS.get(world.inputs())];
        traces = new double[climbs.length][];
        for (int i = 0; i < climbs.length; i++) {
            Hmm start = StartingModels.numbered(world, HmmParameters.RESTART.get(world.inputs()) + i);
            climbs[i] = new BaumWelchRun(world.inputs(), data, start, BaumWelchFigure.TOLERANCE);
        }
    }

    @Override
    public boolean advance() {
        BaumWelchRun climb = climbs[finished];
        if (!climb.advance()) {
            climb.match(world);
            traces[finished] = climb.trace();
            best = top(finished) > top(best) ? finished : best;
            worst = top(finished) < top(worst) ? finished : worst;
            steps = Math.max(steps, climb.last() + 1);
            finished++;
        }
        return finished < climbs.length;
    }

    @Override
    public double progress() {
        return (finished + climbs[Math.min(finished, climbs.length - 1)].progress()) / climbs.length;
    }

    @Override
    public int steps() {
        return steps;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int iteration = view.step() - 1;
        Box all = scene.box();
        Box[] parts = scene.isNarrow() ? all.rows(4, scene.isLow() ? 0 : 1.3, 1) : all.columns(6, 1.35, 1);
        scene.list(BEST, STUCK);
        Plot plot = EmTrace.plot(scene, parts[1], "ln $p(X)$", traces);
        int columns = climbs.length <= 4 ? 2 : 3;
        int rows = (climbs.length + columns - 1) / columns;
        int reached = 0;
        for (int i = 0; i < climbs.length; i++) {
            boolean good = top(i) > top(best) - SAME;
            reached += good ? 1 : 0;
            Pen pen = good ? plot.pen(BEST) : plot.pen(STUCK).dashed();
            EmTrace.draw(pen, traces[i], iteration);
            if (!good) {
                int at = Math.min(iteration, climbs[i].last());
                pen.bold().label(at + 1, traces[i][at], letter(i));
            }
            if (parts[0].height() > 60 * rows) {
                double width = parts[0].width() / columns;
                double height = parts[0].height() / rows;
                int row = i / columns;
                double left = parts[0].left() + width * (i % columns);
                double top = parts[0].top() + height * row;
                fit(
                        scene,
                        new Box(left + 3, top, left + width - 3, top + height - 4),
                        i,
                        iteration,
                        good ? BEST : STUCK);
            }
        }

        int shown = Math.min(iteration, climbs[best].last());
        double lowest = traces[worst][Math.min(iteration, climbs[worst].last())];
        climbs[best].offer(view, shown, 0, 0, "learn-mean", "$μ_1$, feature 1");
        view.labelStep("iteration " + iteration + " of " + (steps - 1));
        view.readout("logLikelihood", "ln $p(X)$, best: " + letter(best), traces[best][shown])
                .places(2)
                .in(Ink.FILTER)
                .from("13.63");
        view.readout("worst", "ln $p(X)$, worst: " + letter(worst), lowest)
                .places(2)
                .in(Ink.ERROR)
                .from("13.63");
        view.readout("reached", "Starts that reach the top", reached).as(reached + " of " + climbs.length);
        view.describe("After " + iteration + " iterations start " + letter(best) + " has ln $p(X)$ "
                + Numerals.fixed(traces[best][shown], 1) + " and start " + letter(worst) + " has "
                + Numerals.fixed(lowest, 1) + ".");
    }

    @Override
    public List<DataTable> tables() {
        DataTable table = new DataTable("ln $p(X)$ from each start", "step", steps).column("iteration", row -> row);
        for (int i = 0; i < climbs.length; i++) {
            double[] trace = traces[i];
            table.column(letter(i), row -> row < trace.length ? trace[row] : Double.NaN);
        }
        return List.of(table, SliderModel.table("Best model", climbs[best].model(steps), false), world.table());
    }

    private double top(int start) {
        return traces[start][traces[start].length - 1];
    }

    private static String letter(int start) {
        return "ABCDEFGHI".substring(start, start + 1);
    }

    /** A small plane without axes: every start's has the same scale. */
    private void fit(Scene scene, Box box, int start, int iteration, Layer outcome) {
        BaumWelchRun climb = climbs[start];
        int at = Math.min(iteration, climb.last());
        Box frame = box.inset(0, 20, 0, 0);
        scene.pen(Ink.RULE).width(1).stroke(Outline.rounded(frame));
        FeaturePlane plane = new FeaturePlane(
                scene, frame.inset(4 - Scene.GUTTER, 4, -4, 4), world, axes[0].bare(""), axes[1].bare(""));
        plane.points(new int[0], Math.min(world.steps(), 500));
        plane.gaussians(climb.model(at), BaumWelchFigure.LEARNED);
        if (at == climb.last() && !climb.ending().equals("converged")) {
            scene.pen(Ink.MUTED).size(13).halo().textIfRoom(box.centreX(), box.bottom() - 10, climb.ending());
        }
        scene.pen(outcome)
                .textIfRoom(box.centreX(), box.top() + 10, letter(start) + ": " + Numerals.fixed(traces[start][at], 1));
    }
}
