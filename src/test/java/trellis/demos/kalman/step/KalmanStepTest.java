package trellis.demos.kalman.step;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.Presets;

class KalmanStepTest {
    @Test
    void oneStepIsTheWorkedFigure() {
        Still step = still("one-step&readings=1:2.3");
        assertEquals(0.94, step.readout("predictedVariance").value(), 1e-12);
        assertEquals(0.7231, step.readout("gain").value(), 5e-5);
        assertEquals(0.2603, step.readout("newVariance").value(), 5e-5);
        assertEquals((0.36 * 1 + 0.94 * 2.3) / 1.3, step.readout("newMean").value(), 1e-12);
        assertEquals(
                120,
                IntStream.rangeClosed(1, 120)
                        .mapToDouble(seed -> still("one-step&seed=" + seed)
                                .readout("newMean")
                                .value())
                        .distinct()
                        .count());
    }

    private static Still still(String preset) {
        return new Still(Presets.CATALOGUE.state("kalman.html#preset=" + preset));
    }
}
