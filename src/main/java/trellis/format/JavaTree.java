package trellis.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Matrices;
import trellis.math.Vectors;

/** A tree over maps, lists, arrays, matrices, numbers, strings, booleans and null. */
public final class JavaTree implements Tree {
    private static final Object NOTHING = new Object();

    private final Kind kind;
    private final Object value;

    private JavaTree(Kind kind, Object value) {
        this.kind = kind;
        this.value = value;
    }

    public static Tree of(@Nullable Object value) {
        if (value == null) {
            return new JavaTree(Kind.NULL, NOTHING);
        } else if (value instanceof DMatrixRMaj matrix) {
            return of(Matrices.rows(matrix));
        } else if (value instanceof Object[] items) {
            return of(Arrays.asList(items));
        } else if (value instanceof int[] wholes) {
            return of(Vectors.of(wholes.length, i -> wholes[i]));
        }
        return new JavaTree(kindOf(value), value);
    }

    private static Kind kindOf(Object value) {
        if (value instanceof Number) {
            return Kind.NUMBER;
        } else if (value instanceof List<?> || value instanceof double[]) {
            return Kind.LIST;
        } else if (value instanceof Map<?, ?>) {
            return Kind.OBJECT;
        } else if (value instanceof String) {
            return Kind.TEXT;
        }
        return value instanceof Boolean ? Kind.BOOLEAN : Kind.OTHER;
    }

    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public boolean truth() {
        return (Boolean) value;
    }

    @Override
    public double number() {
        return ((Number) value).doubleValue();
    }

    @Override
    public String text() {
        return (String) value;
    }

    @Override
    public int size() {
        return value instanceof double[] numbers ? numbers.length : ((List<?>) value).size();
    }

    @Override
    public Tree at(int index) {
        return value instanceof double[] numbers ? of(numbers[index]) : of(((List<?>) value).get(index));
    }

    @Override
    public boolean copyPacked(double[] into, int offset) {
        if (value instanceof double[] numbers) {
            System.arraycopy(numbers, 0, into, offset, numbers.length);
            return true;
        }
        return false;
    }

    @Override
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (Object key : ((Map<?, ?>) value).keySet()) {
            keys.add((String) key);
        }
        return keys;
    }

    @Override
    public Tree get(String key) {
        Map<?, ?> members = (Map<?, ?>) value;
        return members.containsKey(key) ? of(members.get(key)) : new JavaTree(Kind.ABSENT, NOTHING);
    }
}
