package trellis.plot;

import org.jspecify.annotations.Nullable;
import trellis.math.Decimals;

/**
 * A style as SVG attributes: a strict content security policy allows no inline styles. Marks that look alike share one
 * set, from frame to frame too, so a mark costs little more than its position to build and to compare.
 */
final class StyleAttributes {
    // The kinds of mark.
    static final int LINE = 0;
    static final int SOLID = 1;
    static final int AREA = 2;
    static final int TEXT = 3;

    // The kinds of line.
    static final int UNBROKEN = 0;
    static final int DASHED = 1;
    static final int DOTTED = 2;

    /** In place of an opacity in hundredths: there is no such attribute. */
    private static final int OPAQUE = 101;

    /** The sets used lately, by their hash. */
    private static final @Nullable Entry[] RECENT = new Entry[1021];

    /** The three numbers say all that the attributes depend on. */
    private record Entry(int choices, int opacities, int tenths, Node attributes) {}

    private StyleAttributes() {}

    /** A node that has the attributes, and must not be changed. */
    @SuppressWarnings("EnumOrdinal") // only to tell inks apart
    static Node of(int mark, Style style) {
        int choices = style.ink.ordinal() << 11
                | mark << 9
                | style.dashes << 7
                | (int) (2 * style.anchor) << 5
                | (style.hollow ? 16 : 0)
                | (style.bold ? 8 : 0)
                | (style.halo ? 4 : 0)
                | (style.seamed ? 2 : 0)
                | (style.width > 0 ? 1 : 0);
        int opacity = hundredths(style.opacity);
        int tint = hundredths(style.tint);
        int opacities = hundredths(style.edge) << 14 | opacity << 7 | tint;
        int tenths = Outline.tenths(mark == TEXT ? style.size : style.lineWidth());
        int slot = (choices + 31 * opacities + 613 * Math.abs(tenths)) % RECENT.length;
        Entry entry = RECENT[slot];
        if (entry == null || entry.choices != choices || entry.opacities != opacities || entry.tenths != tenths) {
            entry = new Entry(choices, opacities, tenths, write(mark, style, opacity, tint));
            RECENT[slot] = entry;
        }
        return entry.attributes;
    }

    private static int hundredths(double opacity) {
        return opacity < 1 ? opacity > 0 ? (int) (100 * opacity + 0.5) : 0 : OPAQUE;
    }

    /** The colour serves a saved file; on a page the class overrides it with the theme's. */
    private static Node write(int mark, Style style, int opacity, int tint) {
        Node node = Node.of("g", style.ink.cssClass()).set("color", style.ink.light());
        if (opacity != OPAQUE) {
            node.set("opacity", Decimals.fixed(opacity / 100.0, 2));
        }
        if (mark == TEXT) {
            return text(node, style);
        }
        node.set("fill", mark == LINE ? "none" : "currentColor");
        return mark == LINE ? stroked(node, style) : mark == AREA ? area(node, style, tint) : node;
    }

    private static Node area(Node area, Style style, int tint) {
        if (style.hollow) {
            area.set("class", style.ink.cssClass() + " hollow").set("fill", Ink.PAPER.light());
        } else if (tint != OPAQUE) {
            area.set("fill-opacity", Decimals.fixed(tint / 100.0, 2));
        }
        if (style.seamed) {
            return rimmed(area, style, "0.7").set("stroke-opacity", "0.7");
        }
        return style.hollow || style.width > 0 ? stroked(area, style) : area;
    }

    private static Node text(Node text, Style style) {
        text.pixels("font-size", style.size);
        if (style.anchor > 0) {
            text.set("text-anchor", style.anchor == 1 ? "end" : "middle");
        }
        if (style.bold) {
            text.set("font-weight", "600");
        }
        return style.halo ? rimmed(text, style, "4").set("paint-order", "stroke") : text;
    }

    private static Node rimmed(Node mark, Style style, String width) {
        return mark.set("class", style.ink.cssClass() + " halo")
                .set("stroke", Ink.PAPER.light())
                .set("stroke-width", width);
    }

    private static Node stroked(Node path, Style style) {
        path.set("stroke", "currentColor").pixels("stroke-width", style.lineWidth());
        if (style.edge < 1) {
            path.set("stroke-opacity", Decimals.fixed(hundredths(style.edge) / 100.0, 2));
        }
        return style.dashes == UNBROKEN ? path : path.set("stroke-dasharray", style.dashes == DASHED ? "5 4" : "0.5 4");
    }
}
