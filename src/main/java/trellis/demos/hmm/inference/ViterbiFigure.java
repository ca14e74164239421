package trellis.demos.hmm.inference;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.Computation;
import trellis.demos.hmm.common.EmissionFormula;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.PanelLayout;
import trellis.demos.hmm.common.StateStrips;
import trellis.demos.hmm.common.ViterbiRecursion;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** The Viterbi path against an alternative: the true path, or the likeliest state at each step. */
public final class ViterbiFigure implements Result {
    /** The path beside Viterbi's. Data with no truth always get the argmax. */
    public enum Alternative {
        TRUTH,
        ARGMAX
    }

    private static final Layer ARGMAX = new Layer("argmax", "Argmax", Ink.TEXT, Layer.Swatch.STATES);
    private static final Layer ERRORS = new Layer("mistakes", "Errors", Ink.ERROR, Layer.Swatch.CROSS);
    private static final Layer SURVIVORS = new Layer("survivors", "Pointers $ψ$", Ink.MUTED, Layer.Swatch.LINE);

    private final NamedHmm model;
    private final HmmData data;
    private final FeatureSpace space;
    private final boolean againstArgmax;
    private final Factors factors;
    private final Viterbi viterbi;
    private final Viterbi.Decoding best;
    private final DMatrixRMaj omega;
    private final ViterbiRecursion formulas;
    private final Posterior posterior;
    private final int[] argmax;
    private final int[] alternative;
    private final double alternativeScore;

    public ViterbiFigure(NamedHmm model, HmmData data, FeatureSpace space, Alternative against) {
        this.model = model;
        this.data = data;
        this.space = space;
        againstArgmax = against == Alternative.ARGMAX || !data.hasTruth();
        factors = model.hmm().factors(data.observations());
        viterbi = new Viterbi(factors);
        best = viterbi.run();
        omega = Viterbi.scores(factors);
        formulas = new ViterbiRecursion(model, omega, model.logEmissions(data.observations()), false);
        posterior = new ForwardBackward(factors).run();
        argmax = posterior.likeliestStates();
        alternative = againstArgmax ? argmax : data.truth();
        alternativeScore = factors.logJoint(alternative);
    }

    @Override
    public int steps() {
        return data.steps();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        int[] path = best.path();
        PanelLayout layout = PanelLayout.of(scene, againstArgmax ? 225 : 190, false, true);
        if (PanelLayout.has(layout.plane())) {
            FeaturePlane plane = new FeaturePlane(scene, layout.plane(), space, data);
            plane.gaussians(model, FeaturePlane.GAUSSIANS);
            plane.order(steps());
            plane.points(path, steps(), StateStrips.VITERBI);
            plane.addHandles(view, model, n, steps(), 1);
        }
        boolean revealed = scene.shows(StateStrips.VITERBI) && scene.shows(againstArgmax ? ARGMAX : StateStrips.TRUTH);
        layout.draw(
                scene,
                n > 0 && revealed ? model.diagram(view).moving(path[n - 1], path[n]) : model.diagram(view),
                "Transitions $A$");
        PathDifference difference = PathDifference.nearest(model.hmm(), factors, path, alternative, n);
        StateStrips strips =
                againstArgmax ? besideArgmax(scene, layout.strips(), n) : besideTruth(scene, layout.strips(), n);
        if (revealed && againstArgmax) {
            noteImpossibleMoves(strips);
        }
        if (revealed && difference.exists() && (difference.isPossible() || !againstArgmax)) {
            strips.note(
                    difference.from() + 1,
                    difference.to(),
                    againstArgmax ? "they disagree" : difference.kind(path, alternative));
        }
        strips.cursor(n + 1);
        if (PanelLayout.has(layout.aside())) {
            difference.draw(scene, layout.aside(), againstArgmax ? "argmax" : "the truth", revealed);
        }

        formulas.best(view, n, path[n]);
        difference.offer(view);
        EmissionFormula.offer(view, model, data, n, path[n]);
        if (againstArgmax) {
            view.claim("less-probable", alternativeScore < factors.logJoint(path));
            view.claim("possible", Double.isFinite(alternativeScore));
            view.claim("fewer-errors", data.hasTruth() && data.errors(argmax) < data.errors(path));
        } else {
            view.claim("dropped", difference.dropsBriefVisit(path, alternative));
        }
        view.readout("viterbiScore", "ln $p(X, Z)$, Viterbi", best.logProbability())
                .places(2)
                .from("13.70");
        view.readout(
                        againstArgmax ? "argmaxScore" : "truthScore",
                        "ln $p(X, Z)$, " + (againstArgmax ? "argmax" : "truth"),
                        alternativeScore)
                .places(2)
                .from("13.10");
        if (data.hasTruth()) {
            view.readout("viterbiErrors", "Errors, Viterbi", data.errors(path)).in(Ink.ERROR);
        }
        if (data.hasTruth() && againstArgmax) {
            view.readout("argmaxErrors", "Errors, argmax", data.errors(argmax)).in(Ink.ERROR);
        }
        view.offerModel(() ->
                model.offer(data.sequences()).computing(Computation.VITERBI).at(n + 1));
        Readouts.logLikelihood(view, posterior.logLikelihood());
        view.describe("At step " + (n + 1) + " Viterbi’s path is in " + model.state(path[n]) + " and "
                + (againstArgmax ? "the argmax" : "the truth") + " in " + model.state(alternative[n])
                + ". Their log probabilities are "
                + Numerals.fixed(best.logProbability(), 2) + " and " + Numerals.fixed(alternativeScore, 2) + ".");
    }

