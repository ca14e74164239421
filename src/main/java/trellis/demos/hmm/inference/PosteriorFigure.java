package trellis.demos.hmm.inference;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.Readouts;
import trellis.demos.hmm.GaussianExample;
import trellis.demos.hmm.common.EmissionFormula;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.PanelLayout;
import trellis.demos.hmm.common.ProbabilityBars;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.inference.Posterior;
import trellis.math.Matrices;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Scene;

/** Forward-backward: γ over time, and how the past and the future combine at one step. */
public final class PosteriorFigure implements Result {
    /** Under this much for the likeliest state, a step is in doubt. */
    private static final double SURE = 0.9;

    private final GaussianExample world;
    private final RecursionFormulas recursions;
    private final Posterior posterior;
    private final int[] likeliest;

    public PosteriorFigure(GaussianExample world) {
        this.world = world;
        recursions = new RecursionFormulas(
                world.model(), world.model().lattice(world.observations()), RecursionFormulas.Form.SCALED);
        posterior = recursions.lattice.posterior();
        likeliest = posterior.likeliestStates();
    }

    @Override
    public int steps() {
        return world.steps();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        int k = likeliest[n];
        double[] gamma = Matrices.row(posterior.smoothed(), n);
        PanelLayout layout = PanelLayout.of(scene, 220, false, true);
        if (PanelLayout.has(layout.plane())) {
            FeaturePlane plane = new FeaturePlane(scene, layout.plane(), world);
            plane.gaussians(world.model(), FeaturePlane.GAUSSIANS);
            plane.order(steps());
            plane.pies(posterior);
            plane.touch(view, n, steps(), 1);
        }
        layout.draw(
                scene,
                scene.shows(CommonLayers.GAMMA) ? world.diagram().believing(gamma) : world.diagram(),
                "Transitions $A$");
        StateStrips strips =
                new StateStrips(scene, layout.strips(), StateStrips.page(n, steps()), StateStrips.LANE, 1, 2);
        strips.path("truth", StateStrips.TRUTH, world.truth());
        strips.bands("filter $α̂$", StateStrips.ALPHA, posterior.filtered());
        strips.bands("$γ$", CommonLayers.GAMMA, posterior.smoothed());
        if (scene.shows(CommonLayers.GAMMA)) {
            noteDoubt(strips, true, "doubt at a switch");
            noteDoubt(strips, false, "two states fit");
        }
        strips.cursor(n + 1);
        if (PanelLayout.has(layout.aside())) {
            Box[] columns = ProbabilityBars.columns(scene, layout.aside(), "At step " + (n + 1), 3, world.states());
            ProbabilityBars.draw(
                    scene.pen(StateStrips.ALPHA),
                    columns[0],
                    "so far $α̂$",
                    "alpha",
                    Matrices.row(recursions.alpha, n));
            ProbabilityBars.draw(
                    scene.pen(CommonLayers.GAMMA),
                    columns[1],
                    "× later $β̂$",
                    "beta",
                    Matrices.row(recursions.beta, n));
            ProbabilityBars.draw(scene.pen(CommonLayers.GAMMA), columns[2], "= $γ$", "gamma", gamma);
        }

        if (recursions.isPrintable(n)) {
            recursions.marginal(view, n, k);
            recursions.forward(view, n, k);
            recursions.backward(view, n, k);
        }
        EmissionFormula.offer(view, world, n, k);
        int doubtful = 0;
        for (int m = 0; m < steps(); m++) {
            doubtful += confidence(m) < SURE ? 1 : 0;
        }
        view.readout("confidence", "Largest " + "$γ(z_{" + (n + 1) + "})$", gamma[k])
                .places(3)
                .in(Ink.state(k))
                .from("13.64");
        view.readout("doubtful", "Steps under 90% sure", doubtful).as(Numerals.count(doubtful));
        Readouts.logLikelihood(view, posterior.logLikelihood());
        view.describe("At step " + (n + 1) + " the states have posterior probabilities " + HmmNotation.spoken(gamma)
                + ". " + doubtful + " of " + steps() + " steps are under 90% sure.");
    }

    @Override
    public List<DataTable> tables() {
        return world.tables(world.table()
                .column("$c_n$", recursions.lattice::scale)
                .columns("$α̂$ #", recursions.alpha)
                .columns("$β̂$ #", recursions.beta)
                .columns("$γ$ #", recursions.gamma));
    }

    private double confidence(int n) {
        return posterior.smoothed().unsafe_get(n, likeliest[n]);
    }

    /** Points out the least sure step in view that is beside a true switch, or that is well inside a visit. */
    private void noteDoubt(StateStrips strips, boolean atSwitch, String words) {
        int reach = atSwitch ? 1 : 2;
        int[] truth = world.truth();
        int found = -1;
        for (int n = (int) strips.whole.x().min(); n < (int) strips.whole.x().max(); n++) {
            boolean switches = false;
            for (int m = Math.max(0, n - reach); m <= Math.min(steps() - 1, n + reach); m++) {
                switches |= truth[m] != truth[n];
            }
            if (switches == atSwitch && confidence(n) < (found < 0 ? SURE : confidence(found))) {
                found = n;
            }
        }
        if (found >= 0) {
            strips.note(found + 1, found + 1, world.isMissing(found) ? "missing" : words);
        }
    }
}
