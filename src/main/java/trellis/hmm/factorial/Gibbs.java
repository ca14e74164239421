package trellis.hmm.factorial;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Lattice;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/**
 * Blocked Gibbs sampling: a sweep redraws each chain's whole path given the others', in O(N·M·K²). It is right in the
 * long run, but with little noise it seldom passes between explanations that differ in two chains at once.
 */
public final class Gibbs {
    private final ChainResiduals residuals;
    private final Rng rng;
    private final int burnIn;
    private final DMatrixRMaj[] averages;
    private int sweeps;

    /** The first {@code burnIn} sweeps are left out of the average. */
    public Gibbs(Factorial model, DMatrixRMaj observations, int burnIn, Rng rng) {
        this.rng = rng;
        this.burnIn = burnIn;
        averages = ChainResiduals.prior(model, observations.numRows);
        residuals = new ChainResiduals(model, observations, averages);
    }

    public void sweep() {
        double weight = 1.0 / Math.max(1, ++sweeps - burnIn);
        for (int m = 0; m < averages.length; m++) {
            Lattice lattice = new Lattice(residuals.factors(m));
            int[] path = lattice.samplePath(rng);
            DMatrixRMaj drawn = averages[m].createLike();
            for (int n = 0; n < path.length; n++) {
                drawn.unsafe_set(n, path[n], 1);
            }
            residuals.set(m, drawn);
            DMatrixRMaj gamma = lattice.posterior().smoothed();
            averages[m] = Matrices.of(gamma.numRows, gamma.numCols, blend(weight, gamma.data, averages[m].data));
        }
    }

    /** Each chain's p(z_n | X), as the average of its γ given the others, which varies less than that of its draws. */
    public DMatrixRMaj[] marginals() {
        return Matrices.copies(averages);
    }

    private static double[] blend(double weight, double[] latest, double[] average) {
        return Vectors.of(latest.length, i -> weight * latest[i] + (1 - weight) * average[i]);
    }
}
