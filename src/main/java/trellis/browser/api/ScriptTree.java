package trellis.browser.api;

import java.util.Arrays;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float64Array;
import trellis.format.Tree;

/** A tree over a script's own value. Typed arrays count as lists, and values from other frames are understood. */
public final class ScriptTree implements Tree {
    private final JSObject value;

    /** Kept, since every reader checks it and a call out of WebAssembly is slow. */
    private final int typeCode;

    public ScriptTree(JSObject value) {
        this.value = value;
        typeCode = typeCode(value);
    }

    @Override
    public Kind kind() {
        return switch (typeCode) {
            case 0 -> Kind.NUMBER;
            case 1 -> Kind.LIST;
            case 2 -> Kind.NULL;
            case 3 -> Kind.ABSENT;
            case 4 -> Kind.TEXT;
            case 5 -> Kind.BOOLEAN;
            case 6 -> Kind.OBJECT;
            default -> Kind.OTHER;
        };
    }

    @Override
    public boolean truth() {
        return asBoolean(value);
    }

    @Override
    public double number() {
        return asNumber(value);
    }

    @Override
    public String text() {
        return asString(value);
    }

    @Override
    public int size() {
        return length(value);
    }

    @Override
    public Tree at(int index) {
        return new ScriptTree(item(value, index));
    }

    @Override
    public boolean copyPacked(double[] into, int offset) {
        boolean packed = isPacked(value);
        if (packed) {
            Doubles.copy((Float64Array) value, into, offset);
        }
        return packed;
    }

    @Override
    public boolean copyRows(double[] into, int columns, boolean gaps) {
        return Doubles.copyRows(value, columns, gaps, into);
    }

    @Override
    public List<String> keys() {
        return Arrays.asList(ownKeys(value));
    }

    @Override
    public Tree get(String key) {
        return new ScriptTree(member(value, key));
    }

    @JSBody(params = "value", script = """
            return typeof value === 'number' ? 0
                : Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value) ? 1
                : value === null ? 2 : value === undefined ? 3
                : typeof value === 'string' ? 4 : typeof value === 'boolean' ? 5
                : Object.prototype.toString.call(value) === '[object Object]' ? 6 : 7;""")
    private static native int typeCode(JSObject value);

    @JSBody(params = "list", script = "return list[Symbol.toStringTag] === 'Float64Array';")
    private static native boolean isPacked(JSObject list);

    @JSBody(params = "value", script = "return value;")
    private static native boolean asBoolean(JSObject value);

    @JSBody(params = "value", script = "return value;")
    private static native double asNumber(JSObject value);

    @JSBody(params = "value", script = "return value;")
    private static native String asString(JSObject value);

    @JSBody(params = "list", script = "return Math.min(list.length, 2147483647);")
    private static native int length(JSObject list);

    @JSBody(
            params = {"list", "index"},
            script = "return list[index];")
    private static native JSObject item(JSObject list, int index);

    @JSBody(params = "object", script = "return Object.keys(object);")
    private static native String[] ownKeys(JSObject object);

    @JSBody(
            params = {"object", "key"},
            script = "return object[key];")
    private static native JSObject member(JSObject object, String key);
}
