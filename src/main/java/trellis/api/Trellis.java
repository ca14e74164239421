package trellis.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.format.JavaTree;
import trellis.math.Matrices;

/** The script API on the JVM: the same operations, inputs and results, in Java's collections and arrays. */
public final class Trellis {
    private Trellis() {}

    /**
     * Runs a named operation, such as {@code hmm.smooth}.
     *
     * @param input maps, lists, arrays, matrices, numbers, strings, booleans and null, as a JSON library reads them
     * @return the results in order. Vectors are {@code double[]}, paths {@code int[]}, matrices and series {@code
     *     double[][]}, series of matrices {@code double[][][]}, and models and flat arrays are maps
     * @throws trellis.math.InvalidInput naming the field at fault
     */
    public static Map<String, Object> run(String operation, Map<?, ?> input) {
        return plain(Operations.run(JavaTree.of(operation), JavaTree.of(input)));
    }

    private static Map<String, Object> plain(Map<?, ?> members) {
        Map<String, Object> plain = new LinkedHashMap<>();
        members.forEach((key, value) -> plain.put((String) key, plainValue(value)));
        return plain;
    }

    private static Object plainValue(Object value) {
        if (value instanceof Map<?, ?> members) {
            return plain(members);
        } else if (value instanceof List<?> items) {
            List<Object> plain = new ArrayList<>();
            items.forEach(item -> plain.add(plainValue(item)));
            return plain;
        } else if (value instanceof DMatrixRMaj matrix) {
            return Matrices.rows(matrix);
        } else if (value instanceof Results.Squares squares) {
            return nested(squares.matrix(), squares.side());
        } else if (value instanceof Results.Flat flat) {
            return flattened(flat.matrix());
        }
        return value;
    }

    private static double[][][] nested(DMatrixRMaj matrix, int side) {
        double[][][] squares = new double[matrix.numRows][][];
        for (int n = 0; n < squares.length; n++) {
            squares[n] = Matrices.rows(Matrices.of(side, side, Matrices.row(matrix, n)));
        }
        return squares;
    }

    private static Map<String, Object> flattened(DMatrixRMaj matrix) {
        int count = matrix.getNumElements();
        Map<String, Object> flat = new LinkedHashMap<>();
        flat.put("rows", matrix.numRows);
        flat.put("columns", matrix.numCols);
        flat.put("data", matrix.data.length == count ? matrix.data : Arrays.copyOf(matrix.data, count));
        return flat;
    }
}
