package trellis.demos.workbench.hmm;

import java.util.List;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.inference.PosteriorFigure;
import trellis.demos.hmm.lattice.LatticeFigure;
import trellis.demos.hmm.lattice.LatticeParameters;
import trellis.demos.hmm.learning.BaumWelchFigure;
import trellis.demos.hmm.learning.ExpectedCountTables;
import trellis.demos.workbench.Experiment;
import trellis.demos.workbench.WorkbenchKind;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.demos.workbench.WorkbenchView;
import trellis.demos.workbench.WorkerFigure;
import trellis.demos.workbench.document.ModelDocument;
import trellis.demos.workbench.fit.FitView;
import trellis.hmm.Starts;
import trellis.hmm.emission.Families;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Support;
import trellis.hmm.inference.Filter;

/** Hidden Markov models on the workbench. */
public final class HmmKind implements WorkbenchKind {
    private static final WorkbenchView LATTICE = new WorkbenchView(
            "lattice",
            "Lattice",
            "hmm",
            "13.2.2",
            "Each cell needs only the column beside it, so a few small sums cover all $K^N$ paths. [underflow: Raw"
                    + " numbers this small would underflow, so $α$ and $β$ are scaled and Viterbi adds logarithms.]",
            List.of(LatticeParameters.FORM, LatticeParameters.SCORES),
            experiment -> HmmExperiment.show(experiment, HmmKind::lattice));
    private static final WorkbenchView OVER_TIME = new WorkbenchView(
            "posterior",
            "Over time",
            "hmm",
            "13.2.2",
            "The filter $α̂$ knows only the data so far, and $γ$ knows them all. Viterbi picks the one likeliest path.",
            List.of(),
            experiment -> HmmExperiment.show(experiment, HmmKind::overTime));
    private static final WorkbenchView BAUM_WELCH = new WorkbenchView(
            "baum-welch",
            "Baum-Welch",
            "hmm",
            "13.2.1",
            "Each round counts what the model expects to have happened. Those counts, as shares of their rows, are the"
                    + " next model. Press a count for its formula.",
            List.of(HmmViewParameters.START, HmmViewParameters.ROUNDS),
            new WorkerFigure(experiment -> HmmExperiment.show(experiment, HmmKind::baumWelch)));
    private static final WorkbenchView COUNTING = new WorkbenchView(
            "counting",
            "Counting",
            "hmm",
            "13.2.1",
            "When the states are known, learning is counting. The counted model then tags new data. [drawn: These"
                    + " examples were drawn from the model: type your own as word/tag.]",
            List.of(HmmViewParameters.TAGGED, WorkbenchParameters.DATA, HmmViewParameters.PSEUDO_COUNT),
            experiment -> HmmExperiment.show(experiment, CountingFigure::of));
    private static final WorkbenchView FIT = FitView.of("13.2.1", HmmExperiment::fitProblem);

    @Override
    public String id() {
        return "hmm";
    }

    @Override
    public List<DemoParameter> parameters() {
        return HmmViewParameters.ALL;
    }

    @Override
    public List<WorkbenchView> views() {
        return List.of(LATTICE, OVER_TIME, BAUM_WELCH, COUNTING, FIT);
    }

    @Override
    public boolean suits(WorkbenchView view, ModelDocument document) {
        if (FitView.is(view)) {
            return FitView.suits(view, document);
        }
        return !view.id().equals(COUNTING.id()) || emitsSymbols(document);
    }

    @Override
    public boolean isHeavy(WorkbenchView view, Experiment experiment) {
        Inputs inputs = experiment.inputs();
        int typed = WorkbenchParameters.DATA.get(inputs).length() / 2;
        double steps = typed > 0 ? typed : WorkbenchParameters.LENGTH.get(inputs);
        return steps * experiment.document().size("initial") > 15_000;
    }

    private static boolean emitsSymbols(ModelDocument document) {
        boolean symbols = false;
        for (Family.Kind kind : Families.KINDS) {
            symbols |= kind.id().equals(document.text("emission.kind")) && kind.support() == Support.SYMBOLS;
        }
        return symbols;
    }

    private static Result lattice(HmmExperiment experiment) {
        Inputs inputs = experiment.inputs();
        LatticeFigure lattice = new LatticeFigure(
                experiment.model(),
                experiment.chosenSequence(),
                LatticeParameters.form(inputs),
                LatticeParameters.multiplies(inputs),
                null);
        return new FigureWithControls(experiment.amongOthers(lattice), view -> {
            view.claim("underflow", lattice.underflows());
            if (lattice.underflows()) {
                view.disable(LatticeParameters.FORM, "Only scaled values can be written.");
                view.disable(LatticeParameters.SCORES, "Products would underflow.");
            }
        });
    }

    private static Result overTime(HmmExperiment experiment) {
        return experiment.amongOthers(new PosteriorFigure(experiment.model(), experiment.chosenSequence(), null));
    }

    private static Result baumWelch(HmmExperiment experiment) {
        Inputs inputs = experiment.inputs();
        NamedHmm model = experiment.model();
        HmmData data = experiment.data();
        NamedHmm start = model;
        if (HmmViewParameters.START.get(inputs).equals("random")) {
            start = model.with(Starts.random(
                    model.hmm().emission().family(), model.stateCount(), data.sequences(), inputs.random("start")));
        }
        // EM would meet impossible data only later, a round at a time.
        Filter.logLikelihood(start.hmm().factors(data.sequences()));
        ExpectedCountTables counts = new ExpectedCountTables(
                inputs, HmmViewParameters.FROM, HmmViewParameters.TO, HmmViewParameters.EMITTED);
        return new BaumWelchFigure(
                start, data.hasTruth() ? model : null, data, counts, HmmViewParameters.ROUNDS.get(inputs));
    }
}
