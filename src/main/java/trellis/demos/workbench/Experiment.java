package trellis.demos.workbench;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demos.workbench.data.SymbolSequences;
import trellis.demos.workbench.data.TypedData;
import trellis.demos.workbench.document.ModelDocument;
import trellis.math.Rng;

/** A model and its data, as a view is given them. */
public record Experiment(Inputs inputs) {
    /** With the constants where their sliders stand. */
    public ModelDocument document() {
        return WorkbenchParameters.document(inputs);
    }

    /** The data as symbols with these names. */
    public TypedData symbols(List<String> names) {
        List<DMatrixRMaj> sequences = SymbolSequences.read(WorkbenchParameters.DATA.get(inputs), names);
        int steps = sequences.isEmpty() ? WorkbenchParameters.LENGTH.get(inputs) : sequences.get(0).numRows;
        return new TypedData(sequences, new DMatrixRMaj(steps, 0));
    }

    /** The data as a table with these columns and inputs. An input that it leaves out is 1 throughout. */
    public TypedData table(List<String> columns, List<String> inputNames) {
        DMatrixRMaj ones = new DMatrixRMaj(WorkbenchParameters.LENGTH.get(inputs), inputNames.size());
        Arrays.fill(ones.data, 1);
        return new TypedData(List.of(), ones);
    }

    /** The stream that data are sampled from. */
    public Rng random() {
        return inputs.random("data");
    }
}
