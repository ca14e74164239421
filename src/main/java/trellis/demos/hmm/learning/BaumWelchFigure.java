package trellis.demos.hmm.learning;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.StateLane;
import trellis.demo.kit.TransitionDiagram;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.PanelLayout;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Filter;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** Baum-Welch, an iteration a step: on one long sequence, or on many short ones. */
public final class BaumWelchFigure implements Result {
    /** What stands beside the diagram: γ against the true states, or the learned A as a table. */
    public enum Focus {
        STATES,
        TRANSITIONS
    }

    static final Layer LEARNED = new Layer("learned", "Learned", Ink.state(0), Layer.Swatch.ELLIPSE);
    private static final Layer TRAILS = new Layer("trails", "Starts", Ink.state(0), Layer.Swatch.RING);

    private final @Nullable NamedHmm truth;
    private final HmmData data;
    private final @Nullable FeatureSpace space;
    private final @Nullable ExpectedCountTables counts;
    private final Focus focus;
    private final BaumWelchRun run;
    private final boolean startsAtTruth;

    /** ln p(X) under the true model; empty if that is unknown. */
    private final double[] trueLikelihood;

    /** Gaussians in their plane, learned from data that the true model made. */
    public BaumWelchFigure(
            NamedHmm start, NamedHmm truth, HmmData data, FeatureSpace space, int iterations, Focus focus) {
        this(start, truth, data, space, null, iterations, focus);
    }

    /**
     * Any model, with tables of its expected counts.
     *
     * @param truth the model that made the data, if it is known
     */
    public BaumWelchFigure(
            NamedHmm start, @Nullable NamedHmm truth, HmmData data, ExpectedCountTables counts, int iterations) {
        this(start, truth, data, null, counts, iterations, Focus.STATES);
    }

    private BaumWelchFigure(
            NamedHmm start,
            @Nullable NamedHmm truth,
            HmmData data,
            @Nullable FeatureSpace space,
            @Nullable ExpectedCountTables counts,
            int iterations,
            Focus focus) {
        this.counts = counts;
        this.startsAtTruth = start.equals(truth);
        this.truth = truth;
        this.data = data;
        this.space = space;
        this.focus = focus;
        Sequences sequences = data.sequences();
        run = new BaumWelchRun(start, sequences, iterations, BaumWelchRun.TOLERANCE);
        trueLikelihood = truth == null
                ? new double[0]
                : new double[] {Filter.logLikelihood(truth.hmm().factors(sequences))};
    }

    @Override
    public boolean advance() {
        boolean more = run.advance();
        if (!more && !startsAtTruth) {
            run.match(data.truth());
        }
        return more;
    }

    @Override
    public double progress() {
        return run.progress();
    }

    @Override
    public int steps() {
        return run.last() + 1;
    }

    @Override
    public void show(View view) {
        int iteration = view.step() - 1;
        BaumWelchRun.Iteration now = run.at(iteration);
        NamedHmm model = run.named(iteration);
        if (space != null) {
            showInPlane(view, space, model, now);
        } else if (counts != null) {
            drawProgress(view.scene(), counts.draw(view, model, data, now), now);
            counts.offer(view, run, data, iteration);
        }
        String description = run.report(view, iteration, 2);
        for (double value : trueLikelihood) {
            view.readout("trueLikelihood", "ln $p(X)$, true model", value).places(2);
        }
        if (focus == Focus.TRANSITIONS) {
            double backward = largestBackwardMove(model.hmm());
            view.claim("one-way", backward == 0 && (truth == null || largestBackwardMove(truth.hmm()) == 0));
            view.claim("many", data.timeline().sequences() > 1);
            view.readout("backward", "Largest backward $A_{jk}$", backward).from("13.19");
            description += " The likeliest backward move has probability " + Numerals.significant(backward, 2) + ".";
        } else if (data.hasTruth()) {
            double right = 1 - data.errors(now.expected().posterior().likeliestStates()) / (double) data.steps();
            view.readout("accuracy", "States recovered", right).as(Numerals.percent(right));
        }
        view.describe(description);
    }

    @Override
    public List<DataTable> tables() {
        List<DataTable> tables = new ArrayList<>();
        tables.add(run.table());
        tables.add(run.named(0).table("Start", true));
        tables.add(run.named(run.last()).table("Learned model", false));
        if (truth != null) {
            tables.add(truth.table("True model", false));
        }
        tables.add(data.table(run.named(0)));
        if (counts != null) {
            tables.add(counts.table(run, data));
        }
        return tables;
    }

    static double largestBackwardMove(Hmm model) {
        DMatrixRMaj transition = model.transition();
        double largest = 0;
        for (int j = 0; j < transition.numRows; j++) {
            for (int k = 0; k < j; k++) {
                largest = Math.max(largest, transition.unsafe_get(j, k));
            }
        }
        return largest;
    }

