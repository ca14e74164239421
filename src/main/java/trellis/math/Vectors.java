package trellis.math;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Ways to make and summarise a plain array of numbers. */
public final class Vectors {
    private Vectors() {}

    public static double[] of(int count, IntToDoubleFunction entry) {
        double[] values = new double[count];
        Arrays.setAll(values, entry);
        return values;
    }

    /** 1, 2, …, count: as the {@code xs} of a line over time, these draw only its first steps. */
    public static double[] oneTo(int count) {
        return of(count, n -> n + 1);
    }

    /** Where the first of the largest values is. */
    public static int argmax(double[] values) {
        return argmax(values, 0, values.length);
    }

    /** The same among {@code count} values, counting from {@code offset}. */
    public static int argmax(double[] values, int offset, int count) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = values[offset + i] > values[offset + best] ? i : best;
        }
        return best;
    }

    public static double largest(double[] values) {
        return values[argmax(values)];
    }

    public static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }

    /** The root mean square difference over the first entries. */
    public static double rmsDifference(double[] one, double[] other, int count) {
        double sum = 0;
        for (int i = 0; i < count; i++) {
            sum += (one[i] - other[i]) * (one[i] - other[i]);
        }
        return Math.sqrt(sum / count);
    }
}
