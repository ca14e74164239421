package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Timeline;

/**
 * A working table with a row a step, in small blocks that are made when first needed. Small arrays reuse memory that is
 * already mapped, whereas a large one takes fresh pages, which can cost more than the arithmetic.
 */
public final class BlockTable {
    private static final int MOST_IN_BLOCK = 4096;

    private final double[][] blocks;
    private final int steps;
    private final int width;

    /** A block has 2^shift rows, so that each block of a {@link SlicedPass} lies within one. */
    private final int shift;

    BlockTable(Timeline timeline, int width) {
        timeline.checkTable(width);
        this.width = width;
        steps = timeline.steps();
        int log = Integer.numberOfTrailingZeros(Evidence.BLOCK);
        while (((2 * width) << log) <= MOST_IN_BLOCK) {
            log++;
        }
        shift = log;
        blocks = new double[(steps >> shift) + 1][];
    }

    /** The array that holds a step's row. */
    public double[] block(int step) {
        double[] block = blocks[step >> shift];
        return block == null ? allocate(step) : block;
    }

    /** Where in that array the row starts. */
    public int offset(int step) {
        return (step & ((1 << shift) - 1)) * width;
    }

    private double[] allocate(int step) {
        double[] block = new double[Math.min(1 << shift, steps) * width];
        blocks[step >> shift] = block;
        return block;
    }
}
