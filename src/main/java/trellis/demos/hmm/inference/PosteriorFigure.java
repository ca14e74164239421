package trellis.demos.hmm.inference;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.Computation;
import trellis.demos.hmm.common.EmissionFormula;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HeatTable;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.PanelLayout;
import trellis.demos.hmm.common.ProbabilityBars;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.inference.Posterior;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/**
 * Forward-backward: γ over time, and how the past and the future combine at one step. With no plane to show, the strips
 * have room for the observations and Viterbi's path as well.
 */
public final class PosteriorFigure implements Result {
    /** Under this much for the likeliest state, a step is in doubt. */
    private static final double SURE = 0.9;

    /** With more states the arrows have no room for their numbers, so a table stands in for them. */
    private static final int MOST_IN_DIAGRAM = 4;

    /** The most height that the strips take when they hold only names. */
    private static final double LANES_ALONE = 220;

    private final NamedHmm model;
    private final HmmData data;
    private final @Nullable FeatureSpace space;
    private final RecursionFormulas recursions;
    private final Posterior posterior;
    private final int[] likeliest;

    /** Empty when there is no strip for it. */
    private final int[] viterbi;

    public PosteriorFigure(NamedHmm model, HmmData data, @Nullable FeatureSpace space) {
        this.model = model;
        this.data = data;
        this.space = space;
        recursions =
                new RecursionFormulas(model, model.hmm().lattice(data.observations()), RecursionFormulas.Form.SCALED);
        posterior = recursions.lattice.posterior();
        likeliest = posterior.likeliestStates();
        viterbi = space == null ? model.hmm().viterbi(data.observations()).path() : new int[0];
    }

    @Override
    public int steps() {
        return data.steps();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        int k = likeliest[n];
        double[] gamma = Matrices.row(posterior.smoothed(), n);
        PanelLayout layout = space == null
                ? PanelLayout.withoutPlane(scene, model.stateCount())
                : PanelLayout.of(scene, 220, false, true);
        if (space != null && PanelLayout.has(layout.plane())) {
            FeaturePlane plane = new FeaturePlane(scene, layout.plane(), space, data);
            plane.gaussians(model, FeaturePlane.GAUSSIANS);
            plane.order(steps());
            plane.pies(posterior);
            plane.addHandles(view, model, n, steps(), 1);
        }
        if (space == null && model.stateCount() > MOST_IN_DIAGRAM && PanelLayout.has(layout.diagram())) {
            new HeatTable("move", model.hmm().transition(), model.states())
                    .draw(view, scene.pen(Ink.TEXT), layout.diagram().inset(0, 0, 0, 4), "Transitions $A$");
        } else {
            layout.draw(
                    scene,
                    scene.shows(CommonLayers.GAMMA) ? model.diagram(view).believing(gamma) : model.diagram(view),
                    "Transitions $A$");
        }
        drawStrips(scene, layout.strips(), n);
        if (PanelLayout.has(layout.aside())) {
            String seen = space == null
                    ? ", seeing " + data.written(model, n, layout.aside().width() - 150)
                    : "";
            boolean smoothing = scene.isOn(CommonLayers.GAMMA);
            Box[] columns = ProbabilityBars.columns(
                    scene,
                    layout.aside(),
                    "At step " + (n + 1) + (data.isMissing(n) ? "" : seen),
                    smoothing ? 3 : 1,
                    model);
            ProbabilityBars.draw(
                    view,
                    scene.pen(StateStrips.ALPHA),
                    columns[0],
                    "so far $α̂$",
                    "alpha",
                    Matrices.row(recursions.alpha, n));
            if (smoothing) {
                ProbabilityBars.draw(
                        view,
                        scene.pen(CommonLayers.GAMMA),
                        columns[1],
                        "× later $β̂$",
                        "beta",
                        Matrices.row(recursions.beta(), n));
            }
            // At the last step γ is α̂, and would give it away.
            if (smoothing && (!view.isAsking() || n < steps() - 1)) {
                ProbabilityBars.draw(view, scene.pen(CommonLayers.GAMMA), columns[2], "= $γ$", "gamma", gamma);
            }
        }

        if (recursions.isPrintable(n)) {
            recursions.marginal(view, n, k);
            recursions.forward(view, n, k);
            recursions.backward(view, n, k);
        }
        if (space != null) {
            EmissionFormula.offer(view, model, data, n, k);
        } else if (data.hasTruth()) {
            view.readout("viterbiErrors", "Errors, Viterbi", data.errors(viterbi))
                    .in(Ink.ERROR);
            view.readout("argmaxErrors", "Errors, argmax of $γ$", data.errors(likeliest))
                    .in(Ink.ERROR);
        }
        view.claim("doubt", leastSure(0, steps(), true) >= 0 && leastSure(0, steps(), false) >= 0);
        int doubtful = 0;
        for (int m = 0; m < steps(); m++) {
            doubtful += confidence(m) < SURE ? 1 : 0;
        }
        view.readout("confidence", "Largest " + "$γ(z_{" + (n + 1) + "})$", gamma[k])
                .places(3)
                .in(Ink.state(k))
                .from("13.64");
        view.readout("doubtful", "Steps under 90% sure", doubtful).as(Numerals.count(doubtful));
        view.offerModel(() -> model.offer(data.sequences())
                .computing(space == null ? Computation.VITERBI : Computation.POSTERIOR)
                .at(n + 1));
        Readouts.logLikelihood(view, posterior.logLikelihood());
        view.describe("At step " + (n + 1) + " the states have posterior probabilities " + HmmNotation.spoken(gamma)
                + (model.states().areNumbers() ? "" : ", the largest for " + model.state(k)) + ". " + doubtful + " of "
                + steps() + " steps are under 90% sure.");
    }

