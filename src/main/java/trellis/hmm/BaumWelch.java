package trellis.hmm;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.kernel.SmoothingTables;
import trellis.hmm.inference.kernel.TablePool;
import trellis.math.Learner;

/**
 * The Baum-Welch algorithm: maximum-likelihood EM for an HMM (§13.2.1), to be run by {@link trellis.math.Em}.
 *
 * <pre>
 * π_k = γ(z_1k) / Σ_j γ(z_1j)                                 (13.18)
 * A_jk = Σ_n ξ(z_{n−1,j}, z_nk) / Σ_l Σ_n ξ(z_{n−1,j}, z_nl)  (13.19)
 * </pre>
 *
 * Zeros in π and A stay zero.
 */
public final class BaumWelch implements Learner<Hmm> {
    private final Sequences data;
    private final TablePool pool;

    public BaumWelch(Sequences data) {
        this.data = data;
        pool = new TablePool(data.timeline());
    }

    public BaumWelch(List<DMatrixRMaj> sequences) {
        this(Sequences.of(sequences));
    }

    /** The E step, then the M step. */
    @Override
    public Round<Hmm> improve(Hmm model) {
        return pool.lend(model.states(), tables -> maximise(model, ExpectedCounts.of(model, data, tables)));
    }

    /** The E step: γ (13.13) and ξ (13.14), by {@link trellis.hmm.inference.ForwardBackward}. */
    public ExpectedCounts expect(Hmm model) {
        return ExpectedCounts.of(model, data, new SmoothingTables(data.timeline(), model.states()));
    }

    /** The M step, which maximises Q (13.17). Pseudo-counts added to the starts and moves make it MAP. */
    public Round<Hmm> maximise(Hmm model, ExpectedCounts expected) {
        List<String> warnings = new ArrayList<>();
        DMatrixRMaj gamma = expected.posterior().smoothed();
        DMatrixRMaj xi = expected.moves();

        double[] initial = StateTables.normalise(expected.starts()); // (13.18)
        DMatrixRMaj transition = StateTables.reestimate(xi, model.transition(), "transitions", warnings); // (13.19)
        Emission emission = model.emission().refit(data, gamma, warnings); // (13.20), (13.21) or (13.23)

        if (TwinStates.any(gamma)) {
            warnings.add("Two states have the same emissions and are used alike, so EM cannot tell them apart."
                    + " Try another start, or fewer states.");
        }
        return new Round<>(expected.posterior().logLikelihood(), new Hmm(initial, transition, emission), warnings);
    }
}
