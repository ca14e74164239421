package trellis.demo.kit;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;

/** A distribution over states at each step, such as γ, as bands stacked from the top of a plot whose y is 0 to 1. */
public final class StateBands {
    private StateBands() {}

    /** Row n lies at step n + 1. */
    public static void draw(Plot plot, Layer layer, DMatrixRMaj shares) {
        draw(plot, layer, shares, 1);
    }

    /** Row 0 lies at {@code firstStep}. Steps that share a pixel are averaged. */
    public static void draw(Plot plot, Layer layer, DMatrixRMaj shares, int firstStep) {
        draw(plot, layer, shares, firstStep, CategoryNames.FROM_ONE);
    }

    public static void draw(Plot plot, Layer layer, DMatrixRMaj shares, int firstStep, CategoryNames names) {
        PooledColumns columns = PooledColumns.of(plot, shares.numRows, firstStep);
        Pen pen = plot.scene().pen(layer);
        int count = columns.count();
        boolean dense = plot.x().perUnit() <= 3;
        double[] edges = new double[count + 1];
        double[] tops = new double[count];
        int[] rows = new int[count + 1];
        for (int c = 0; c <= count && count > 0; c++) {
            rows[c] = columns.row(c);
            edges[c] = plot.x().pixel(columns.edge(c));
        }
        Arrays.fill(tops, plot.y().pixel(1));
        for (int k = 0; k < shares.numCols && count > 0; k++) {
            double[] bottoms = new double[count];
            Outline band = new Outline().moveTo(edges[0], tops[0]);
            int runStart = 0;
            for (int c = 0; c <= count; c++) {
                double share = c < count ? mean(shares, k, rows[c], rows[c + 1]) : 0;
                if (c < count) {
                    bottoms[c] = tops[c] - share * plot.y().perUnit();
                    if (!(dense && isLevel(tops, c, c + 1))) {
                        band.stair(edges[c], tops[c], edges[c + 1]);
                    }
                }
                if (share < 0.6) {
                    int middle = (runStart + c) / 2;
                    if (edges[c] - edges[runStart] > 20) {
                        StateLane.label(
                                pen.ink(Ink.TEXT),
                                names,
                                k,
                                new Box(edges[runStart], tops[middle], edges[c], bottoms[middle]),
                                plot.x().perUnit());
                    }
                    runStart = c + 1;
                }
            }
            for (int c = count - 1; c >= 0; c--) {
                if (!(dense && isLevel(bottoms, c, c - 1))) {
                    band.stair(edges[c + 1], bottoms[c], edges[c]);
                }
            }
            (dense ? pen : pen.seamed()).ink(Ink.state(k)).tint(0.55).fill(band.close());
            tops = bottoms;
        }
    }

    /** Whether two columns are level to a quarter of a pixel. Where columns are dense, the next one's stair serves both. */
    private static boolean isLevel(double[] heights, int c, int next) {
        return next >= 0 && next < heights.length && (int) (4 * heights[c]) == (int) (4 * heights[next]);
    }

    private static double mean(DMatrixRMaj shares, int state, int from, int to) {
        double sum = 0;
        for (int n = from; n < to; n++) {
            sum += shares.unsafe_get(n, state);
        }
        return sum / (to - from);
    }
}
