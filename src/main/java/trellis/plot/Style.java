package trellis.plot;

import trellis.plot.text.Lengths;
import trellis.plot.text.RichText;

/** How a pen's marks look, and their SVG elements. */
final class Style {
    Ink ink;
    Shape shape;
    boolean visible = true;
    boolean hollow;
    boolean bold;
    boolean halo;
    boolean seamed;
    double width;
    double opacity = 1;
    double tint = 1;
    double edge = 1;
    double size = 14;

    /** The share of a text's width that lies left of its position. */
    double anchor = 0.5;

    int dashes = StyleAttributes.UNBROKEN;
    String term = "";

    /** The path that an area arrives from, if any. */
    String origin = "";

    Style(Ink ink, Shape shape) {
        this.ink = ink;
        this.shape = shape;
    }

    /** By hand, since cloning is reflective in JavaScript and a frame makes hundreds of copies. */
    Style copy() {
        Style copy = new Style(ink, shape);
        copy.visible = visible;
        copy.hollow = hollow;
        copy.bold = bold;
        copy.halo = halo;
        copy.seamed = seamed;
        copy.width = width;
        copy.opacity = opacity;
        copy.tint = tint;
        copy.edge = edge;
        copy.size = size;
        copy.anchor = anchor;
        copy.dashes = dashes;
        copy.term = term;
        copy.origin = origin;
        return copy;
    }

    double lineWidth() {
        return width > 0 ? width : 1.5;
    }

    Node path(Outline outline, int mark, Node attributes) {
        Node path = named(Node.of("path")).append("d", outline.data());
        return (mark == StyleAttributes.AREA && !origin.isEmpty() ? path.append("data-from", origin) : path)
                .share(attributes);
    }

    Box textBox(double x, double y, String markup) {
        double length = RichText.width(markup, size) * (bold ? 1.06 : 1);
        return new Box(x - anchor * length, y - 0.55 * size, x + (1 - anchor) * length, y + 0.55 * size);
    }

    /** Where text in this box is anchored, in tenths of a pixel. */
    int textX(Box box) {
        return Outline.tenths(box.left() + anchor * box.width());
    }

    int textY(Box box) {
        return Outline.tenths(box.centreY() + 0.32 * size);
    }

    Node text(Box box, String markup) {
        return text(textX(box), textY(box), markup, StyleAttributes.of(StyleAttributes.TEXT, this));
    }

    Node text(int x, int y, String markup, Node attributes) {
        Node text = Node.of("text").append("x", Lengths.text(x)).append("y", Lengths.text(y));
        return RichText.svg(named(text).share(attributes), markup, size);
    }

    private Node named(Node mark) {
        return term.isEmpty() ? mark : mark.append("data-term", term);
    }
}
