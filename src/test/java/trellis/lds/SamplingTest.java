package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static trellis.lds.LdsModels.plain;
import static trellis.lds.LdsModels.real;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class SamplingTest {
    @Test
    void residualsHaveTheModelsCovariances() {
        Lds model = LdsModels.edited(
                LdsModels.withRanks(2, 2, 1, 2, 2, new Rng(1)),
                Parameter.TRANSITION,
                a -> a.setTo(Matrices.of(2, 2, 0.5, 0.3, -0.2, 0.6)));
        int steps = 40_000;
        Lds.Sample sample = model.sample(steps, new Rng(2));
        RealMatrix z = real(sample.states());
        LdsModels.assertClose(
                model.processNoise(),
                meanSquare(
                        z.getSubMatrix(1, steps - 1, 0, 1),
                        z.getSubMatrix(0, steps - 2, 0, 1),
                        model.transition(),
                        model.transitionOffset()),
                0.03);
        LdsModels.assertClose(
                model.observationNoise(),
                meanSquare(real(sample.observations()), z, model.observation(), model.observationOffset()),
                0.03);
    }

    @Test
    void aLongerSampleExtendsAShorterOne() {
        Lds model = LdsModels.general(3, 2, new Rng(3));
        assertArrayEquals(
                model.sample(5, new Rng(4)).observations().data,
                Arrays.copyOf(model.sample(9, new Rng(4)).observations().data, 10));
    }

    @Test
    void aSampleThatOverflowsIsRefused() {
        InvalidInput refusal = assertThrows(
                InvalidInput.class, () -> LdsModels.scalar(2, 1, 1, 0, 1).sample(1100, new Rng(1)));
        assertEquals("steps", refusal.field());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 25})
    void aNoiseLevelRescalesTheSameDraws(double prior) {
        Lds.Sample plain = LdsModels.scalar(0, 1, 1, 0, 1).sample(10, new Rng(5));
        Lds.Sample scaled = LdsModels.scalar(0, 4, 9, 0, prior).sample(10, new Rng(5));
        for (int n = 0; n < 10; n++) {
            double z = plain.states().get(n);
            assertEquals((n == 0 ? Math.sqrt(prior) : 2) * z, scaled.states().get(n), 1e-14);
            assertEquals(
                    3 * (plain.observations().get(n) - z),
                    scaled.observations().get(n) - scaled.states().get(n),
                    1e-13);
        }
    }

    private static DMatrixRMaj meanSquare(RealMatrix y, RealMatrix z, DMatrixRMaj matrix, double[] offset) {
        RealMatrix residuals = y.subtract(z.multiply(real(matrix).transpose()))
                .subtract(real(new double[y.getRowDimension()])
                        .scalarAdd(1)
                        .multiply(real(offset).transpose()));
        return plain(residuals.transpose().multiply(residuals).scalarMultiply(1.0 / y.getRowDimension()));
    }
}
