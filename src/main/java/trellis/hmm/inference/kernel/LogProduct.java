package trellis.hmm.inference.kernel;

import trellis.math.Portable;

/** The logarithm of a long product, which takes a logarithm only when the product nears the range of a double. */
public final class LogProduct {
    private static final double SMALLEST = 1e-100;

    private double product = 1;
    private double logRest;

    /** Multiplies by factor · exp(logUnit). */
    public void multiply(double factor, double logUnit) {
        logRest += logUnit;
        product *= factor;
        // Two tests, since TeaVM would work "||" out as a number, and then test that.
        if (product < SMALLEST) {
            takeLog();
        } else if (product > 1 / SMALLEST) {
            takeLog();
        }
    }

    public double log() {
        return logRest + Portable.log(product);
    }

    private void takeLog() {
        logRest = log();
        product = 1;
    }
}
