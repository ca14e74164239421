package trellis.hmm.factorial;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.inference.Factors;
import trellis.math.Checks;
import trellis.math.Matrices;

/** What the chains leave unexplained, when each is believed to be in its states with given shares. */
final class ChainResiduals {
    private final Factorial model;
    private final DMatrixRMaj[] contributions;
    private final DMatrixRMaj left;
    private final DMatrixRMaj[] shares;

    ChainResiduals(Factorial model, DMatrixRMaj observations, DMatrixRMaj[] shares) {
        Checks.observations("observations", observations, model.covariance().numRows);
        this.model = model;
        contributions = model.contributions();
        this.shares = shares.clone();
        left = observations.copy();
        for (int m = 0; m < shares.length; m++) {
            add(m, left, -1);
        }
    }

    /** Each chain's p(z_n) before any data. */
    static DMatrixRMaj[] prior(Factorial model, int steps) {
        Checks.fits("observations", (double) steps * model.chains() * model.states());
        DMatrixRMaj nothing = new DMatrixRMaj(steps, model.covariance().numRows);
        Arrays.fill(nothing.data, Double.NaN);
        DMatrixRMaj[] shares = new DMatrixRMaj[model.chains()];
        for (int m = 0; m < shares.length; m++) {
            shares[m] = model.chain(m).filter(nothing).filtered();
        }
        return shares;
    }

    /** One chain as a plain HMM of the data less the other chains' contributions. */
    Factors factors(int chain) {
        DMatrixRMaj own = left.copy();
        add(chain, own, 1);
        return model.chain(chain).factors(own);
    }

    void set(int chain, DMatrixRMaj newShares) {
        add(chain, left, 1);
        shares[chain] = newShares;
        add(chain, left, -1);
    }

    /** Σ_n ln N(what is left | 0, Σ). */
    double logDensity() {
        return new Hmm(new double[] {1}, Matrices.of(1, 1, 1), model.noise()).logLikelihood(left);
    }

    private void add(int chain, DMatrixRMaj series, double sign) {
        for (int i = 0; i < series.getNumElements(); i++) {
            for (int k = 0; k < model.states(); k++) {
                double share = shares[chain].unsafe_get(i / series.numCols, k);
                series.data[i] += sign * share * contributions[chain].unsafe_get(k, i % series.numCols);
            }
        }
    }
}
