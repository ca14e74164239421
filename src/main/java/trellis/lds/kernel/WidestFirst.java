package trellis.lds.kernel;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Matrices;

/**
 * The QR of a step whose belief is very wide, taking the widest component of the state first. In the natural order, a
 * narrow component would share a huge source out among several columns, whose difference would later be lost.
 */
final class WidestFirst {
    /** A component goes ahead of another only if it is this many times as wide. */
    private static final double MARGIN = 16;

    private WidestFirst() {}

    /**
     * Folds a loaded joint factor and its row of means. The rows keep their places, so S′ is triangular only in the
     * order that is written to {@code order}.
     *
     * @param scales the size against which each component's width is judged
     */
    static void fold(JointFactor joint, DMatrixRMaj sensor, double[] floors, double[] scales, int[] order) {
        int m = order.length;
        int d = joint.d;
        for (int i = 0; i < d; i++) {
            Householder.foldRowClearing(joint.lower, joint.size, joint.dense, m, joint.rows + 1, i, floors[i]);
        }

        // The rest is folded afresh from all its sources, so that its rows can be exchanged.
        int size = joint.rows - d;
        double[] lower = new double[(size + 1) * size];
        double[] dense = new double[(size + 1) * 2 * m];
        for (int i = 0; i <= size; i++) {
            Triangles.copy(joint.lower, (d + i) * joint.size + d, dense, i * 2 * m, m);
            Triangles.copy(joint.dense, (d + i) * m, dense, i * 2 * m + m, m);
        }
        Arrays.setAll(order, k -> k);
        for (int i = 0; i < size; i++) {
            if (i < m) {
                int widest = widest(dense, i, order, scales, sensor);
                exchangeRows(lower, size, i, widest);
                exchangeRows(dense, 2 * m, i, widest);
                int component = order[widest];
                order[widest] = order[i];
                order[i] = component;
            }
            Householder.foldRowClearing(lower, size, dense, 2 * m, size + 1, i, i < m ? floors[d + order[i]] : 0);
        }
        for (int i = 0; i <= size; i++) {
            int row = d + (i < m ? order[i] : i);
            Triangles.copy(lower, i * size, joint.lower, row * joint.size + d, m);
            Triangles.copy(lower, i * size + m, joint.dense, row * m, size - m);
        }
    }

    /** A wide component that is read goes before a wider one that is not, which may never be pinned down. */
    private static int widest(double[] dense, int first, int[] order, double[] scales, DMatrixRMaj sensor) {
        int width = 2 * order.length;
        int widest = -1;
        for (int pass = 0; pass < 2 && widest < 0; pass++) {
            double least = SplitMean.FAR;
            for (int i = first; i < order.length; i++) {
                double ratio = Triangles.norm(dense, i * width, width) / scales[order[i]];
                if (ratio > least
                        && (pass == 1 || Triangles.largest(Matrices.column(sensor, order[i]), 0, sensor.numRows) > 0)) {
                    widest = i;
                    least = MARGIN * ratio;
                }
            }
        }
        return Math.max(first, widest);
    }

    private static void exchangeRows(double[] matrix, int width, int one, int other) {
        double[] row = Arrays.copyOfRange(matrix, one * width, (one + 1) * width);
        Triangles.copy(matrix, other * width, matrix, one * width, width);
        Triangles.copy(row, 0, matrix, other * width, width);
    }
}
