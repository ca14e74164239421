package trellis.demo.parameter;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** One of a few named options: buttons side by side if they fit, else a menu. */
public final class Choice extends DemoParameter {
    private static final double ROOM = 250;

    private final Choice[] needed;
    private final List<String> ids = new ArrayList<>();
    private final List<String> labels = new ArrayList<>();

    /** Each option's id and then its label. The first is the default. */
    public Choice(Name name, String... options) {
        this(name, new Choice[0], options);
    }

    /** A choice that can leave its default only while {@code needed} is at its own, so the two never clash. */
    public Choice(Name name, Choice needed, String... options) {
        this(name, new Choice[] {needed}, options);
    }

    private Choice(Name name, Choice[] needed, String[] options) {
        super(name, options[0], needed);
        this.needed = needed;
        for (int i = 0; i < options.length; i += 2) {
            ids.add(options[i]);
            labels.add(options[i + 1]);
        }
    }

    public String get(Inputs inputs) {
        return inputs.text(this);
    }

    /** The chosen option's position, from 0. */
    public int index(Inputs inputs) {
        return ids.indexOf(get(inputs));
    }

    public List<String> options() {
        return ids;
    }

    @Override
    public String type() {
        return "choice";
    }

    @Override
    public String allowed() {
        return "one of " + String.join(", ", ids);
    }

    @Override
    public String accept(String text, Inputs inputs) {
        if (!ids.contains(text)) {
            throw refusal();
        }
        for (Choice other : needed) {
            if (!text.equals(defaultText()) && other.index(inputs) > 0) {
                throw new InvalidInput(name(), "needs " + other.name() + "=" + other.defaultText());
            }
        }
        return text;
    }

    @Override
    public String whyFixed(Inputs inputs) {
        for (Choice other : needed) {
            if (other.index(inputs) > 0) {
                return "There is a choice only when " + other.label() + " is " + other.labels.get(0) + ".";
            }
        }
        return "";
    }

    @Override
    public Node control(Inputs inputs) {
        boolean fits = RichText.width(String.join("", labels), 14) + 14 * ids.size() <= ROOM;
        Node options = fits
                ? Node.of("div", "options").set("role", "group").set("aria-label", RichText.plain(label()))
                : field("select", 0, label()).set("value", get(inputs));
        for (int i = 0; i < ids.size(); i++) {
            String id = ids.get(i);
            options.add(
                    fits
                            ? Change.of(this, id).button(labels.get(i)).set("aria-pressed", id.equals(get(inputs)))
                            : Node.of("option").set("value", id).add(RichText.plain(labels.get(i))));
        }
        return box("choice").add(options);
    }
}
