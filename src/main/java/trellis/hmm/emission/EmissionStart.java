package trellis.hmm.emission;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Clustering.Groups;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * A first guess at an emission, from groups of rows. Each group also gets about one row's worth of the whole data, so
 * that no variance or needed probability starts at 0; the amount is random, so that no two states start alike.
 */
public final class EmissionStart {
    /** One binary row says little, so rows are pooled into runs of about this many entries. */
    private static final int BITS_PER_RUN = 16;

    private static final int MOST_GAUSSIANS = 1024;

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
        int components = 1;
        int length = 1;
        switch (family.kind()) {
            case CATEGORICAL -> {
                // One symbol is no place in a space; the shares of symbols in a run of steps are.
                Categorical.check(data, family.size());
                length = longestRun;
            }
            case BERNOULLI -> {
                Bernoulli.check(data);
                length = Math.min(longestRun, BITS_PER_RUN / data.rows().numCols + 1);
            }
            case POISSON -> Poisson.check(data);
            case GAUSSIAN, GAUSSIAN_MIXTURE -> {
                components = family.size();
                Checks.range("components", components, 1, Math.floor(MOST_GAUSSIANS / (double) states));
            }
        }
        run = length;
        clustering = new Clustering(family.kind() == Family.Kind.CATEGORICAL || run > 1 ? runMeans() : data.rows());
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
        return switch (family.kind()) {
            case CATEGORICAL -> categorical();
            case GAUSSIAN -> gaussian();
            case POISSON -> new Poisson(blend(groups.means(), clustering.whole.means()));
            case BERNOULLI -> new Bernoulli(blend(groups.means(), clustering.whole.means()));
            case GAUSSIAN_MIXTURE -> mixture();
        };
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

    private Categorical categorical() {
        DMatrixRMaj weights = blend(groups.means(), clustering.whole.means());
        for (int i = 0; i < weights.data.length; i++) {
            weights.data[i] *= kMeans ? 0.95 + 0.1 * rng.uniform() : 0.5 + rng.uniform();
        }
        return new Categorical(StateTables.normalise(weights));
    }

    private Gaussian gaussian() {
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
        DMatrixRMaj variances = blend(groups.variances(), clustering.whole.variances());
        DMatrixRMaj[] covariances = new DMatrixRMaj[variances.numRows];
        for (int c = 0; c < covariances.length; c++) {
            covariances[c] = Matrices.diagonal(Matrices.row(variances, c));
        }
        return new Gaussian(groups.means(), covariances);
    }

    private GaussianMixture mixture() {
        DMatrixRMaj weights = new DMatrixRMaj(states, family.size());
        Arrays.fill(weights.data, 1.0 / family.size());
        return GaussianMixture.of(weights, gaussian().relabel(order));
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

    /** The mean of each run of rows, a symbol counting as a row of zeros with a single 1. */
    private DMatrixRMaj runMeans() {
        DMatrixRMaj rows = data.rows();
        boolean symbols = family.kind() == Family.Kind.CATEGORICAL;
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
