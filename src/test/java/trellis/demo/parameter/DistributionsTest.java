package trellis.demo.parameter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.math.InvalidInput;
import trellis.math.Matrices;

class DistributionsTest {
    private final Inputs inputs = State.of(Presets.TOY, "").inputs();
    private final Distributions table = new Distributions(new Name("a", "A", ""), ignored -> new DMatrixRMaj(2, 3));

    @Test
    void settingACellRescalesItsRowAndKeepsZeros() {
        DMatrixRMaj matrix = Matrices.of(2, 3, 0.6, 0.3, 0.1, 0.75, 0, 0.25);
        table.set(matrix, 0, 0.2, List.of());
        table.set(matrix, 5, 0.5, List.of());
        assertEquals("[0.2, 0.6, 0.2, 0.5, 0.0, 0.5]", Arrays.toString(matrix.data));
    }

    @Test
    void rowsStayDistributionsThroughAnyEdits() {
        Random random = new Random(1);
        DMatrixRMaj matrix = Matrices.of(1, 5, 0.2, 0.2, 0.2, 0.2, 0.2);
        for (int i = 0; i < 5000; i++) {
            int cell = random.nextInt(5);
            double value = random.nextInt(4) == 0 ? random.nextInt(2) : random.nextDouble();
            table.set(matrix, cell, value, List.of());
            assertEquals(value, matrix.data[cell]);
            assertEquals(1, Arrays.stream(matrix.data).map(Math::abs).sum(), 1e-11);
        }
    }

    @Test
    void aLinkWithABadRowNamesIt() {
        assertEquals("0.5,0.25,0.25;1,0,0", table.accept("1/2, .25, 0.250; 1,0,0", inputs));
        assertEquals(
                "a must have rows that sum to 1, but row 2 sums to 0.9",
                assertThrows(InvalidInput.class, () -> table.accept("1,0,0;.3,.3,.3", inputs))
                        .getMessage());
        assertEquals(
                "a must have 2×3 numbers here",
                assertThrows(InvalidInput.class, () -> table.accept("1,0,0", inputs))
                        .getMessage());
    }
}
