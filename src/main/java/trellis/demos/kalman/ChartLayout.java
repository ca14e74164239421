package trellis.demos.kalman;

import trellis.demo.kit.FigureParts;
import trellis.plot.Box;
import trellis.plot.Scene;

/** A main picture and two charts: beside it on a wide screen, under it on a phone, and left out of a low frame. */
public record ChartLayout(Box main, Box first, Box second, boolean hasCharts) {
    public static ChartLayout of(Scene scene) {
        Box box = scene.box();
        if (scene.isLow() || !scene.keeps(FigureParts.PANELS)) {
            return new ChartLayout(box, box, box, false);
        }
        Box[] parts = scene.isNarrow() ? box.rows(8, 2.1, 1) : box.columns(14, 2.1, 1);
        Box[] charts = scene.isNarrow() ? parts[1].columns(0, 1, 1) : parts[1].rows(10, 1.2, 1);
        return new ChartLayout(parts[0], charts[0], charts[1], true);
    }
}
