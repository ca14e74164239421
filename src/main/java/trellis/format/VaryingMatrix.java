package trellis.format;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.expression.Identifiers;
import trellis.math.Matrices;

/** A matrix of a model file, or a vector as a column, whose cells may use names that change from step to step. */
final class VaryingMatrix {
    private final Field field;
    private final boolean vector;
    private final List<Field> varying = new ArrayList<>();
    private final List<Integer> variables = new ArrayList<>();
    private DMatrixRMaj fixed = new DMatrixRMaj(0, 0);

    private VaryingMatrix(Field field, boolean vector) {
        this.field = field;
        this.vector = vector;
    }

    /** The scope's names from {@code firstVariable} on are those that change. */
    static VaryingMatrix read(Field field, boolean vector, Scope scope, int firstVariable) {
        VaryingMatrix matrix = new VaryingMatrix(field.evaluatedBy(scope), vector);
        matrix.fixed = matrix.values(field.evaluatedBy(
                cell -> matrix.noteVariables(cell, scope, firstVariable) ? 0 : scope.applyAsDouble(cell)));
        if (matrix.varies()) {
            matrix.fixed.zero();
        }
        return matrix;
    }

    /** What stands for a field that was left out. */
    static VaryingMatrix zeros(Field field, int rows, int columns) {
        VaryingMatrix matrix = new VaryingMatrix(field, false);
        matrix.fixed = new DMatrixRMaj(rows, columns);
        return matrix;
    }

    String path() {
        return field.path();
    }

    boolean varies() {
        return !varying.isEmpty();
    }

    Field firstVarying() {
        return varying.get(0);
    }

    /** The places in the scope of the changing names that it uses. */
    List<Integer> variables() {
        return variables;
    }

    /** The values, or zeros of the same shape if it varies. */
    DMatrixRMaj fixed() {
        return fixed;
    }

    /** The values as the scope now stands. */
    DMatrixRMaj evaluate() {
        return varies() ? values(field) : fixed;
    }

    private DMatrixRMaj values(Field source) {
        if (!vector) {
            return source.matrix();
        }
        double[] values = source.vector();
        return Matrices.of(values.length, 1, values);
    }

    private boolean noteVariables(Field cell, Scope scope, int firstVariable) {
        boolean found = false;
        for (String name : scope.expression(cell).names()) {
            int index = Identifiers.indexOf(scope.names(), name);
            found |= index >= firstVariable;
            if (index >= firstVariable && !variables.contains(index)) {
                variables.add(index);
            }
        }
        if (found) {
            varying.add(cell);
        }
        return found;
    }
}
