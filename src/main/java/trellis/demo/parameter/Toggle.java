package trellis.demo.parameter;

import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** On or off: 1 or 0 in a link. */
public final class Toggle extends DemoParameter {
    private static final String ALLOWED = "1 or 0";

    public Toggle(Name name, boolean defaultValue) {
        super(name, defaultValue ? "1" : "0");
    }

    public static boolean isOn(String text) {
        boolean on = text.equals("1") || text.equals("true");
        if (!on && !text.equals("0") && !text.equals("false")) {
            throw new InvalidInput("", "must be " + ALLOWED);
        }
        return on;
    }

    public boolean get(Inputs inputs) {
        return isOn(inputs.text(this));
    }

    @Override
    public String type() {
        return "boolean";
    }

    @Override
    public String allowed() {
        return ALLOWED;
    }

    @Override
    public String accept(String text, Inputs inputs) {
        return isOn(text) ? "1" : "0";
    }

    @Override
    public Node control(Inputs inputs) {
        return box("toggle")
                .add(Change.of(this, get(inputs) ? "0" : "1")
                        .button("")
                        .set("role", "switch")
                        .set("aria-label", RichText.plain(label()))
                        .set("aria-checked", get(inputs)));
    }
}
