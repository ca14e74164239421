package trellis.demos.workbench;

import java.util.List;
import java.util.function.Function;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demos.workbench.document.ModelDocument;
import trellis.plot.Node;

/** One of the model's states or sensors, chosen by its name. A link holds its place, from 1, which outlasts renaming. */
public final class NameChoice extends DemoParameter {
    private final Function<ModelDocument, List<String>> names;

    public NameChoice(Name name, int defaultPlace, Function<ModelDocument, List<String>> names) {
        super(name, Integer.toString(defaultPlace));
        this.names = names;
    }

    /** From 0. A place past the end means the last. */
    public int index(Inputs inputs) {
        return Math.max(
                        1,
                        Math.min((int) number(inputs.text(this)), names(inputs).size()))
                - 1;
    }

    public Change choose(int index) {
        return Change.of(this, Integer.toString(index + 1));
    }

    @Override
    public String type() {
        return "text";
    }

    @Override
    public String allowed() {
        return "a name in the model, or its place from 1 to " + WorkbenchLimits.COLUMNS;
    }

    @Override
    public String accept(String text, Inputs inputs) {
        double place = Double.isNaN(number(text)) ? names(inputs).indexOf(text) + 1 : number(text);
        if (place < 1 || place > WorkbenchLimits.COLUMNS || place != Math.floor(place)) {
            throw refusal();
        }
        return Integer.toString((int) place);
    }

    @Override
    public String whyFixed(Inputs inputs) {
        return names(inputs).size() > 1 ? "" : "The model has only one.";
    }

    @Override
    public String controlKey(Inputs inputs) {
        return inputs.text(this) + String.join("\n", names(inputs));
    }

    @Override
    public Node control(Inputs inputs) {
        Node menu = field("select", 0, label()).set("value", index(inputs) + 1);
        for (String name : names(inputs)) {
            menu.add(Node.of("option").set("value", menu.size() + 1).add(name));
        }
        return box("choice named").add(menu);
    }

    private List<String> names(Inputs inputs) {
        return names.apply(WorkbenchParameters.MODEL.get(inputs));
    }
}
