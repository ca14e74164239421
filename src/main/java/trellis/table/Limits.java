package trellis.table;

import trellis.math.Decimals;
import trellis.math.InvalidInput;

/** The most that is read. Check a file's size before loading it; the reader checks the rest. */
public final class Limits {
    public static final int BYTES = 100_000_000;
    public static final int ROWS = 5_000_000;
    public static final int COLUMNS = 1000;
    public static final int CELLS = 20_000_000;

    private Limits() {}

    public static void checkSize(double bytes) {
        if (bytes > BYTES) {
            throw new InvalidInput(
                    "",
                    "The file is " + Decimals.plain(Math.ceil(bytes / 1e6)) + " MB, and the limit is "
                            + BYTES / 1_000_000 + " MB.");
        }
    }

    public static void check(double count, int limit, String things) {
        if (count > limit) {
            throw new InvalidInput("", "The data have more than " + limit + " " + things + ", which is the limit.");
        }
    }
}
