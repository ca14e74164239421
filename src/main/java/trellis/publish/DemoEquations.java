package trellis.publish;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import trellis.catalogue.Catalogue;
import trellis.demo.DemoDefinition;
import trellis.plot.Node;
import trellis.publish.tex.Typesetter;

/** Replaces the TeX of the demos' equations with MathML. Each line is a piece, and a narrow panel wraps between them. */
final class DemoEquations {
    private DemoEquations() {}

    static void typeset(Catalogue catalogue, Typesetter typesetter) {
        for (DemoDefinition definition : catalogue.definitions()) {
            for (Node part : definition.contents().children()) {
                if (part.tag().equals("equation")) {
                    String tex = part.words();
                    part.children().clear();
                    tex.lines().forEach(line -> part.add(mathml(typesetter, line)));
                }
            }
        }
    }

    /** The empty group keeps a leading = or + spaced as an operator. */
    private static Node mathml(Typesetter typesetter, String line) {
        return node(Jsoup.parse(typesetter.mathml("{}" + line, false), Parser.xmlParser())
                .child(0));
    }

    private static Node node(Element element) {
        Node node = Node.of(element.tagName());
        element.attributes().forEach(attribute -> node.set(attribute.getKey(), attribute.getValue()));
        for (org.jsoup.nodes.Node child : element.childNodes()) {
            node.add(child instanceof TextNode text ? Node.text(text.getWholeText()) : node((Element) child));
        }
        return node.unset("xmlns");
    }
}
