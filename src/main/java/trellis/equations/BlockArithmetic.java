package trellis.equations;

import trellis.expression.MathFunction;

/**
 * A function applied to the first entries of arrays, with the bits that it gives one by one. In WebAssembly the time goes
 * on calls and on reading arrays, so the commonest cases have loops of their own.
 */
final class BlockArithmetic {
    private BlockArithmetic() {}

    static void apply(MathFunction function, double[] a, double[] b, int count, double[] into) {
        switch (function) {
            case ADD -> {
                for (int i = 0; i < count; i++) {
                    into[i] = a[i] + b[i];
                }
            }
            case SUBTRACT -> {
                for (int i = 0; i < count; i++) {
                    into[i] = a[i] - b[i];
                }
            }
            case MULTIPLY -> multiply(a, b, count, into);
            case DIVIDE -> {
                for (int i = 0; i < count; i++) {
                    into[i] = a[i] / b[i];
                }
            }
            default -> {
                for (int i = 0; i < count; i++) {
                    into[i] = function.apply(a[i], b[i]);
                }
            }
        }
    }

    /** The same, where every entry of {@code b} is equal. */
    static void applyWithSameSecond(MathFunction function, double[] a, double[] b, int count, double[] into) {
        double number = b[0];
        switch (function) {
            case ADD -> affine(1, a, number, count, into);
            case SUBTRACT -> affine(1, a, -number, count, into);
            case MULTIPLY -> affine(number, a, -0.0, count, into);
            case DIVIDE -> divide(a, number, count, into);
            default -> apply(function, a, b, count, into);
        }
    }

    /** The same, where every entry of {@code a} is equal. */
    static void applyWithSameFirst(MathFunction function, double[] a, double[] b, int count, double[] into) {
        switch (function) {
            case ADD, MULTIPLY -> applyWithSameSecond(function, b, a, count, into);
            case SUBTRACT -> affine(-1, b, a[0], count, into);
            default -> apply(function, a, b, count, into);
        }
    }

    private static void affine(double slope, double[] values, double offset, int count, double[] into) {
        int i = 0;
        for (; i + 3 < count; i += 4) {
            into[i] = slope * values[i] + offset;
            into[i + 1] = slope * values[i + 1] + offset;
            into[i + 2] = slope * values[i + 2] + offset;
            into[i + 3] = slope * values[i + 3] + offset;
        }
        for (; i < count; i++) {
            into[i] = slope * values[i] + offset;
        }
    }

    private static void divide(double[] values, double divisor, int count, double[] into) {
        if (divisor == 2) {
            affine(0.5, values, -0.0, count, into);
            return;
        }
        for (int i = 0; i < count; i++) {
            into[i] = values[i] / divisor;
        }
    }

    private static void multiply(double[] a, double[] b, int count, double[] into) {
        if (a == b) {
            for (int i = 0; i < count; i++) {
                double value = a[i];
                into[i] = value * value;
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            into[i] = a[i] * b[i];
        }
    }
}
