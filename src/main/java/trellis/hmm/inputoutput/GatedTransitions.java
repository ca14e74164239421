package trellis.hmm.inputoutput;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Transitions;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Portable;

/** A transition matrix that is worked out from each step's inputs when that step is asked for. */
final class GatedTransitions implements Transitions {
    private final DMatrixRMaj[] gates;
    private final DMatrixRMaj inputs;
    private final int states;
    private final DMatrixRMaj logs;
    private final double[] weights;
    private int current = -1;

    GatedTransitions(DMatrixRMaj[] gates, DMatrixRMaj inputs) {
        this.gates = gates;
        this.inputs = inputs;
        states = gates.length;
        logs = new DMatrixRMaj(states, states);
        weights = new double[states * states];
    }

    /** One row of a gate applied to (1, u_n). */
    static double score(DMatrixRMaj gate, int row, DMatrixRMaj inputs, int step) {
        double score = gate.unsafe_get(row, 0);
        for (int i = 0; i < inputs.numCols; i++) {
            score += gate.unsafe_get(row, 1 + i) * inputs.unsafe_get(step, i);
        }
        return score;
    }

    /** ln A at this step. The matrix is reused. */
    DMatrixRMaj logs(int step) {
        for (int j = 0, row = 0; step != current && j < states; j++, row += states) {
            double largest = Double.NEGATIVE_INFINITY;
            for (int k = 0; k < states; k++) {
                logs.data[row + k] = score(gates[j], k, inputs, step);
                largest = Math.max(largest, logs.data[row + k]);
            }
            if (!Double.isFinite(largest)) {
                throw new InvalidInput(Checks.at("inputs", step), "is so large that a gate's score overflows");
            }
            double sum = 0;
            for (int i = row; i < row + states; i++) {
                logs.data[i] -= largest;
                weights[i] = Portable.exp(logs.data[i]);
                sum += weights[i];
            }
            double logSum = Portable.log(sum);
            for (int i = row; i < row + states; i++) {
                logs.data[i] -= logSum;
                weights[i] /= sum;
            }
        }
        current = step;
        return logs;
    }

    /** A at this step, row by row. The array is reused. */
    double[] weights(int step) {
        logs(step);
        return weights;
    }

    @Override
    public Transitions forRun() {
        return new GatedTransitions(gates, inputs);
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public void forward(int step, double[] from, double[] into) {
        multiply(weights(step), states, 1, from, into);
    }

    @Override
    public void backward(int step, double[] next, double[] into) {
        multiply(weights(step), 1, states, next, into);
    }

    @Override
    public void maximise(int step, double[] logFrom, double[] into) {
        logs(step);
        for (int k = 0; k < states; k++) {
            into[k] = Double.NEGATIVE_INFINITY;
            for (int j = 0; j < states; j++) {
                into[k] = Math.max(into[k], logFrom[j] + logs.unsafe_get(j, k));
            }
        }
    }

    @Override
    public int predecessors(int step, int state, int[] sources, double[] logWeights) {
        for (int j = 0; j < states; j++) {
            sources[j] = j;
            logWeights[j] = logs(step).unsafe_get(j, state);
        }
        return states;
    }

    private void multiply(double[] matrix, int inputStride, int outputStride, double[] vector, double[] into) {
        for (int out = 0; out < states; out++) {
            double sum = 0;
            for (int in = 0; in < states; in++) {
                sum += vector[in] * matrix[in * inputStride + out * outputStride];
            }
            into[out] = sum;
        }
    }
}
