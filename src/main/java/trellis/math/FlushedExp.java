package trellis.math;

/**
 * Many exponentials of numbers at most 0, with the bits of {@link Portable#exp} and no call. One under about 1e-287
 * becomes 0, which spares the processor subnormal numbers. It keeps scratch space, so is not shared.
 */
public final class FlushedExp {
    private static final int BLOCK = 256;

    /** With powers of two looked up 70 places lower, this floor falls on their table's entry of 0. */
    private static final double FLOOR = -660.5;

    private final double[] scales;

    /** For up to about this many at a time. More may be asked for. */
    public FlushedExp(int count) {
        scales = new double[Math.max(1, Math.min(BLOCK, count))];
    }

    /** Writes exp(logs[i] − largest) for i &lt; count. The two arrays may be one. */
    public void apply(double[] logs, int count, double largest, double[] into) {
        double[] scales = this.scales;
        double[] cells = Portable.Tables.TWO_TO_THE_CELL;
        double[] twos = Portable.Tables.TWO_TO_THE;
        // In two passes, because a processor overlaps short chains of operations better than long ones.
        for (int from = 0; from < count; from += scales.length) {
            int size = Math.min(scales.length, count - from);
            for (int i = 0; i < size; i++) {
                double log = logs[from + i] - largest;
                double x = log < FLOOR ? FLOOR : log;
                int n = Portable.cell(x);
                scales[i] = twos[(n >> 7) - 70 + Portable.BIAS] * 0x1p70 * cells[n & (Portable.CELLS - 1)];
                into[from + i] = Portable.pastCell(x);
            }
            for (int i = 0; i < size; i++) {
                double scale = scales[i];
                into[from + i] = Portable.expm1InCell(into[from + i]) * scale + scale;
            }
        }
    }
}
