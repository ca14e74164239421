package trellis.hmm.inputoutput;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Transitions;
import trellis.hmm.inference.kernel.SmoothingTables;
import trellis.math.Checks;
import trellis.math.Learner;
import trellis.math.LeastSquares;
import trellis.math.Matrices;
import trellis.math.Portable;

/**
 * Generalised EM for an input-output HMM, to be run by {@link trellis.math.Em}. The gates have no closed-form M step, so
 * each row but the first of each gate takes one uphill Newton step of a logistic regression weighted by ξ.
 */
public final class InputOutputLearner implements Learner<InputOutput> {
    private static final int MOST_HALVINGS = 30;

    /** Less than this share of an input's size, left unexplained by the inputs before it, is rounding. */
    private static final double ROUNDING = 1e-12;

    private final Sequences data;
    private final DMatrixRMaj inputs;

    public InputOutputLearner(Sequences data, DMatrixRMaj inputs) {
        this.data = data;
        this.inputs = inputs;
    }

    @Override
    public Round<InputOutput> improve(InputOutput model) {
        int states = model.states();
        GatedTransitions moves = model.moves(inputs);
        Checks.fits(data.timeline().field(), (double) inputs.numRows * states * states);
        Pairs pairs = new Pairs(moves, inputs.numRows);
        Factors factors = model.factors(data, inputs, moves);
        Posterior posterior = new ForwardBackward(factors, pairs, new SmoothingTables(data.timeline(), states)).run();
        DMatrixRMaj[] gates = model.gates();
        for (int j = 0; j < states; j++) {

            for (int k = 1; k < states; k++) {
                newtonStep(gates[j], k, pairs.xi, j * states);
            }
        }
        List<String> warnings = new ArrayList<>();
        InputOutput improved = new InputOutput(
                StateTables.normalise(ExpectedCounts.starts(posterior, data.timeline())),
                gates,
                model.emission().refit(data, inputs, posterior.smoothed(), warnings));
        return new Round<>(posterior.logLikelihood(), improved, warnings);
    }

    /** With its other rows fixed, one row of a gate is a regression on "to this state, or elsewhere". */
    private void newtonStep(DMatrixRMaj gate, int state, DMatrixRMaj xi, int firstColumn) {
        int steps = inputs.numRows;
        int size = gate.numCols;
        double[] logOdds = new double[steps];
        double[] elsewhere = new double[steps];
        double[] scores = new double[gate.numRows];
        double[] row = new double[size + 1];
        double[] squares = new double[size];
        LeastSquares newton = new LeastSquares(size);
        for (int n = 0; n < steps; n++) {
            for (int k = 0; k < scores.length; k++) {
                scores[k] = k == state ? Double.NEGATIVE_INFINITY : GatedTransitions.score(gate, k, inputs, n);
                elsewhere[n] += k == state ? 0 : xi.unsafe_get(n, firstColumn + k);
            }
            logOdds[n] = GatedTransitions.score(gate, state, inputs, n) - Portable.logSumExp(scores);
            double here = xi.unsafe_get(n, firstColumn + state);
            double yes = Portable.exp(logChance(logOdds[n]));
            double no = Portable.exp(logChance(-logOdds[n]));
            double root = Math.sqrt((here + elsewhere[n]) * yes * no);
            if (root > 0) {
                for (int i = 0; i < size; i++) {
                    row[i] = i == 0 ? root : root * inputs.unsafe_get(n, i - 1);
                    squares[i] += row[i] * row[i];
                }
                row[size] = (here * no - elsewhere[n] * yes) / root;
                newton.add(row);
            }
        }
        for (int i = 0; i < size; i++) {
            if (newton.unexplained(i) <= ROUNDING * Math.sqrt(squares[i])) {
                newton.drop(i);
            }
        }
        DMatrixRMaj change = Matrices.of(1, size, newton.solve());
        for (int halving = 0; halving < MOST_HALVINGS; halving++) {
            double gain = 0;
            for (int n = 0; n < steps; n++) {
                double shift = GatedTransitions.score(change, 0, inputs, n);
                double yes = logChance(logOdds[n] + shift) - logChance(logOdds[n]);
                gain += xi.unsafe_get(n, firstColumn + state) * yes + elsewhere[n] * (yes - shift);
            }
            for (int i = 0; i < size; i++) {
                gate.data[state * size + i] += gain >= 0 ? change.data[i] : 0;
                change.data[i] /= 2;
            }
            if (gain >= 0) {
                return;
            }
        }
    }

    private static double logChance(double logOdds) {
        return Math.min(0, logOdds) - Portable.log1p(Portable.exp(-Math.abs(logOdds)));
    }

    /** ξ at every step, a row each; zeros where a sequence starts. */
    private static final class Pairs implements Transitions.Counts {
        final DMatrixRMaj xi;
        private final GatedTransitions moves;

        Pairs(GatedTransitions moves, int steps) {
            this.moves = moves;
            xi = new DMatrixRMaj(steps, moves.states() * moves.states());
        }

        @Override
        public void add(int step, double[] alpha, double[] onward) {
            double[] weights = moves.weights(step);
            for (int i = 0; i < weights.length; i++) {
                xi.data[step * weights.length + i] += alpha[i / onward.length] * weights[i] * onward[i % onward.length];
            }
        }

        @Override
        public void addPair(int step, int from, int to, double probability) {
            xi.data[step * xi.numCols + from * moves.states() + to] += probability;
        }
    }
}
