package trellis.lds.kernel;

/**
 * Four rows by four columns of a {@link TiledMatrix}. The entries are fields, because WebAssembly checks the bounds of
 * every use of an array. Those past the edge of the matrix are 0.
 */
final class Tile {
    static final int SIDE = 4;

    // A letter for each row, and a digit for each column.
    double a0, a1, a2, a3;
    double b0, b1, b2, b3;
    double c0, c1, c2, c3;
    double d0, d1, d2, d3;

    /** The tile to the right, or at the edge this one. */
    Tile next = this;

    /** The tile below, likewise. */
    Tile below = this;

    /**
     * Becomes base + Σ left rightᵀ, over this many columns of their rows of tiles. Two rows' sums fit in the registers.
     *
     * @param symmetric whether the result is known to be, so that five entries above the diagonal need no sums
     */
    void setProduct(Tile base, Tile left, Tile right, int length, boolean symmetric) {
        double p0 = base.a0, p1 = base.a1, p2 = base.a2, p3 = base.a3;
        double q0 = base.b0, q1 = base.b1, q2 = base.b2, q3 = base.b3;
        Tile l = left, r = right;
        for (int n = symmetric ? length : 0; n > 0; n -= SIDE, l = l.next, r = r.next) {
            p0 += l.a0 * r.a0 + l.a1 * r.a1 + l.a2 * r.a2 + l.a3 * r.a3;
            q0 += l.b0 * r.a0 + l.b1 * r.a1 + l.b2 * r.a2 + l.b3 * r.a3;
            q1 += l.b0 * r.b0 + l.b1 * r.b1 + l.b2 * r.b2 + l.b3 * r.b3;
        }
        for (int n = symmetric ? 0 : length; n > 0; n -= SIDE, l = l.next, r = r.next) {
            p0 += l.a0 * r.a0;
            q0 += l.b0 * r.a0;
            p1 += l.a0 * r.b0;
            q1 += l.b0 * r.b0;
            p2 += l.a0 * r.c0;
            q2 += l.b0 * r.c0;
            p3 += l.a0 * r.d0;
            q3 += l.b0 * r.d0;
            p0 += l.a1 * r.a1;
            q0 += l.b1 * r.a1;
            p1 += l.a1 * r.b1;
            q1 += l.b1 * r.b1;
            p2 += l.a1 * r.c1;
            q2 += l.b1 * r.c1;
            p3 += l.a1 * r.d1;
            q3 += l.b1 * r.d1;
            p0 += l.a2 * r.a2;
            q0 += l.b2 * r.a2;
            p1 += l.a2 * r.b2;
            q1 += l.b2 * r.b2;
            p2 += l.a2 * r.c2;
            q2 += l.b2 * r.c2;
            p3 += l.a2 * r.d2;
            q3 += l.b2 * r.d2;
            p0 += l.a3 * r.a3;
            q0 += l.b3 * r.a3;
            p1 += l.a3 * r.b3;
            q1 += l.b3 * r.b3;
            p2 += l.a3 * r.c3;
            q2 += l.b3 * r.c3;
            p3 += l.a3 * r.d3;
            q3 += l.b3 * r.d3;
        }
        a0 = p0;
        a1 = p1;
        a2 = p2;
        a3 = p3;
        b0 = q0;
        b1 = q1;
        b2 = q2;
        b3 = q3;

        p0 = base.c0;
        p1 = base.c1;
        p2 = base.c2;
        p3 = base.c3;
        q0 = base.d0;
        q1 = base.d1;
        q2 = base.d2;
        q3 = base.d3;
        l = left;
        r = right;
        for (int n = length; n > 0; n -= SIDE, l = l.next, r = r.next) {
            p0 += l.c0 * r.a0;
            q0 += l.d0 * r.a0;
            p1 += l.c0 * r.b0;
            q1 += l.d0 * r.b0;
            p2 += l.c0 * r.c0;
            q2 += l.d0 * r.c0;
            p3 += l.c0 * r.d0;
            q3 += l.d0 * r.d0;
            p0 += l.c1 * r.a1;
            q0 += l.d1 * r.a1;
            p1 += l.c1 * r.b1;
            q1 += l.d1 * r.b1;
            p2 += l.c1 * r.c1;
            q2 += l.d1 * r.c1;
            p3 += l.c1 * r.d1;
            q3 += l.d1 * r.d1;
            p0 += l.c2 * r.a2;
            q0 += l.d2 * r.a2;
            p1 += l.c2 * r.b2;
            q1 += l.d2 * r.b2;
            p2 += l.c2 * r.c2;
            q2 += l.d2 * r.c2;
            p3 += l.c2 * r.d2;
            q3 += l.d2 * r.d2;
            p0 += l.c3 * r.a3;
            q0 += l.d3 * r.a3;
            p1 += l.c3 * r.b3;
            q1 += l.d3 * r.b3;
            p2 += l.c3 * r.c3;
            q2 += l.d3 * r.c3;
            p3 += l.c3 * r.d3;
            q3 += l.d3 * r.d3;
        }
        c0 = p0;
        c1 = p1;
        c2 = p2;
        c3 = p3;
        d0 = q0;
        d1 = q1;
        d2 = q2;
        d3 = q3;
        if (symmetric) {
            a1 = b0;
            a2 = p0;
            a3 = q0;
            b2 = p1;
            b3 = q1;
        }
    }

