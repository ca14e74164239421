package trellis.hmm.inference.kernel;

/** A matrix cut into strips of one input by eight outputs, whose eight sums run side by side. */
public final class StripedMatrix implements MatrixProduct {
    private static final int WIDTH = 8;

    /** Weights past the edge of the matrix are 0. JavaScript would keep further fields outside the object, and slower. */
    private static final class Strip {
        final double a, b, c, d, e, f, g, h;

        /** The last strip leads to itself. */
        Strip next = this;

        Strip(double[] w) {
            a = w[0];
            b = w[1];
            c = w[2];
            d = w[3];
            e = w[4];
            f = w[5];
            g = w[6];
            h = w[7];
        }
    }

    private final int size;

    // Even and odd inputs have a list each, so that the processor can follow both at once.
    private final Strip firstEven;
    private final Strip firstOdd;

    public StripedMatrix(int size, Weights weights) {
        this.size = size;
        firstEven = strips(size, weights, 0);
        firstOdd = strips(size, weights, 1);
    }

    /** The strips of every other input, in the order of their use. */
    private static Strip strips(int size, Weights weights, int parity) {
        double[] w = new double[WIDTH];
        Strip head = new Strip(w);
        Strip tail = head;
        for (int out = 0; out < size; out += WIDTH) {
            for (int in = parity; in < size + parity; in += 2) {
                for (int i = 0; i < WIDTH; i++) {
                    w[i] = in < size && out + i < size ? weights.of(in, out + i) : 0;
                }
                tail.next = new Strip(w);
                tail = tail.next;
            }
        }
        return head.next;
    }

    @Override
    public void multiply(double[] vector, double[] into) {
        int last = size - 1;
        Strip even = firstEven;
        Strip odd = firstOdd;
        for (int out = 0; out <= last; out += WIDTH) {
            double a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
            for (int in = 0; in <= last; in += 2, even = even.next, odd = odd.next) {
                double p = vector[in];
                a += p * even.a;
                b += p * even.b;
                c += p * even.c;
                d += p * even.d;
                e += p * even.e;
                f += p * even.f;
                g += p * even.g;
                h += p * even.h;
                double q = vector[in < last ? in + 1 : in];
                a += q * odd.a;
                b += q * odd.b;
                c += q * odd.c;
                d += q * odd.d;
                e += q * odd.e;
                f += q * odd.f;
                g += q * odd.g;
                h += q * odd.h;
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
