package trellis.demos.workbench.hmm;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Result;
import trellis.demo.kit.CategoryNames;
import trellis.demo.parameter.Parameter;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.demos.hmm.lattice.LatticeFigure;
import trellis.demos.workbench.Experiment;
import trellis.demos.workbench.WorkbenchKind;
import trellis.demos.workbench.WorkbenchView;
import trellis.demos.workbench.data.TypedData;
import trellis.format.HmmFormat;
import trellis.format.ModelFile;
import trellis.format.ModelLabels;
import trellis.hmm.Hmm;

/** Hidden Markov models on the workbench. */
public final class HmmKind implements WorkbenchKind {
    private static final WorkbenchView LATTICE = new WorkbenchView(
            "lattice",
            "Lattice",
            "hmm",
            "13.2.2",
            "Each cell needs only the column beside it, so a few small sums cover all $K^N$ paths.",
            List.of(),
            HmmKind::lattice);

    @Override
    public String id() {
        return "hmm";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of();
    }

    @Override
    public List<WorkbenchView> views() {
        return List.of(LATTICE);
    }

    private static Result lattice(Experiment experiment) {
        ModelFile<Hmm> file = HmmFormat.HMM.readFile(experiment.document().file());
        ModelLabels names = file.labels();
        TypedData data = experiment.symbols(names.symbols());
        DMatrixRMaj symbols = data.isSampled()
                ? file.model().sample(data.steps(), experiment.random()).observations()
                : data.observations();
        NamedHmm model =
                new NamedHmm(file.model(), CategoryNames.of(names.states()), CategoryNames.of(names.symbols()));
        return new LatticeFigure(model, new HmmData(symbols), RecursionFormulas.Form.RAW, null);
    }
}
