package trellis.demos.workbench.fit;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.expression.Identifiers;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** Some of the model's constants, by name. Names that the model has lost are passed over, and none means all. */
final class ConstantSelection extends DemoParameter {
    private static final int LONGEST = 3000;

    ConstantSelection(Name name) {
        super(name, "");
    }

    /** In the model's order. */
    List<String> get(Inputs inputs) {
        List<String> named = Strings.split(inputs.text(this), ',');
        List<String> chosen = new ArrayList<>(all(inputs));
        chosen.removeIf(name -> Identifiers.indexOf(named, name) < 0);
        return chosen.isEmpty() ? all(inputs) : chosen;
    }

    @Override
    public String type() {
        return "text";
    }

    @Override
    public String allowed() {
        return "names of the model’s constants, with commas between them";
    }

    @Override
    public String accept(String text, Inputs inputs) {
        if (text.length() > LONGEST) {
            throw refusal();
        }
        return String.join(",", Strings.split(text, ','));
    }

    @Override
    public String whyFixed(Inputs inputs) {
        return all(inputs).size() > 1 ? "" : "The model has only one constant.";
    }

    @Override
    public String controlKey(Inputs inputs) {
        return inputs.text(this) + " " + String.join(",", all(inputs));
    }

    @Override
    public Node control(Inputs inputs) {
        List<String> chosen = get(inputs);
        Node buttons = Node.of("div", "options").set("role", "group").set("aria-label", "Constants to fit");
        for (String name : all(inputs)) {
            List<String> toggled = new ArrayList<>(chosen);
            if (!toggled.remove(name)) {
                toggled.add(name);
            }
            buttons.add(Change.of(this, String.join(",", toggled))
                    .button(RichText.literal(Identifiers.inGreek(name)))
                    .set("aria-pressed", chosen.contains(name)));
        }
        return box("choice some").add(buttons);
    }

    private static List<String> all(Inputs inputs) {
        return WorkbenchParameters.MODEL.get(inputs).keys("constants");
    }
}
