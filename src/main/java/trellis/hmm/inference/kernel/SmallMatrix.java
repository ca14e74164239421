package trellis.hmm.inference.kernel;

import static trellis.hmm.inference.kernel.Maxima.HUGE;
import static trellis.hmm.inference.kernel.Maxima.larger;

/** A matrix of up to four rows, which takes no loop. Past the edge of a smaller one, the weights have no effect. */
final class SmallMatrix {
    static final int MOST = 4;

    private final int second;
    private final int third;
    private final boolean hasFourth;

    // A letter for each output, and a digit for each input.
    private final double a0, a1, a2, a3;
    private final double b0, b1, b2, b3;
    private final double c0, c1, c2, c3;
    private final double d0, d1, d2, d3;

    /** {@code nothing} is the weight with which an input has no effect: 0 for sums, and far below any other for maxima. */
    SmallMatrix(int size, MatrixProduct.Weights weights, double nothing) {
        hasFourth = size == MOST;
        third = Math.min(2, size - 1);
        second = Math.min(1, size - 1);
        double[] w = new double[MOST * MOST];
        for (int i = 0; i < w.length; i++) {
            w[i] = i % MOST < size && i / MOST < size ? weights.of(i % MOST, i / MOST) : nothing;
        }
        a0 = w[0];
        a1 = w[1];
        a2 = w[2];
        a3 = w[3];
        b0 = w[4];
        b1 = w[5];
        b2 = w[6];
        b3 = w[7];
        c0 = w[8];
        c1 = w[9];
        c2 = w[10];
        c3 = w[11];
        d0 = w[12];
        d1 = w[13];
        d2 = w[14];
        d3 = w[15];
    }

    void multiply(StateVector vector, StateVector into) {
        double p = vector.a, q = vector.b, r = vector.c;
        double a = p * a0 + q * a1 + r * a2;
        double b = p * b0 + q * b1 + r * b2;
        double c = p * c0 + q * c1 + r * c2;
        if (hasFourth) {
            double s = vector.rest[3];
            a += s * a3;
            b += s * b3;
            c += s * c3;
            into.rest[3] = p * d0 + q * d1 + r * d2 + s * d3;
        }
        into.a = a;
        into.b = b;
        into.c = c;
    }

    /** The product with maxima in place of sums, and sums in place of products. Returns false if an input is huge. */
    boolean maximise(double[] vector, double[] into) {
        double p = vector[0];
        double q = vector[second];
        double r = vector[third];
        if (hasFourth) {
            // Twelve choices without a branch cost more than the branches that are mispredicted.
            double s = vector[3];
            into[0] = Math.max(Math.max(p + a0, q + a1), Math.max(r + a2, s + a3));
            into[1] = Math.max(Math.max(p + b0, q + b1), Math.max(r + b2, s + b3));
            into[2] = Math.max(Math.max(p + c0, q + c1), Math.max(r + c2, s + c3));
            into[3] = Math.max(Math.max(p + d0, q + d1), Math.max(r + d2, s + d3));
            return true;
        }
        double a = larger(p + a0, q + a1);
        double b = larger(p + b0, q + b1);
        if (third == 2) {
            a = larger(a, r + a2);
            b = larger(b, r + b2);
            into[2] = larger(larger(p + c0, q + c1), r + c2);
        }
        into[second] = b;
        into[0] = a;
        return Math.abs(p) + Math.abs(q) + Math.abs(r) < HUGE;
    }
}
