package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.hmm.HmmModels.assertClose;
import static trellis.hmm.HmmModels.column;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Timeline;
import trellis.hmm.inference.TransitionMatrix;
import trellis.hmm.inference.Transitions;
import trellis.hmm.inference.Viterbi;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class InferenceTest {
    private static final double TOLERANCE = 1e-10;

    @ParameterizedTest
    @EnumSource
    void everyQuantityMatchesEnumeration(HmmModels.Kind kind) {
        int possible = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(31L * seed + kind.name().length());
            int columns = 1 + random.nextInt(3);
            int states = 1 + seed % 5;
            Hmm model = HmmModels.random(kind, states, columns, seed % 3 > 0, random);
            // Data from the right emissions along the wrong path need the states that the filter has all but lost.
            int[] path = random.ints(1 + random.nextInt(8 - states), 0, states).toArray();
            DMatrixRMaj x = HmmModels.withGaps(model.emission().sample(path, new Rng(seed)), 0.2, random);
            PathEnumeration all = new PathEnumeration(model, x);
            int impossible = 0;
            while (impossible < x.numRows && all.logSum(impossible + 1, z -> true) > Double.NEGATIVE_INFINITY) {
                impossible++;
            }
            if (impossible < x.numRows) {
                String field = "observations[" + impossible + "]";
                assertEquals(
                        field,
                        assertThrows(InvalidInput.class, () -> model.smooth(x)).field());
                assertEquals(
                        field,
                        assertThrows(InvalidInput.class, () -> model.viterbi(x)).field());
            } else {
                possible++;
                compareSums(model, x, all);
                compareMaxima(model, x, all);
            }
        }
        assertTrue(possible > 40);
    }

    private static void compareSums(Hmm model, DMatrixRMaj x, PathEnumeration all) {
        int steps = x.numRows;
        int states = model.states();
        double total = all.logSum(steps, z -> true);
        Lattice lattice = model.lattice(x);
        Posterior posterior = lattice.posterior();
        assertClose(total, posterior.logLikelihood(), TOLERANCE);
        assertClose(total, model.logLikelihood(x), TOLERANCE);
        assertArrayEquals(posterior.filtered().data, model.filter(x).filtered().data);
        DMatrixRMaj moves = new DMatrixRMaj(states, states);
        Filter filter = new Filter(model.factors(x));
        for (int step = 0; step < steps; step++) {
            int n = step;
            filter.predict();
            filter.update();
            double prefix = all.logSum(n + 1, z -> true);
            assertClose(prefix - (n == 0 ? 0 : all.logSum(n, z -> true)), lattice.logScale(n), TOLERANCE);
            for (int state = 0; state < states; state++) {
                int k = state;
                double logAlpha = all.logSum(n + 1, z -> z[n] == k);
                double gamma = Math.exp(all.logSum(steps, z -> z[n] == k) - total);
                assertClose(all.logEmissions[n][k], filter.logEmission(k), TOLERANCE);
                assertClose(all.logEmissions[n][k], lattice.logEmissions().get(n, k), TOLERANCE);
                assertClose(logAlpha, lattice.logAlpha().get(n, k), TOLERANCE);
                assertClose(all.logBeta(n, k), lattice.logBeta().get(n, k), TOLERANCE);
                assertClose(Math.exp(logAlpha - prefix), posterior.filtered().get(n, k), TOLERANCE);
                assertEquals(gamma, posterior.smoothed().get(n, k), 1e-9 * gamma + 1e-150);
                for (int from = 0; n > 0 && from < states; from++) {
                    int j = from;
                    double xi = Math.exp(all.logSum(steps, z -> z[n - 1] == j && z[n] == k) - total);
                    assertClose(xi, lattice.pair(n).get(j, k), TOLERANCE);
                    moves.add(j, k, xi);
                }
            }
        }
        assertArrayEquals(moves.data, new BaumWelch(List.of(x)).expect(model).moves().data, TOLERANCE);
    }

    private static void compareMaxima(Hmm model, DMatrixRMaj x, PathEnumeration all) {
        Factors factors = model.factors(x);
        DMatrixRMaj omega = Viterbi.scores(factors);
        Viterbi viterbi = new Viterbi(factors);
        for (int n = 0; n < x.numRows; n++) {
            for (int k = 0; k < model.states(); k++) {
                assertClose(all.omega(n, k), omega.get(n, k), TOLERANCE);
                int j = viterbi.backPointer(n, k);
                double viaPointer = j < 0
                        ? Double.NEGATIVE_INFINITY
                        : omega.get(n - 1, j) + Math.log(model.transition().get(j, k)) + all.logEmissions[n][k];
                assertClose(n == 0 ? Double.NEGATIVE_INFINITY : omega.get(n, k), viaPointer, TOLERANCE);
            }
        }
        double best = Double.NEGATIVE_INFINITY;
        for (int[] path : all.paths(x.numRows)) {
            assertClose(all.logJoint(path), factors.logJoint(path), TOLERANCE);
            best = Math.max(best, all.logJoint(path));
        }
        assertClose(best, viterbi.run().logProbability(), TOLERANCE);
        assertClose(best, all.logJoint(viterbi.run().path()), TOLERANCE);
    }

    @Test
    void aStateLostForThousandsOfStepsComesBack() {
        Hmm model = new Hmm(
                new double[] {0.5, 0.5},
                Matrices.diagonal(1, 1),
                HmmModels.line(0, 10).emission());
        double[] x = new double[4001];
        Arrays.fill(x, 0, 2000, 10);
        x[4000] = 4.9;
        // The two halves cancel, leaving the last reading's log odds of 1.
        Posterior posterior = model.smooth(column(x));
        assertEquals(0, posterior.filtered().get(1999, 0));
        assertEquals(1 / (1 + Math.exp(-1)), posterior.smoothed().get(0, 0), 1e-9);
    }

    @Test
    void anOutlierDoesNotEraseWhatSeparatesStatesThatExplainItEqually() {
        Hmm model = new Hmm(
                new double[] {0.3, 0.7, 0},
                Matrices.diagonal(1, 1, 1),
                HmmModels.line(0, 0, 1e10).emission());
        assertArrayEquals(model.initial(), model.smooth(column(1e10)).smoothed().data, 1e-15);
        assertArrayEquals(new int[] {1, 1}, model.viterbi(column(1e10, 0)).path());
    }

    @Test
    void sequencesEndToEndAndInSlicesGiveWhatEachGivesAlone() {
        Random random = new Random(5);
        Hmm model = HmmModels.random(HmmModels.Kind.GAUSSIAN, 6, 2, true, random);
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (int length : new int[] {1, 127, 1, 1, 300, 82, 2}) {
            sequences.add(model.emission().sample(random.ints(length, 0, 6).toArray(), new Rng(length)));
        }
        Factors factors = model.factors(Sequences.of(sequences));
        ForwardBackward pass = new ForwardBackward(factors);
        Viterbi viterbi = new Viterbi(factors);
        while (pass.advance(37)) {
            viterbi.advance(11);
        }
        double sum = 0;
        for (int s = 0; s < sequences.size(); s++) {
            Posterior alone = model.smooth(sequences.get(s));
            int from = factors.timeline().start(s);
            int to = factors.timeline().start(s + 1);
            sum += alone.logLikelihood();
            assertArrayEquals(
                    alone.smoothed().data, Arrays.copyOfRange(pass.run().smoothed().data, 6 * from, 6 * to));
            assertArrayEquals(
                    model.viterbi(sequences.get(s)).path(),
                    Arrays.copyOfRange(viterbi.run().path(), from, to));
        }
        assertClose(sum, pass.run().logLikelihood(), 1e-13);
    }

    @Test
    void weightsFarBelowTheRangeOfADoubleOnlyShiftTheLikelihood() {
        Hmm model = HmmModels.random(HmmModels.Kind.POISSON, 3, 1, false, new Random(2));
        DMatrixRMaj x = model.sample(200, new Rng(2)).observations();
        DMatrixRMaj logWeights = Factors.logs(model.transition());
        CommonOps_DDRM.add(logWeights, -2000);
        Posterior scored = new ForwardBackward(new Factors(
                        Factors.logs(model.initial()),
                        TransitionMatrix.ofLogs(logWeights),
                        Evidence.of(model.lattice(x).logEmissions()),
                        Timeline.single(200)))
                .run();
        assertClose(model.logLikelihood(x) - 199 * 2000, scored.logLikelihood(), 1e-13);
        assertArrayEquals(model.smooth(x).smoothed().data, scored.smoothed().data, TOLERANCE);
    }

    @Test
    void transitionsMayDependOnTheStep() {
        Random random = new Random(3);
        Hmm model = HmmModels.line(0, 30, 60);
        TransitionMatrix[] each = new TransitionMatrix[5];
        Arrays.setAll(
                each,
                n -> TransitionMatrix.of(HmmModels.random(HmmModels.Kind.POISSON, 3, 1, true, random)
                        .transition()));
        Transitions varying = new Transitions() {
            @Override
            public int states() {
                return 3;
            }

            @Override
            public void forward(int step, double[] from, double[] into) {
                each[step].forward(step, from, into);
            }

            @Override
            public void backward(int step, double[] next, double[] into) {
                each[step].backward(step, next, into);
            }

            @Override
            public void maximise(int step, double[] logFrom, double[] into) {
                each[step].maximise(step, logFrom, into);
            }

            @Override
            public int predecessors(int step, int state, int[] sources, double[] logWeights) {
                return each[step].predecessors(step, state, sources, logWeights);
            }
        };
        DMatrixRMaj x = column(15, 45, Double.NaN, 0, 45);
        Factors plain = model.factors(x);
        Factors factors = new Factors(plain.logInitial(), varying, plain.evidence(), plain.timeline());
        Posterior posterior = new ForwardBackward(factors).run();
        DMatrixRMaj gamma = new DMatrixRMaj(5, 3);
        double best = Double.NEGATIVE_INFINITY;
        for (int[] path : new PathEnumeration(model, x).paths(5)) {
            double log = factors.logJoint(path);
            best = Math.max(best, log);
            for (int n = 0; n < 5; n++) {
                gamma.add(n, path[n], Math.exp(log - posterior.logLikelihood()));
            }
        }
        assertArrayEquals(gamma.data, posterior.smoothed().data, TOLERANCE);
        assertClose(best, factors.logJoint(new Viterbi(factors).run().path()), TOLERANCE);
    }

    @Test
    void posteriorPathsAreDrawnAsOftenAsTheyAreProbable() {
        Hmm model = HmmModels.random(HmmModels.Kind.CATEGORICAL, 3, 1, false, new Random(8));
        DMatrixRMaj x = column(0, Double.NaN, 3);
        Lattice lattice = model.lattice(x);
        PathEnumeration all = new PathEnumeration(model, x);
        Rng rng = new Rng(1);
        int draws = 40_000;
        int[] counts = new int[27];
        for (int i = 0; i < draws; i++) {
            int[] z = lattice.samplePath(rng);
            counts[z[0] + 3 * z[1] + 9 * z[2]]++;
        }
        for (int code = 0; code < counts.length; code++) {
            double expected = draws * Math.exp(all.logJoint(all.paths(3).get(code)) - all.logSum(3, z -> true));
            assertEquals(expected, counts[code], 4 * Math.sqrt(expected));
        }
    }
}