    @Override
    public List<DataTable> tables() {
        DataTable steps = data.table(model).column("$c_n$", recursions.lattice::scale);
        model.states().addColumns(steps, "$α̂$", recursions.alpha);
        model.states().addColumns(steps, "$β̂$", recursions.beta());
        model.states().addColumns(steps, "$γ$", recursions.gamma);
        if (space == null) {
            model.states().addSequence(steps, "Viterbi", viterbi);
        }
        return List.of(steps, model.table("Model", true));
    }

    private void drawStrips(Scene scene, Box box, int n) {
        // A strip that is switched off gives up its room.
        boolean truth = data.hasTruth() && scene.shows(StateStrips.TRUTH);
        boolean filter = scene.shows(StateStrips.ALPHA);
        boolean smoother = scene.shows(CommonLayers.GAMMA);
        boolean path = space == null && scene.shows(StateStrips.VITERBI);
        Axis time = StateStrips.page(n, steps());
        boolean named = space == null && StateStrips.namesSymbols(model, time, box.width());
        int plotted = space != null || named ? 0 : Math.min(data.observations().numCols, box.height() < 260 ? 1 : 2);
        boolean onlyLanes = (plotted == 0 || model.emitsSymbols()) && !filter && !smoother;
        double lane = onlyLanes ? 1 : scene.isLow() ? 14 : StateStrips.LANE;
        double spare = onlyLanes ? Math.max(0, box.height() - LANES_ALONE) / 2 : 0;
        StateStrips strips = new StateStrips(
                scene,
                box.inset(0, spare, 0, spare),
                model,
                time,
                StateStrips.present(
                        named ? lane : 0,
                        plotted > 0 ? 1.3 : 0,
                        plotted > 1 ? 1.3 : 0,
                        truth ? lane : 0,
                        filter ? 1 : 0,
                        !smoother ? 0 : space == null ? 1 : 2,
                        path ? lane : 0));
        if (named) {
            strips.symbols(data);
        }
        for (int column = 0; column < plotted; column++) {
            strips.dots(data, column);
        }
        if (truth) {
            strips.path("truth", StateStrips.TRUTH, data.truth());
        }
        if (filter) {
            strips.bands("filter $α̂$", StateStrips.ALPHA, posterior.filtered());
        }
        if (smoother) {
            strips.bands("$γ$", CommonLayers.GAMMA, posterior.smoothed());
        }
        if (path) {
            strips.path("Viterbi", StateStrips.VITERBI, viterbi);
        }
        if (smoother) {
            noteDoubt(strips, true, "doubt at a switch");
            if (space != null || !scene.isNarrow()) {
                noteDoubt(strips, false, "two states fit");
            }
        }
        strips.cursor(n + 1);
    }

    private double confidence(int n) {
        return posterior.smoothed().unsafe_get(n, likeliest[n]);
    }

    /** Points out the least sure step of its kind that is in view. */
    private void noteDoubt(StateStrips strips, boolean atSwitch, String words) {
        int n = leastSure((int) strips.whole.x().min(), (int) strips.whole.x().max(), atSwitch);
        if (n >= 0) {
            strips.note(n + 1, n + 1, data.isMissing(n) ? "missing" : words);
        }
    }

    /** The most doubtful step that is beside a switch, or else that is well inside a visit and fits two states; −1 if none is. */
    private int leastSure(int from, int to, boolean atSwitch) {
        int found = -1;
        for (int n = from; n < to; n++) {
            if (confidence(n) < (found < 0 ? SURE : confidence(found))
                    && (atSwitch ? switchesWithin(n, 1) : !switchesWithin(n, 2) && fitsTwoStates(n))) {
                found = n;
            }
        }
        return found;
    }

    private boolean switchesWithin(int n, int reach) {
        int[] path = data.hasTruth() ? data.truth() : likeliest;
        boolean switches = false;
        for (int m = Math.max(0, n - reach); m <= Math.min(steps() - 1, n + reach); m++) {
            switches |= path[m] != path[n];
        }
        return switches;
    }

    /** Whether a second state gives the observation at least a hundredth of the best state's density. */
    private boolean fitsTwoStates(int n) {
        double[] densities = Matrices.row(recursions.emissions, n);
        int best = Vectors.argmax(densities);
        boolean fits = false;
        for (int k = 0; k < densities.length; k++) {
            fits |= k != best && 100 * densities[k] > densities[best];
        }
        return fits;
    }
}
