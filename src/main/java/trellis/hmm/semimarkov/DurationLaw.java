package trellis.hmm.semimarkov;

import trellis.hmm.inference.Factors;
import trellis.math.LeastSquares;
import trellis.math.Matrices;
import trellis.math.Portable;

/** How EM learns the distribution of a visit's length from the expected number of visits of each length. */
public enum DurationLaw {
    /** A probability of its own for each length. It needs many visits. */
    FREE,

    /**
     * Two numbers a state: the present distribution times d^b e^(ad). From a geometric start that is a discrete gamma
     * distribution, which is geometric when b = 0.
     */
    GAMMA;

    private static final int NEWTON_STEPS = 8;
    private static final int MOST_HALVINGS = 30;

    /** The M step for one state, from the expected share of its visits that have each length. */
    double[] improve(double[] present, double[] shares) {
        if (this == FREE) {
            return shares;
        }
        double[] logs = Factors.logs(present);
        double[] logLength = new double[logs.length];
        for (int d = 0; d < logs.length; d++) {
            logLength[d] = Portable.log(d + 1);
        }
        for (int step = 0; step < NEWTON_STEPS; step++) {
            logs = newtonStep(logs, logLength, shares);
        }
        return Factors.exps(Matrices.of(1, logs.length, logs)).data;
    }

    /** A Newton step in (a, b), as a weighted regression, halved until it gains. */
    private static double[] newtonStep(double[] logs, double[] logLength, double[] shares) {
        LeastSquares newton = new LeastSquares(3);
        for (int d = 0; d < logs.length; d++) {
            double root = Portable.exp(logs[d] / 2);
            if (root > 0) {
                newton.add(new double[] {root, root * d, root * logLength[d], shares[d] / root - root});
            }
        }
        if (newton.unexplained(2) < 1e-12) {
            newton.drop(2);
        }
        double[] direction = newton.solve();
        double[] tilted = new double[logs.length];
        double size = 1;
        for (int halving = 0; halving < MOST_HALVINGS; halving++, size /= 2) {
            for (int d = 0; d < logs.length; d++) {
                tilted[d] = logs[d] + size * (direction[1] * d + direction[2] * logLength[d]);
            }
            double total = Portable.logSumExp(tilted);
            double gain = 0;
            for (int d = 0; d < logs.length; d++) {
                tilted[d] -= total;
                gain += shares[d] > 0 ? shares[d] * (tilted[d] - logs[d]) : 0;
            }
            if (gain > -1e-14) {
                return tilted;
            }
        }
        return logs;
    }
}
