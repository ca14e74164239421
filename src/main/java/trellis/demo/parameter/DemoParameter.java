package trellis.demo.parameter;

import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** Something that a reader can set. Its value is kept as the text that stands in a link. */
public abstract class DemoParameter {
    /** The class of a control that only holds others, each of which takes its own place on the page. */
    public static final String SEVERAL = "several";

    private final Name name;
    private final String defaultText;
    private final DemoParameter[] sources;

    /** Changing any of the sources returns this parameter to its default. */
    protected DemoParameter(Name name, String defaultText, DemoParameter... sources) {
        this.name = name;
        this.defaultText = defaultText;
        this.sources = sources;
    }

    public final String name() {
        return name.key();
    }

    public final String label() {
        return name.label();
    }

    public final String help() {
        return name.help();
    }

    public final String defaultText() {
        return defaultText;
    }

    public final boolean isClearedBy(DemoParameter changed) {
        for (DemoParameter source : sources) {
            if (source == changed) {
                return true;
            }
        }
        return false;
    }

    /** Its kind, for the catalogue. */
    public abstract String type();

    /** The values it takes, in words that follow "must be". */
    public abstract String allowed();

    /**
     * The one way of writing the value that this text gives.
     *
     * @throws InvalidInput if it gives none
     */
    public abstract String accept(String text, Inputs inputs);

    /** Its whole text once a field of its control, numbered by {@code data-cell}, says this. */
    public String typed(Inputs inputs, int cell, String text) {
        return text;
    }

    /** Its whole text once a handle has dragged a cell to this value, or as near as it may go. */
    public String dragged(Inputs inputs, int cell, double value) {
        return Decimals.plain(value);
    }

    /** Whether its control shows what other parameters give. That may be slow, so the control comes with the frame. */
    public boolean isWorkedOut(Inputs inputs) {
        return false;
    }

    /** Why other parameters leave it nothing to choose, as a sentence, or "". */
    public String whyFixed(Inputs inputs) {
        return "";
    }

    /** All that its control depends on, besides the preset. The control is made again only when this changes. */
    public String controlKey(Inputs inputs) {
        return inputs.text(this);
    }

    public abstract Node control(Inputs inputs);

    /** A number as people type it: with a decimal point or comma, or as a fraction. NaN if it is not one. */
    public static double number(String typed) {
        String text = typed.trim().replace(',', '.');
        int bar = text.indexOf('/');
        double value = bar < 0
                ? Decimals.parse(text)
                : Decimals.parse(text.substring(0, bar).trim())
                        / Decimals.parse(text.substring(bar + 1).trim());
        return Double.isFinite(value) ? value : Double.NaN;
    }

    protected final InvalidInput refusal() {
        return new InvalidInput(name(), "must be " + allowed());
    }

    /** The box that holds a control, starting with its label. */
    protected final Node box(String classes) {
        return box(classes, label());
    }

    protected final Node box(String classes, String words) {
        Node label = RichText.html(Node.of("span", "name").set("title", RichText.plain(help())), words);
        return Node.of("div", "control " + classes).set("data-control", name()).add(label);
    }

    /** The control of a parameter that is set in the picture. */
    final Node clearButton(Inputs inputs) {
        return box("field")
                .add(Change.of(this, "")
                        .button("Clear")
                        .flag("disabled", inputs.text(this).isEmpty()));
    }

    protected final Node field(String tag, int cell, String spokenName) {
        return Node.of(tag).set("name", name()).set("data-cell", cell).set("aria-label", RichText.plain(spokenName));
    }

    /** Text, not a number input: those refuse fractions and silently drop what they cannot read. */
    protected final Node numberField(int cell, String spokenName, String value) {
        return field("input", cell, spokenName)
                .set("class", "number")
                .set("autocomplete", "off")
                .set("value", value);
    }
}
