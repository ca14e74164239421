package trellis.publish.compile;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.teavm.jso.JSExport;
import trellis.math.Portable;
import trellis.math.Rng;

class CompilerTest {
    /** Every way of nesting one operation on doubles in another. */
    public static final class Arithmetic {
        private Arithmetic() {}

        public static void main(String[] arguments) {}

        @JSExport
        public static double[] forms(double a, double b, double c) {
            double sum = a;
            sum += b + c;
            double product = a;
            product *= b / c;
            double[] cells = {a, a};
            cells[0] += b - c;
            cells[1] *= b * c;
            return new double[] {
                a + (b + c),
                a + (b - c),
                a + (b * c),
                a + (b / c),
                a + (b % c),
                a - (b + c),
                a - (b - c),
                a - (b * c),
                a - (b / c),
                a - (b % c),
                a * (b + c),
                a * (b - c),
                a * (b * c),
                a * (b / c),
                a * (b % c),
                a / (b + c),
                a / (b - c),
                a / (b * c),
                a / (b / c),
                a / (b % c),
                (b + c) + a,
                (b - c) * a,
                (b / c) * a,
                a + -(b + c),
                a * -(b * c),
                a - -b,
                a + (0.1 + c),
                0.1 * (b * c),
                a + plus(b, c),
                plus(a, c + b),
                a * (a < b ? b / c : c * b),
                a * ((int) (9 * b) % 7),
                sum,
                product,
                cells[0],
                cells[1]
            };
        }

        private static double plus(double left, double right) {
            return left + right;
        }
    }

    @Test
    void javaScriptRoundsAsTheJvmDoes() throws IOException {
        try (Context context = javaScript()) {
            Value exports = context.eval("js", Compiler.javaScriptExports(Arithmetic.class.getName()));
            Rng rng = new Rng(1);
            for (int trial = 0; trial < 200; trial++) {
                double a = rng.gaussian();
                double b = rng.gaussian();
                double c = rng.gaussian();
                assertArrayEquals(Arithmetic.forms(a, b, c), forms(exports, a, b, c));
            }
        }
    }

    /** Once this fails, TeaVM has been mended and {@link KeepParentheses} can go. */
    @Test
    void teaVmAloneDropsParentheses() throws IOException {
        try (Context context = javaScript()) {
            Value exports =
                    context.eval("js", Compiler.javaScriptExports(Arithmetic.class.getName(), List.of(), List.of()));
            assertFalse(Arrays.equals(Arithmetic.forms(1e300, 1e300, 1e300), forms(exports, 1e300, 1e300, 1e300)));
        }
    }

    @Test
    void aGeneratedEntryPointRunsAtLoadAndLeavesNoGlobal() throws IOException {
        Compiler.define("generated.Greeting", """
                package generated;
                public final class Greeting {
                    @org.teavm.jso.JSBody(params = "text", script = "report(text);")
                    static native void report(String text);

                    public static void main(String[] arguments) {
                        report("γ");
                    }
                }
                """);
        String script = Compiler.javaScript("generated.Greeting");
        try (Context context = javaScript()) {
            context.eval("js", "var reported; function report(text) { reported = text; }");
            String globals = "Object.getOwnPropertyNames(globalThis).join()";
            String before = context.eval("js", globals).asString();
            context.eval("js", script);
            assertEquals("γ", context.eval("js", "reported").asString());
            assertEquals(before, context.eval("js", globals).asString());
        }
    }

    public static final class Joins {
        private Joins() {}

        public static void main(String[] arguments) {}

        @JSExport
        public static String of(String text, int number) {
            String absent = number < 0 ? null : text;
            char letter = (char) (number & 0xffff);
            String alone = "" + absent;
            return alone.length() + text + number + letter + absent + "|" + (absent + absent) + (number + "");
        }
    }

    @Test
    void stringsJoinAsJavasDo() throws IOException {
        try (Context context = javaScript()) {
            Value exports = context.eval("js", Compiler.javaScriptExports(Joins.class.getName()));
            for (String text : List.of("", "12", "γ𝔼")) {
                for (int number : new int[] {0, 65, -1, Integer.MIN_VALUE}) {
                    assertEquals(
                            Joins.of(text, number),
                            exports.invokeMember("of", text, number).asString());
                }
            }
        }
    }

    /** If this fails, TeaVM has changed: measure again whether {@link NativeConcat} is worth keeping. */
    @Test
    void onlyWithThePluginDoesJavaScriptJoinStringsItself() throws IOException {
        String name = Joins.class.getName();
        assertTrue(Compiler.javaScriptExports(name).contains("+String.fromCharCode("));
        assertFalse(Compiler.javaScriptExports(name, List.of(), List.of()).contains("+String.fromCharCode("));
    }

    public static final class Roots {
        private Roots() {}

        public static void main(String[] arguments) {}

        @JSExport
        public static int of(double x) {
            return Portable.nearest(Math.floor(Math.sqrt(Math.abs(x))));
        }
    }

    /** If this fails, TeaVM has changed: measure again whether {@link WasmMath} is worth keeping. */
    @Test
    void onlyWithThePluginDoesWebAssemblyUseItsOwnInstructions() throws IOException {
        // abs, sqrt, floor; then a constant is added, and the sum's low bits are taken.
        String instructions = ".*999f9c44.{16}a0bda7.*";
        String name = Roots.class.getName();
        assertTrue(HexFormat.of().formatHex(Compiler.wasm(name).bytes()).matches(instructions));
        assertFalse(
                HexFormat.of().formatHex(Compiler.wasm(name, List.of()).bytes()).matches(instructions));
    }

    @Test
    void badSourceIsRefusedWithJavacsMessage() {
        Exception refusal = assertThrows(
                IllegalStateException.class, () -> Compiler.define("generated.Bad", "class Bad { Missing field; }"));
        assertTrue(refusal.getMessage().contains("Missing"));
    }

    private static Context javaScript() {
        return Context.newBuilder("js")
                .option("engine.WarnInterpreterOnly", "false")
                .build();
    }

    private static double[] forms(Value exports, double a, double b, double c) {
        return exports.invokeMember("forms", a, b, c).as(double[].class);
    }
}
