package trellis.plot;

import trellis.math.Decimals;

/** How a pen's marks look, as SVG attributes: a strict content security policy allows no inline styles. */
final class Style {
    Ink ink = Ink.TEXT;
    Shape shape = Shape.CIRCLE;
    boolean visible = true;
    boolean hollow;
    boolean bold;
    boolean halo;
    double width;
    double opacity = 1;
    double tint = 1;
    double size = 14;

    /** The share of a text's width that lies left of its position. */
    double anchor = 0.5;

    String dashes = "";
    String term = "";

    /** The path that an area arrives from, if any. */
    String origin = "";

    /** By hand, since cloning is reflective in JavaScript and a frame makes hundreds of copies. */
    Style copy() {
        Style copy = new Style();
        copy.ink = ink;
        copy.shape = shape;
        copy.visible = visible;
        copy.hollow = hollow;
        copy.bold = bold;
        copy.halo = halo;
        copy.width = width;
        copy.opacity = opacity;
        copy.tint = tint;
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

    Node line(Outline outline) {
        return stroked(solid(outline).set("fill", "none"));
    }

    Node solid(Outline outline) {
        return element("path").set("d", outline.data()).set("fill", "currentColor");
    }

    Node area(Outline outline) {
        Node area = solid(outline);
        if (!origin.isEmpty()) {
            area.set("data-from", origin);
        }
        if (hollow) {
            area.set("class", ink.cssClass() + " hollow").set("fill", Ink.PAPER.light());
        } else if (tint < 1) {
            area.set("fill-opacity", Decimals.fixed(tint, 2));
        }
        return hollow || width > 0 ? stroked(area) : area;
    }

    Box textBox(double x, double y, String markup) {
        double length = RichText.width(markup, size) * (bold ? 1.06 : 1);
        return new Box(x - anchor * length, y - 0.55 * size, x + (1 - anchor) * length, y + 0.55 * size);
    }

    Node text(Box box, String markup) {
        Node text = element("text")
                .pixels("x", box.left() + anchor * box.width())
                .pixels("y", box.centreY() + 0.32 * size)
                .pixels("font-size", size);
        if (anchor > 0) {
            text.set("text-anchor", anchor == 1 ? "end" : "middle");
        }
        if (bold) {
            text.set("font-weight", 600);
        }
        if (halo) {
            text.set("class", ink.cssClass() + " halo").set("stroke", Ink.PAPER.light());
            text.set("stroke-width", 4).set("paint-order", "stroke");
        }
        return RichText.svg(text, markup, size);
    }

    private Node element(String tag) {
        Node element = ink.element(tag);
        if (opacity < 1) {
            element.set("opacity", Decimals.fixed(opacity, 2));
        }
        return term.isEmpty() ? element : element.set("data-term", term);
    }

    private Node stroked(Node path) {
        path.set("stroke", "currentColor").pixels("stroke-width", lineWidth());
        return dashes.isEmpty() ? path : path.set("stroke-dasharray", dashes);
    }
}
