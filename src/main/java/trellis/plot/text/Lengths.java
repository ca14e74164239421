package trellis.plot.text;

import org.jspecify.annotations.Nullable;

/** What writing a picture's lengths keeps from frame to frame. Like all drawing, it stays on one thread. */
public final class Lengths {
    /** By tenths of a pixel. The same length is then the same string, which is compared at no cost. */
    private static final @Nullable String[] WRITTEN = new String[12_000];

    private static char[] scratch = {};

    private Lengths() {}

    /** In pixels, from tenths of one. */
    public static String text(int tenths) {
        if (tenths < 0) {
            return "-" + text(-tenths);
        }
        String text = tenths < WRITTEN.length ? WRITTEN[tenths] : null;
        if (text == null) {
            text = tenths % 10 == 0 ? "" + tenths / 10 : tenths / 10 + "." + tenths % 10;
            if (tenths < WRITTEN.length) {
                WRITTEN[tenths] = text;
            }
        }
        return text;
    }

    /** Room for at least this many characters, until the next call. In a browser a new array costs more than filling it. */
    public static char[] scratch(int length) {
        if (scratch.length < length) {
            scratch = new char[2 * length];
        }
        return scratch;
    }
}
