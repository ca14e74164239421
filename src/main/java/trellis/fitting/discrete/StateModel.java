package trellis.fitting.discrete;

import java.util.ArrayList;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Estimates;
import trellis.fitting.Model;
import trellis.fitting.Observed;
import trellis.fitting.statistics.SampleMoments;
import trellis.hmm.Starts;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Stationary;
import trellis.math.Vectors;

/** What models with discrete states share. Inference may run on a finer chain, such as one of ages or histories. */
public abstract class StateModel implements Model {
    /** Rows of A that differ by less than this are all but the same. */
    private static final double LEAST_MEMORY = 0.3;

    abstract Factors factors(Sequences data);

    /** The states that a reader sees; each is a run of the chain's. */
    abstract int states();

    /** A, between the states that a reader sees. */
    abstract DMatrixRMaj transition();

    /** Whether there are several states, of which the next hardly depends on the last. */
    public boolean isMemoryless() {
        DMatrixRMaj transition = transition();
        double largest = 0;
        for (int i = 0; i < transition.getNumElements(); i++) {
            largest = Math.max(largest, Math.abs(transition.data[i] - transition.data[i % states()]));
        }
        return states() > 1 && largest < LEAST_MEMORY;
    }

    /** Writes each step's fitted values and residuals. */
    abstract void describeSteps(Observed data, Factors factors, Posterior posterior, Analysis into);

    @Override
    public double logLikelihood(Observed data) {
        return Filter.logLikelihood(factors(data.joined()));
    }

    @Override
    public Analysis analyse(Observed data) {
        Factors factors = factors(data.joined());
        DataChecks.requireRoom(data, factors.states());
        int parts = factors.states() / states();
        Posterior posterior = new ForwardBackward(factors).run();
        Analysis analysis = new Analysis(
                posterior.logLikelihood(),
                Posterior.merge(posterior.smoothed(), parts),
                Viterbi.decode(factors).merged(parts).path(),
                Estimates.unknown(data.steps(), data.columns()),
                Estimates.missing(data.steps(), data.columns()),
                new ArrayList<>());
        describeSteps(data, factors, posterior, analysis);
        return analysis;
    }

    /** p(z_n | x_1..x_{n−1}) on the chain. */
    static double[] predicted(Factors factors, Posterior posterior, int step) {
        double[] chances = new double[factors.states()];
        if (factors.timeline().begins(step)) {
            Portable.exps(factors.logInitial(), 0, chances);
        } else {
            factors.transitions().forward(step, Matrices.row(posterior.filtered(), step - 1), chances);
        }
        return chances;
    }

    /**
     * A π for new data. One that rules a state out, as a fit to one sequence does, gives way to the states' shares in
     * the long run, with a tenth spread evenly for states that are never entered again. Any other is kept.
     */
    static double[] openStart(double[] initial, DMatrixRMaj transition) {
        if (SampleMoments.sorted(initial)[0] > 1e-3) {
            return initial;
        }
        double[] longRun = Stationary.from(Starts.uniform(initial.length), transition);
        return Vectors.of(initial.length, k -> 0.9 * longRun[k] + 0.1 / initial.length);
    }

    /** The mean length of a visit to each state of a Markov chain (13.74). */
    public static double[] visits(DMatrixRMaj transition) {
        double[] lengths = new double[transition.numRows];
        for (int k = 0; k < lengths.length; k++) {
            lengths[k] = 1 / Math.abs(1 - transition.get(k, k));
        }
        return lengths;
    }
}