    private void showInPlane(View view, FeatureSpace plane, NamedHmm model, BaumWelchRun.Iteration now) {
        Scene scene = view.scene();
        PanelLayout layout = PanelLayout.of(scene, 220, focus == Focus.STATES, false);
        if (PanelLayout.has(layout.plane())) {
            drawPlane(new FeaturePlane(scene, layout.plane(), plane, data), plane.startingMeans(), now);
        }
        TransitionDiagram learned = model.diagram(view).named("learned.");
        if (focus == Focus.STATES) {
            drawStates(view, layout, learned, now);
        } else {
            drawTransitions(view, layout, learned, now);
        }

        // From the second state, the move to the first is a way back.
        int k = focus == Focus.TRANSITIONS ? Math.min(1, model.stateCount() - 1) : 0;
        run.offerMean(view, now.number(), k, 0, "learn-mean", model.states().entry("μ", k) + ", feature 1");
        run.offerMove(view, now.number(), k, 0);
    }

    private void drawPlane(FeaturePlane plane, DemoParameter startingMeans, BaumWelchRun.Iteration now) {
        Plot plot = plane.plot;
        if (focus == Focus.TRANSITIONS) {
            plane.order(data.steps());
        }
        plane.pies(now.expected().posterior());
        plane.gaussians(run.named(now.number()), LEARNED);
        for (int k = 0; k < now.model().states(); k++) {
            if (truth != null) {
                FeaturePlane.ellipse(truth.hmm(), k)
                        .draw(plot.pen(CommonLayers.TRUE_MODEL)
                                .tint(0)
                                .width(1.3)
                                .dashed());
            }
            double[] xs = new double[now.number() + 1];
            double[] ys = new double[xs.length];
            for (int i = 0; i < xs.length; i++) {
                Ellipse gaussian = FeaturePlane.ellipse(run.model(i), k);
                xs[i] = gaussian.x();
                ys[i] = gaussian.y();
            }
            plot.pen(TRAILS).ink(Ink.PAPER).width(4.5).line(xs, ys);
            Pen pen = plot.pen(TRAILS).ink(Ink.state(k)).width(2).line(xs, ys);
            pen.shape(Shape.CROSS).width(0).dot(xs[xs.length - 1], ys[ys.length - 1], 5);
            pen.hollow().dot(xs[0], ys[0], 5.5);
            FeaturePlane.ellipse(run.model(0), k)
                    .centreHandle(plot, startingMeans, run.original(k), "starting Gaussian " + (k + 1));
        }
    }

    private void drawStates(View view, PanelLayout layout, TransitionDiagram learned, BaumWelchRun.Iteration now) {
        Scene scene = view.scene();
        layout.draw(scene, learned, "Learned $A$");
        if (truth != null && PanelLayout.has(layout.aside()) && scene.shows(CommonLayers.TRUE_MODEL)) {
            truth.diagram(view).draw(scene, layout.aside(), "True $A$");
        }
        if (PanelLayout.has(layout.strips())) {
            drawProgress(scene, layout.strips(), now);
        }
    }

    /** The trace of ln p(X), over γ if there is room. */
    private void drawProgress(Scene scene, Box box, BaumWelchRun.Iteration now) {
        if (counts != null && box.height() < 180) {
            drawTrace(scene, box, now);
        } else {
            Box[] rows = box.rows(8, 1, Math.max(66, box.height() / 4));
            drawTrace(scene, rows[0], now);
            Axis time = StateStrips.page(0, data.steps());
            CategoryNames names = run.named(0).states();
            Box gamma = rows[1];
            if (data.hasTruth()) {
                Box[] lanes = rows[1].rows(3, 17, 1);
                StateLane.draw(
                        scene.lane(lanes[0], time.bare(""), "truth"),
                        StateStrips.TRUTH,
                        data.truth(),
                        data.steps(),
                        names);
                gamma = lanes[1];
            }
            StateBands.draw(
                    scene.lane(gamma, time, "$γ$"),
                    CommonLayers.GAMMA,
                    now.expected().posterior().smoothed(),
                    1,
                    names);
        }
    }

    private void drawTransitions(View view, PanelLayout layout, TransitionDiagram learned, BaumWelchRun.Iteration now) {
        Scene scene = view.scene();
        Box diagram = layout.diagram();
        if (scene.isNarrow() && diagram.height() >= 215) {
            // A row of states is low, which leaves a phone room for the trace.
            Box[] rows = diagram.rows(0, 126, 1);
            diagram = rows[0];
            drawTrace(scene, rows[1], now);
        }
        if (PanelLayout.has(diagram)) {
            learned.draw(
                    scene,
                    new Box(diagram.left() + 20, diagram.top(), scene.box().right(), diagram.bottom()),
                    "Learned moves");
        }
        Box[] columns = layout.strips().columns(0, 1, layout.strips().width() > 480 ? 1 : 0);
        TransitionTable.draw(view, columns[0], run.named(now.number()));
        if (PanelLayout.has(columns[1])) {
            drawTrace(scene, columns[1], now);
        }
    }

    private void drawTrace(Scene scene, Box box, BaumWelchRun.Iteration now) {
        Plot plot = run.draw(scene, box, now.number(), trueLikelihood);
        for (double level : trueLikelihood) {
            plot.pen(CommonLayers.TRUE_MODEL)
                    .width(1.2)
                    .dashed()
                    .segment(0, level, plot.x().max(), level)
                    .size(13)
                    .halo()
                    .end()
                    .textIfRoom(plot.x().max(), level + 13 / plot.y().perUnit(), "true model");
        }
    }
}
