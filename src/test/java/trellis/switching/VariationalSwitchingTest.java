package trellis.switching;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import trellis.lds.Kalman;
import trellis.lds.Lds;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.Examples;

class VariationalSwitchingTest {
    private static final List<Lds> SYSTEMS = List.of(Examples.coupled(), MixtureFilterTest.OTHER);
    private static final SwitchingStateSpace SLOW_AND_FAST = new SwitchingStateSpace(
            new RegimeChain(new double[] {0.5, 0.5}, Matrices.of(2, 2, 0.95, 0.05, 0.05, 0.95)),
            List.of(Examples.scalar(0.99, 1, 0.1), Examples.scalar(0.9, 10, 0.1)));

    @Test
    void withTheRegimesKnownItIsExactAndEachSystemSeesOnlyItsOwnSteps() {
        RegimeChain alternating = new RegimeChain(new double[] {1, 0}, Matrices.of(2, 2, 0, 1, 1, 0));
        SwitchingStateSpace model = new SwitchingStateSpace(alternating, SYSTEMS);
        DMatrixRMaj data = Examples.gappyReadings();
        double logLikelihood = 0;
        for (int k = 0; k < 2; k++) {
            DMatrixRMaj own = data.copy();
            for (int n = 1 - k; n < 8; n += 2) {
                Matrices.setRow(own, n, new double[] {Double.NaN, Double.NaN, Double.NaN});
            }
            logLikelihood += Kalman.filter(SYSTEMS.get(k), own).logLikelihood();
        }
        SwitchingPosterior exact = new Enumeration(model.stacked(), data).run();
        SwitchingPosterior found = new VariationalSwitching(model, data).annealedStart();
        assertEquals(logLikelihood, exact.logLikelihood(), 1e-10);
        assertEquals(logLikelihood, found.logLikelihood(), 1e-10);
        assertArrayEquals(exact.states().means().data, found.states().means().data, 1e-10);
        assertArrayEquals(exact.states().covariances().data, found.states().covariances().data, 1e-10);
    }

    @Test
    void theBoundRisesAndStaysBelowTheExactLikelihood() {
        for (SwitchingStateSpace model :
                List.of(SLOW_AND_FAST, new SwitchingStateSpace(MixtureFilterTest.STICKY, SYSTEMS))) {
            for (int seed = 0; seed < 10; seed++) {
                DMatrixRMaj data = model.stacked().sample(7, new Rng(seed)).observations();
                data.set(3, 0, Double.NaN);
                VariationalSwitching learner = new VariationalSwitching(model, data);
                double[] bounds = new Em<>(learner, learner.evenStart(), 25, Em.ALL_ITERATIONS)
                        .run()
                        .logLikelihoods();
                assertEquals(25, bounds.length);
                for (int i = 1; i < 25; i++) {
                    assertTrue(bounds[i] >= bounds[i - 1] - 1e-10);
                }
                assertTrue(bounds[24]
                        <= new Enumeration(model.stacked(), data).run().logLikelihood());
            }
        }
    }

    /** After the first round each q(Z_k) is the posterior with twice the noise, and q(S) is the best given those. */
    @Test
    void theBoundMatchesItsDefinitionInDenseMatrices() {
        DMatrixRMaj data = Matrices.of(4, 1, 0.5, -1, 2, 1.5);
        double divergence = 0;
        double[][] scores = new double[2][4];
        for (int k = 0; k < 2; k++) {
            Lds system = SLOW_AND_FAST.systems().get(k);
            SwitchingDenseJoint.Given q = dense(system, 0.2, data);
            SwitchingDenseJoint.Given p = dense(system, 1e30, data);
            RealMatrix ratio = MatrixUtils.inverse(p.covariance()).multiply(q.covariance());
            divergence += (ratio.getTrace()
                            - 4
                            - Math.log(new LUDecomposition(ratio).getDeterminant())
                            + q.mean()
                                    .transpose()
                                    .multiply(MatrixUtils.inverse(p.covariance()))
                                    .multiply(q.mean())
                                    .getTrace())
                    / 2;
            for (int n = 0; n < 4; n++) {
                double squares = Math.pow(data.get(n) - q.mean().getEntry(n, 0), 2)
                        + q.covariance().getEntry(n, n);
                scores[k][n] = -(Math.log(2 * Math.PI * 0.1) + squares / 0.1) / 2;
            }
        }
        double total = 0;
        for (int[] path : SwitchingDenseJoint.paths(2, 4)) {
            double prior = SwitchingDenseJoint.probability(
                    SLOW_AND_FAST.chain().initial(), SLOW_AND_FAST.chain().transition(), path);
            total +=
                    prior * Math.exp(scores[path[0]][0] + scores[path[1]][1] + scores[path[2]][2] + scores[path[3]][3]);
        }
        assertEquals(
                Math.log(total) - divergence,
                new VariationalSwitching(SLOW_AND_FAST, data).evenStart().logLikelihood(),
                1e-10);
    }

    private static SwitchingDenseJoint.Given dense(Lds system, double noise, DMatrixRMaj data) {
        Lds noisier = Examples.scalar(
                system.transition().get(0), system.processNoise().get(0), noise);
        return SwitchingDenseJoint.given(
                new SwitchingLds(RegimeChain.fixed(1), List.of(noisier)), new int[data.numRows], data);
    }

    @Test
    void annealingFindsMoreOfTheTrueRegimes() {
        double annealed = 0;
        double even = 0;
        for (int seed = 0; seed < 20; seed++) {
            SwitchingLds.Sample run = SLOW_AND_FAST.stacked().sample(200, new Rng(seed));
            VariationalSwitching learner = new VariationalSwitching(SLOW_AND_FAST, run.observations());
            annealed += shareRight(new Em<>(learner, learner.annealedStart(), 20, 1e-3).run(), run) / 20;
            even += shareRight(new Em<>(learner, learner.evenStart(), 20, 1e-3).run(), run) / 20;
        }
        assertTrue(annealed > 0.75 && annealed > even + 0.1, annealed + " against " + even);
    }

    private static double shareRight(Fit<SwitchingPosterior> fit, SwitchingLds.Sample run) {
        assertTrue(fit.status() != Fit.Status.DEGENERATE);
        double right = 0;
        for (int n = 0; n < 200; n++) {
            right += fit.model().regimes().get(n, run.regimes()[n]) > 0.5 ? 1 : 0;
        }
        return right / 200;
    }
}
