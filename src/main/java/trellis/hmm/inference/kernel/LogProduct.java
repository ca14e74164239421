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
        if (product < SMALLEST || product > 1 / SMALLEST) {
            logRest += Portable.log(product);
            product = 1;
        }
    }

    public double log() {
        return logRest + Portable.log(product);
    }
}
