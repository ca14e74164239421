package trellis.plot;

/**
 * A set of marks with an entry in the legend, from which it can be hidden.
 *
 * @param id its name in a link's {@code hide=}
 * @param swatch how the legend pictures it
 * @param keyed whether a printed legend lists it
 */
public record Layer(String id, String label, Ink ink, Swatch swatch, boolean keyed) {
    public Layer(String id, String label, Ink ink, Swatch swatch) {
        this(id, label, ink, swatch, true);
    }

    /** Labels and diagrams explain themselves, and have an entry only so that they can be hidden. */
    public static Layer selfExplaining(String id, String label, Ink ink) {
        return new Layer(id, label, ink, Swatch.ARROW, false);
    }

    /** Pictures for the legend. */
    public enum Swatch {
        LINE,
        DASHED,
        DOTTED,
        DOT,
        RING,
        CROSS,
        AREA,
        LINE_IN_BAND,
        ELLIPSE,
        ARROW,
        /** The first three states' colours side by side. */
        STATES
    }

    /** The swatch as a small picture. */
    public Node picture() {
        Scene scene = new Scene(22, 14);
        Pen pen = scene.pen(ink);
        switch (swatch) {
            case LINE -> pen.width(2).segment(1, 7, 21, 7);
            case DASHED -> pen.dashed().segment(1, 7, 21, 7);
            case DOTTED -> pen.dotted().segment(1, 7, 21, 7);
            case DOT -> pen.dot(11, 7, 3.5);
            case RING -> pen.hollow().dot(11, 7, 3.5);
            case CROSS -> pen.shape(Shape.CROSS).dot(11, 7, 4);
            case AREA -> pen.tint(0.45).rect(1, 2, 21, 12);
            case LINE_IN_BAND -> pen.tint(0.2).rect(1, 1, 21, 13).width(2).segment(2, 7, 20, 7);
            case ELLIPSE -> pen.tint(0.12).width(1.3).ellipse(11, 7, 72, -12, 24);
            case ARROW -> pen.arrow(1, 7, 21, 7);
            case STATES -> {
                for (int k = 0; k < 3; k++) {
                    pen.ink(Ink.state(k)).rect(1 + 7 * k, 2, 7 + 7 * k, 12);
                }
            }
        }
        return scene.svg().set("aria-hidden", true);
    }
}
