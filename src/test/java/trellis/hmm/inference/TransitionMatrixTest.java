package trellis.hmm.inference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;

class TransitionMatrixTest {
    /** The operators work four states at a time and skip moves, so every remainder is tried, with zeros and ties. */
    @Test
    void theOperatorsEqualTheirDefinitionsAtEverySize() {
        Random random = new Random(1);
        for (int trial = 0; trial < 400; trial++) {
            int states = 1 + trial % 70;
            DMatrixRMaj weights = new DMatrixRMaj(states, states);
            int band = trial % 3 == 0 ? 1 : states;
            Arrays.setAll(
                    weights.data,
                    i -> Math.abs(i / states - i % states) > band ? 0 : Math.max(0, random.nextInt(-4, 16)) / 16.0);
            int least = trial / 70 % 2;
            double[] vector = new double[states];
            Arrays.setAll(vector, j -> random.nextInt(least, 9) / 8.0);
            double[] logs = Factors.logs(vector);
            DMatrixRMaj logWeights = Factors.logs(weights);
            double[][] expected = new double[3][states];
            Arrays.fill(expected[2], Double.NEGATIVE_INFINITY);
            for (int j = 0; j < states; j++) {
                for (int k = 0; k < states; k++) {
                    expected[0][k] += vector[j] * weights.get(j, k);
                    expected[1][j] += weights.get(j, k) * vector[k];
                    expected[2][k] = Math.max(expected[2][k], logs[j] + logWeights.get(j, k));
                }
            }
            double[][] found = new double[3][states];
            TransitionMatrix transitions = TransitionMatrix.of(weights);
            transitions.forward(1, vector, found[0]);
            transitions.backward(1, vector, found[1]);
            transitions.maximise(1, logs, found[2]);
            assertArrayEquals(expected, found);
        }
    }
}
