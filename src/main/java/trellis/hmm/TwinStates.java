package trellis.hmm;

import org.ejml.data.DMatrixRMaj;

/** Finds states that EM cannot tell apart. */
final class TwinStates {
    private TwinStates() {}

    /** Whether two states' γ are proportional: they then learn the same emission, a saddle that looks converged. */
    static boolean any(DMatrixRMaj gamma) {
        int[] firstUse = new int[gamma.numCols];
        for (int k = 0; k < firstUse.length; k++) {
            while (firstUse[k] < gamma.numRows && gamma.unsafe_get(firstUse[k], k) == 0) {
                firstUse[k]++;
            }
            for (int j = 0; j < k; j++) {
                if (firstUse[j] == firstUse[k]
                        && firstUse[k] < gamma.numRows
                        && proportional(gamma, j, k, firstUse[k])) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean proportional(DMatrixRMaj gamma, int j, int k, int from) {
        double ratio = gamma.unsafe_get(from, j) / gamma.unsafe_get(from, k);
        for (int n = from + 1; n < gamma.numRows; n++) {
            if (!(Math.abs(gamma.unsafe_get(n, j) - ratio * gamma.unsafe_get(n, k)) <= 1e-9 * gamma.unsafe_get(n, j))) {
                return false;
            }
        }
        return true;
    }
}
