package trellis.catalogue;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import trellis.demo.DemoDefinition;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** Carries the equations' MathML from the site's build to the command line, which has no typesetter. */
public final class TypesetEquations {
    /** In the built site. */
    public static final String FILE = "equations.txt";

    private TypesetEquations() {}

    /** The file's text, from a catalogue whose equations have been typeset. */
    public static String write(Catalogue typeset) {
        Node all = Node.of("equations");
        forEach(typeset, (name, equation) -> {
            if (!equation.has("lender")) {
                all.add(Node.of("equation").set("name", name).addAll(equation.children()));
            }
        });
        return NodeCodec.encode(all);
    }

    /** Replaces the TeX in a catalogue with the file's MathML. */
    public static void restore(Catalogue catalogue, String file) {
        Map<String, Node> typeset = new HashMap<>();
        NodeCodec.decode(file).children().forEach(equation -> typeset.put(equation.get("name"), equation));
        forEach(catalogue, (name, equation) -> {
            Node mathml = typeset.get(name);
            if (mathml != null) {
                equation.children().clear();
                equation.addAll(mathml.children());
            }
        });
    }

    /** An equation is named for the demo that it belongs to, so a borrowed one is written once. */
    private static void forEach(Catalogue catalogue, BiConsumer<String, Node> action) {
        for (DemoDefinition definition : catalogue.definitions()) {
            for (Node part : definition.contents().children()) {
                if (part.tag().equals("equation")) {
                    action.accept(
                            (part.has("lender") ? part.get("lender") : definition.id()) + "/" + part.get("id"), part);
                }
            }
        }
    }
}
