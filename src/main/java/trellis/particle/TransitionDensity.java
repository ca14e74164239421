package trellis.particle;

/** p(z_n | z_{n−1}) at one step, for a fixed set of previous states. */
@FunctionalInterface
public interface TransitionDensity {
    /** Writes ln p(next | z) for each of the listed rows z, but for a term that is the same for all of them. */
    void logDensities(double[] next, int[] rows, double[] into);
}
