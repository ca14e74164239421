package trellis.hmm;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.TransitionMatrix;
import trellis.math.Learner;

/** Maximum-likelihood EM for an HMM (§13.2.1), to be run by {@link trellis.math.Em}. Zeros in π and A stay zero. */
public final class BaumWelch implements Learner<Hmm> {
    private final Sequences data;
    private @Nullable ExpectedCounts last;

    public BaumWelch(Sequences data) {
        this.data = data;
    }

    public BaumWelch(List<DMatrixRMaj> sequences) {
        this(Sequences.of(sequences));
    }

    @Override
    public Round<Hmm> improve(Hmm model) {
        return maximise(model, expect(model));
    }

    /** The E step. The next one overwrites its posterior. */
    public ExpectedCounts expect(Hmm model) {
        last = ExpectedCounts.of(
                Factors.logs(model.initial()),
                TransitionMatrix.of(model.transition()),
                model.emission().evidence(data),
                data.timeline(),
                last);
        return last;
    }

    /** The M step (13.18–13.23). Pseudo-counts added to the starts and moves make it MAP under Dirichlet priors. */
    public Round<Hmm> maximise(Hmm model, ExpectedCounts expected) {
        List<String> warnings = new ArrayList<>();

        Hmm improved = new Hmm(
                expected.initial(),
                StateTables.reestimate(expected.moves(), model.transition(), "transitions", warnings),
                model.emission().refit(data, expected.posterior().smoothed(), warnings));
        if (hasTwins(expected.posterior().smoothed())) {
            warnings.add("Two states have the same emissions and are used alike, so EM cannot tell them apart."
                    + " Try another start, or fewer states.");
        }
        return new Round<>(expected.posterior().logLikelihood(), improved, warnings);
    }

    /** Whether two states' γ are proportional: they then learn the same emission, a saddle that looks converged. */
    private static boolean hasTwins(DMatrixRMaj gamma) {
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
