package trellis.demo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trellis.demo.offer.ModelOffer;
import trellis.demo.parameter.DemoParameter;
import trellis.plot.Node;

/** A demo together with the contents of its folder: presets, typeset equations and data files. */
public final class DemoDefinition {
    private interface OfferWriter {
        String write(Supplier<ModelOffer> offer, boolean asLink);
    }

    private final Demo demo;
    private final Node contents;
    private final List<Preset> presets = new ArrayList<>();
    private final List<Preset> blanks = new ArrayList<>();
    private final List<DemoParameter> parameters = new ArrayList<>();

    // The same again, for the hundreds of look-ups in each frame.
    private final DemoParameter[] inOrder;
    private final Map<String, DemoParameter> byName = new LinkedHashMap<>();

    private final OfferWriter offerWriter;

    public DemoDefinition(Demo demo, Node contents) {
        this(
                demo,
                contents,
                (offer, asLink) ->
                        asLink ? offer.get().workbenchLink() : offer.get().json());
    }

    private DemoDefinition(Demo demo, Node contents, OfferWriter offerWriter) {
        this.offerWriter = offerWriter;
        this.demo = demo;
        this.contents = contents;
        parameters.add(Inputs.SEED);
        parameters.addAll(demo.parameters());
        inOrder = new DemoParameter[parameters.size()];
        for (int i = 0; i < inOrder.length; i++) {
            inOrder[i] = parameters.get(i);
            byName.putIfAbsent(inOrder[i].name(), inOrder[i]);
        }
        for (Node child : contents.children()) {
            if (child.tag().equals("preset")) {
                Preset preset = new Preset(child);
                (preset.isBlank() ? blanks : presets).add(preset);
            }
        }
    }

    /** For a page's partial script, which leaves the code that writes models to its worker. */
    public static DemoDefinition partial(Demo demo, Node contents) {
        return new DemoDefinition(demo, contents, (offer, asLink) -> "");
    }

    /** What a figure has offered, as the workbench's link or as JSON; "" if this definition is {@link #partial}. */
    public String write(Supplier<ModelOffer> offer, boolean asLink) {
        return offerWriter.write(offer, asLink);
    }

    public Demo demo() {
        return demo;
    }

    public Node contents() {
        return contents;
    }

    public String id() {
        return contents.get("id");
    }

    public String title() {
        return contents.get("title");
    }

    public List<Preset> presets() {
        return presets;
    }

    /** See {@link Preset#isBlank}. */
    public List<Preset> blanks() {
        return blanks;
    }

    /** The preset or blank with this id or number. */
    public @Nullable Preset preset(String key) {
        for (Preset preset : presets) {
            if (preset.id().equals(key) || preset.field("number").equals(key)) {
                return preset;
            }
        }
        for (Preset blank : blanks) {
            if (blank.id().equals(key)) {
                return blank;
            }
        }
        return null;
    }

    /** The seed, then the demo's own. */
    public List<DemoParameter> parameters() {
        return parameters;
    }

    public @Nullable DemoParameter parameter(String name) {
        return byName.get(name);
    }

    /** The place of one of its parameters. */
    int indexOf(DemoParameter parameter) {
        for (int i = 0; i < inOrder.length; i++) {
            if (inOrder[i] == parameter) {
                return i;
            }
        }
        throw new IllegalArgumentException(parameter.name());
    }

    /** What {@code hide=} may name: every layer and readout, and the parts of the page. */
    public List<String> hideable() {
        return Strings.split(contents.get("hideable") + ",caption,formula,transport,legend,readouts,tabs", ',');
    }

    /** An equation, with its {@code number} and {@code title}, around its MathML. That lender's comes first. */
    public Node equation(String id, String lender) {
        for (Node child : contents.children()) {
            if (child.tag().equals("equation")
                    && child.get("id").equals(id)
                    && child.get("lender").equals(lender)) {
                return child;
            }
        }
        return part("equation", id);
    }

    /** The text of a file that the demo lists from {@code demos/data/}. */
    public String file(String name) {
        return part("file", name).words();
    }

    public boolean hasEquation(String id) {
        return find("equation", id) != null;
    }

    private Node part(String tag, String id) {
        Node part = find(tag, id);
        if (part == null) {
            throw new IllegalArgumentException("demos/" + id() + " has no " + tag + " " + id);
        }
        return part;
    }

    private @Nullable Node find(String tag, String id) {
        for (Node child : contents.children()) {
            if (child.tag().equals(tag) && child.get("id").equals(id)) {
                return child;
            }
        }
        return null;
    }
}
