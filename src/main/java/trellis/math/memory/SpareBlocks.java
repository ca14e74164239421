package trellis.math.memory;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * The blocks that runs have finished with, up to 32 MB. In a browser, fresh memory costs more than the arithmetic that
 * fills it. A block has one owner at a time, whatever the threads.
 */
final class SpareBlocks {
    /** The numbers in a block. */
    static final int LENGTH = 1 << 14;

    private static final int MOST = 256;
    private static final AtomicReference<@Nullable Stack> SPARE = new AtomicReference<>();

    private static final class Stack {
        final double[] top;
        final @Nullable Stack rest;
        final int height;

        Stack(double[] top, @Nullable Stack rest) {
            this.top = top;
            this.rest = rest;
            height = rest == null ? 1 : rest.height + 1;
        }
    }

    private SpareBlocks() {}

    /** An array of at least this length, with any contents. */
    static double[] take(int length) {
        if (length <= LENGTH / 2 || length > LENGTH) {
            return new double[length];
        }
        Stack spare = SPARE.get();
        return spare != null && SPARE.compareAndSet(spare, spare.rest) ? spare.top : new double[LENGTH];
    }

    /** Takes back an array from {@link #take}, or leaves it to the garbage collector. */
    static void give(double[] block) {
        Stack spare = SPARE.get();
        if (block.length == LENGTH && (spare == null || spare.height < MOST)) {
            SPARE.compareAndSet(spare, new Stack(block, spare));
        }
    }
}
