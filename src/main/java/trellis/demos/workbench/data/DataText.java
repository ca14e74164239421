package trellis.demos.workbench.data;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Decimals;

/** Data as they would be typed in the data box. */
public final class DataText {
    private static final int DIGITS = 7;

    private DataText() {}

    /** Under a header of these names, the columns of each matrix in turn. */
    public static String table(List<String> names, DMatrixRMaj... parts) {
        List<String> lines = new ArrayList<>(List.of(String.join("\t", names)));
        for (int n = 0; n < parts[0].numRows; n++) {
            List<String> cells = new ArrayList<>();
            for (DMatrixRMaj part : parts) {
                for (int j = 0; j < part.numCols; j++) {
                    cells.add(Decimals.significant(part.get(n, j), DIGITS));
                }
            }
            lines.add(String.join("\t", cells));
        }
        return String.join("\n", lines);
    }

    /** One column of symbols, by name. */
    public static String symbols(List<String> names, DMatrixRMaj sequence) {
        List<String> words = new ArrayList<>();
        for (int n = 0; n < sequence.numRows; n++) {
            words.add(names.get((int) sequence.get(n)));
        }
        return String.join(" ", words);
    }
}
