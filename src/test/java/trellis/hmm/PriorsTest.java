package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.math.Learners.neverFalling;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import trellis.hmm.bayes.MapLearner;
import trellis.hmm.bayes.VariationalBayes;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.conjugate.NormalGammas;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Matrices;
import trellis.math.Rng;

class PriorsTest {
    private static final Hmm VISIBLE =
            new Hmm(Starts.uniform(2), Starts.sticky(2, 0.5), new Categorical(Matrices.identity(2)));

    @Test
    void whenTheStatesAreVisibleMapAddsToTheCounts() {
        MapLearner learner =
                new MapLearner(Sequences.single(HmmModels.column(0, 0, 0, 1, 1)), new MapLearner.PseudoCounts(1, 2, 3));
        Hmm fitted = learner.improve(VISIBLE).improved();
        assertArrayEquals(new double[] {2 / 3.0, 1 / 3.0}, fitted.initial(), 1e-15);
        assertArrayEquals(new double[] {4 / 7.0, 3 / 7.0, 2 / 5.0, 3 / 5.0}, fitted.transition().data, 1e-15);
        assertArrayEquals(Matrices.identity(2).data, ((Categorical) fitted.emission()).probabilities().data);
    }

    @Test
    void neitherObjectiveEverFalls() {
        Random random = new Random(1);
        for (int trial = 0; trial < 12; trial++) {
            boolean symbols = trial % 2 == 0;
            Hmm truth = HmmModels.random(
                    symbols ? HmmModels.Kind.CATEGORICAL : HmmModels.Kind.GAUSSIAN, 3, 2, false, random);
            Sequences data = Sequences.of(List.of(
                    HmmModels.withGaps(truth.sample(150, new Rng(trial)).observations(), 0.1, random),
                    truth.sample(9, new Rng(0)).observations()));
            VariationalBayes bayes = new VariationalBayes(data);
            MapLearner map = new MapLearner(data, new MapLearner.PseudoCounts(1, 0.5, symbols ? 2 : 0));
            for (Fit<?> fit : List.<Fit<?>>of(
                    new Em<>(neverFalling(map), truth, 20, Em.ALL_ITERATIONS).run(),
                    new Em<>(neverFalling(bayes), bayes.start(truth, Math.pow(10, -trial / 2.0)), 20, Em.ALL_ITERATIONS)
                            .run())) {
                assertEquals(20, fit.logLikelihoods().length, fit.warnings().toString());
                for (int i = 1; i < 20; i++) {
                    assertTrue(fit.logLikelihoods()[i] >= fit.logLikelihoods()[i - 1] - 1e-8);
                }
            }
        }
    }

    @Test
    void withOneStateTheBoundIsPolyasUrn() {
        VariationalBayes bayes = new VariationalBayes(Sequences.single(HmmModels.column(0, 1, 1, Double.NaN, 1)));
        Hmm one = new Hmm(Starts.uniform(1), Starts.sticky(1, 1), new Categorical(Matrices.of(1, 2, 0.5, 0.5)));
        double urn = 0.5 / 1 * 0.5 / 2 * 1.5 / 3 * 2.5 / 4;
        assertEquals(Math.log(urn), bayes.improve(bayes.start(one, 0.5)).logLikelihood(), 1e-12);
    }

    @Test
    void withOneStateTheBoundIsTheEvidenceOnAFineGrid() {
        double[] x = {1, 2.5, 0.5, 3, 2};
        VariationalBayes bayes = new VariationalBayes(Sequences.single(HmmModels.column(x)));
        VariationalBayes.Belief belief = bayes.start(HmmModels.line(0), 1);
        NormalGammas prior = (NormalGammas) belief.emission();
        double rate = prior.spreads()[0];
        double evidence = 0;
        for (int i = 0; i < 300 * 300; i++) {
            double precision = Math.exp(-9 + Math.floorDiv(i, 300) * 0.05);
            double stride = 0.02 / Math.sqrt(precision);
            double mean = 1.8 + (i % 300 - 150) * stride;
            double density = rate
                    * Math.exp(-rate * precision)
                    * normal(mean - prior.centres()[0], NormalGammas.WEIGHT * precision);
            for (double value : x) {
                density *= normal(value - mean, precision);
            }
            evidence += density * precision * 0.05 * stride;
        }
        assertEquals(Math.log(evidence), bayes.improve(belief).logLikelihood(), 1e-7);
    }

    @Test
    void variationalBayesEmptiesSpareStatesInAnyUnits() {
        for (double unit : new double[] {1, 1e-6, 1e9}) {
            DMatrixRMaj x = HmmModels.line(0, 5, 10).sample(300, new Rng(2)).observations();
            CommonOps_DDRM.scale(unit, x);
            Sequences data = Sequences.single(x);
            VariationalBayes bayes = new VariationalBayes(data);
            VariationalBayes.Belief start = bayes.start(Starts.kMeans(Family.GAUSSIAN, 7, data, new Rng(1)), 0.5);
            double[] occupancy = new Em<>(neverFalling(bayes), start, 500, 1e-6)
                    .run()
                    .model()
                    .occupancy();
            assertEquals(
                    3, Arrays.stream(occupancy).filter(steps -> steps > 0.01).count());
            assertEquals(300, Arrays.stream(occupancy).sum(), 1e-9);
        }
    }

    private static double normal(double error, double precision) {
        return Math.sqrt(precision / (2 * Math.PI)) * Math.exp(-precision * error * error / 2);
    }
}
