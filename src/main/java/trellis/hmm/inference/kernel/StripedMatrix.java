package trellis.hmm.inference.kernel;

/** A matrix cut into strips of two inputs by eight outputs, whose eight sums run side by side. */
final class StripedMatrix implements MatrixProduct {
    private static final int WIDTH = 8;

    /** Weights past the edge of the matrix are 0. */
    private static final class Strip {
        /** The second input, or past the edge the first again. */
        final int second;

        // A letter for each output, and a digit for each input.
        final double a0, b0, c0, d0, e0, f0, g0, h0;
        final double a1, b1, c1, d1, e1, f1, g1, h1;

        /** The last strip leads to itself. */
        Strip next = this;

        Strip(int second, double[] w) {
            this.second = second;
            a0 = w[0];
            b0 = w[1];
            c0 = w[2];
            d0 = w[3];
            e0 = w[4];
            f0 = w[5];
            g0 = w[6];
            h0 = w[7];
            a1 = w[8];
            b1 = w[9];
            c1 = w[10];
            d1 = w[11];
            e1 = w[12];
            f1 = w[13];
            g1 = w[14];
            h1 = w[15];
        }
    }

    private final int size;

    /** Holds no weights, and leads to the strips in the order of their use. */
    private final Strip head;

    StripedMatrix(int size, Weights weights) {
        this.size = size;
        double[] w = new double[2 * WIDTH];
        head = new Strip(0, w);
        Strip tail = head;
        for (int out = 0; out < size; out += WIDTH) {
            for (int in = 0; in < size; in += 2) {
                for (int i = 0; i < w.length; i++) {
                    int input = in + i / WIDTH;
                    int output = out + i % WIDTH;
                    w[i] = input < size && output < size ? weights.of(input, output) : 0;
                }
                tail.next = new Strip(Math.min(in + 1, size - 1), w);
                tail = tail.next;
            }
        }
    }

    @Override
    public void multiply(double[] vector, double[] into) {
        int last = size - 1;
        Strip strip = head.next;
        for (int out = 0; out <= last; out += WIDTH) {
            double a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
            for (int in = 0; in <= last; in += 2, strip = strip.next) {
                double p = vector[in];
                a += p * strip.a0;
                b += p * strip.b0;
                c += p * strip.c0;
                d += p * strip.d0;
                e += p * strip.e0;
                f += p * strip.f0;
                g += p * strip.g0;
                h += p * strip.h0;
                double q = vector[strip.second];
                a += q * strip.a1;
                b += q * strip.b1;
                c += q * strip.c1;
                d += q * strip.d1;
                e += q * strip.e1;
                f += q * strip.f1;
                g += q * strip.g1;
                h += q * strip.h1;
            }
            // Last first, so that the true last output overwrites those past the edge.
            into[Math.min(out + 7, last)] = h;
            into[Math.min(out + 6, last)] = g;
            into[Math.min(out + 5, last)] = f;
            into[Math.min(out + 4, last)] = e;
            into[Math.min(out + 3, last)] = d;
            into[Math.min(out + 2, last)] = c;
            into[Math.min(out + 1, last)] = b;
            into[out] = a;
        }
    }
}