    /** Becomes this × lowerᵀ, for a lower-triangular tile. */
    void multiplyByTransposed(Tile lower) {
        // Read once, since the browser cannot tell that the two tiles differ.
        double la0 = lower.a0, lb0 = lower.b0, lb1 = lower.b1;
        double lc0 = lower.c0, lc1 = lower.c1, lc2 = lower.c2;
        double ld0 = lower.d0, ld1 = lower.d1, ld2 = lower.d2, ld3 = lower.d3;
        a3 = a0 * ld0 + a1 * ld1 + a2 * ld2 + a3 * ld3;
        a2 = a0 * lc0 + a1 * lc1 + a2 * lc2;
        a1 = a0 * lb0 + a1 * lb1;
        a0 *= la0;
        b3 = b0 * ld0 + b1 * ld1 + b2 * ld2 + b3 * ld3;
        b2 = b0 * lc0 + b1 * lc1 + b2 * lc2;
        b1 = b0 * lb0 + b1 * lb1;
        b0 *= la0;
        c3 = c0 * ld0 + c1 * ld1 + c2 * ld2 + c3 * ld3;
        c2 = c0 * lc0 + c1 * lc1 + c2 * lc2;
        c1 = c0 * lb0 + c1 * lb1;
        c0 *= la0;
        d3 = d0 * ld0 + d1 * ld1 + d2 * ld2 + d3 * ld3;
        d2 = d0 * lc0 + d1 * lc1 + d2 * lc2;
        d1 = d0 * lb0 + d1 * lb1;
        d0 *= la0;
    }

    /** The other may be this one. */
    void setNegated(Tile other) {
        a0 = -other.a0;
        a1 = -other.a1;
        a2 = -other.a2;
        a3 = -other.a3;
        b0 = -other.b0;
        b1 = -other.b1;
        b2 = -other.b2;
        b3 = -other.b3;
        c0 = -other.c0;
        c1 = -other.c1;
        c2 = -other.c2;
        c3 = -other.c3;
        d0 = -other.d0;
        d1 = -other.d1;
        d2 = -other.d2;
        d3 = -other.d3;
    }

    /** The other may be this one. */
    void setTransposed(Tile other) {
        a0 = other.a0;
        b1 = other.b1;
        c2 = other.c2;
        d3 = other.d3;
        double ba = other.b0, ca = other.c0, cb = other.c1, da = other.d0, db = other.d1, dc = other.d2;
        b0 = other.a1;
        c0 = other.a2;
        c1 = other.b2;
        d0 = other.a3;
        d1 = other.b3;
        d2 = other.c3;
        a1 = ba;
        a2 = ca;
        b2 = cb;
        a3 = da;
        b3 = db;
        c3 = dc;
    }

