package trellis.plot;

import org.ejml.data.DMatrixRMaj;

/** A grid of values as one outline for each shade, averaged into cells of at least two pixels. */
final class Heatmap {
    private static final int SHADES = 12;

    private Heatmap() {}

    /** Row 0, column 0 lies at the box's left and top. Cells too faint for the first shade are left out. */
    static Outline[] shades(DMatrixRMaj values, Box box) {
        Outline[] shades = new Outline[SHADES];
        for (int i = 0; i < SHADES; i++) {
            shades[i] = new Outline();
        }
        int across = cells(values.numRows, box.width());
        int down = cells(values.numCols, box.height());
        for (int i = 0; i < across; i++) {
            double left = box.left() + box.width() * i / across;
            double right = box.left() + box.width() * (i + 1) / across;
            int runStart = 0;
            int runShade = 0;
            for (int j = 0; j <= down; j++) {
                int shade = j < down ? shade(values, i, across, j, down) : 0;
                if (shade != runShade) {
                    if (runShade > 0) {
                        double top = box.top() + box.height() * runStart / down;
                        shades[runShade - 1].rect(left, top, right, box.top() + box.height() * j / down);
                    }
                    runStart = j;
                    runShade = shade;
                }
            }
        }
        return shades;
    }

    private static int cells(int count, double pixels) {
        return Math.min(count, Math.max(1, (int) Math.abs(pixels / 2)));
    }

    private static int shade(DMatrixRMaj values, int i, int across, int j, int down) {
        double sum = 0;
        int count = 0;
        for (int row = edge(values.numRows, i, across); row < edge(values.numRows, i + 1, across); row++) {
            for (int column = edge(values.numCols, j, down); column < edge(values.numCols, j + 1, down); column++) {
                sum += values.unsafe_get(row, column);
                count++;
            }
        }
        return sum > 0 ? (int) (Math.min(1, sum / count) * SHADES + 0.5) : 0;
    }

    private static int edge(int count, int cell, int cells) {
        return (int) ((double) count * cell / cells);
    }
}