    @Override
    public List<DataTable> tables() {
        DataTable steps = data.table(model);
        model.states().addColumns(steps, "$ω$", omega);
        model.states().addSequence(steps, "Viterbi", best.path());
        model.states().addColumns(steps, "$γ$", posterior.smoothed());
        model.states().addSequence(steps, "argmax", argmax);
        return List.of(steps, model.table("Model", true));
    }

    private StateStrips besideTruth(Scene scene, Box box, int n) {
        boolean pointers = scene.shows(SURVIVORS);
        StateStrips strips = new StateStrips(
                scene,
                box,
                model,
                StateStrips.page(n, steps()),
                pointers ? new double[] {22, 10, 22, 1} : new double[] {1, 18, 1});
        strips.path("truth", StateStrips.TRUTH, data.truth());
        differences(strips.next("").pen(ERRORS).on(StateStrips.TRUTH).shape(Shape.CROSS), strips.whole);
        strips.path("Viterbi", StateStrips.VITERBI, best.path());
        if (pointers) {
            trellis(strips.next(""), n);
        }
        return strips;
    }

    private StateStrips besideArgmax(Scene scene, Box box, int n) {
        double lane = Math.max(14, box.height() / 9);
        StateStrips strips = new StateStrips(
                scene,
                box,
                model,
                StateStrips.page(n, steps()),
                StateStrips.present(lane, 10, lane, 1, data.hasTruth() ? 14 : 0));
        strips.path("Viterbi", StateStrips.VITERBI, best.path());
        differences(strips.next("differ").pen(ARGMAX).shape(Shape.DIAMOND), strips.whole);
        strips.path("argmax", ARGMAX, argmax);
        strips.bands("$γ$", CommonLayers.GAMMA, posterior.smoothed());
        if (data.hasTruth()) {
            strips.path("truth", StateStrips.TRUTH, data.truth());
        }
        return strips;
    }

    /** Names each move of the argmax, in view, that has probability 0. */
    private void noteImpossibleMoves(StateStrips strips) {
        DMatrixRMaj transition = model.hmm().transition();
        for (int n = Math.max(1, (int) strips.whole.x().min());
                n < (int) strips.whole.x().max();
                n++) {
            if (transition.unsafe_get(argmax[n - 1], argmax[n]) == 0) {
                strips.note(
                        n,
                        n + 1,
                        "an impossible move: " + model.states().entry("A", argmax[n - 1], argmax[n]) + " = 0");
            }
        }
    }

    /** Marks the steps in view at which the alternative leaves Viterbi's path. */
    private void differences(Pen pen, Plot lane) {
        int first = (int) lane.x().min();
        double[] xs = new double[(int) lane.x().max() - first];
        double[] ys = new double[xs.length];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = first + i + 1;
            ys[i] = best.path()[first + i] == alternative[first + i] ? Double.NaN : 0.5;
        }
        pen.on(StateStrips.VITERBI).dots(xs, ys, 3.8);
    }

    /** Every state's back-pointer, and the path that they give from the last step. */
    private void trellis(Plot lane, int current) {
        int states = model.stateCount();
        int first = (int) lane.x().min();
        double[] xs = new double[(int) lane.x().max() - first];
        double[] ys = new double[xs.length];
        Outline pointers = new Outline();
        for (int i = 0; i < xs.length; i++) {
            xs[i] = first + i + 1;
            ys[i] = level(best.path()[first + i]);
            for (int k = 0; k < states && i > 0; k++) {
                int j = viterbi.backPointer(first + i, k);
                if (j >= 0) {
                    pointers.moveTo(lane.x().pixel(xs[i - 1]), lane.y().pixel(level(j)))
                            .lineTo(lane.x().pixel(xs[i]), lane.y().pixel(level(k)));
                }
            }
        }
        lane.pen(SURVIVORS).width(0.9).opacity(0.5).stroke(pointers);
        lane.pen(StateStrips.VITERBI).width(2.4).line(xs, ys);
        for (int k = 0; k < states; k++) {
            Pen pen = lane.scene().pen(Ink.state(k)).size(13).end();
            pen.textIfRoom(
                    lane.area().left() - 5,
                    lane.y().pixel(level(k)),
                    model.states().areNumbers()
                            ? model.state(k)
                            : model.states().within(k, Scene.GUTTER - 6, 13));
            Pen dot = lane.pen(SURVIVORS).ink(Ink.state(k));
            dot.term("before." + k).dot(current > first ? current : Double.NaN, level(k), 2.5);
            dot.term("omega." + k).dot(current + 1, level(k), 3);
        }
    }

    private double level(int state) {
        return 1 - (state + 0.5) / model.stateCount();
    }
}
