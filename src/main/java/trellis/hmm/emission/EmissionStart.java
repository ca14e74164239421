package trellis.hmm.emission;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Clustering.Groups;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Rng;

/**
 * Groups of rows, from which a family makes its first guess. Each group also gets about one row's worth of the whole data, so
 * that no variance or needed probability starts at 0; the amount is random, so that no two states start alike.
 */
public final class EmissionStart {
    /** One binary row says little, so rows are pooled into runs of about this many entries. */
    private static final int BITS_PER_RUN = 16;

    private static final int MOST_GROUPS = 1024;

    private final Sequences data;
    private final Family family;
    private final int states;
    private final boolean kMeans;
    private final Rng rng;
    private final int run;
    private final Clustering clustering;

    /** A group for each component of each state. */
    private final Groups groups;

    /** The groups in order of state. */
    private final int[] order;

    /** Groups are found by k-means, or else are single rows drawn at random. */
    public EmissionStart(Family family, int states, Sequences data, boolean kMeans, Rng rng) {
        this.data = data;
        this.family = family;
        this.states = states;
        this.kMeans = kMeans;
        this.rng = rng;
        int longestRun = (int) Math.sqrt(data.rows().numRows / (double) states) + 1;
        int components = family.components();
        Checks.range("components", components, 1, Math.floor(MOST_GROUPS / (double) states));
        family.check(data);
        run = switch (family.kind().support()) {
            // Single symbols have no distances between them, but their shares in a run of steps do.
            case SYMBOLS -> longestRun;
            case BINARY -> Math.min(longestRun, BITS_PER_RUN / data.rows().numCols + 1);
            case COUNTS, REAL -> 1;
        };
        clustering = new Clustering(symbolic() || run > 1 ? runMeans() : data.rows());
        if (clustering.seen.length == 0) {
            throw new InvalidInput(data.timeline().field(), "must have at least one value that is not missing");
        }
        groups = kMeans ? clustering.kMeans(states * components, rng) : clustering.random(states * components, rng);
        order = new int[states * components];
        for (int c = 0; c < order.length; c++) {
            order[c] = c;
        }
        if (components > 1) {
            gatherComponents();
        }
    }

    public Emission emission() {
        return family.kind().starter().apply(this);
    }

    public Family family() {
        return family;
    }

    /** The groups in order of state: component m of state k is group {@code order()[kM + m]}. */
    public int[] order() {
        return order.clone();
    }

    /** The mean of each group, a row each. */
    public DMatrixRMaj means() {
        return groups.means().copy();
    }

    /** The mean of each group with its share of the whole data. For symbols it is the share of each symbol. */
    public DMatrixRMaj blendedMeans() {
        return blend(groups.means(), clustering.whole.means());
    }

    /** The variance of each column in each group with its share of the whole data. A column that has none is refused. */
    public DMatrixRMaj blendedVariances() {
        double[] overall = clustering.whole.variances().data;
        for (int d = 0; d < overall.length; d++) {
            if (!(overall[d] > 1e-290 && overall[d] < 1e290)) {
                throw new InvalidInput(
                        data.timeline().field(),
                        overall[d] == 0
                                ? "must have at least two different values in " + StateTables.column(d)
                                        + ", or a Gaussian has no variance to learn"
                                : "must be rescaled in " + StateTables.column(d)
                                        + ", whose variance a double cannot hold");
            }
        }
        return blend(groups.variances(), clustering.whole.variances());
    }

    /** A random factor near 1, and nearer for k-means, to part states whose groups are alike. */
    public double jitter() {
        return kMeans ? 0.95 + 0.1 * rng.uniform() : 0.5 + rng.uniform();
    }

    /** One more than the number of times that each state's rows are followed by each state's. */
    public DMatrixRMaj moves() {
        return moves(states);
    }

    /** The same count with the groups, in their order, pooled into this many classes. */
    private DMatrixRMaj moves(int classes) {
        int[] classOf = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            classOf[order[i]] = i / (order.length / classes);
        }
        int[] labels = new int[data.rows().numRows];
        Arrays.fill(labels, -1);
        for (int point : clustering.seen) {
            int end = Math.min(labels.length, (point + 1) * run);
            Arrays.fill(labels, point * run, end, classOf[clustering.nearest(point, groups.means())]);
        }
        DMatrixRMaj moves = new DMatrixRMaj(classes, classes);
        Arrays.fill(moves.data, 1);
        for (int n = 1; n < labels.length; n++) {
            if (labels[n - 1] >= 0 && labels[n] >= 0 && !data.timeline().begins(n)) {
                moves.data[labels[n - 1] * classes + labels[n]]++;
            }
        }
        return moves;
    }

    /** A state's components need not be near each other, but they lead on to the same rows: put such groups together. */
    private void gatherComponents() {
        DMatrixRMaj onward = StateTables.normalise(moves(order.length));
        for (int first = 0; first < order.length; first += family.size()) {
            double[] unlikeness = new double[order.length];
            for (int i = 0; i < onward.data.length; i++) {
                unlikeness[i / order.length] +=
                        Math.abs(onward.data[i] - onward.unsafe_get(order[first], i % order.length));
            }
            for (int place = first + 1; place < first + family.size(); place++) {
                for (int other = place + 1; other < order.length; other++) {
                    int group = order[other];
                    if (unlikeness[group] < unlikeness[order[place]]) {
                        order[other] = order[place];
                        order[place] = group;
                    }
                }
            }
        }
    }

    private DMatrixRMaj blend(DMatrixRMaj own, DMatrixRMaj overall) {
        DMatrixRMaj blended = own.copy();
        for (int c = 0; c < own.numRows; c++) {
            double extra = 0.5 + rng.uniform();
            double size = Math.max(1, groups.sizes()[c]);
            for (int d = 0; d < own.numCols; d++) {
                blended.unsafe_set(c, d, (size * own.unsafe_get(c, d) + extra * overall.data[d]) / (size + extra));
            }
        }
        return blended;
    }

    private boolean symbolic() {
        return family.kind().support() == Support.SYMBOLS;
    }

    /** The mean of each run of rows, a symbol counting as a row of zeros with a single 1. */
    private DMatrixRMaj runMeans() {
        DMatrixRMaj rows = data.rows();
        boolean symbols = symbolic();
        int width = symbols ? family.size() : rows.numCols;
        int runs = (rows.numRows + run - 1) / run;
        Checks.fits(data.timeline().field(), (double) runs * width);
        DMatrixRMaj means = new DMatrixRMaj(runs, width);
        DMatrixRMaj entries = new DMatrixRMaj(runs, rows.numCols);
        for (int n = 0; n < rows.numRows; n++) {
            for (int d = 0; d < rows.numCols; d++) {
                double x = rows.unsafe_get(n, d);
                if (x >= 0) {
                    entries.data[n / run * rows.numCols + d]++;
                    means.data[n / run * width + (symbols ? (int) x : d)] += symbols ? 1 : x;
                }
            }
        }
        for (int i = 0; i < means.data.length; i++) {
            // A run with no entry becomes 0/0: missing.
            means.data[i] /= entries.data[symbols ? i / width : i];
        }
        return means;
    }
}
