package trellis.math;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ChecksTest {
    @Test
    void messagesNameTheFieldAndThePosition() {
        assertRefused(
                "a[1] must sum to 1, but sums to 0.9",
                () -> Checks.rowDistributions("a", Matrices.of(2, 2, 1, 0, 0.5, 0.4)));
        assertRefused(
                "p[0] must be from 0 to 1, but is -0.5", () -> Checks.distribution("p", new double[] {-0.5, 1.5}));
        assertRefused(
                "p[0] must be from 0 to 1, but is NaN", () -> Checks.distribution("p", new double[] {Double.NaN}));
        assertRefused(
                "x[1][0] must be finite or missing",
                () -> Checks.observations("x", Matrices.of(2, 1, Double.NaN, Double.NEGATIVE_INFINITY), 1));
        assertRefused(
                "x[0] must have length 2, but has length 1", () -> Checks.observations("x", Matrices.of(1, 1, 0), 2));
        assertRefused("x must have at least one row", () -> Checks.observations("x", Matrices.of(0, 1), 1));
        assertRefused("m must be 2×2, but is 1×2", () -> Checks.shape("m", Matrices.of(1, 2, 0, 0), 2, 2));
    }

    @Test
    void anAcceptedDistributionIsNormalisedUnlessItIsOffOnlyByRounding() {
        double[] tenths = Vectors.of(10, i -> 0.1);
        assertNotEquals(1, Vectors.sum(tenths));
        assertArrayEquals(tenths, Checks.distribution("p", tenths));
        double[] thirds = Checks.distribution("p", new double[] {0.3333333, 0, 0.3333333, 0.3333333});
        assertArrayEquals(new double[] {1.0 / 3, 0, 1.0 / 3, 1.0 / 3}, thirds, 1e-16);
    }

    @Test
    void pathsNest() {
        assertEquals(
                "model.rates[1]",
                new InvalidInput("[1]", "is odd")
                        .within("rates")
                        .within("model")
                        .field());
    }

    private static void assertRefused(String message, Executable check) {
        assertEquals(message, assertThrows(InvalidInput.class, check).getMessage());
    }
}
