package trellis.plot;

/** Writes a node as XML, which is also how SVG and MathML stand inside HTML. */
public final class Markup {
    private Markup() {}

    public static String write(Node node) {
        StringBuilder out = new StringBuilder();
        write(node, out);
        return out.toString();
    }

    /** Text made safe to stand in an element or a quoted attribute. */
    public static String escape(String text) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                // XML has no way to write the other control characters.
                default -> out.append(c < ' ' && c != '\n' && c != '\t' ? ' ' : c);
            }
        }
        return out.toString();
    }

    private static void write(Node node, StringBuilder out) {
        if (node.isText()) {
            out.append(escape(node.words()));
            return;
        }
        out.append('<').append(node.tag());
        for (Node.Attribute at = node.firstAttribute(); at != null; at = at.next()) {
            out.append(' ' + at.name() + "=\"" + escape(at.value()) + '"');
        }
        out.append('>');
        for (Node child : node.children()) {
            write(child, out);
        }
        out.append("</").append(node.tag()).append('>');
    }
}
