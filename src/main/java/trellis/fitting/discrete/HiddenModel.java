package trellis.fitting.discrete;

import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Estimates;
import trellis.fitting.Model;
import trellis.fitting.ModelForecast;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.fitting.statistics.Predictive;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.emission.Support;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.math.Matrices;

/** A hidden Markov model with any emission. */
public class HiddenModel extends StateModel {
    private final Hmm hmm;
    private final EmissionMixture outcomes;

    public HiddenModel(Hmm hmm) {
        this.hmm = hmm;
        this.outcomes = new EmissionMixture(hmm.emission());
    }

    @Override
    public Object core() {
        return hmm;
    }

    @Override
    Factors factors(Sequences data) {
        return hmm.factors(data);
    }

    @Override
    DMatrixRMaj transition() {
        return hmm.transition();
    }

    @Override
    int states() {
        return hmm.states();
    }

    /** The chain of visits, with the emission. */
    public Hmm hmm() {
        return hmm;
    }

    /** The mean length of a visit to each state. */
    public double[] visits() {
        return visits(hmm.transition());
    }

    @Override
    public Observed accept(Observed data) {
        Family family = hmm.emission().family();
        if (family.kind().support() == Support.SYMBOLS) {
            return DataChecks.requireSymbols(data, family.size());
        }
        DataChecks.requireColumns(data, hmm.emission().columns());
        return data;
    }

    /** π, A and the emission. */
    @Override
    public double parameters() {
        return states() * states() - 1 + hmm.emission().parameters();
    }

    @Override
    void describeSteps(Observed data, Factors factors, Posterior posterior, Analysis into) {
        int commonest = data.isSymbolic() ? ResidualCheck.greatest(data.symbolCounts()) : -1;
        int parts = factors.states() / states();
        for (int n = 0; n < data.steps(); n++) {
            double[] row = Matrices.row(data.rows(), n);
            double[] gamma = Matrices.row(into.smoothed(), n);
            double[] before =
                    Posterior.merge(Matrices.of(1, factors.states(), predicted(factors, posterior, n)), parts).data;
            boolean gap = false;
            for (int d = 0; d < row.length; d++) {
                gap |= Double.isNaN(row[d]);
                if (commonest >= 0) {
                    into.residuals()
                            .unsafe_set(
                                    n,
                                    d,
                                    ResidualCheck.ofSymbol(row[d], commonest, outcomes.chance(before, commonest)));
                } else {
                    into.fitted().means().unsafe_set(n, d, outcomes.mean(gamma, d));
                    into.residuals()
                            .unsafe_set(
                                    n,
                                    d,
                                    ResidualCheck.standardise(
                                            row[d], outcomes.mean(before, d), outcomes.variance(before, d)));
                }
            }
            if (gap) {
                outcomes.fill(gamma, row, into.fitted(), n);
            }
        }
    }

    /** Each state is taken as the Gaussian of its mean and variance, so counts are judged as measurements are. */
    @Override
    public Predictive[][] forecasts(DMatrixRMaj sequence, int[] origins, int[] leads) {
        Factors factors = factors(Sequences.single(sequence));
        DMatrixRMaj filtered = ForwardBackward.filter(factors).filtered();
        int columns = sequence.numCols;
        Predictive[][] forecasts = new Predictive[origins.length][leads.length * columns];
        for (int o = 0; o < origins.length; o++) {
            DMatrixRMaj states = ahead(factors, Matrices.row(filtered, origins[o] - 1), leads[leads.length - 1]);
            for (int i = 0; i < forecasts[o].length; i++) {
                forecasts[o][i] = outcomes.gaussians(Matrices.row(states, leads[i / columns] - 1), i % columns);
            }
        }
        return forecasts;
    }

    private DMatrixRMaj ahead(Factors factors, double[] now, int horizon) {
        return Posterior.merge(factors.transitions().ahead(now, horizon), now.length / states());
    }

    /** This HMM, with every move at least about as likely as once in this many steps. */
    public HiddenModel allowingRareMoves(int steps) {
        DMatrixRMaj moves = hmm.transition();
        for (int i = 0; i < moves.getNumElements(); i++) {
            moves.data[i] = Math.max(moves.data[i], 1.0 / steps);
        }
        return new HiddenModel(new Hmm(hmm.initial(), StateTables.normalise(moves), hmm.emission()));
    }

    @Override
    public Model forNewData() {
        return new HiddenModel(new Hmm(openStart(hmm.initial(), hmm.transition()), hmm.transition(), hmm.emission()));
    }

    @Override
    public ModelForecast forecast(DMatrixRMaj sequence, int horizon) {
        Factors factors = factors(Sequences.single(sequence));
        double[] now = Matrices.row(ForwardBackward.filter(factors).filtered(), sequence.numRows - 1);
        DMatrixRMaj states = ahead(factors, now, horizon);
        Estimates values = Estimates.unknown(horizon, sequence.numCols);
        DMatrixRMaj symbols = new DMatrixRMaj(horizon, hmm.emission().symbolProbabilities().numCols);
        double[] unseen = Estimates.missing(1, sequence.numCols).data;
        for (int h = 0; h < horizon; h++) {
            outcomes.fill(Matrices.row(states, h), unseen, values, h);
            Matrices.setRow(symbols, h, outcomes.symbols(Matrices.row(states, h)));
        }
        return new ModelForecast(values, states, symbols);
    }
}
