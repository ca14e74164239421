package trellis.demos.hmm.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.EmTrace;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Filter;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** Baum-Welch from several starts at once, on the same data. */
public final class LocalOptimaFigure implements Result {
    private static final Layer BEST = new Layer("trace", "Reaches the best fit", Ink.FILTER, Layer.Swatch.LINE);
    private static final Layer STUCK = new Layer("stuck", "Ends lower", Ink.ERROR, Layer.Swatch.DASHED);
    /** Fits that end within this much of each other in ln p(X) count as the same. */
    private static final double SAME = 1;

    private final NamedHmm truth;
    private final HmmData data;
    private final FeatureSpace space;
    private final BaumWelchRun[] runs;
    private final double[][] traces;
    private final double trueLikelihood;
    private final int iterations;
    private final Function<Inputs, @Nullable List<Hmm>> otherStarts;

    /** The runs that have ended, in order. Some may be an earlier figure's, and lie beyond this one's starts. */
    private final List<BaumWelchRun> ended = new ArrayList<>();

    private int finished;
    private int best;
    private int worst;
    private int steps;

    /** @param otherStarts the starts of inputs that differ from these only in how many there are, and else null */
    public LocalOptimaFigure(
            NamedHmm truth,
            HmmData data,
            FeatureSpace space,
            List<Hmm> starts,
            int iterations,
            Function<Inputs, @Nullable List<Hmm>> otherStarts) {
        this.truth = truth;
        this.data = data;
        this.space = space;
        this.iterations = iterations;
        this.otherStarts = otherStarts;
        Sequences sequences = data.sequences();
        trueLikelihood = Filter.logLikelihood(truth.hmm().factors(sequences));
        runs = new BaumWelchRun[starts.size()];
        traces = new double[runs.length][];
        Arrays.setAll(
                runs, i -> new BaumWelchRun(truth.with(starts.get(i)), sequences, iterations, BaumWelchRun.TOLERANCE));
    }

    /** With more or fewer starts, those that have been run are not run again. */
    @Override
    public @Nullable Result followedBy(Inputs next) {
        List<Hmm> starts = otherStarts.apply(next);
        if (starts == null) {
            return null;
        }
        LocalOptimaFigure figure = new LocalOptimaFigure(truth, data, space, starts, iterations, otherStarts);
        figure.ended.addAll(ended);
        return figure;
    }

    @Override
    public boolean advance() {
        if (finished == ended.size() && !runs[finished].advance()) {
            runs[finished].match(data.truth());
            ended.add(runs[finished]);
        }
        if (finished < ended.size()) {
            BaumWelchRun run = ended.get(finished);
            runs[finished] = run;
            traces[finished] = run.trace();
            best = finalLikelihood(finished) > finalLikelihood(best) ? finished : best;
            worst = finalLikelihood(finished) < finalLikelihood(worst) ? finished : worst;
            steps = Math.max(steps, run.last() + 1);
            finished++;
        }
        return finished < runs.length;
    }

    @Override
    public double progress() {
        return (finished + runs[Math.min(finished, runs.length - 1)].progress()) / runs.length;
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
        int columns = runs.length <= 4 ? 2 : 3;
        int rows = (runs.length + columns - 1) / columns;
        int reached = 0;
        boolean settlesLower = false;
        for (int i = 0; i < runs.length; i++) {
            boolean good = finalLikelihood(i) > finalLikelihood(best) - SAME;
            reached += good ? 1 : 0;
            settlesLower |= !good && runs[i].hasConverged();
            Pen pen = good ? plot.pen(BEST) : plot.pen(STUCK).dashed();
            EmTrace.draw(pen, traces[i], iteration);
            if (!good) {
                int at = Math.min(iteration, runs[i].last());
                pen.bold().label(at + 1, traces[i][at], letter(i));
            }
            if (parts[0].height() > 60 * rows) {
                double width = parts[0].width() / columns;
                double height = parts[0].height() / rows;
                int row = i / columns;
                double left = parts[0].left() + width * (i % columns);
                double top = parts[0].top() + height * row;
                drawFit(
                        scene,
                        new Box(left + 3, top, left + width - 3, top + height - 4),
                        i,
                        iteration,
                        good ? BEST : STUCK);
            }
        }

        int shown = Math.min(iteration, runs[best].last());
        double lowest = traces[worst][Math.min(iteration, runs[worst].last())];
        runs[best].offerMean(view, shown, 0, 0, "learn-mean", "$μ_1$, feature 1");
        runs[best].offerMove(view, shown, 0, 0);
        view.claim("settles-lower", settlesLower);
        view.labelStep("iteration " + iteration + " of " + (steps - 1));
        view.offerModel(() -> runs[best].offer(shown));
        view.readout("logLikelihood", "ln $p(X)$, best: " + letter(best), traces[best][shown])
                .places(2)
                .in(Ink.FILTER)
                .from("13.63");
        view.readout("worst", "ln $p(X)$, worst: " + letter(worst), lowest)
                .places(2)
                .in(Ink.ERROR)
                .from("13.63");
        view.readout("trueLikelihood", "ln $p(X)$, true model", trueLikelihood).places(2);
        view.readout("reached", "Starts that reach the best", reached).as(reached + " of " + runs.length);
        view.describe("After " + iteration + " iterations start " + letter(best) + " has ln $p(X)$ "
                + Numerals.fixed(traces[best][shown], 1) + " and start " + letter(worst) + " has "
                + Numerals.fixed(lowest, 1) + ".");
    }

    @Override
    public List<DataTable> tables() {
        DataTable table = new DataTable("ln $p(X)$ from each start", "step", steps).column("iteration", row -> row);
        for (int i = 0; i < runs.length; i++) {
            double[] trace = traces[i];
            table.column(letter(i), row -> row < trace.length ? trace[row] : Double.NaN);
        }
        return List.of(table, runs[best].named(steps).table("Best model", false), data.table(truth));
    }

    private double finalLikelihood(int start) {
        return traces[start][traces[start].length - 1];
    }

    private static String letter(int start) {
        return "ABCDEFGHI".substring(start, start + 1);
    }

    /** A small plane without axes: every start's has the same scale. */
    private void drawFit(Scene scene, Box box, int start, int iteration, Layer outcome) {
        BaumWelchRun run = runs[start];
        int at = Math.min(iteration, run.last());
        Box frame = box.inset(0, 20, 0, 0);
        scene.pen(Ink.RULE).width(1).stroke(Outline.rounded(frame));
        FeaturePlane plane = new FeaturePlane(scene, frame.inset(4 - Scene.GUTTER, 4, -4, 4), space.bare(), data);
        plane.points(new int[0], Math.min(data.steps(), 500));
        plane.gaussians(run.named(at), BaumWelchFigure.LEARNED);
        if (at == run.last() && !run.hasConverged()) {
            scene.pen(Ink.MUTED).size(13).halo().textIfRoom(box.centreX(), box.bottom() - 10, run.ending());
        }
        scene.pen(outcome)
                .textIfRoom(box.centreX(), box.top() + 10, letter(start) + ": " + Numerals.fixed(traces[start][at], 1));
    }
}
