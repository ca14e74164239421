package trellis.demos.hmm;

import java.util.Arrays;
import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.demo.kit.Readouts;
import trellis.demo.kit.StateLane;
import trellis.demo.kit.TransitionDiagram;
import trellis.demo.offer.ModelOffer;
import trellis.demos.hmm.common.EmissionFormula;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.PanelLayout;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.math.Portable;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** Ancestral sampling (Fig. 13.8), a step at a time, and how long the visits last. */
final class SamplingFigure implements Result {
    private static final Layer VISITS = new Layer("visits", "Visit lengths", Ink.MUTED, Layer.Swatch.AREA);
    private static final Layer GEOMETRIC = new Layer("geometric", "Geometric law", Ink.PREDICTION, Layer.Swatch.LINE);
    private static final int BINS = 10;

    private final NamedHmm model;
    private final HmmData data;
    private final FeatureSpace space;
    private final double[] stays;

    SamplingFigure(NamedHmm model, HmmData data, FeatureSpace space) {
        this.model = model;
        this.data = data;
        this.space = space;
        stays = new double[model.stateCount()];
        for (int k = 0; k < stays.length; k++) {
            stays[k] = model.hmm().transition().unsafe_get(k, k);
        }
    }

    @Override
    public int steps() {
        return data.steps();
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int count = view.step();
        int[] truth = data.truth();
        int state = truth[count - 1];
        int before = truth[Math.max(0, count - 2)];
        int[] starts = visitStarts(count);
        int visits = starts.length - 1;
        double expected = 0;
        for (int v = 0; v < visits; v++) {
            expected += 1 / (1 - stays[truth[starts[v]]]) / visits;
        }

        PanelLayout layout = PanelLayout.of(scene, 74, true, true);
        FeaturePlane plane = new FeaturePlane(scene, layout.plane(), space, data);
        plane.gaussians(model, FeaturePlane.GAUSSIANS);
        plane.order(count);
        plane.points(truth, count, StateStrips.TRUTH);
        plane.addHandles(view, model, count - 1, count, 1);
        TransitionDiagram diagram = model.diagram(view);
        if (scene.shows(StateStrips.TRUTH)) {
            double[] now = new double[model.stateCount()];
            now[state] = 1;
            (count > 1 ? diagram.moving(before, state) : diagram).believing(now);
        }
        layout.draw(scene, diagram, "Transitions $A$");
        if (PanelLayout.has(layout.aside())) {
            histogram(scene, layout.aside(), starts);
        }
        if (PanelLayout.has(layout.strips())) {
            StateStrips strips =
                    new StateStrips(scene, layout.strips(), model, StateStrips.page(count - 1, steps()), 1);
            StateLane.draw(strips.next("truth"), StateStrips.TRUTH, truth, count);
            for (int v = visits - 1; v >= 0 && steps() <= 100 && scene.shows(StateStrips.TRUTH); v--) {
                int length = starts[v + 1] - starts[v];
                strips.note(
                        starts[v] + 1.15,
                        starts[v + 1] - 0.15,
                        length + (length * 12 > steps() * 2 ? length > 1 ? " steps" : " step" : ""));
            }
            strips.cursor(count);
        }

        Factors factors = model.hmm().factors(data.rows(0, count));
        if (stays[state] < 1) {
            Expression one = Expression.literal(1);
            Term stay = model.move(state, state);
            view.formula(
                    "duration",
                    "mean visit to state " + (state + 1),
                    one.over(one.minus(stay)),
                    new Term("now", Ink.PREDICTION, 1 / (1 - stays[state])));
        }
        joint(view, factors, count - 1);
        EmissionFormula.offer(view, model, data, count - 1, state);
        view.claim("lingers", lingers());
        view.readout("visitCount", "Visits", visits).as(Numerals.count(visits));
        view.readout("meanVisit", "Mean visit", count / (double) visits).places(2);
        view.readout("expectedVisit", "Expected, $1/(1−A_{kk})$", expected)
                .places(2)
                .in(Ink.PREDICTION)
                .from("13.74");
        view.offerModel(() -> ModelOffer.of(model.hmm(), data.rows(0, count)));
        Readouts.logLikelihood(view, Filter.logLikelihood(factors));
        view.describe("At step " + count + " the chain is in state " + (state + 1) + ". It has made " + visits
                + " visits, of " + Numerals.fixed(count / (double) visits, 1) + " steps on average.");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(data.table(model), model.table("Model", true));
    }

