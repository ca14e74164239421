package trellis.hmm.autoregressive;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.TransitionMatrix;
import trellis.hmm.inference.kernel.SmoothingTables;
import trellis.hmm.inference.kernel.TablePool;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Learner;

/** Maximum-likelihood EM for an autoregressive HMM, to be run by {@link trellis.math.Em}. */
public final class AutoregressiveLearner implements Learner<Autoregressive> {
    private final Sequences data;
    private final DMatrixRMaj lags;
    private final TablePool pool;

    public AutoregressiveLearner(Sequences data, int order) {
        this.data = data;
        pool = new TablePool(data.timeline());
        Checks.range("order", order, 0, Regression.MOST_INPUTS);
        lags = Autoregressive.lags(data, order);
        boolean any = false;
        for (boolean scored : Autoregressive.scored(data, order)) {
            any |= scored;
        }
        if (!any) {
            throw new InvalidInput(
                    data.timeline().field(), "must have a value that follows " + order + " rows with none missing");
        }
    }

    @Override
    public Round<Autoregressive> improve(Autoregressive model) {
        return pool.lend(model.states(), tables -> improve(model, tables));
    }

    private Round<Autoregressive> improve(Autoregressive model, SmoothingTables tables) {
        ExpectedCounts expected = ExpectedCounts.of(
                Factors.logs(model.initial()),
                TransitionMatrix.of(model.transition()),
                model.emission().evidence(data, lags),
                data.timeline(),
                tables);
        List<String> warnings = new ArrayList<>();
        Autoregressive improved = new Autoregressive(
                StateTables.normalise(expected.starts()),
                StateTables.reestimate(expected.moves(), model.transition(), "transitions", warnings),
                model.emission().refit(data, lags, expected.posterior().smoothed(), warnings));
        return new Round<>(expected.posterior().logLikelihood(), improved, warnings);
    }
}
