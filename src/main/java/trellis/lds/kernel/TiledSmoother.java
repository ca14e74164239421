package trellis.lds.kernel;

/** The steps of a {@link SmoothedBelief} back over the records that a {@link CholeskyStep} made. */
class TiledSmoother {
    /** Whether the tiles hold the smoother's present whitened factor F. */
    boolean current;

    private final int m;
    private final TiledMatrix whitened;
    private final TiledMatrix transposed;
    private final TiledMatrix operand;
    private final TiledMatrix product;

    TiledSmoother(int m) {
        this.m = m;
        whitened = new TiledMatrix(m, m).lower();
        transposed = new TiledMatrix(m, m);
        operand = new TiledMatrix(m, m);
        product = new TiledMatrix(m, m);
    }

    /** Replaces F by the Cholesky factor of (Luz F)(Luz F)ᵀ + Lur Lurᵀ, for the record at this place. Unless the tiles are {@link #current}, F is read from {@code factor}. */
    void carry(double[] record, int at, double[] factor) {
        if (!current) {
            transposed.setTransposed(whitened.read(factor, 0, m));
        }
        operand.lower = product.lower = false;
        product.setProduct(operand.read(record, at + m * m, m), transposed);
        whitened.setProduct(whitened.read(record, at + 2 * m * m, m), product, product);
        whitened.factorise();
        transposed.setTransposed(whitened);
        current = true;
    }

    /** Writes Lur, in rows that are {@code step} apart, for the record at this place. */
    void writeRemainder(double[] record, int at, double[] into, int to, int step) {
        TiledMatrix root = new TiledMatrix(m, m).lower().read(record, at + 2 * m * m, m);
        root.factorise();
        root.lower = false;
        root.write(into, to, step);
    }

    void writeWhitened(double[] into) {
        whitened.write(into, 0, m);
    }

    /** Finds S F, for the record at this place. It lasts until the next {@link #carry}. */
    void map(double[] record, int at, boolean triangular) {
        operand.lower = product.lower = triangular;
        product.setProduct(operand.read(record, at, m), transposed);
    }

    void writeMapped(double[] into) {
        product.write(into, 0, m);
    }

    /** Writes (S F)(S F)ᵀ. */
    void writeCovariance(double[] into) {
        product.writeCovariance(into);
    }
}
