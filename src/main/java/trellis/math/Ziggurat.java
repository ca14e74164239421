package trellis.math;

/** Marsaglia and Tsang's normal sampler. Of one 32-bit word, 7 bits choose the layer and the other 25 the position. */
final class Ziggurat {
    private static final int LAYERS = 128;
    private static final double TAIL_START = 3.442619855899;
    private static final double LAYER_AREA = 9.91256303526217e-3;
    private static final double MARGIN = 1e-9;

    /** Apart, as {@link Portable}'s tables are, so that a draw does not check for them. */
    private static final class Layers {
        static final double[] EDGE = new double[LAYERS + 1];
        static final double[] HEIGHT = new double[LAYERS + 1];

        static {
            EDGE[0] = LAYER_AREA / height(TAIL_START);
            EDGE[1] = TAIL_START;
            for (int i = 2; i < LAYERS; i++) {
                EDGE[i] = Math.sqrt(-2 * Portable.log(LAYER_AREA / EDGE[i - 1] + height(EDGE[i - 1])));
            }
            for (int i = 0; i <= LAYERS; i++) {
                HEIGHT[i] = height(EDGE[i]);
            }
        }
    }

    private Ziggurat() {}

    static double draw(int bits, Rng rng) {
        int layer = bits & (LAYERS - 1);
        double x = position(bits, Layers.EDGE);
        return insideCore(bits, x, Layers.EDGE) ? x : outsideCore(layer, x, rng);
    }

    /** Draws from up to {@code count} words, stopping at one that needs more randomness, and returns how many it drew. */
    static int drawInsideCores(int[] words, int first, double[] into, int to, int count) {
        double[] edges = Layers.EDGE;
        int at = first;
        for (int end = first + count, shift = to - first; at < end; at++) {
            int bits = words[at];
            double x = position(bits, edges);
            if (!insideCore(bits, x, edges)) {
                break;
            }
            into[at + shift] = x;
        }
        return at - first;
    }

    private static double position(int bits, double[] edges) {
        return ((bits >> 6) | 1) * 0x1p-25 * edges[bits & (LAYERS - 1)];
    }

    private static boolean insideCore(int bits, double x, double[] edges) {
        return Math.abs(x) < edges[(bits & (LAYERS - 1)) + 1];
    }

    private static double outsideCore(int layer, double x, Rng rng) {
        if (layer == 0) {
            double beyond;
            do {
                beyond = -Portable.log(rng.uniform()) / TAIL_START;
            } while (-2 * Portable.log(rng.uniform()) < beyond * beyond);
            return x < 0 ? -TAIL_START - beyond : TAIL_START + beyond;
        }
        double floor = Layers.HEIGHT[layer];
        double y = floor + rng.uniform() * (Layers.HEIGHT[layer + 1] - floor);
        // The curve is at floor · eᵗ, and 1 + t ≤ eᵗ ≤ 1/(1 − t) nearly always decides. The margin covers rounding.
        double t = 0.5 * (Layers.EDGE[layer] * Layers.EDGE[layer] - x * x);
        boolean under = y < floor * (1 - MARGIN + t) || (y * (1 - MARGIN - t) < floor && y < height(x));
        return under ? x : rng.gaussian();
    }

    private static double height(double x) {
        return Portable.exp(-0.5 * x * x);
    }
}
