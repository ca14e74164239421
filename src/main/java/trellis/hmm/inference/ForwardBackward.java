package trellis.hmm.inference;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.inference.kernel.BackwardRescue;
import trellis.hmm.inference.kernel.Moves;
import trellis.hmm.inference.kernel.ScaledAlpha;
import trellis.hmm.inference.kernel.SlicedPass;
import trellis.hmm.inference.kernel.SmoothingTables;
import trellis.hmm.inference.kernel.StatePrediction;
import trellis.hmm.inference.kernel.StateVector;
import trellis.math.RowSink;
import trellis.math.memory.BlockTable;

/**
 * The forward-backward algorithm with scaling (§13.2.2, §13.2.4). {@link Filter} finds α̂ (13.59) and p(X) (13.63); then
 *
 * <pre>
 * c_{n+1} β̂(z_n) = Σ β̂(z_{n+1}) p(x_{n+1} | z_{n+1}) p(z_{n+1} | z_n)       (13.62)
 * γ(z_n) = α̂(z_n) β̂(z_n)                                                   (13.64)
 * ξ(z_{n−1}, z_n) = α̂(z_{n−1}) p(z_n | z_{n−1}) p(x_n | z_n) β̂(z_n) / c_n   (13.65)
 * </pre>
 *
 * Some printings multiply by c_n in (13.65). The rescue acts only where a state's probability is too small for a double,
 * and can be ignored on a first reading.
 */
public final class ForwardBackward {
    private final Filter filter;
    private final Moves moves;
    private final Transitions.@Nullable Counts counts;
    private final SmoothingTables tables;
    private final BackwardRescue rescue;
    private final SlicedPass forwardPass;
    private final SlicedPass backwardPass;
    private final double[] alpha;
    private final StateVector beta;
    private final StateVector gamma;

    /** β̂(z_n) p(x_n | z_n) / c_n: what a step hands to the one before it, in (13.62) and (13.65). */
    private final StateVector onward;

    public ForwardBackward(Factors factors) {
        this(factors, null, new SmoothingTables(factors.timeline(), factors.states()));
    }

    /** A pass that fills these tables, and gives {@code counts} ξ at every step that has a predecessor, last first. */
    public ForwardBackward(Factors factors, Transitions.@Nullable Counts counts, SmoothingTables tables) {
        this.counts = counts;
        this.tables = tables;
        filter = new Filter(factors);
        moves = factors.transitions().moves();
        rescue = new BackwardRescue(factors, counts, tables);
        alpha = new double[factors.states()];
        beta = new StateVector(alpha.length);
        gamma = new StateVector(alpha.length);
        onward = new StateVector(alpha.length);
        forwardPass = SlicedPass.forward(factors.timeline(), this::forward);
        backwardPass = SlicedPass.backward(factors.timeline(), this::backward);
    }

    private void forward(int from, int to, boolean beginsSequence) {
        double[] alphas = tables.filtered.block(from);
        double[] predicted = tables.predicted.block(from);
        int alphaRow = tables.filtered.offset(from);
        int predictedRow = tables.predicted.offset(from);
        Filter filter = this.filter;
        StatePrediction prediction = filter.prediction;
        ScaledAlpha filtered = filter.alpha;
        int first = beginsSequence ? from : -1;
        for (int n = from, states = alpha.length; n < to; n++, alphaRow += states, predictedRow += states) {
            filter.predict(n, n == first);
            filter.update(n); // α̂(z_n) (13.59)
            prediction.store(predicted, predictedRow);
            filtered.store(alphas, alphaRow);
            if (prediction.rescued()) {
                filtered.refineBefore(n, tables.filtered);
                rescue.note(n, prediction);
            }
        }
    }

    private void backward(int from, int to, boolean endsSequence) {
        double[] alphas = tables.filtered.block(from);
        double[] gammas = tables.smoothed.block(from);
        double[] predicted = tables.predicted.block(from);
        int alphaRow = tables.filtered.offset(to - 1);
        int gammaRow = tables.smoothed.offset(to - 1);
        int predictedRow = tables.predicted.offset(to - 1);
        boolean rescuing = rescue.isNeeded();
        int last = endsSequence ? to - 1 : -1;
        for (int n = to - 1, states = alpha.length; n >= from; n--) {
            if (n == last) {
                beta.fill(1); // β̂(z_N) = 1
            } else {
                moves.backward(n + 1, onward, beta); // β̂(z_n) (13.62)
                if (counts != null) {
                    SmoothingTables.copy(alphas, alphaRow, alpha);
                    counts.add(n + 1, alpha, onward.array()); // ξ(z_n, z_{n+1}) (13.65)
                }
            }
            double sum = gamma.setProduct(beta, 1, alphas, alphaRow); // γ(z_n) (13.64)
            // By (13.59), p(x_n | z_n) / c_n is α̂ over the prediction.
            onward.setProductWithRatio(beta, alphas, alphaRow, predicted, predictedRow);
            if (rescuing) {
                sum += rescue.correct(n, gamma, onward);
            }
            gamma.store(1 / sum, gammas, gammaRow); // the sum is 1, but rounding would build up along the sequence
            alphaRow -= states;
            gammaRow -= states;
            predictedRow -= states;
        }
        tables.finishFrom(from);
    }

    /** Takes up to this many of the 2N steps, and says whether any remain. */
    public boolean advance(int slice) {
        backwardPass.advance(forwardPass.advance(slice));
        return !backwardPass.finished();
    }

    /** Takes the remaining steps. */
    public Posterior run() {
        advance(Integer.MAX_VALUE);
        return tables.posterior(filter.logLikelihood());
    }

    /** Sends α̂ and γ to those of the sinks that are given. What is sent has no rows in the result. */
    public static Posterior smooth(Factors factors, @Nullable RowSink filtered, @Nullable RowSink smoothed) {
        SmoothingTables tables = new SmoothingTables(factors.timeline(), factors.states(), filtered, smoothed);
        return new ForwardBackward(factors, null, tables).run();
    }

    /** The forward pass alone, with the same bits as both passes give. */
    public static Filtered filter(Factors factors) {
        Filter filter = new Filter(factors);
        DMatrixRMaj filtered = factors.newTable();
        BlockTable table = new BlockTable(filtered);
        SlicedPass.forward(factors.timeline(), (from, to, beginsSequence) -> {
                    for (int n = from; n < to; n++) {
                        filter.predict(n, beginsSequence && n == from);
                        filter.update(n);
                        filter.alpha.store(filtered.data, n * filtered.numCols);
                        if (filter.prediction.rescued()) {
                            filter.alpha.refineBefore(n, table);
                        }
                    }
                })
                .advance(factors.steps());
        return new Filtered(filter.logLikelihood(), filtered);
    }
}
