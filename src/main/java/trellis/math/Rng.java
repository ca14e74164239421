package trellis.math;

/**
 * The seeded generator: xoshiro128++ (Blackman and Vigna), which needs no {@code long}. Links depend on its exact
 * output, so nothing here may change what a seed draws.
 */
public final class Rng {
    private static final int GOLDEN = 0x9e3779b9;
    private static final int FIRST_BATCH = 8;
    private static final int LARGEST_BATCH = 512;

    private final int[] key;
    // An array, because int fields that use all 32 bits are boxed by JavaScript engines.
    private final int[] state;

    /** Words made ahead. It grows as a stream is used, since many streams give only a few draws. */
    private int[] batch = new int[0];

    private int used;

    public Rng(int seed) {
        this(absorb(new int[] {1, 2, 3, 4}, seed));
    }

    Rng(int[] key) {
        this.key = key;
        this.state = key.clone();
    }

    /** An independent stream, the same however much has been drawn from this one. */
    public Rng stream(String name) {
        return stream(name.hashCode());
    }

    /** The independent stream with this number, such as one for each restart or each step. */
    public Rng stream(int index) {
        return new Rng(absorb(key, index));
    }

    public int nextInt() {
        if (used == batch.length) {
            refill();
        }
        return batch[used++];
    }

    /** Uniform on 0 to bound − 1. */
    public int nextInt(int bound) {
        return (int) (uniform() * bound);
    }

    /** Uniform strictly between 0 and 1, so that its logarithm is finite. */
    public double uniform() {
        double high = nextInt() >>> 6;
        double low = nextInt() >>> 6;
        return (high * 0x1p26 + low + 0.5) * 0x1p-52;
    }

    /** A standard normal draw. */
    public double gaussian() {
        return Ziggurat.draw(nextInt(), this);
    }

    /** Fills {@code into[from..to)} with the draws that {@link #gaussian} would give one by one. */
    public void gaussians(double[] into, int from, int to) {
        for (int i = from; i < to; ) {
            int filled = Ziggurat.drawInsideCores(batch, used, into, i, Math.min(to - i, batch.length - used));
            used += filled;
            i += filled;
            if (i < to) {
                into[i++] = gaussian();
            }
        }
    }

    /** An index below {@code count}, in proportion to {@code weights[offset + index]}, from one uniform draw. */
    public int categorical(double[] weights, int offset, int count) {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += weights[offset + i];
        }
        double remaining = uniform() * total;
        int chosen = 0;
        for (int i = 0; i < count && remaining > 0; i++) {
            if (weights[offset + i] > 0) {
                chosen = i;
                remaining -= weights[offset + i];
            }
        }
        return chosen;
    }

    public int categorical(double[] weights) {
        return categorical(weights, 0, weights.length);
    }

    private void refill() {
        int a = state[0];
        int b = state[1];
        int c = state[2];
        int d = state[3];
        if (batch.length < LARGEST_BATCH) {
            batch = new int[Math.max(FIRST_BATCH, 4 * batch.length)];
        }
        int[] out = batch;
        for (int i = 0; i < out.length; i++) {
            int sum = a + d;
            out[i] = ((sum << 7) | (sum >>> 25)) + a;
            int shifted = b << 9;
            c ^= a;
            d ^= b;
            b ^= c;
            a ^= d;
            c ^= shifted;
            d = (d << 11) | (d >>> 21);
        }
        state[0] = a;
        state[1] = b;
        state[2] = c;
        state[3] = d;
        used = 0;
    }

    private static int[] absorb(int[] key, int word) {
        int[] mixed = key.clone();
        int carry = word;
        for (int i = 0; i < 8; i++) {
            carry = scramble(mixed[i & 3] + carry + GOLDEN);
            mixed[i & 3] = carry;
        }
        return mixed;
    }

    /** MurmurHash3's finaliser, a bijection in which every input bit reaches every output bit. */
    private static int scramble(int x) {
        x = (x ^ (x >>> 16)) * 0x85ebca6b;
        x = (x ^ (x >>> 13)) * 0xc2b2ae35;
        return x ^ (x >>> 16);
    }
}
