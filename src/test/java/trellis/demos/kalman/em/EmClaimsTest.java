package trellis.demos.kalman.em;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.Presets;
import trellis.math.Matrices;

/** What each preset's caption says, on the seed it opens with. */
class EmClaimsTest {
    @Test
    void emReachesThePublishedVariancesOfTheNile() {
        Still nile = still("nile");
        assertEquals(15099, nile.readout("sensorNoise").value(), 2);
        assertEquals(1469, nile.readout("processNoise").value(), 1);
        assertEquals(-641.58558, nile.readout("logLikelihood").value(), 1e-5);
        LdsEmFigure fit = (LdsEmFigure) nile.result();
        double[] level = fit.signal(fit.steps() - 1).means();
        assertTrue(level[1895 - 1871] - level[1903 - 1871] > 200);
    }

    @Test
    void emRecoversTheEigenvaluesButNotTheMatrix() {
        Still learning = still("learning");
        LdsEmFigure fit = (LdsEmFigure) learning.result();
        assertEquals(61, fit.trace.length, "EM stops early if a round falls");
        for (int i = 1; i < fit.trace.length; i++) {
            assertTrue(fit.trace[i] > fit.trace[i - 1]);
        }
        assertEquals(16, learning.readout("period").value(), 0.5);
        assertEquals(0.96, learning.readout("decay").value(), 0.01);
        assertEquals(0.64, learning.readout("sensorNoise").value(), 0.1);

        DMatrixRMaj learned = fit.models.get(fit.steps() - 1).transition();
        assertTrue(Math.abs(learned.get(1, 0) - 0.96 * Math.sin(2 * Math.PI / 16)) > 0.5);
    }

    @Test
    void eigenvaluesOfKnownMatrices() {
        assertEquals(new Eigenvalue(3, 4), Eigenvalue.of(Matrices.of(2, 2, 3, -4, 4, 3)));
        assertEquals(new Eigenvalue(-5, 0), Eigenvalue.of(Matrices.of(2, 2, 1, 7, 0, -5)));
        assertEquals(4, new Eigenvalue(0, 1).period(), 1e-12);
    }

    private static Still still(String preset) {
        return new Still(Presets.CATALOGUE.state("kalman.html#preset=" + preset));
    }
}
