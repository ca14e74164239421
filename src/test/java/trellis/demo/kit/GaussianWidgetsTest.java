package trellis.demo.kit;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import trellis.math.Matrices;
import trellis.math.Rng;

class GaussianWidgetsTest {
    private final Ellipse leaning = Ellipse.edited(Matrices.of(1, 2, 1, -2), Matrices.of(1, 3, 2, -1.5, 0.5), 0);

    @Test
    void aShapeIsTheCholeskyFactor() {
        assertArrayEquals(new double[] {4, -3, -3, 2.5}, leaning.matrix().data);
        assertArrayEquals(new double[] {2, -1.5, 0.5}, leaning.shape());
    }

    @Test
    void anEllipseHoldsTheDrawsWithinOneDeviation() {
        Rng rng = new Rng(1);
        for (int i = 0; i < 1000; i++) {
            double u = rng.gaussian();
            double v = rng.gaussian();
            assertEquals(u * u + v * v < 1, leaning.contains(1 + 2 * u, -2 - 1.5 * u + 0.5 * v));
        }
    }

    @Test
    void aBellIsTheNormalDensity() {
        assertEquals(0.24197072451914337 / 2, new GaussianCurve(3, 4).density(5), 1e-15);
    }

    @Test
    void aBandIsOneDeviationEitherSide() {
        Band band = Band.of(new double[] {1, 2}, new double[] {4, 9});
        assertArrayEquals(new double[] {-1, -1}, band.lows());
        assertArrayEquals(new double[] {3, 5}, band.highs());
    }
}
