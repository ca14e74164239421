package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.math.Learners.neverFalling;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Sequences;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.factorial.FactorialLearner;
import trellis.hmm.factorial.Gibbs;
import trellis.hmm.factorial.StructuredVariational;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class FactorialTest {
    private static Factorial random(int chains, int states, double size, boolean hostile, Random random) {
        DMatrixRMaj[] transitions = new DMatrixRMaj[chains];
        DMatrixRMaj[] contributions = new DMatrixRMaj[chains];
        Arrays.setAll(transitions, m -> HmmModels.rows(states, states, hostile, random));
        Arrays.setAll(contributions, m -> HmmModels.normals(states, 2, size, random));
        return new Factorial(
                HmmModels.rows(chains, states, hostile, random),
                transitions,
                contributions,
                Matrices.of(2, 2, 1, 0.4, 0.4, 2));
    }

    /** The equivalent plain HMM, by Kronecker products. */
    private static Hmm flattened(Factorial model) {
        DMatrixRMaj initial = HmmModels.column(1);
        DMatrixRMaj transition = initial;
        DMatrixRMaj means = new DMatrixRMaj(1, 2);
        for (int m = 0; m < model.chains(); m++) {
            DMatrixRMaj before = means;
            double[] added = model.contributions()[m].data;
            means = new DMatrixRMaj(before.numRows * model.states(), 2);
            Arrays.setAll(means.data, i -> before.get(i / added.length, i % 2) + added[i % added.length]);
            initial = CommonOps_DDRM.kron(initial, HmmModels.column(Matrices.row(model.initial(), m)), null);
            transition = CommonOps_DDRM.kron(transition, model.transitions()[m], null);
        }
        DMatrixRMaj[] covariances = new DMatrixRMaj[means.numRows];
        Arrays.fill(covariances, model.covariance());
        return new Hmm(initial.data, transition, new Gaussian(means, covariances));
    }

    private static DMatrixRMaj sample(Factorial model, int steps, Random random) {
        return HmmModels.withGaps(model.sample(steps, new Rng(1)).observations(), 0.1, random);
    }

    @Test
    void exactInferenceEqualsThatOfTheEquivalentPlainHmm() {
        Random random = new Random(1);
        for (int trial = 0; trial < 24; trial++) {
            Factorial model = random(1 + trial % 3, 2 + trial % 2, 3, trial >= 12, random);
            DMatrixRMaj x = sample(model, 30, random);
            Factors factors = model.factors(Sequences.single(x));
            Hmm plain = flattened(model);
            Posterior posterior = new ForwardBackward(factors).run();
            HmmModels.assertClose(plain.logLikelihood(x), posterior.logLikelihood(), 1e-11);
            assertArrayEquals(plain.smooth(x).smoothed().data, posterior.smoothed().data, 1e-10);
            int[] path = new Viterbi(factors).run().path();
            HmmModels.assertClose(
                    plain.viterbi(x).logProbability(), plain.factors(x).logJoint(path), 1e-11);
        }
    }

    @Test
    void marginalsAndPathsFindEachChainsOwnStates() {
        Factorial model = random(3, 3, 100, false, new Random(2));
        Factorial.Sample sample = model.sample(20, new Rng(1));
        Factors factors = model.factors(Sequences.single(sample.observations()));
        assertArrayEquals(
                sample.states(), model.paths(new Viterbi(factors).run().path()));
        DMatrixRMaj[] marginals =
                model.marginals(new ForwardBackward(factors).run().smoothed());
        for (int i = 0; i < 60; i++) {
            assertEquals(1, marginals[i % 3].get(i / 3, sample.states()[i % 3][i / 3]), 1e-6);
        }
    }

    @Test
    void theBoundFallsShortOfTheLikelihoodByTheDivergenceFromThePosterior() {
        // With one step, q is the product of its marginals.
        Random random = new Random(3);
        Factorial model = random(3, 2, 2, false, random);
        DMatrixRMaj x = Matrices.of(1, 2, 0.3, Double.NaN);
        Posterior exact = flattened(model).smooth(x);
        StructuredVariational learner = new StructuredVariational(model, x);
        for (int rounds : new int[] {0, 1, 5}) {
            StructuredVariational.Beliefs q = new Em<>(
                            neverFalling(learner), learner.start(), rounds, Em.ALL_ITERATIONS)
                    .run()
                    .model();
            double divergence = 0;
            for (int joint = 0; joint < 8; joint++) {
                double share = q.marginals()[0].data[joint / 4]
                        * q.marginals()[1].data[joint / 2 % 2]
                        * q.marginals()[2].data[joint % 2];
                divergence += share * Math.log(share / exact.smoothed().data[joint]);
            }
            assertEquals(exact.logLikelihood() - divergence, q.lowerBound(), 1e-11);
        }
    }

    @Test
    void theBoundRisesStaysUnderTheLikelihoodAndIsExactForOneChain() {
        Random random = new Random(4);
        for (int chains = 1; chains <= 4; chains++) {
            Factorial model = random(chains, 2, 2, false, random);
            DMatrixRMaj x = sample(model, 40, random);
            StructuredVariational learner = new StructuredVariational(model, x);
            Fit<StructuredVariational.Beliefs> fit = new Em<>(neverFalling(learner), learner.start(), 300, 1e-9).run();
            assertEquals(Fit.Status.CONVERGED, fit.status());
            double gap = flattened(model).logLikelihood(x) - fit.model().lowerBound();
            assertTrue(chains == 1 ? Math.abs(gap) < 1e-9 : gap > 0, "gap " + gap);
        }
    }

    @Test
    void aSampleThatOverflowsIsRefused() {
        Factorial base = random(3, 2, 1, false, new Random(5));
        DMatrixRMaj[] huge = base.contributions();
        Arrays.stream(huge).forEach(contribution -> contribution.fill(1e308));
        Factorial model = new Factorial(base.initial(), base.transitions(), huge, base.covariance());
        assertEquals(
                "steps",
                assertThrows(InvalidInput.class, () -> model.sample(3, new Rng(1)))
                        .field());
    }

    @Test
    void gibbsApproachesTheExactMarginals() {
        Random random = new Random(5);
        Factorial model = random(3, 2, 1, false, random);
        DMatrixRMaj x = sample(model, 8, random);
        Gibbs gibbs = new Gibbs(model, x, 20, new Rng(1));
        IntStream.range(0, 4000).forEach(sweep -> gibbs.sweep());
        DMatrixRMaj[] exact = model.marginals(flattened(model).smooth(x).smoothed());
        for (int m = 0; m < 3; m++) {
            assertArrayEquals(exact[m].data, gibbs.marginals()[m].data, 0.03);
        }
    }

    @Test
    void emEndsWhereFiniteDifferencesFindNoSlope() {
        Random random = new Random(6);
        Factorial truth = random(3, 2, 4, false, random);
        Sequences data = Sequences.of(List.of(sample(truth, 300, random), sample(truth, 20, random)));
        Fit<Factorial> fit = new Em<>(neverFalling(new FactorialLearner(data)), truth, 1000, 1e-11).run();
        assertEquals(Fit.Status.CONVERGED, fit.status());
        Factorial model = fit.model();
        double[] shifts = new double[7];
        DMatrixRMaj[] contributions = model.contributions();
        Supplier<Double> likelihood = () -> {
            DMatrixRMaj[] transitions = new DMatrixRMaj[3];
            for (int m = 0; m < 3; m++) {
                transitions[m] = Matrices.of(2, 2, shifts[m], -shifts[m], shifts[3 + m], -shifts[3 + m]);
                CommonOps_DDRM.addEquals(transitions[m], model.transitions()[m]);
            }
            DMatrixRMaj covariance = model.covariance().copy();
            CommonOps_DDRM.add(covariance, shifts[6]);
            return Filter.logLikelihood(
                    new Factorial(model.initial(), transitions, contributions, covariance).factors(data));
        };
        HmmModels.assertFlat(shifts, likelihood, 1e-3);
        for (DMatrixRMaj table : contributions) {
            HmmModels.assertFlat(table.data, likelihood, 1e-3);
        }
    }
}
