package trellis.demos.hmm;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.Readouts;
import trellis.demo.kit.StateBands;
import trellis.demo.offer.Computation;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.PanelLayout;
import trellis.demos.hmm.common.ProbabilityBars;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.inference.Posterior;
import trellis.markov.ChainConvergence;
import trellis.math.Matrices;
import trellis.math.Stationary;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The predictive mixture (13.44), a step further ahead at each step of the transport. */
final class PredictionFigure implements Result {
    private static final Layer MIXTURE = new Layer("mixture", "Prediction", Ink.PREDICTION, Layer.Swatch.STATES);
    private static final Layer STATIONARY = new Layer("stationary", "Stationary", Ink.TEXT, Layer.Swatch.DASHED);

    /** Within this distance of the stationary distribution, the start hardly shows. */
    private static final double FORGOTTEN = 0.05;

    private final NamedHmm model;
    private final HmmData data;
    private final FeatureSpace space;
    private final Posterior posterior;
    private final double[] now;
    private final DMatrixRMaj ahead;
    private final double[] stationary;

    /** Whether every start leads to the same distribution in the long run. */
    private final boolean mixes;

    PredictionFigure(NamedHmm model, HmmData data, FeatureSpace space, int horizon) {
        this.model = model;
        this.data = data;
        this.space = space;
        posterior = model.hmm().smooth(data.observations());
        now = Matrices.row(posterior.filtered(), data.steps() - 1);
        ahead = model.hmm().predict(now, horizon);
        stationary = Stationary.from(now, model.hmm().transition());
        ChainConvergence chain = ChainConvergence.of(now, model.hmm().transition(), 1);
        mixes = chain.unique() && chain.settles();
    }

    @Override
    public int steps() {
        return ahead.numRows;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int h = view.step();
        double[] weights = Matrices.row(ahead, h - 1);
        PanelLayout layout = PanelLayout.of(scene, 215, false, true);
        if (PanelLayout.has(layout.plane())) {
            mixture(view, new FeaturePlane(scene, layout.plane(), space, data), weights);
        }
        layout.draw(
                scene,
                scene.shows(MIXTURE) ? model.diagram(view).believing(weights) : model.diagram(view),
                "Transitions $A$");
        strip(scene, layout.strips(), h);
        if (PanelLayout.has(layout.aside())) {
            Box[] columns = ProbabilityBars.columns(scene, layout.aside(), "Probability of each state", 3, model);
            ProbabilityBars.draw(
                    view, scene.pen(StateStrips.ALPHA), columns[0], "now", h == 1 ? "before" : "filtered", now);
            ProbabilityBars.draw(view, scene.pen(MIXTURE), columns[1], h + " ahead", "weight", weights);
            ProbabilityBars.draw(view, scene.pen(STATIONARY), columns[2], "long run", "stationary", stationary);
        }

        int k = Vectors.argmax(Matrices.row(posterior.filtered(), data.steps() - 1));
        double[] before = h == 1 ? now : Matrices.row(ahead, h - 2);
        List<Expression> arrivals = new ArrayList<>();

        for (int j = 0; j < now.length; j++) {
            arrivals.add(new Term("before." + j, Ink.state(j), before[j])
                    .called("$w_" + (j + 1) + "$, " + (h == 1 ? "now" : (h - 1) + " ahead"))
                    .times(model.move(j, k)));
        }
        view.formula(
                "predict",
                "$w_" + (k + 1) + "$, " + h + " ahead",
                Expression.sum(arrivals),
                new Term("weight." + k, Ink.state(k), weights[k]).inSeries(ahead, h - 1, k));
        view.claim("mixes", mixes);
        view.labelStep(h + (h == 1 ? " step" : " steps") + " ahead");
        view.readout("weight", "Weight of state " + (k + 1), weights[k])
                .places(3)
                .in(Ink.state(k))
                .from("13.44");
        view.readout("distance", "Distance from stationary", distance(h)).places(3);
        view.offerModel(() ->
                model.offer(data.sequences()).computing(Computation.FORECAST).with("horizon", h));
        Readouts.logLikelihood(view, posterior.logLikelihood());
        view.describe("At horizon " + h + " the Gaussians have weights " + HmmNotation.spoken(weights)
                + ". In the long run they have " + HmmNotation.spoken(stationary) + ".");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                new DataTable("Prediction", "$h$", steps()).columns("$w_#$", ahead),
                model.table("Model", true).results().column("stationary", stationary),
                data.table(model).columns("$α̂$ #", posterior.filtered()));
    }

    /** The total variation distance from the stationary distribution, h steps ahead. */
    private double distance(int h) {
        return Vectors.sum(Vectors.of(now.length, k -> Math.abs(ahead.unsafe_get(h - 1, k) - stationary[k]) / 2));
    }

    /** Nested contours, as deep as each Gaussian's weight. */
    private void mixture(View view, FeaturePlane plane, double[] weights) {
        for (int k = 0; k < weights.length; k++) {
            Ellipse e = FeaturePlane.ellipse(model.hmm(), k);
            Pen pen = plane.plot.pen(MIXTURE).ink(Ink.state(k)).term("weight." + k);
            for (int ring = 1; ring <= 5; ring++) {
                double scale = ring * ring / 5.0;
                pen.tint(0.26 * weights[k])
                        .ellipse(e.x(), e.y(), scale * e.varianceX(), scale * e.covariance(), scale * e.varianceY());
            }
            double clear = 1.6 * Math.sqrt(e.varianceY());
            pen.bold().size(17).label(e.x(), e.y() + clear, Numerals.percent(weights[k]));
        }
        plane.gaussians(model, FeaturePlane.GAUSSIANS);
        plane.points(new int[0], data.steps());
        plane.addHandles(view, model, data.steps() - 1, data.steps(), 0);
    }

    /** The filter's recent past, then the prediction, against the stationary shares. */
    private void strip(Scene scene, Box box, int h) {
        int past = Math.min(data.steps(), steps() / 2);
        StateStrips strips = new StateStrips(scene, box, model, Axis.steps("ahead", 1 - past, steps()), 1);
        Plot strip = strips.next("states");
        StateBands.draw(strip, StateStrips.ALPHA, posterior.filtered(), 1 - data.steps());
        StateBands.draw(strip, MIXTURE, ahead, 1);
        strip.pen(Ink.PAPER).width(3).segment(0.5, 0, 0.5, 1);
        double level = 1;
        for (int k = 0; k < now.length - 1; k++) {
            level -= stationary[k];
            strip.pen(STATIONARY).dashed().segment(0.5, level, steps() + 0.5, level);
        }
        strips.note(1 - past, -0.1, "data");
        strips.note(
                1.1, steps(), mixes && distance(steps()) < FORGOTTEN ? "no data: the start is forgotten" : "no data");
        strips.cursor(h);
    }
}
