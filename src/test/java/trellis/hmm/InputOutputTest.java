package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static trellis.math.Learners.neverFalling;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.hmm.inputoutput.InputOutput;
import trellis.hmm.inputoutput.InputOutputLearner;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Rng;

class InputOutputTest {
    private static InputOutput random(int states, double steepness, Random random) {
        Hmm base = HmmModels.random(HmmModels.Kind.GAUSSIAN, states, 1, false, random);
        DMatrixRMaj[] gates = new DMatrixRMaj[states];
        DMatrixRMaj[] weights = new DMatrixRMaj[states];
        Arrays.setAll(gates, j -> HmmModels.normals(states, 3, steepness, random));
        Arrays.setAll(weights, j -> HmmModels.normals(1, 2, 3, random));
        return new InputOutput(base.initial(), gates, new Regression(weights, (Gaussian) base.emission()));
    }

    private static double logJoint(InputOutput model, DMatrixRMaj u, DMatrixRMaj x, int[] path) {
        double sum = Math.log(model.initial()[path[0]]);
        for (int n = 0; n < path.length; n++) {
            DMatrixRMaj input = HmmModels.column(1, u.get(n, 0), u.get(n, 1));
            if (n > 0) {
                DMatrixRMaj scores = CommonOps_DDRM.mult(model.gates()[path[n - 1]], input, null);
                CommonOps_DDRM.add(scores, -CommonOps_DDRM.elementMax(scores));
                sum += scores.get(path[n])
                        - Math.log(Arrays.stream(scores.data).map(Math::exp).sum());
            }
            Gaussian noise = model.emission().noise();
            double[] w = model.emission().weights()[path[n]].data;
            double error = x.data[n] - noise.means().data[path[n]] - w[0] * u.get(n, 0) - w[1] * u.get(n, 1);
            double variance = noise.covariances()[path[n]].data[0];
            sum -= Double.isNaN(error) ? 0 : (error * error / variance + Math.log(2 * Math.PI * variance)) / 2;
        }
        return sum;
    }

    @Test
    void inferenceEqualsEnumerationEvenThroughSaturatedGates() {
        Random random = new Random(1);
        for (int trial = 0; trial < 12; trial++) {
            InputOutput model = random(3, trial % 2 == 0 ? 1 : 300, random);
            DMatrixRMaj u = HmmModels.normals(5, 2, 1, random);
            DMatrixRMaj x = HmmModels.withGaps(HmmModels.normals(5, 1, trial % 2 == 0 ? 3 : 200, random), 0.2, random);
            List<int[]> paths = new PathEnumeration(HmmModels.line(0, 0, 0), x).paths(5);
            double[] logs = paths.stream()
                    .mapToDouble(path -> logJoint(model, u, x, path))
                    .toArray();
            double best = Arrays.stream(logs).max().orElseThrow();
            double total = best
                    + Math.log(
                            Arrays.stream(logs).map(log -> Math.exp(log - best)).sum());
            double[] gamma = new double[15];
            for (int i = 0; i < logs.length * 5; i++) {
                gamma[i % 5 * 3 + paths.get(i / 5)[i % 5]] += Math.exp(logs[i / 5] - total);
            }
            Factors factors = model.factors(Sequences.single(x), u);
            Posterior posterior = new ForwardBackward(factors).run();
            HmmModels.assertClose(total, posterior.logLikelihood(), 1e-10);
            HmmModels.assertClose(
                    best, logJoint(model, u, x, new Viterbi(factors).run().path()), 1e-10);
            assertArrayEquals(gamma, posterior.smoothed().data, 1e-9);
        }
    }

    @Test
    void generalisedEmEndsWhereFiniteDifferencesFindNoSlope() {
        Random random = new Random(2);
        InputOutput truth = random(3, 0.5, random);
        DMatrixRMaj u = HmmModels.normals(400, 2, 1, random);
        Sequences data =
                Sequences.single(HmmModels.withGaps(truth.sample(u, new Rng(1)).observations(), 0.05, random));
        Fit<InputOutput> fit = new Em<>(neverFalling(new InputOutputLearner(data, u)), truth, 1000, 1e-10).run();
        assertEquals(Fit.Status.CONVERGED, fit.status());
        InputOutput model = fit.model();
        DMatrixRMaj[] gates = model.gates();
        DMatrixRMaj[] weights = model.emission().weights();
        Supplier<Double> likelihood = () -> Filter.logLikelihood(new InputOutput(
                        model.initial(),
                        gates,
                        new Regression(weights, model.emission().noise()))
                .factors(data, u));
        for (DMatrixRMaj[] tables : List.of(gates, weights)) {
            for (DMatrixRMaj table : tables) {
                HmmModels.assertFlat(table.data, likelihood, 1e-3);
            }
        }
    }
}