    /**
     * Replaces a covariance by its Cholesky factor, and writes the factor's inverse. A variable with no variance keeps
     * zeros in both. The roots are taken last, so that none waits for another.
     */
    void factorise(Tile inverse) {
        // The covariance is U D Uᵀ, for a lower-triangular U with ones on its diagonal.
        double overA = reciprocal(a0);
        double ba = b0 * overA, ca = c0 * overA, da = d0 * overA;
        b1 -= ba * b0;
        c1 -= ca * b0;
        d1 -= da * b0;
        double overB = reciprocal(b1);
        double cb = c1 * overB, db = d1 * overB;
        c2 = c2 - ca * c0 - cb * c1;
        d2 = d2 - da * c0 - db * c1;
        double overC = reciprocal(c2);
        double dc = d2 * overC;
        d3 = d3 - da * d0 - db * d1 - dc * d2;

        a0 = Math.sqrt(a0);
        b1 = Math.sqrt(b1);
        c2 = Math.sqrt(c2);
        d3 = Math.sqrt(d3);
        double a = a0 * overA, b = b1 * overB, c = c2 * overC, d = reciprocal(d3);
        inverse.a0 = a;
        inverse.b1 = b;
        inverse.c2 = c;
        inverse.d3 = d;
        inverse.a1 = inverse.a2 = inverse.a3 = inverse.b2 = inverse.b3 = inverse.c3 = 0;
        inverse.b0 = -ba * b;
        inverse.c0 = (cb * ba - ca) * c;
        inverse.c1 = -cb * c;
        inverse.d0 = (db * ba - da - dc * (cb * ba - ca)) * d;
        inverse.d1 = (dc * cb - db) * d;
        inverse.d2 = -dc * d;
        b0 *= a;
        c0 *= a;
        d0 *= a;
        c1 *= b;
        d1 *= b;
        d2 *= c;
        a1 = a2 = a3 = b2 = b3 = c3 = 0;
    }

    /** Writes the sum of squares of each row, over this many columns of tiles. */
    void writeSquares(int length, double[] sums, int at) {
        double a = 0, b = 0, c = 0, d = 0;
        Tile t = this;
        for (int n = length; n > 0; n -= SIDE, t = t.next) {
            a += t.a0 * t.a0 + t.a1 * t.a1 + t.a2 * t.a2 + t.a3 * t.a3;
            b += t.b0 * t.b0 + t.b1 * t.b1 + t.b2 * t.b2 + t.b3 * t.b3;
            c += t.c0 * t.c0 + t.c1 * t.c1 + t.c2 * t.c2 + t.c3 * t.c3;
            d += t.d0 * t.d0 + t.d1 * t.d1 + t.d2 * t.d2 + t.d3 * t.d3;
        }
        sums[at] = a;
        sums[at + 1] = b;
        sums[at + 2] = c;
        sums[at + 3] = d;
    }

    /** Takes up to this many rows and columns from an array whose rows are {@code step} apart. */
    void read(double[] values, int at, int step, int rows, int columns) {
        int one = Math.min(1, columns - 1), two = Math.min(2, columns - 1), three = Math.min(3, columns - 1);
        int second = rows > 1 ? at + step : at,
                third = rows > 2 ? second + step : at,
                fourth = rows > 3 ? third + step : at;
        a0 = values[at];
        a1 = values[at + one];
        a2 = values[at + two];
        a3 = values[at + three];
        b0 = values[second];
        b1 = values[second + one];
        b2 = values[second + two];
        b3 = values[second + three];
        c0 = values[third];
        c1 = values[third + one];
        c2 = values[third + two];
        c3 = values[third + three];
        d0 = values[fourth];
        d1 = values[fourth + one];
        d2 = values[fourth + two];
        d3 = values[fourth + three];
        if (rows < SIDE || columns < SIDE) {
            clearPast(rows, columns);
        }
    }

    /** The reverse of {@link #read}. It goes backward, so that true entries overwrite those past the edge. */
    void write(double[] values, int at, int step, int rows, int columns) {
        int one = Math.min(1, columns - 1), two = Math.min(2, columns - 1), three = Math.min(3, columns - 1);
        int second = rows > 1 ? at + step : at,
                third = rows > 2 ? second + step : at,
                fourth = rows > 3 ? third + step : at;
        values[fourth + three] = d3;
        values[fourth + two] = d2;
        values[fourth + one] = d1;
        values[fourth] = d0;
        values[third + three] = c3;
        values[third + two] = c2;
        values[third + one] = c1;
        values[third] = c0;
        values[second + three] = b3;
        values[second + two] = b2;
        values[second + one] = b1;
        values[second] = b0;
        values[at + three] = a3;
        values[at + two] = a2;
        values[at + one] = a1;
        values[at] = a0;
    }

    private void clearPast(int rows, int columns) {
        if (rows <= 1) {
            b0 = b1 = b2 = b3 = 0;
        }
        if (rows <= 2) {
            c0 = c1 = c2 = c3 = 0;
        }
        if (rows <= 3) {
            d0 = d1 = d2 = d3 = 0;
        }
        if (columns <= 1) {
            a1 = b1 = c1 = d1 = 0;
        }
        if (columns <= 2) {
            a2 = b2 = c2 = d2 = 0;
        }
        if (columns <= 3) {
            a3 = b3 = c3 = d3 = 0;
        }
    }

    private static double reciprocal(double value) {
        return value == 0 ? 0 : 1 / value;
    }
}
