package trellis.plot;

import org.jspecify.annotations.Nullable;

/** An SVG path in pixels. */
public final class Outline {
    /** Far enough outside any picture to be clipped, near enough for renderers to stay exact. */
    private static final double FARTHEST = 1e5;

    /** Lengths as text, by tenths of a pixel, filled in as they are met. Writing numbers is much of a frame's work. */
    private static final @Nullable String[] LENGTHS = new String[16_384];

    /** A point passed through, in tenths of a pixel, reached by a jump or else by drawing. */
    record Stop(int x, int y, boolean jumped, @Nullable Stop before) {}

    private final StringBuilder data = new StringBuilder();
    private @Nullable Stop last;

    // A cloud's dots mostly share a radius.
    private double ringRadius = Double.NaN;
    private String ring = "";

    /** A box with round corners. */
    public static Outline rounded(Box box) {
        double r = Math.min(7, box.height() / 2);
        return new Outline()
                .moveTo(box.left() + r, box.top())
                .lineTo(box.right() - r, box.top())
                .quadTo(box.right(), box.top(), box.right(), box.top() + r)
                .lineTo(box.right(), box.bottom() - r)
                .quadTo(box.right(), box.bottom(), box.right() - r, box.bottom())
                .lineTo(box.left() + r, box.bottom())
                .quadTo(box.left(), box.bottom(), box.left(), box.bottom() - r)
                .lineTo(box.left(), box.top() + r)
                .quadTo(box.left(), box.top(), box.left() + r, box.top())
                .close();
    }

    public Outline moveTo(double x, double y) {
        return visit("M", x, y, true);
    }

    public Outline lineTo(double x, double y) {
        return visit("L", x, y, false);
    }

    public Outline quadTo(double controlX, double controlY, double x, double y) {
        return pair("Q", controlX, controlY).visit(" ", x, y, false);
    }

    public Outline curveTo(double x1, double y1, double x2, double y2, double x, double y) {
        return pair("C", x1, y1).pair(" ", x2, y2).visit(" ", x, y, false);
    }

    public Outline close() {
        data.append("Z");
        return this;
    }

    public Outline circle(double x, double y, double radius) {
        if (radius != ringRadius) {
            String arc = "a" + pixels(radius) + " " + pixels(radius) + " 0 1 0 ";
            ring = arc + pixels(2 * radius) + " 0" + arc + pixels(-2 * radius) + " 0Z";
            ringRadius = radius;
        }
        moveTo(x - radius, y).data.append(ring);
        last = new Stop(tenths(x + radius), tenths(y), false, last);
        return this;
    }

    public Outline rect(double left, double top, double right, double bottom) {
        return moveTo(left, top)
                .number("H", right)
                .number("V", bottom)
                .number("H", left)
                .close();
    }

    /** A triangle with its tip at (x, y), pointing along (dx, dy). */
    public Outline arrowhead(double x, double y, double dx, double dy, double length) {
        double scale = length / Math.max(1e-9, Math.sqrt(dx * dx + dy * dy));
        double backX = x - dx * scale;
        double backY = y - dy * scale;
        double half = 0.4 * scale;
        return moveTo(x, y)
                .lineTo(backX - dy * half, backY + dx * half)
                .lineTo(backX + dy * half, backY - dx * half)
                .close();
    }

    public String data() {
        return data.toString();
    }

    /** The end of the chain of points passed through. */
    @Nullable
    Stop last() {
        return last;
    }

    /** A length as text, to a tenth of a pixel. */
    public static String pixels(double value) {
        return text(tenths(value));
    }

    private static String text(int tenths) {
        boolean listed = tenths >= 0 && tenths < LENGTHS.length;
        String text = listed ? LENGTHS[tenths] : null;
        if (text == null) {
            int size = Math.abs(tenths);
            text = (tenths < 0 ? "-" : "") + size / 10 + (size % 10 == 0 ? "" : "." + size % 10);
            if (listed) {
                LENGTHS[tenths] = text;
            }
        }
        return text;
    }

    private static int tenths(double value) {
        double size = value < 0 ? -value : value;
        int tenths = (int) ((size < FARTHEST ? size : FARTHEST) * 10 + 0.5);
        return value < 0 ? -tenths : tenths;
    }

    private Outline visit(String command, double x, double y, boolean jumped) {
        Stop stop = new Stop(tenths(x), tenths(y), jumped, last);
        last = stop;
        data.append(command).append(text(stop.x)).append(" ").append(text(stop.y));
        return this;
    }

    private Outline pair(String command, double x, double y) {
        return number(command, x).number(" ", y);
    }

    private Outline number(String command, double value) {
        data.append(command).append(pixels(value));
        return this;
    }
}
