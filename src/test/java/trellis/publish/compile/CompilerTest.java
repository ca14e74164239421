package trellis.publish.compile;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.teavm.jso.JSBody;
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
            Value exports = context.eval("js", Compiler.javaScriptExports(Arithmetic.class.getName(), List.of()));
            assertFalse(Arrays.equals(Arithmetic.forms(1e300, 1e300, 1e300), forms(exports, 1e300, 1e300, 1e300)));
        }
    }

    @Test
    void aGeneratedEntryPointRunsAtLoadAndLeavesNoGlobalOrFormatter() throws IOException {
        Compiler.define("generated.Greeting", """
                package generated;
                public final class Greeting {
                    @org.teavm.jso.JSBody(params = "text", script = "report(text);")
                    static native void report(String text);

                    public static void main(String[] arguments) {
                        Object shown = arguments.length > 0 ? new org.ejml.data.DMatrixRMaj(2, 2) : "γ";
                        report(shown.toString());
                    }
                }
                """);
        String script = Compiler.javaScript("generated.Greeting");
        assertTrue(script.length() < 40_000, "the script has " + script.length() + " characters");
        try (Context context = javaScript()) {
            context.eval("js", "var reported; function report(text) { reported = text; }");
            String globals = "Object.getOwnPropertyNames(globalThis).join()";
            String before = context.eval("js", globals).asString();
            context.eval("js", script);
            assertEquals("γ", context.eval("js", "reported").asString());
            assertEquals(before, context.eval("js", globals).asString());
        }
    }

    /** Arrays of sizes on both sides of every threshold are filled, cloned, copied onto themselves, and then all read. */
    public static final class Carving {
        private Carving() {}

        @JSBody(params = "value", script = "report(value);")
        private static native void report(double value);

        public static void main(String[] arguments) {
            report(digest());
        }

        static double digest() {
            List<double[]> arrays = new ArrayList<>();
            for (int size = 2; size < 600; size += 1 + size / 20) {
                double[] values = new double[size];
                for (int i = 1; i < size; i++) {
                    values[i] += size + i;
                }
                arrays.add(arrays.size() / 2, values.clone());
                System.arraycopy(values, 0, values, 1, size - 1);
                arrays.add(values);
            }
            arrays.remove(3);
            double digest = 0;
            for (double[] values : arrays) {
                for (double value : values) {
                    digest = (31 * digest + value) % 1_000_000_007;
                }
            }
            return digest;
        }
    }

    @Test
    void arraysThatShareABufferAndListsThatGrowNativelyHoldWhatJavasDo() throws IOException {
        try (Context context = javaScript()) {
            context.eval("js", "var reported; function report(value) { reported = value; }");
            context.eval("js", Compiler.javaScript(Carving.class.getName()));
            assertEquals(Carving.digest(), context.eval("js", "reported").asDouble());
        }
    }

    public static final class Texts {
        private Texts() {}

        public static void main(String[] arguments) {}

        @JSExport
        public static String searches(String text, String part, int from) {
            int code = part.isEmpty() ? -1 : part.codePointAt(0);
            int[] overlapping = {1, 2, 3, from};
            System.arraycopy(overlapping, 1, overlapping, 2, 2);
            return String.join(
                    part,
                    Arrays.asList(
                            Integer.toString(text.indexOf(code, from)),
                            Integer.toString(text.indexOf(part, Math.min(from, text.length()))),
                            Integer.toString(text.lastIndexOf(code, from)),
                            Integer.toString(overlapping[3] * Integer.MIN_VALUE),
                            text.startsWith(part, from) ? "starts" : null,
                            text.endsWith(part) ? "ends" : "",
                            text.contains(part) ? "contains" : "",
                            text.replace(part, "$&$$").concat(part)));
        }
    }

    @Test
    void theEnginesStringFunctionsAgreeWithJavas() throws IOException {
        try (Context context = javaScript()) {
            Value exports = context.eval("js", Compiler.javaScriptExports(Texts.class.getName()));
            List<String> texts = List.of("", "a", "aa", "aaa.b$a", "$", ".", "γ𝔼a𝔼", "𝔼");
            for (String text : texts) {
                for (String part : texts) {
                    for (int from = -1; from < 9; from++) {
                        assertEquals(
                                Texts.searches(text, part, from),
                                exports.invokeMember("searches", text, part, from)
                                        .asString());
                    }
                }
            }
        }
    }

    public static final class Larger {
        private Larger() {}

        public static void main(String[] arguments) {}

        @JSExport
        public static double of(double a, double b) {
            return Portable.larger(a, b);
        }
    }

    /** The script API's browser tests show that the module is valid and gives the JVM's bits. */
    @Test
    void webAssemblyTakesTheLargerNumberWithAVectorInstruction() throws IOException {
        String module =
                HexFormat.of().formatHex(Compiler.wasm(Larger.class.getName()).bytes());
        assertTrue(module.contains("fd14fdf701fd2100"));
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
