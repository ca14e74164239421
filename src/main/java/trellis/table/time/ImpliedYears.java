package trellis.table.time;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trellis.table.Answer;

/** Years that a column gives only in part, or not at all, worked out from all its rows. Missing times are NaN. */
public final class ImpliedYears {
    private static final int CENTURY = 100;
    private static final double HALF_YEAR = 183 * Dates.DAY;

    private ImpliedYears() {}

    /**
     * Whether the numbers in a column such as Jan-24 or 1-Jan are years or days; null if the column does not show.
     *
     * @param months the column, read as months of those years
     * @param monthStyle whether it is written as spreadsheets write months
     */
    public static @Nullable Answer numberBesideMonth(double[] months, boolean monthStyle) {
        double[] known = known(months);
        int near = 0;
        int far = 0;
        boolean oneNumber = true;
        boolean oneMonth = true;
        boolean reachesMonthEnd = false;
        for (int i = 1; i < known.length; i++) {
            int month = Dates.month(known[i]);
            int apart = Math.abs(month - Dates.month(known[i - 1]));
            near += apart > 0 && apart <= 6 ? 1 : 0;
            far += apart > 6 ? 1 : 0;
            oneNumber &= year(known[i]) == year(known[0]);
            oneMonth &= apart % 12 == 0;
            reachesMonthEnd |= month / 12 % CENTURY >= 28;
        }
        if (oneNumber) {
            return monthStyle && (far == 0 || near > 11) ? Answer.YEAR_BESIDE_MONTH : Answer.DAY_BESIDE_MONTH;
        } else if (near >= 3 * far) {
            return Answer.YEAR_BESIDE_MONTH;
        }
        return !monthStyle || (reachesMonthEnd && !oneMonth) ? Answer.DAY_BESIDE_MONTH : null;
    }

    /** Moves two-digit years back a century where that keeps the series in one piece, as for 1936 to 1943. */
    public static void chooseCenturies(double[] times) {
        double[] known = known(times);
        boolean[] used = new boolean[CENTURY];
        boolean rises = false;
        boolean falls = false;
        for (int i = 0; i < known.length; i++) {
            used[year(known[i]) - TimeParser.FIRST_SHORT_YEAR] = true;
            rises |= i > 0 && known[i] > known[i - 1];
            falls |= i > 0 && known[i] < known[i - 1];
        }
        if (!rises || !falls) {
            return;
        }
        int first = afterLongestGap(used);
        if (first < 0) {
            followTheRows(times);
            return;
        }
        // The series starts after the gap. If it wraps round from there, that start is a century older.
        int firstUsed = 0;
        while (!used[firstUsed]) {
            firstUsed++;
        }
        for (int i = 0; i < times.length && first > firstUsed; i++) {
            if (!Double.isNaN(times[i]) && year(times[i]) >= TimeParser.FIRST_SHORT_YEAR + first) {
                times[i] = Dates.plusYears(times[i], -CENTURY);
            }
        }
    }

    /** Round the circle of a hundred years, the first in use after the longest run of unused ones; −1 if all are used. */
    private static int afterLongestGap(boolean[] used) {
        int best = -1;
        int longest = 0;
        for (int year = 0; year < CENTURY; year++) {
            int gap = 0;
            while (used[year] && !used[Math.floorMod(year - gap - 1, CENTURY)]) {
                gap++;
            }
            best = gap > longest ? year : best;
            longest = Math.max(longest, gap);
        }
        return best;
    }

    /** For over a century of rows: each year is the nearest to the one above it, and the latest stays where it is. */
    private static void followTheRows(double[] times) {
        int[] centuries = new int[times.length];
        int century = 0;
        int latest = 0;
        for (int i = 0, above = 0; i < times.length; i++) {
            int year = Double.isNaN(times[i]) ? above : year(times[i]);
            century += above == 0 || Math.abs(year - above) <= CENTURY / 2 ? 0 : Integer.signum(above - year);
            centuries[i] = century;
            latest = Math.max(latest, century);
            above = year;
        }
        for (int i = 0; i < times.length; i++) {
            times[i] = Dates.plusYears(times[i], CENTURY * (centuries[i] - latest));
        }
    }

    /** Gives made-up years to dates that have none: a new one each time that rows in order pass the end of December. */
    public static void countYears(double[] times) {
        int direction = direction(known(times));
        int[] years = new int[times.length];
        int passed = 0;
        int first = 1;
        double above = Double.NaN;
        for (int i = 0; i < times.length; i++) {
            if (!Double.isNaN(times[i])) {
                passed += direction * (above - times[i]) > HALF_YEAR ? direction : 0;
                years[i] = passed;
                above = times[i];
                boolean leapDay = Double.isNaN(Dates.plusYears(above, 1));
                first = leapDay ? Math.floorMod(-passed, 4) : first;
            }
        }
        for (int i = 0; i < times.length; i++) {
            times[i] = Dates.plusYears(times[i], first + years[i]);
        }
    }

    /** 1 or −1 if nearly all steps go one way once the turn of the year is allowed for; 0 if the rows are in no order. */
    private static int direction(double[] times) {
        int net = 0;
        int moves = 0;
        for (int i = 1; i < times.length; i++) {
            double step = times[i] - times[i - 1];
            net += step == 0 ? 0 : (step > 0) == (Math.abs(step) <= HALF_YEAR) ? 1 : -1;
            moves += step == 0 ? 0 : 1;
        }
        return 2 * Math.abs(net) > moves ? Integer.signum(net) : 0;
    }

    public static int year(double time) {
        return Dates.month(time) / 12;
    }

    private static double[] known(double[] times) {
        double[] known = new double[times.length];
        int count = 0;
        for (double time : times) {
            known[count] = time;
            count += Double.isNaN(time) ? 0 : 1;
        }
        return Arrays.copyOf(known, count);
    }
}
