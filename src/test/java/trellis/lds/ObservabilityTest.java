package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static trellis.lds.LdsModels.plain;
import static trellis.lds.LdsModels.real;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

class ObservabilityTest {
    /** In Kalman's canonical form the last states feed no others and are not read. A random basis disguises that. */
    @Test
    void findsAHiddenSubspaceInAnyBasisAndUnits() {
        Rng rng = new Rng(1);
        for (int trial = 0; trial < 200; trial++) {
            int m = 2 + rng.nextInt(7);
            int seen = 1 + rng.nextInt(m);
            RealMatrix a = LdsModels.matrix(m, m, rng);
            RealMatrix c = LdsModels.matrix(1 + rng.nextInt(2), m, rng);
            for (int j = seen; j < m; j++) {
                c.setColumn(j, new double[c.getRowDimension()]);
                for (int i = 0; i < seen; i++) {
                    a.setEntry(i, j, 0);
                }
            }
            RealMatrix basis = LdsModels.matrix(m, m, rng);
            RealMatrix back = MatrixUtils.inverse(basis);
            int d = c.getRowDimension();
            double[] units = Vectors.of(m, i -> Math.pow(10, 3 * rng.gaussian()));
            Lds model = LdsModels.inUnits(
                    new Lds(
                            plain(back.multiply(a).multiply(basis)),
                            Matrices.identity(m),
                            plain(c.multiply(basis)),
                            Matrices.identity(d),
                            new double[m],
                            Matrices.identity(m)),
                    units,
                    Vectors.of(d, i -> 1));
            List<double[]> hidden = Observability.hiddenDirections(n -> model, new DMatrixRMaj(m, d));
            assertEquals(m - seen, hidden.size(), "trial " + trial);
            for (double[] direction : hidden) {
                RealMatrix canonical = basis.multiply(real(Vectors.of(m, i -> direction[i] / units[i])));
                assertEquals(
                        0,
                        canonical.getSubMatrix(0, seen - 1, 0, 0).getFrobeniusNorm() / canonical.getFrobeniusNorm(),
                        1e-6);
            }
        }
    }

    @Test
    void aTinyTimeStepStillShowsTheAcceleration() {
        double dt = 1e-7;
        Lds model = new Lds(
                Matrices.of(3, 3, 1, dt, dt * dt / 2, 0, 1, dt, 0, 0, 1),
                Matrices.identity(3),
                Matrices.of(1, 3, 1, 0, 0),
                Matrices.identity(1),
                new double[3],
                Matrices.identity(3));
        assertEquals(List.of(), Observability.hiddenDirections(n -> model, new DMatrixRMaj(3, 1)));
    }
}
