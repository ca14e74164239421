package trellis.publish.compile;

/**
 * A JavaScript engine takes over a microsecond to give a typed array a buffer of its own, and a small model makes
 * thousands of arrays for one frame. These changes to TeaVM's runtime avoid that.
 */
final class ShortArrays {
    /** Up to 8 doubles live in the array itself. A slab is small, since one array in use keeps all of it. */
    private static final String CARVING = """
            $rt_slab = null,
            $rt_slabUsed = 32768,
            $rt_doubles = count => {
                if (count <= 8 || count > 512) {
                    return new Float64Array(count);
                }
                if ($rt_slabUsed + 8 * count > 32768) {
                    $rt_slab = new ArrayBuffer(32768);
                    $rt_slabUsed = 0;
                }
                $rt_slabUsed = $rt_slabUsed + 8 * count;
                return new Float64Array($rt_slab, $rt_slabUsed - 8 * count, count);
            },
            $rt_createDoubleArray = sz => new $rt_doubleArrayCls($rt_doubles(sz))\
            """;

    private ShortArrays() {}

    /** Asking a short array for its buffer gives it one, so a loop copies those. */
    static String copiedByLoop(String script) {
        String asking = "typeof var$1.data.buffer !== 'undefined'";
        return replace(script, "jl_System_doArrayCopy =", asking, "var$5 > 32 && " + asking);
    }

    /** Cuts arrays of doubles from shared slabs. Not for the script API, whose callers own an array's whole buffer. */
    static String carved(String script) {
        String creation = "$rt_createDoubleArray =";
        String created = creation + " sz => new $rt_doubleArrayCls(new Float64Array(sz))";
        return replace(
                replace(script, creation, created, CARVING),
                "$rt_doubles =",
                "if ('slice' in this.data) {",
                "if (this.data instanceof Float64Array) { dataCopy = $rt_doubles(this.data.length);"
                        + " dataCopy.set(this.data); } else if ('slice' in this.data) {");
    }

    private static String replace(String script, String ifItHas, String before, String after) {
        if (!script.contains(ifItHas)) {
            return script;
        }
        if (!script.contains(before)) {
            throw new IllegalStateException("TeaVM's runtime no longer has: " + before);
        }
        return script.replace(before, after);
    }
}
