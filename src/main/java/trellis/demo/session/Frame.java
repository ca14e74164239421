package trellis.demo.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Strings;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Node;

/** A view as markup, ready for the page. It is the one thing that a worker sends back. */
public record Frame(Node node) {
    // Each part is the only child of a child with one of these tags.
    static final String PICTURE = "picture";
    static final String LEGEND = "legend";
    static final String READOUTS = "readouts";
    static final String FORMULA = "formula";
    static final String TOOLS = "tools";
    static final String NUMBERS = "numbers";
    static final String WORKED_OUT = "worked-out";
    static final String DISABLED = "disabled";
    static final String LIMITS = "limits";
    static final String KEY = "key";

    /** Nothing yet. */
    public static Frame blank() {
        return new Frame(Node.of("frame").set("steps", 0)).with(LEGEND, Node.of("div", "legend"));
    }

    /** In place of a picture, the reason that there is none. */
    public static Frame failure(String message) {
        return new Frame(Node.of("frame").set("failure", message));
    }

    /** The same, for a mistake that an editor can point to. */
    public static Frame failure(InvalidInput mistake) {
        return new Frame(Node.of("frame").set("failure", mistake.problem()).set("field", mistake.field()));
    }

    /** Work is still going on. */
    public static Frame working(double progress) {
        return new Frame(Node.of("frame").set("progress", Decimals.fixed(progress, 2)));
    }

    /** The same frame, to be seen only while work goes on for a newer request. */
    public Frame overtaken() {
        return new Frame(node.set("progress", "0"));
    }

    public boolean hasPicture() {
        return node.has("steps");
    }

    public boolean isFailure() {
        return node.has("failure");
    }

    public boolean isWorking() {
        return node.has("progress");
    }

    public InvalidInput failure() {
        return new InvalidInput(node.get("field"), node.get("failure"));
    }

    public String progress() {
        return node.get("progress");
    }

    public int steps() {
        return node.whole("steps");
    }

    public double stepsPerSecond() {
        return Decimals.parse(node.get("rate"));
    }

    public String stepLabel() {
        return node.get("label");
    }

    public String description() {
        return node.get("description");
    }

    /** Whether the figure has a model and data to hand over. */
    public boolean offersModel() {
        return node.has("workbench");
    }

    /** The settings that open it there, if they were asked for. */
    public String workbenchLink() {
        return node.get("workbench");
    }

    /** The model and data as JSON, if they were asked for. */
    public String offer() {
        return node.get("offer");
    }

    /** The link's own title as {@code RichText}, or "". */
    public String title() {
        return node.get("title");
    }

    /** The link's own caption as {@code RichText}, or "". */
    public String caption() {
        return node.get("caption");
    }

    /** A copy, for a picture whose title and caption stand beside it as text. */
    public Frame withoutWords() {
        return new Frame(Node.of("frame")
                .setAll(node)
                .addAll(node.children())
                .unset("title")
                .unset("caption"));
    }

    public boolean isAsking() {
        return find(KEY) != null;
    }

    public boolean hasFormula() {
        return find(FORMULA) != null;
    }

    /** What marks the question that is being asked, if there is one. */
    public @Nullable Node answerKey() {
        return find(KEY);
    }

    /** Whether the question shows its working, and not just its givens. */
    public boolean showsWorking() {
        return node.has("working");
    }

    /** The caption's claims that hold, or null before the first picture. */
    public @Nullable List<String> trueClaims() {
        return node.has("claims") ? Strings.split(node.get("claims"), ',') : null;
    }

    /** Why a parameter's control does not apply, or "". */
    public String whyDisabled(String parameter) {
        return part(DISABLED).get(parameter);
    }

    /** Where a slider now ends, or "" if at its own end. */
    public String limit(String slider) {
        return part(LIMITS).get(slider);
    }

    public Node picture() {
        return part(PICTURE);
    }

    public Node legend() {
        return part(LEGEND);
    }

    public Node readouts() {
        return part(READOUTS);
    }

    public Node formula() {
        return part(FORMULA);
    }

    /** The buttons and editors that belong to this step. */
    public Node tools() {
        return part(TOOLS);
    }

    /** What the button with this key sets, or "" if there is none. */
    public String keyed(String key) {
        for (Node tool : tools().children()) {
            if (tool.get("data-key").equals(key)) {
                return tool.get("data-set");
            }
        }
        return "";
    }

    /** The control of a parameter that others determine, or a gap for it if this frame has none. */
    public Node workedOut(String parameter) {
        for (Node control : part(WORKED_OUT).children()) {
            if (control.get("data-control").equals(parameter)) {
                return control;
            }
        }
        return Node.of("div", "grid");
    }

    /** Whether it was drawn during a drag, with More closed. */
    boolean isFleeting() {
        return node.has("fleeting");
    }

    /** The tables, in the detail asked for. */
    public Node numbers() {
        return part(NUMBERS);
    }

    Frame with(String name, Node part) {
        node.add(Node.of(name).add(part));
        return this;
    }

    /** An empty element stands in for a part that is absent. */
    private Node part(String name) {
        Node part = find(name);
        return part == null ? Node.of("div") : part;
    }

    private @Nullable Node find(String name) {
        for (int i = node.size() - 1; i >= 0; i--) {
            Node holder = node.child(i);
            if (holder.tag().equals(name)) {
                return holder.child(0);
            }
        }
        return null;
    }
}
