package trellis.particle;

import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Portable;
import trellis.math.Rng;

/** Resamples in O(L): the weights lie end to end, and each of a row of ascending pointers picks the one it falls in. */
public final class Resampler {
    /** L·w this little below a whole number is that number, so that equal weights are copied and not redrawn. */
    private static final double ROUNDING = 1e-9;

    private final Resampling scheme;
    private final int count;
    /** Along a line as long as the number of pointers. Of systematic ones, only the first is held. */
    private final double[] pointers;
    /** How many particles after the first have their offspring begin at each place. Its running sum is the parents. The two places past the end are never read. */
    private final int[] beginnings;

    private int drawn;

    public Resampler(Resampling scheme, int count) {
        Checks.range("particles", count, 1, ParticleSettings.MOST_PARTICLES);
        this.scheme = scheme;
        this.count = count;
        this.pointers = new double[scheme == Resampling.SYSTEMATIC ? 1 : count + 1];
        this.beginnings = new int[count + 2];
    }

    /** The parent of each new particle, in ascending order. The weights need not sum to 1. */
    public int[] parents(double[] weights, Rng rng) {
        Checks.length("weights", weights.length, count);
        double total = 0;
        for (int i = 0; i < count; i++) {
            if (!(weights[i] >= 0)) {
                throw new InvalidInput(Checks.at("weights", i), "must be zero or more");
            }
            total += weights[i];
        }
        Checks.range("weights", total, 1e-300, 1e300);
        int[] parents = new int[count];
        choose(weights, total, rng, parents);
        return parents;
    }

    /** Where the last draw fell along the weights, from 0 to 1. Residual pointers fall along L·w − ⌊L·w⌋ instead. */
    public double[] pointers() {
        double[] shares = new double[drawn];
        for (int j = 0; j < drawn; j++) {
            shares[j] = (scheme == Resampling.SYSTEMATIC ? pointers[0] + j : pointers[j]) / drawn;
        }
        return shares;
    }

    void choose(double[] weights, double total, Rng rng, int[] parents) {
        // Whatever rounding leaves past the end goes to the last particle that has any weight.
        int last = count - 1;
        while (weights[last] == 0) {
            last--;
        }
        if (scheme == Resampling.SYSTEMATIC) {
            evenlySpaced(weights, count / total, last, rng);
        } else if (scheme == Resampling.STRATIFIED) {
            onePerStratum(weights, count / total, last, rng);
        } else {
            independently(weights, count / total, last, rng);
        }
        int[] marks = beginnings;
        for (int j = 0, parent = 0; j < parents.length; j++) {
            parent += marks[j];
            marks[j] = 0;
            parents[j] = parent;
        }
    }

    /** This and the next have no branch that depends on the weights: it would be mispredicted half the time. */
    private void evenlySpaced(double[] weights, double scale, int last, Rng rng) {
        int[] marks = beginnings;
        drawn = count;
        pointers[0] = rng.uniform();
        double reached = 1 - pointers[0];
        for (int i = 0; i < last; i++) {
            reached += weights[i] * scale;
            marks[whole(reached)]++;
        }
    }

    private void onePerStratum(double[] weights, double scale, int last, Rng rng) {
        double[] at = pointers;
        int[] marks = beginnings;
        drawn = count;
        for (int j = 0; j < at.length; j++) {
            at[j] = j + rng.uniform();
        }
        double reached = 0;
        for (int i = 0; i < last; i++) {
            reached += weights[i] * scale;
            int stratum = whole(reached);
            marks[stratum + whole(reached - at[stratum] + 1)]++;
        }
    }

    private void independently(double[] weights, double scale, int last, Rng rng) {
        drawn = count;
        for (int i = 0; i <= last; i++) {
            drawn -= certain(weights[i] * scale);
        }
        // Normalised sums of exponential gaps are sorted uniform draws.
        double[] at = pointers;
        double length = 0;
        for (int j = 0; j <= drawn; j++) {
            length -= Portable.log(rng.uniform());
            at[j] = length;
        }
        for (int j = 0; j < drawn; j++) {
            at[j] *= drawn / length;
        }
        at[drawn] = Double.POSITIVE_INFINITY;
        double reached = 0;
        for (int i = 0, copies = 0, passed = 0; i < last; i++) {
            double expected = weights[i] * scale;
            int certain = certain(expected);
            copies += certain;
            reached += expected - certain;
            while (at[passed] < reached) {
                passed++;
            }
            beginnings[copies + passed]++;
        }
    }

    private static int whole(double place) {
        return Portable.nearest(Math.floor(place));
    }

    private int certain(double expected) {
        return scheme == Resampling.RESIDUAL ? (int) (expected + ROUNDING) : 0;
    }
}
