package trellis.nonlinear;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.distribution.multivariate.MultivariateNormalDistribution;
import org.junit.jupiter.api.Test;
import trellis.lds.Lds.Sample;
import trellis.math.Matrices;
import trellis.math.Rng;

class ModelsTest {
    @Test
    void jacobiansMatchFiniteDifferences() {
        Rng rng = new Rng(1);
        for (Curve curve : List.of(
                Growth.model().transition(),
                Growth.model().observation(),
                Pendulum.swing(0.1, 9.81),
                Pendulum.sidewaysPosition(),
                RangeBearing.constantVelocity(0.5),
                new RangeBearing(4, -3))) {
            for (int trial = 0; trial < 20; trial++) {
                double[] point = new double[curve.inputs()];
                rng.gaussians(point, 0, point.length);
                for (int k = 0; k < point.length; k++) {
                    double[] ahead = point.clone();
                    double[] behind = point.clone();
                    ahead[k] += 1e-6;
                    behind[k] -= 1e-6;
                    for (int d = 0; d < curve.outputs(); d++) {
                        double slope = (curve.at(3, ahead)[d] - curve.at(3, behind)[d]) / 2e-6;
                        assertEquals(slope, curve.jacobian(3, point).get(d, k), 1e-7);
                    }
                }
            }
        }
    }

    @Test
    void theGrowthModelFollowsItsEquationsAndRescalesItsDraws() {
        Sample loud = Growth.model().sample(20_000, new Rng(2));
        Sample quiet = Growth.model(10 / 4.0, 1 / 9.0).sample(50, new Rng(2));
        double moves = 0;
        double errors = 0;
        for (int n = 2; n <= 20_000; n++) {
            moves += Math.pow(move(loud, n), 2) / 20_000;
            errors += Math.pow(error(loud, n), 2) / 20_000;
            if (n <= 50) {
                assertEquals(move(loud, n) / 2, move(quiet, n), 1e-12);
                assertEquals(error(loud, n) / 3, error(quiet, n), 1e-12);
            }
        }
        assertEquals(10, moves, 0.3);
        assertEquals(1, errors, 0.03);
    }

    /** Here n counts from 1, as in the equations. */
    private static double move(Sample run, int n) {
        double z = run.states().get(n - 2);
        return run.states().get(n - 1) - (z / 2 + 25 * z / (1 + z * z) + 8 * Math.cos(1.2 * (n - 1)));
    }

    private static double error(Sample run, int n) {
        return run.observations().get(n - 1) - Math.pow(run.states().get(n - 1), 2) / 20;
    }

    @Test
    void aSmallSwingComesBackAfterOnePeriod() {
        Curve swing = Pendulum.swing(2 * Math.PI / 3 / 2000, 9);
        double[] state = {0.01, 0};
        for (int n = 1; n <= 2000; n++) {
            state = swing.at(n, state);
            assertEquals(0.01 * Math.cos(2 * Math.PI * n / 2000), state[0], 3e-5);
        }
    }

    @Test
    void aBearingIsScoredTheShortWayRound() {
        RangeBearing sensor = new RangeBearing(1, 1);
        double[] reading = sensor.at(0, -3, 4, 0, 0);
        assertArrayEquals(new double[] {5, Math.atan2(3, -4)}, reading, 1e-15);
        double[] scores = new double[2];
        DMatrixRMaj expected = Matrices.of(2, 2, 5, Math.PI - 0.1, 5, -Math.PI + 0.3);
        new GaussianNoise("noise", Matrices.diagonal(1, 0.04))
                .logDensities(new double[] {Double.NaN, -Math.PI + 0.1}, expected, sensor, scores);
        Arrays.stream(scores)
                .forEach(score -> assertEquals(new NormalDistribution(0, 0.2).logDensity(0.2), score, 1e-13));
    }

    @Test
    void manyPointsAreDrawnAndScoredAsEachIsAlone() {
        double[][] covariance = {{4, 0.1}, {0.1, 0.01}};
        GaussianNoise noise = new GaussianNoise("noise", new DMatrixRMaj(covariance));
        DMatrixRMaj points = new DMatrixRMaj(2500, 2);
        noise.addTo(points, new Rng(1));
        double[] value = {1, 0.2};
        double[] scores = new double[points.numRows];
        noise.logDensities(value, points, new RangeBearing(0, 0), scores);
        Rng same = new Rng(1);
        for (int i = 0; i < scores.length; i++) {
            double[] point = noise.around(new double[2], same);
            assertArrayEquals(point, Matrices.row(points, i));
            assertEquals(
                    Math.log(new MultivariateNormalDistribution(point, covariance).density(value)), scores[i], 1e-11);
        }
    }
}
