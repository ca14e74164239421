package trellis.plot;

/** The forms of a point, so that colour is never the only cue. */
public enum Shape {
    CIRCLE,
    SQUARE(-0.88, -0.88, 0.88, -0.88, 0.88, 0.88, -0.88, 0.88),
    TRIANGLE(0, -1.3, 1.15, 0.8, -1.15, 0.8),
    DIAMOND(0, -1.25, 1.25, 0, 0, 1.25, -1.25, 0),
    WEDGE(0, 1.3, 1.15, -0.8, -1.15, -0.8),
    STAR(0, -1.5, 0.45, -0.45, 1.5, 0, 0.45, 0.45, 0, 1.5, -0.45, 0.45, -1.5, 0, -0.45, -0.45),
    RIGHT(1.3, 0, -0.8, 1.15, -0.8, -1.15),
    LEFT(-1.3, 0, 0.8, 1.15, 0.8, -1.15),
    HOURGLASS(-1.1, -1.1, 1.1, -1.1, -1.1, 1.1, 1.1, 1.1),
    BOW_TIE(-1.1, -1.1, -1.1, 1.1, 1.1, -1.1, 1.1, 1.1),
    UPRIGHT(-0.5, -1.4, 0.5, -1.4, 0.5, 1.4, -0.5, 1.4),
    FLAT(-1.4, -0.5, 1.4, -0.5, 1.4, 0.5, -1.4, 0.5),
    CROSS(
            0, -0.35, 0.8, -1.15, 1.15, -0.8, 0.35, 0, 1.15, 0.8, 0.8, 1.15, 0, 0.35, -0.8, 1.15, -1.15, 0.8, -0.35, 0,
            -1.15, -0.8, -0.8, -1.15);

    private static final Shape[] ALL = values();

    @SuppressWarnings("ImmutableEnumChecker") // private and never written
    private final double[] corners;

    Shape(double... corners) {
        this.corners = corners;
    }

    /** The shape of state k, counted from 0. */
    public static Shape state(int k) {
        return ALL[k % Ink.STATE_COLOURS];
    }

    void trace(Outline outline, double x, double y, double radius) {
        if (corners.length == 0) {
            outline.circle(x, y, radius);
            return;
        }
        outline.moveTo(x + radius * corners[0], y + radius * corners[1]);
        for (int i = 2; i < corners.length; i += 2) {
            outline.lineTo(x + radius * corners[i], y + radius * corners[i + 1]);
        }
        outline.close();
    }
}
