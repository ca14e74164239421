package trellis.demos.workbench.fit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.api.ConstantsFit;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.PanelGrid;
import trellis.demo.kit.Paragraph;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.Computation;
import trellis.demos.workbench.Experiment;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.demos.workbench.data.DataRefusals;
import trellis.format.Constant;
import trellis.format.Constants;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** The fitted constants, each with its standard error and its likelihood curve. A step picks one for the formulas. */
final class ConstantsFigure implements Result {
    private final FitProblem problem;
    private final Constants given;
    private final List<String> names;
    private final ConstantsFit fit;
    private final double givenLikelihood;
    private final List<LikelihoodCurve> curves = new ArrayList<>();
    private ConstantsFit.@Nullable Estimate estimate;

    ConstantsFigure(Experiment experiment, FitProblem problem) {
        this.problem = problem;
        given = Constants.read(experiment.document().file());
        names = FitView.SELECTION.get(experiment.inputs());
        fit = new ConstantsFit(given, names, problem.logLikelihood());
        givenLikelihood = likelihood(given);
    }

    @Override
    public boolean advance() {
        if (estimate == null && DataRefusals.inDataBox(fit::advance)) {
            return true;
        }
        estimate();
        for (LikelihoodCurve curve : curves) {
            if (curve.advance()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public double progress() {
        return fit.progress();
    }

    @Override
    public int steps() {
        return names.size();
    }

    @Override
    public void show(View view) {
        ConstantsFit.Estimate found = estimate();
        Scene scene = view.scene();
        scene.list(LikelihoodCurve.CURVE, LikelihoodCurve.ESTIMATE);
        String warnings = RichText.literal(String.join(" ", found.warnings()));
        Box where = scene.isLow() || found.warnings().size() > 4
                ? scene.box()
                : Paragraph.above(scene.pen(Ink.ERROR), scene.box(), warnings);
        List<Box> panels = PanelGrid.of(where, curves.size(), 175, curves.size() > 6 ? 90 : 120);
        int first = Math.min((view.step() - 1) / panels.size() * panels.size(), curves.size() - panels.size());
        for (int k = 0; k < panels.size(); k++) {
            curves.get(first + k)
                    .draw(scene, panels.get(k), !problem.sampledData().isEmpty());
        }
        LikelihoodCurve current = curves.get(view.step() - 1);
        view.labelStep("constant " + view.step() + " of " + steps());
        formulas(view, current, found.logLikelihood());
        view.button("Set the sliders to the fit", adoption(found));
        view.offerModel(() -> problem.offer().computing(Computation.FIT).with("learn", names));
        Readouts.logLikelihood(view, givenLikelihood);
        view.readout("fittedLikelihood", "ln $p(X)$ at the fit", found.logLikelihood())
                .places(2)
                .in(Ink.FILTER);
        List<String> sentences = new ArrayList<>();
        for (LikelihoodCurve curve : curves) {
            sentences.add(curve.name() + " = " + curve.estimate());
        }
        view.describe(("The likeliest values are " + String.join(", ", sentences) + ". " + warnings).trim());
    }

    @Override
    public List<DataTable> tables() {
        ConstantsFit.Estimate found = estimate();
        return List.of(new DataTable("The fitted constants", "row", names.size())
                .given()
                .words("constant", names::get)
                .column("slider", k -> curves.get(k).given.value())
                .results()
                .column("fit", found.values())
                .column("standard error", found.standardErrors()));
    }

    private void formulas(View view, LikelihoodCurve curve, double peak) {
        if (!Double.isNaN(curve.error)) {
            Term value = new Term("estimate", Ink.FILTER, curve.value);
            Term error = new Term("error", Ink.FILTER, curve.error);
            view.formula(
                    "interval",
                    "upper end for " + curve.name(),
                    value.plus(Expression.literal(1.96).times(error)),
                    new Term("upper", Ink.TEXT, curve.value + 1.96 * curve.error));
        }
        if (Double.isFinite(givenLikelihood)) {
            // Both are shown to three places, so that their difference can be checked.
            double gain = Decimals.parse(Decimals.fixed(peak, 3)) - Decimals.parse(Decimals.fixed(givenLikelihood, 3));
            view.formula(
                    "improvement",
                    "gain",
                    inPlaces("likelihood", Ink.FILTER, peak).minus(inPlaces("slider", Ink.MUTED, givenLikelihood)),
                    new Term("improvement", Ink.TEXT, gain));
        }
    }

    private static Term inPlaces(String name, Ink ink, double value) {
        return new Term(name, ink, value, Math.max(1, Math.min(15, Decimals.exponent(value, 15) + 4)));
    }

    /** Sampled data would change with the sliders, so they are typed in first. */
    private Change adoption(ConstantsFit.Estimate found) {
        List<String> pairs = new ArrayList<>();
        for (Constant constant : found.constants().all()) {
            pairs.add(constant.name() + ":" + Decimals.significant(constant.value(), 15));
        }
        Change change = Change.of(WorkbenchParameters.CONSTANTS, String.join(",", pairs));
        String data = problem.sampledData();
        return data.isEmpty() || data.length() > WorkbenchParameters.MOST_DATA
                ? change
                : change.and(Change.of(WorkbenchParameters.DATA, data));
    }

    private ConstantsFit.Estimate estimate() {
        if (estimate == null) {
            ConstantsFit.Estimate found = fit.run();
            for (int k = 0; k < names.size(); k++) {
                int index = given.names().indexOf(names.get(k));
                curves.add(new LikelihoodCurve(
                        given.all().get(index),
                        found.values()[k],
                        found.standardErrors()[k],
                        value -> likelihood(found.constants().with(index, value)) - found.logLikelihood()));
            }
            estimate = found;
        }
        return estimate;
    }

    /** NaN where the model is not valid, or the data are impossible. */
    private double likelihood(Constants constants) {
        try {
            return problem.logLikelihood().applyAsDouble(constants);
        } catch (InvalidInput refused) {
            return Double.NaN;
        }
    }
}