    /** Whether every state is likelier to stay than to leave, and some state can be left. */
    private boolean lingers() {
        double lowest = 1;
        for (double stay : stays) {
            lowest = Math.min(lowest, stay);
        }
        return lowest > 0.5 && lowest < 1;
    }

    /** Where each visit among the first steps begins, and where the last one ends. */
    private int[] visitStarts(int count) {
        int[] starts = new int[count + 1];
        int visits = 0;
        for (int n = 0; n <= count; n++) {
            if (n == 0 || n == count || data.truth()[n] != data.truth()[n - 1]) {
                starts[visits++] = n;
            }
        }
        return Arrays.copyOf(starts, visits);
    }

    /** Visits by length, against the numbers that (13.74) expects of as many visits to the same states. */
    private void histogram(Scene scene, Box box, int[] starts) {
        double longest = 1;
        for (double stay : stays) {
            longest = stay < 1 ? Math.max(longest, 1 / (1 - stay)) : longest;
        }
        int width = (int) Math.ceil(Math.min(steps(), 4 * longest) / BINS - 1e-6);
        double[] seen = new double[BINS];
        double[] law = new double[BINS];
        double[] middles = new double[BINS];
        double[] visitsTo = new double[stays.length];
        double share = 100.0 / (starts.length - 1);
        for (int v = 1; v < starts.length; v++) {
            int bin = (starts[v] - starts[v - 1] - 1) / width;
            visitsTo[data.truth()[starts[v - 1]]] += share;
            if (bin < BINS) {
                seen[bin] += share;
            }
        }
        for (int bin = 0; bin < BINS; bin++) {
            middles[bin] = (bin + 0.5) * width + 0.5;
            for (int k = 0; k < stays.length; k++) {
                law[bin] += visitsTo[k] * Portable.power(stays[k], bin * width) * (1 - Portable.power(stays[k], width));
            }
        }
        double top = Axis.covering("", seen, law).max() > 60 ? 100 : 60;
        Plot plot = scene.plot(box, Axis.whole("length of visit", 1, BINS * width), Axis.linear("% of visits", 0, top));
        for (int bin = 0; bin < BINS; bin++) {
            plot.pen(VISITS).tint(0.4).rect(middles[bin] - 0.46 * width, 0, middles[bin] + 0.46 * width, seen[bin]);
        }
        plot.pen(GEOMETRIC).width(2).line(middles, law).dots(middles, law, 1.5);
    }

    /** One more step of (13.10), in logarithms. */
    private void joint(View view, Factors factors, int n) {
        if (view.skipsFormula("joint")) {
            return;
        }
        int[] path = Arrays.copyOf(data.truth(), n + 1);
        int k = path[n];
        double[] logEmissions = new double[model.stateCount()];
        factors.evidence().logLikelihoods(n, n + 1, logEmissions);
        Expression arrival = model.start(k).in("ln");
        if (n > 0) {
            double earlier = model.hmm().factors(data.rows(0, n)).logJoint(Arrays.copyOf(path, n));
            arrival = HmmNotation.log("", Ink.TEXT, earlier)
                    .called("ln $p$ up to step " + n)
                    .plus(model.move(path[n - 1], k).in("ln"));
        }
        view.formula(
                "joint",
                "ln $p$ of " + (n == 0 ? "step 1" : "steps 1 to " + (n + 1)),
                arrival.plus(HmmNotation.log("emit." + k, Ink.OBSERVATION, logEmissions[k])
                        .or(Slip.EMISSION_LEFT_OUT, 0)),
                HmmNotation.log("now", Ink.TEXT, factors.logJoint(path)));
    }
}
