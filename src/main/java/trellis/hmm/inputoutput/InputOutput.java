package trellis.hmm.inputoutput;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * An HMM driven by inputs u_n, which are finite and have a row for each step of the data, sequences end to end.
 *
 * @param gates for each state j, a row for each state k that holds a bias and then a weight for each input:
 *     p(z_n = k | z_{n−1} = j, u_n) is the softmax of those rows applied to (1, u_n)
 * @param emission p(x_n | z_n, u_n)
 */
public record InputOutput(double[] initial, DMatrixRMaj[] gates, Regression emission) {
    public InputOutput {
        Checks.range("initial", initial.length, 1, Hmm.MOST_STATES);
        initial = Checks.distribution("initial", initial);
        gates = Matrices.copies(gates);
        Checks.length("initial", initial.length, emission.noise().states());
        Checks.length("gates", gates.length, initial.length);
        for (int j = 0; j < gates.length; j++) {
            Checks.shape(Checks.at("gates", j), gates[j], initial.length, 1 + emission.inputs());
            Checks.finite(Checks.at("gates", j), gates[j]);
        }
    }

    /** A seeded start from the data, with sticky transitions that ignore the inputs. Compare several seeds. */
    public static InputOutput start(int states, Sequences data, DMatrixRMaj inputs, Rng rng) {
        Checks.finite("inputs", inputs);
        Regression emission = Starts.regression(states, data, inputs, rng);
        DMatrixRMaj logs = Factors.logs(Starts.sticky(states, 0.9));
        Checks.fits("states", (double) states * states * (1 + inputs.numCols));
        DMatrixRMaj[] gates = new DMatrixRMaj[states];
        for (int j = 0; j < states; j++) {
            gates[j] = new DMatrixRMaj(states, 1 + inputs.numCols);
            for (int k = 0; k < states; k++) {
                gates[j].unsafe_set(k, 0, logs.unsafe_get(j, k));
            }
        }
        return new InputOutput(Starts.uniform(states), gates, emission);
    }

    @Override
    public double[] initial() {
        return initial.clone();
    }

    @Override
    public DMatrixRMaj[] gates() {
        return Matrices.copies(gates);
    }

    public int states() {
        return initial.length;
    }

    /** The transition matrix into a step with these inputs. */
    public DMatrixRMaj transition(double... inputs) {
        return Factors.exps(moves(Matrices.of(1, inputs.length, inputs)).logs(0));
    }

    public Factors factors(Sequences data, DMatrixRMaj inputs) {
        return factors(data, inputs, moves(inputs));
    }

    Factors factors(Sequences data, DMatrixRMaj inputs, GatedTransitions moves) {
        return new Factors(Factors.logs(initial), moves, emission.evidence(data, inputs), data.timeline());
    }

    /** Ancestral sampling, a step for each row of the inputs. */
    public Hmm.Sample sample(DMatrixRMaj inputs, Rng rng) {
        GatedTransitions moves = moves(inputs);
        Checks.fits("inputs", (double) inputs.numRows * emission.noise().columns());
        Rng chain = rng.stream("states");
        int[] path = new int[inputs.numRows];
        path[0] = chain.categorical(initial);
        for (int n = 1; n < path.length; n++) {
            path[n] = chain.categorical(moves.weights(n), path[n - 1] * states(), states());
        }
        DMatrixRMaj x = emission.noise().sample(path, rng.stream("noise"));
        for (int i = 0; i < x.data.length; i++) {
            x.data[i] += emission.effect(path[i / x.numCols], i % x.numCols, inputs, i / x.numCols);
        }
        Checks.overflow("inputs", x);
        return new Hmm.Sample(path, x);
    }

    GatedTransitions moves(DMatrixRMaj inputs) {
        Checks.observations("inputs", inputs, emission.inputs());
        Checks.finite("inputs", inputs);
        return new GatedTransitions(gates, inputs);
    }
}
