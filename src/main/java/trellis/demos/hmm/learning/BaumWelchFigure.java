package trellis.demos.hmm.learning;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.StateBands;
import trellis.demo.kit.StateLane;
import trellis.demo.kit.TransitionDiagram;
import trellis.demos.hmm.GaussianExample;
import trellis.demos.hmm.HmmParameters;
import trellis.demos.hmm.SliderModel;
import trellis.demos.hmm.StartingModels;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.PanelLayout;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Filter;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Numerals;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** Baum-Welch on sampled data, an iteration a step: on one long sequence, or on many short ones. */
public final class BaumWelchFigure implements Result {
    static final Layer TRACE = new Layer("trace", "ln $p(X)$", Ink.FILTER, Layer.Swatch.LINE);
    static final Layer LEARNED = new Layer("learned", "Learned", Ink.state(0), Layer.Swatch.ELLIPSE);
    /** EM has converged once an iteration gains less than this. */
    static final double TOLERANCE = 1e-3;

    private static final Layer TRAILS = new Layer("trails", "Starts", Ink.state(0), Layer.Swatch.RING);

    private final GaussianExample world;
    private final boolean many;
    private final BaumWelchRun climb;
    private final double trueLikelihood;

    public BaumWelchFigure(GaussianExample world) {
        this.world = world;
        many = world.inputs().preset().figure().equals("sequences");
        Sequences data = world.sequences();
        climb = new BaumWelchRun(world.inputs(), data, StartingModels.chosen(world), TOLERANCE);
        trueLikelihood = Filter.logLikelihood(world.model().factors(data));
    }

    @Override
    public boolean advance() {
        boolean more = climb.advance();
        if (!more) {
            climb.match(world);
        }
        return more;
    }

    @Override
    public double progress() {
        return climb.progress();
    }

    @Override
    public int steps() {
        return climb.last() + 1;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int iteration = view.step() - 1;
        BaumWelchRun.Iteration now = climb.at(iteration);
        PanelLayout layout = PanelLayout.of(scene, 220, !many, false);
        if (PanelLayout.has(layout.plane())) {
            plane(new FeaturePlane(scene, layout.plane(), world), now);
        }
        TransitionDiagram learned = new TransitionDiagram(now.model().transition())
                .starting(now.model().initial(), null)
                .inRow(SliderModel.isLeftToRight(world.inputs()))
                .named("learned.");
        if (many) {
            besideMatrix(scene, layout, learned, now);
        } else {
            besideTruth(scene, layout, learned, now);
        }

        // From state 2, the move to state 1 is a way back.
        int k = many ? 1 : 0;
        climb.offer(view, iteration, k, 0, "learn-mean", "$μ_" + (k + 1) + "$, feature 1");
        String story = climb.report(view, iteration, 2);
        view.readout("trueLikelihood", "ln $p(X)$, true model", trueLikelihood).places(2);
        if (many) {
            double backward = 0;
            for (int move = 0, states = world.states(); move < states * states; move++) {
                backward = Math.max(
                        backward, move % states < move / states ? now.model().transition().data[move] : 0);
            }
            view.readout("backward", "Largest backward $A_{jk}$", backward).from("13.19");
            story += " The likeliest backward move has probability " + Numerals.significant(backward, 2) + ".";
        } else {
            double right = 1 - world.errors(now.expected().posterior().likeliestStates()) / (double) world.steps();
            view.readout("accuracy", "States recovered", right).as(Numerals.percent(right));
        }
        view.describe(story);
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                climb.table(),
                SliderModel.table("Start", climb.model(0), true),
                SliderModel.table("Learned model", climb.model(climb.last()), false),
                SliderModel.table("True model", world.model(), false),
                world.table());
    }

    private void plane(FeaturePlane plane, BaumWelchRun.Iteration now) {
        Plot plot = plane.plot;
        if (many) {
            plane.order(world.steps());
        }
        plane.pies(now.expected().posterior());
        plane.gaussians(now.model(), LEARNED);
        for (int k = 0; k < world.states(); k++) {
            SliderModel.ellipse(world.model(), k)
                    .draw(plot.pen(CommonLayers.TRUE_MODEL).tint(0).width(1.3).dashed());
            double[] xs = new double[now.number() + 1];
            double[] ys = new double[xs.length];
            for (int i = 0; i < xs.length; i++) {
                xs[i] = SliderModel.ellipse(climb.model(i), k).x();
                ys[i] = SliderModel.ellipse(climb.model(i), k).y();
            }
            plot.pen(TRAILS).ink(Ink.PAPER).width(4.5).line(xs, ys);
            Pen pen = plot.pen(TRAILS).ink(Ink.state(k)).width(2).line(xs, ys);
            pen.shape(Shape.CROSS).width(0).dot(xs[xs.length - 1], ys[ys.length - 1], 5);
            pen.hollow().dot(xs[0], ys[0], 5.5);

            SliderModel.ellipse(climb.model(0), k)
                    .centreHandle(plot, HmmParameters.GUESS, climb.original(k), "starting Gaussian " + (k + 1));
        }
    }

    private void besideTruth(Scene scene, PanelLayout layout, TransitionDiagram learned, BaumWelchRun.Iteration now) {
        layout.draw(scene, learned, "Learned $A$");
        if (PanelLayout.has(layout.aside()) && scene.shows(CommonLayers.TRUE_MODEL)) {
            world.diagram().draw(scene, layout.aside(), "True $A$");
        }
        if (PanelLayout.has(layout.strips())) {
            Box[] rows = layout.strips().rows(8, 1, Math.max(66, layout.strips().height() / 4));
            trace(scene, rows[0], now);
            Axis time = StateStrips.page(0, world.steps());
            Box[] lanes = rows[1].rows(3, 17, 1);
            StateLane.draw(
                    scene.lane(lanes[0], time.bare(""), "truth"), StateStrips.TRUTH, world.truth(), world.steps());
            StateBands.draw(
                    scene.lane(lanes[1], time, "$γ$"),
                    CommonLayers.GAMMA,
                    now.expected().posterior().smoothed());
        }
    }

    private void besideMatrix(Scene scene, PanelLayout layout, TransitionDiagram learned, BaumWelchRun.Iteration now) {
        Box diagram = layout.diagram();
        if (scene.isNarrow() && diagram.height() >= 215) {
            // A row of states is low, which leaves a phone room for the trace.
            Box[] rows = diagram.rows(0, 126, 1);
            diagram = rows[0];
            trace(scene, rows[1], now);
        }
        if (PanelLayout.has(diagram)) {
            learned.draw(
                    scene,
                    new Box(diagram.left() + 20, diagram.top(), scene.box().right(), diagram.bottom()),
                    "Learned moves");
        }
        Box[] columns = layout.strips().columns(0, 1, layout.strips().width() > 480 ? 1 : 0);
        TransitionTable.draw(scene, columns[0], now.model().transition());
        if (PanelLayout.has(columns[1])) {
            trace(scene, columns[1], now);
        }
    }

    private void trace(Scene scene, Box box, BaumWelchRun.Iteration now) {
        Plot plot = climb.draw(scene, box, now.number(), new double[] {trueLikelihood});
        plot.pen(CommonLayers.TRUE_MODEL)
                .width(1.2)
                .dashed()
                .segment(0, trueLikelihood, plot.x().max(), trueLikelihood)
                .size(13)
                .halo()
                .end()
                .textIfRoom(plot.x().max(), trueLikelihood + 13 / plot.y().perUnit(), "true model");
    }
}
