package trellis.demos.workbench.equations;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Whole;
import trellis.demos.particle.step.PhaseRows;
import trellis.demos.workbench.NameChoice;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.demos.workbench.document.ModelDocument;
import trellis.expression.Identifiers;
import trellis.math.Checks;

/** What a reader can set in the views of equations. */
final class EquationsParameters {
    static final Whole PARTICLES = new Whole(
            new Name("particles", "Particles $L$", "How many samples stand for the belief. A long series gets fewer."),
            10,
            20_000,
            2000);
    static final NameChoice STATE =
            new NameChoice(new Name("state", "State", "The state that is followed."), 1, EquationsParameters::states);
    static final Whole DOTS = new Whole(
            new Name("dots", "Particles $L$", "How many particles the one-step picture has."),
            2,
            PhaseRows.MOST_DOTS,
            16);
    static final Whole TIME = new Whole(
            new Name("time", "From step $n$", "The step that the one-step picture starts from."),
            1,
            WorkbenchParameters.MOST_STEPS - 1,
            1);
    static final Whole PICK = new Whole(
            new Name("pick", "Particle to follow", "Whose arithmetic the one-step picture shows: 0 is the heaviest."),
            0,
            PhaseRows.MOST_DOTS,
            0);

    static final List<DemoParameter> ALL = List.of(PARTICLES, STATE, DOTS, TIME, PICK);

    private EquationsParameters() {}

    /** The model may have mistakes, so a state's name is whatever stands before its first line's sign. */
    private static List<String> states(ModelDocument document) {
        List<String> names = new ArrayList<>();
        for (String line : document.texts("initial")) {
            String label = document.text(Checks.at("names.states", names.size()));
            String typed = line.trim();
            names.add(label.isEmpty() ? Identifiers.inGreek(typed.substring(0, Identifiers.end(typed, 0))) : label);
        }
        return names;
    }
}
