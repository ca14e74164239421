package trellis.fitting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.fitting.statistics.SampleMoments;

/** A lone value so far from its neighbours that any fit would bend to it. Fits treat it as missing. */
public record Outlier(int row, int column, double value) {
    /** An outlier is this many times further from its neighbours' median than any ordinary value is from theirs. */
    private static final double LEAST_RATIO = 3;

    /** It is also this many times further than the largest change between ordinary values, such as a switch of regime. */
    private static final double LEAST_JUMPS = 1.5;

    /** The last value may begin a new level, and forecasts rest on it, so it must be this many times wilder. */
    private static final double DOUBT_AT_THE_END = 3;

    private static final int NEIGHBOURS = 2;
    private static final int FEWEST_VALUES = 20;

    /** Beyond the first two, at most one value in this many is an outlier: more are a feature of the data. */
    private static final int RARITY = 200;

    /** By column, and then by row. */
    public static List<Outlier> find(Observed data) {
        List<Outlier> outliers = new ArrayList<>();
        for (int d = 0; d < data.columns() && !data.isSymbolic(); d++) {
            double[] values = new double[data.steps()];
            int[] rows = new int[values.length];
            double[] distances = new double[values.length];
            int count = 0;
            for (int s = 0; s < data.sequences().size(); s++) {
                int first = count;
                for (int n = data.start(s); n < data.start(s + 1); n++) {
                    rows[count] = n;
                    values[count] = data.rows().unsafe_get(n, d);
                    count += Double.isNaN(values[count]) ? 0 : 1;
                }
                measure(values, first, count, distances);
            }
            double least = count < FEWEST_VALUES ? Double.NaN : leastWild(values, Arrays.copyOf(distances, count));
            for (int i = 0; i < count; i++) {
                if (distances[i] >= least) {
                    outliers.add(new Outlier(rows[i], d, values[i]));
                }
            }
        }
        return outliers;
    }

    /** Each value's distance from the median of the few round it, itself included, which follows a switch of regime. */
    private static void measure(double[] values, int from, int to, double[] distances) {
        double[] window = new double[Math.min(2 * NEIGHBOURS + 1, to - from)];
        for (int i = from; i < to && window.length > 2; i++) {
            System.arraycopy(
                    values, Math.max(from, Math.min(i - NEIGHBOURS, to - window.length)), window, 0, window.length);
            distances[i] = Math.abs(values[i] - SampleMoments.median(window));
        }
        if (to > from) {
            distances[to - 1] /= DOUBT_AT_THE_END;
        }
    }

    /** The least distance of an outlier; NaN if there is none. */
    private static double leastWild(double[] values, double[] distances) {
        double[] sorted = distances.clone();
        Arrays.sort(sorted);
        for (int wild = 2 + sorted.length / RARITY; wild >= 1; wild--) {
            double least = sorted[sorted.length - wild];
            if (least > LEAST_RATIO * sorted[sorted.length - wild - 1]) {
                double jump = largestJump(values, distances, least);
                if (jump > 0 && least > LEAST_JUMPS * jump) {
                    return least;
                }
            }
        }
        return Double.NaN;
    }

    private static double largestJump(double[] values, double[] distances, double wild) {
        double largest = 0;
        for (int i = 0, last = -1; i < distances.length; i++) {
            if (distances[i] < wild) {
                largest = last < 0 ? 0 : Math.max(largest, Math.abs(values[i] - values[last]));
                last = i;
            }
        }
        return largest;
    }
}
