package trellis.plot;

import org.jspecify.annotations.Nullable;
import trellis.plot.text.Lengths;

/** An SVG path in pixels. */
public final class Outline {
    /** Far enough outside any picture to be clipped, near enough for renderers to stay exact. */
    private static final double FARTHEST = 1e5;

    /** The most characters in a command with two lengths. */
    private static final int LONGEST_STEP = 20;

    /**
     * One command, or one more point of a curve, in tenths of a pixel. A path is kept as a chain of these, from its end
     * backward, and is written out only if it is drawn.
     *
     * @param command an SVG letter, a space within a curve, or {@link #RING}
     * @param ends whether the pen comes to rest at the point, as it does not at a control point
     */
    record Step(
            char command,
            int x,
            int y,
            boolean ends,
            @Nullable Step before) {}

    /** The two arcs that close a circle, from its leftmost point. The step's x is the radius, and its y the diameter. */
    static final char RING = 'a';

    private @Nullable Step last;
    private int room;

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
        return add('M', x, y, true);
    }

    public Outline lineTo(double x, double y) {
        return add('L', x, y, true);
    }

    /** A stair's rise to the height y at {@code fromX}, where the path stands, and its tread to {@code toX}. */
    public Outline stair(double fromX, double y, double toX) {
        int level = tenths(y);
        last = new Step('H', tenths(toX), level, true, new Step('V', tenths(fromX), level, true, last));
        room += LONGEST_STEP;
        return this;
    }

    public Outline quadTo(double controlX, double controlY, double x, double y) {
        return add('Q', controlX, controlY, false).add(' ', x, y, true);
    }

    public Outline curveTo(double x1, double y1, double x2, double y2, double x, double y) {
        return add('C', x1, y1, false).add(' ', x2, y2, false).add(' ', x, y, true);
    }

    public Outline close() {
        return add('Z', 0, 0, false);
    }

    public Outline circle(double x, double y, double radius) {
        room += 2 * LONGEST_STEP;
        return add('M', x - radius, y, true).add(RING, radius, 2 * radius, false);
    }

    public Outline rect(double left, double top, double right, double bottom) {
        return moveTo(left, top)
                .add('H', right, 0, false)
                .add('V', 0, bottom, false)
                .add('H', left, 0, false)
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

    public boolean isEmpty() {
        Step step = last;
        return step == null || (step.command == 'Z' && step.before == null);
    }

    /** The path as SVG has it. Like the digits of a number, it is written from the right. */
    public String data() {
        char[] text = Lengths.scratch(room);
        int at = room;
        // A cloud's dots mostly share a radius, so the last ring's text is copied.
        Step ring = null;
        int ringStart = 0;
        int ringEnd = 0;
        for (Step step = last; step != null; step = step.before) {
            if (step.command == RING) {
                if (ring != null && ring.x == step.x && ring.y == step.y) {
                    for (int i = ringEnd; i > ringStart; ) {
                        text[--at] = text[--i];
                    }
                } else {
                    ring = step;
                    ringEnd = at;
                    text[--at] = 'Z';
                    at = writeArc(text, writeArc(text, at, step.x, -step.y), step.x, step.y);
                    ringStart = at;
                }
                continue;
            }
            if (step.command == 'H' || step.command == 'V') {
                at = write(text, at, step.command == 'H' ? step.x : step.y);
            } else if (step.command != 'Z') {
                at = write(text, at, step.y);
                text[--at] = ' ';
                at = write(text, at, step.x);
            }
            text[--at] = step.command;
        }
        return new String(text, at, room - at);
    }

    /** About how many commands it has. */
    int length() {
        return room / LONGEST_STEP;
    }

    int hash() {
        int hash = 0;
        for (Step step = last; step != null; step = step.before) {
            hash = 31 * hash + 613 * step.x + step.y;
        }
        return hash;
    }

    /** Whether two chains of steps draw the same path. */
    static boolean isSame(@Nullable Step one, @Nullable Step other) {
        while (one != null && other != null && one.x == other.x && one.y == other.y && one.command == other.command) {
            one = one.before;
            other = other.before;
        }
        return one == null && other == null;
    }

    /** The end of the chain of steps. */
    @Nullable
    Step last() {
        return last;
    }

    /** A length as text, to a tenth of a pixel. */
    public static String pixels(double value) {
        return Lengths.text(tenths(value));
    }

    private Outline add(char command, double x, double y, boolean ends) {
        last = new Step(command, tenths(x), tenths(y), ends, last);
        room += LONGEST_STEP;
        return this;
    }

    static int tenths(double value) {
        return (int)
                (value < 0
                        ? (value > -FARTHEST ? value : -FARTHEST) * 10 - 0.5
                        : (value < FARTHEST ? value : FARTHEST) * 10 + 0.5);
    }

    /** Half a circle, as in "a3 3 0 1 0 6 0". */
    private static int writeArc(char[] text, int end, int radius, int across) {
        int at = end;
        for (int i = 6; i >= 0; i--) {
            at = write(text, at, i < 2 ? radius : i == 3 ? 10 : i == 5 ? across : 0);
            text[--at] = i == 0 ? RING : ' ';
        }
        return at;
    }

    /** Writes a length that ends before this place, and says where it starts. */
    private static int write(char[] text, int end, int tenths) {
        int at = end;
        int size = tenths < 0 ? -tenths : tenths;
        if (size % 10 != 0) {
            text[--at] = (char) ('0' + size % 10);
            text[--at] = '.';
        }
        do {
            size /= 10;
            text[--at] = (char) ('0' + size % 10);
        } while (size >= 10);
        if (tenths < 0) {
            text[--at] = '-';
        }
        return at;
    }
}
