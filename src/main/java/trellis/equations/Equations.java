package trellis.equations;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/** A state space model as its typed lines, checked and compiled. It never changes, so threads may share it. */
public final class Equations {
    /** In each of the three sections. */
    public static final int MOST_LINES = 50;

    private final Map<String, Double> constants;
    private final List<String> inputs;
    private final Section initial;
    private final Section transition;
    private final Section observation;

    /**
     * @param inputs the names of the columns that {@link #given} will supply
     * @throws InvalidInput naming the line at fault, such as {@code transition[1]}
     */
    public Equations(
            Map<String, Double> constants,
            List<String> inputs,
            List<String> initial,
            List<String> transition,
            List<String> observation) {
        this.constants = new LinkedHashMap<>(constants);
        this.inputs = List.copyOf(inputs);
        this.initial = compile(SectionCompiler.INITIAL, List.of(), initial);
        this.transition = compile(SectionCompiler.TRANSITION, states(), transition);
        this.observation = compile(SectionCompiler.OBSERVATION, states(), observation);
    }

    public Section initial() {
        return initial;
    }

    public Section transition() {
        return transition;
    }

    public Section observation() {
        return observation;
    }

    public Map<String, Double> constants() {
        return new LinkedHashMap<>(constants);
    }

    public List<String> states() {
        return outputs(initial);
    }

    public List<String> columns() {
        return outputs(observation);
    }

    public List<String> inputs() {
        return inputs;
    }

    /** The model for the filters, if it has no inputs. */
    public EquationModel model() {
        if (!inputs.isEmpty()) {
            throw new InvalidInput("inputs", "must be given, since the model uses " + String.join(", ", inputs));
        }
        return new EquationModel(this, new DMatrixRMaj(0, 0));
    }

    /** The model for the filters, with a row of inputs for each step. An input may be NaN where no line needs it. */
    public EquationModel given(DMatrixRMaj rows) {
        if (inputs.isEmpty() && rows.numCols > 0) {
            throw new InvalidInput("inputs", "must be left out, or else named in model.names.inputs");
        }
        Checks.observations("inputs", rows, inputs.size());
        return new EquationModel(this, new DMatrixRMaj(rows));
    }

    /** The lines that give the state at this step, counted from 0. */
    public Section into(int step) {
        return step == 0 ? initial : transition;
    }

    private Section compile(String section, List<String> states, List<String> lines) {
        return new SectionCompiler(section, states, inputs, constants).compile(lines);
    }

    private static List<String> outputs(Section section) {
        List<String> names = new ArrayList<>();
        for (CompiledLine line : section.lines()) {
            if (line.output() >= 0) {
                names.add(line.name());
            }
        }
        return names;
    }
}
