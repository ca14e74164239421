package trellis.hmm.autoregressive;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.TransitionMatrix;
import trellis.hmm.inference.Viterbi;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * An HMM whose states each have their own autoregression. The likelihood is conditional on the first p rows of each
 * sequence, and on the p rows after any missing entry: such rows are predictors, but are not scored.
 *
 * @param emission a regression on u_n = (x_{n−1}, …, x_{n−p}), the latest row first
 */
public record Autoregressive(double[] initial, DMatrixRMaj transition, Regression emission) {
    public Autoregressive {
        initial = Hmm.checkedInitial(initial);
        transition = Hmm.checkedTransition(transition, initial.length);
        Hmm.checkEmitting(emission.noise().states(), initial.length);
        if (emission.inputs() % emission.noise().columns() != 0) {
            throw new InvalidInput("emission.weights[0]", "must have a column for each column of each earlier row");
        }
    }

    /** A seeded start from the data, as {@link Starts#regression} makes it. Compare several seeds. */
    public static Autoregressive start(int states, int order, Sequences data, Rng rng) {
        int columns = data.rows().numCols;
        Checks.range("order", order, 0, Math.floor(Regression.MOST_INPUTS / (double) columns));
        Regression emission = Starts.regression(states, data, lags(data, order), rng);
        return new Autoregressive(Starts.uniform(states), Starts.sticky(states, 0.9), emission);
    }

    /** u_n for every step, with NaN where a sequence had not begun. */
    public static DMatrixRMaj lags(Sequences data, int order) {
        DMatrixRMaj rows = data.rows();
        int columns = rows.numCols;
        Checks.fits(data.timeline().field(), (double) rows.numRows * order * columns);
        DMatrixRMaj lags = new DMatrixRMaj(rows.numRows, order * columns);
        for (int n = 0, at = 0; n < rows.numRows; n++) {
            int first = data.timeline().start(data.timeline().sequenceAt(n));
            for (int earlier = n - 1; earlier >= n - order; earlier--) {
                for (int d = 0; d < columns; d++) {
                    lags.data[at++] = earlier < first ? Double.NaN : rows.unsafe_get(earlier, d);
                }
            }
        }
        return lags;
    }

    /** Whether each row enters the likelihood at this order. Likelihoods compare only over the same rows. */
    public static boolean[] scored(Sequences data, int order) {
        DMatrixRMaj lags = lags(data, order);
        boolean[] scored = new boolean[lags.numRows];
        for (int n = 0; n < scored.length; n++) {
            scored[n] = Regression.known(lags, n) && !Matrices.allMissing(Matrices.row(data.rows(), n));
        }
        return scored;
    }

    @Override
    public double[] initial() {
        return initial.clone();
    }

    @Override
    public DMatrixRMaj transition() {
        return transition.copy();
    }

    public int states() {
        return initial.length;
    }

    /** p, the number of earlier rows that predict each one. */
    public int order() {
        return emission.inputs() / emission.noise().columns();
    }

    /** The plain HMM of what the earlier rows leave unexplained. */
    public Hmm innovations() {
        return new Hmm(initial, transition, emission.noise());
    }

    public Factors factors(Sequences data) {
        return new Factors(
                Factors.logs(initial),
                TransitionMatrix.of(transition),
                emission.evidence(data, lags(data, order())),
                data.timeline());
    }

    public Posterior smooth(Sequences data) {
        return new ForwardBackward(factors(data)).run();
    }

    public Viterbi.Decoding viterbi(Sequences data) {
        return Viterbi.decode(factors(data));
    }

    /** The next rows of the last sequence. */
    public AutoregressiveForecast forecast(Sequences data, int horizon) {
        return new Forecaster(this).run(data, horizon);
    }

    /**
     * Ancestral sampling.
     *
     * @param before the p rows before the first step, oldest first
     */
    public Hmm.Sample sample(int steps, DMatrixRMaj before, Rng rng) {
        int columns = emission.noise().columns();
        Checks.shape("before", before, order(), columns);
        Checks.finite("before", before);
        Hmm.Sample sample = innovations().sample(steps, rng);
        DMatrixRMaj x = sample.observations();
        DMatrixRMaj u = new DMatrixRMaj(1, emission.inputs());
        for (int n = 0; n < steps; n++) {
            for (int i = 0; i < u.numCols; i++) {
                int earlier = n - 1 - i / columns;
                u.data[i] = earlier < 0
                        ? before.unsafe_get(order() + earlier, i % columns)
                        : x.unsafe_get(earlier, i % columns);
            }
            for (int d = 0; d < columns; d++) {
                x.data[n * columns + d] += emission.effect(sample.states()[n], d, u, 0);
            }
        }
        Checks.overflow("steps", x);
        return sample;
    }

    /** The same model, in which state k is this one's state {@code order[k]}. */
    public Autoregressive relabel(int[] order) {
        Hmm chain = innovations().relabel(order);
        return new Autoregressive(chain.initial(), chain.transition(), emission.relabel(order));
    }
}
