package trellis.browser.api;

import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Float64Array;
import org.teavm.jso.typedarrays.Int32Array;
import trellis.api.Results;

/** Turns results and written models into a script's own objects and arrays. */
public final class ScriptValues {
    private ScriptValues() {}

    /** Takes any of the values that {@link Results} describes. */
    public static JSObject of(Object value) {
        if (value instanceof Map<?, ?> members) {
            JSObject object = JSObjects.create();
            for (Map.Entry<?, ?> member : members.entrySet()) {
                set(object, (String) member.getKey(), of(member.getValue()));
            }
            return object;
        } else if (value instanceof List<?> items) {
            JSArray<JSObject> list = new JSArray<>();
            for (Object item : items) {
                list.push(of(item));
            }
            return list;
        } else if (value instanceof Results.Flat flat) {
            return flat(flat.matrix().numRows, flat.matrix().numCols, packed(flat.matrix()));
        } else if (value instanceof ScriptRows series) {
            return flat(series.rows, series.columns, series.finish());
        } else if (value instanceof Results.Squares squares) {
            int steps = squares.matrix().numRows;
            int side = squares.side();
            return chunks(chunks(packed(squares.matrix()), steps * side, side), steps, side);
        } else if (value instanceof DMatrixRMaj matrix) {
            return chunks(packed(matrix), matrix.numRows, matrix.numCols);
        } else if (value instanceof double[] numbers) {
            return list(Doubles.toScript(numbers, numbers.length));
        } else if (value instanceof int[] wholes) {
            return list(Int32Array.copyFromJavaArray(wholes));
        } else if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        } else if (value instanceof Boolean truth) {
            return JSBoolean.valueOf(truth);
        }
        return JSString.valueOf((String) value);
    }

    private static Float64Array packed(DMatrixRMaj matrix) {
        return Doubles.toScript(matrix.data, matrix.getNumElements());
    }

    @JSBody(
            params = {"object", "key", "value"},
            script = "object[key] = value;")
    private static native void set(JSObject object, String key, JSObject value);

    @JSBody(
            params = {"rows", "columns", "data"},
            script = "return {rows: rows, columns: columns, data: data};")
    private static native JSObject flat(int rows, int columns, Float64Array data);

    @JSBody(params = "numbers", script = "return Array.from(numbers);")
    private static native JSObject list(JSObject numbers);

    /** The loop is in the script because a call out of WebAssembly for each number would cost more than the inference. */
    @JSBody(
            params = {"items", "count", "size"},
            script = """
            var chunks = new Array(count);
            for (var row = 0; row < count; row++) {
                var chunk = chunks[row] = new Array(size);
                for (var column = 0; column < size; column++) chunk[column] = items[row * size + column];
            }
            return chunks;""")
    private static native JSObject chunks(JSObject items, int count, int size);
}
