package trellis.demo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.plot.Node;

/** One file of a demo's folder: a starting point, with what to look for. Its keys are in docs/adding-demos.md. */
public final class Preset {
    private final Node fields;

    /** Its state, once that has been read: every link is written against it. */
    @Nullable
    State start;

    /** Its words and controls, once they have been read: every frame asks for them. */
    @Nullable
    Presentation presentation;

    Preset(Node fields) {
        this.fields = fields;
    }

    public String id() {
        return fields.get("id");
    }

    public int number() {
        return fields.whole("number");
    }

    /** An empty model to start from. It has no number, and is in neither the gallery nor the notes. */
    public boolean isBlank() {
        return fields.has("blank");
    }

    public String title() {
        return fields.get("title");
    }

    /** As its file has it, with the conditions that {@link Caption} applies. */
    public String caption() {
        return fields.get("caption");
    }

    /** The section of the chapter, such as "13.2.5"; or, if it has no number, its anchor without "sec-". */
    public String section() {
        return fields.get("section");
    }

    /** Which of the demo's pictures it uses. */
    public String figure() {
        return fields.get("figure");
    }

    /** Where it differs from the parameters' defaults, as in a link. */
    public String values() {
        return fields.get("values");
    }

    /** The parameters whose controls are always in view. */
    public List<String> controls() {
        return list("controls");
    }

    /** The parameters whose controls are folded under More. */
    public List<String> more() {
        return list("more");
    }

    /** Any field, including those that only one demo's figures read; "" if absent. */
    public String field(String name) {
        return fields.get(name);
    }

    private List<String> list(String name) {
        return Strings.split(fields.get(name), ',');
    }
}
