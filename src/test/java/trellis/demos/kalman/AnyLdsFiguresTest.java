package trellis.demos.kalman;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.demo.View;
import trellis.demo.kit.Band;
import trellis.lds.Lds;
import trellis.math.Matrices;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Markup;
import trellis.plot.Scene;

/** The shared pictures, on a falling body of which only the height is read and no truth is known. */
class AnyLdsFiguresTest {
    private static final double[] HEIGHTS = {100, 96, Double.NaN, 55, 21};
    private static final FilteredSeries FALL = FilteredSeries.of(
            new Lds(
                    Matrices.of(2, 2, 1, 0, 1, 1),
                    Matrices.diagonal(0.1, 0.1),
                    Matrices.of(1, 2, 0, 1),
                    Matrices.diagonal(4),
                    new double[] {0, 100},
                    Matrices.diagonal(25, 25),
                    new double[] {-9.8, -4.9},
                    new double[1]),
            Matrices.of(5, 1, HEIGHTS),
            new DMatrixRMaj(5, 0),
            List.of("speed", "height"));

    @Test
    void readingsBelongOnlyToAComponentThatASensorReadsDirectly() {
        assertArrayEquals(HEIGHTS, FALL.readingsOf(1));
        assertTrue(Matrices.allMissing(FALL.readingsOf(0)));
    }

    @Test
    void thePicturesTakeTheModelsOwnNames() {
        Scene scene = new Scene(920, 400);
        View view = new View(scene, 4, false);
        Box[] boxes = scene.box().columns(10, 1, 1, 1);
        new StatePlane(FALL, 1, 0, true)
                .draw(scene.plot(boxes[0], StatePlane.axis(FALL, 1), StatePlane.axis(FALL, 0)), 3, 5);
        new StateCharts(FALL, 0, 0, "speed").gain(view, boxes[1], 5);
        BandChart chart = new BandChart(
                scene.plot(boxes[2], Axis.steps(5), StatePlane.axis(FALL, 1)), FALL.readingsOf(1), FALL.truthOf(1));
        chart.belief(KalmanLayers.FILTER, "filter", Band.of(FALL.posterior().filtered(), 1), 5);
        chart.data(3);
        String picture = Markup.write(scene.svg());
        assertTrue(picture.contains("speed gain") && picture.contains("height"));
        assertFalse(picture.contains("NaN") || picture.contains("east"));
    }
}
