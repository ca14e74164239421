package trellis.table.column;

import java.util.ArrayList;
import java.util.List;
import trellis.math.Decimals;

/** Finds the numbers, such as −999, that instruments and archives write where there is no reading. */
final class Sentinels {
    /** The ends of 16-bit and 32-bit whole numbers, and codes that weather services use. */
    private static final List<String> KNOWN =
            List.of("32767", "32768", "65535", "2147483647", "2147483648", "6999", "7777", "8888", "888", "777");

    /** Climate files fill their gaps with huge numbers, such as 1e20 or 9.96921e36. */
    private static final double HUGE = 1e20;

    private static final int MOST = 3;

    private Sentinels() {}

    /** The lowest and highest values that look like codes and lie apart from the rest. */
    static List<Double> in(double[] values) {
        List<Double> found = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            List<Double> codes = new ArrayList<>(found);
            for (int i = 0; i < MOST; i++) {
                double extreme = extreme(values, side, codes);
                int count = count(values, extreme);
                if (!looksLikeCode(extreme, count) || extreme * side <= 0) {
                    break;
                }
                codes.add(extreme);
                if (liesApart(extreme, extreme(values, side, codes), extreme(values, -side, codes), values)) {
                    found = new ArrayList<>(codes);
                }
            }
        }
        return found;
    }

    /** A lone 99 or 999 is as likely a wild reading, which the models point out. */
    private static boolean looksLikeCode(double value, int count) {
        double size = Math.abs(value);
        String digits = Decimals.plain(size).replace(".", "");
        boolean nines = size >= 9 && digits.replace("9", "").isEmpty();
        if (size >= HUGE || KNOWN.contains(digits)) {
            return size >= 6999 || value < 0;
        } else if (value > 0) {
            return nines && size >= 99 && (count > 1 || (digits.length() > 3 && size >= 999));
        }
        boolean round = size == 1 || (size >= 100 && size % 100 == 0);
        return (nines && (size >= 99 || count > 1)) || (round && count > 1);
    }

    /** Further from the rest than they are from each other; or the only negative among quantities. */
    private static boolean liesApart(double code, double nearest, double farthest, double[] values) {
        double distance = Math.abs(code - nearest);
        double range = Math.abs(nearest - farthest);
        if (Math.abs(code) >= HUGE) {
            return Math.abs(code) > 1e6 * Math.abs(nearest);
        } else if (code == -1) {
            return nearest >= 0 && range > 1 && (distance > range / 2 || !allWhole(values));
        }
        return (distance > range && (range > 0 || Math.abs(code) > 99)) || (code < 0 && nearest >= 0 && range > 0);
    }

    /** The highest value for a side of 1, the lowest for −1, but for some; NaN if there is none. */
    private static double extreme(double[] values, int side, List<Double> except) {
        double extreme = Double.NaN;
        for (double value : values) {
            if (!Double.isNaN(value) && !(side * value <= side * extreme) && !except.contains(value)) {
                extreme = value;
            }
        }
        return extreme;
    }

    private static int count(double[] values, double wanted) {
        int count = 0;
        for (double value : values) {
            count += value == wanted ? 1 : 0;
        }
        return count;
    }

    private static boolean allWhole(double[] values) {
        for (double value : values) {
            if (value > Math.floor(value)) {
                return false;
            }
        }
        return true;
    }
}
