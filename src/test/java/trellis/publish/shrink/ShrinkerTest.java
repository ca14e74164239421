package trellis.publish.shrink;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;
import org.teavm.jso.JSExport;
import trellis.publish.compile.Compiler;

class ShrinkerTest {
    private static final List<String> OPERATORS =
            List.of("+", "-", "*", "/", "%", "<", ">=", "==", "!==", "&&", "||", "|", "&", "^", "<<", ">>>", ",");
    private static final List<String> LEAVES =
            List.of("a", "b", "a++", "--b", "0", "1", "0.0", "0.1", "1.0E300", "2.5E-7", "1200.0", "NaN", "'1'");

    /** Uses each thing that a pass rewrites. */
    public static final class Sample {
        private static final List<String> EFFECTS = new ArrayList<>();

        private Sample() {}

        interface Named {
            String name();
        }

        interface Sized extends Named {}

        record Point(int x, String name) implements Sized {}

        static class Base {
            int count;
            String unset;

            int next() {
                return ++count;
            }
        }

        static final class Derived extends Base {
            final int stride;

            @SuppressWarnings("unused")
            final String unread;

            @SuppressWarnings("unused")
            final String unreadEffect = effect("kept");

            Derived(int stride, String unread) {
                this.stride = stride;
                this.unread = unread;
            }

            @Override
            int next() {
                return count += stride;
            }
        }

        public static void main(String[] arguments) {}

        private static String effect(String text) {
            EFFECTS.add(text);
            return text;
        }

        @JSExport
        public static String run(int n, String text) {
            EFFECTS.clear();
            Base[] counters = {new Base(), new Derived(n, "only the JVM reads this"), new Derived(2, "")};
            Object[] things = {new Point(n, text), counters[n % 3], text};
            IntUnaryOperator shift = n > 1 ? x -> x + n : x -> -x;
            String said = n + "" + n + text + counters[1].unset + (char) ('α' + n) + text + text + "\"\\\n";
            for (Base counter : counters) {
                said += shift.applyAsInt(counter.next() + counter.next()) + ";";
            }
            for (Object thing : things) {
                said += thing instanceof Named named ? named.name() : new Point(1, "b").equals(thing) ? "=" : "≠";
            }
            try {
                said += List.of("a", "b").get(n);
            } catch (IndexOutOfBoundsException outside) {
                said += effect("outside");
            }
            return said + String.join("/", EFFECTS);
        }
    }

    @Test
    void aShrunkProgramAgreesWithTheJvmAndLosesWhatItNeverReads() throws IOException {
        String script = Compiler.javaScriptExports(Sample.class.getName());
        assertFalse(script.contains("only the JVM"));
        assertTrue(script.contains("kept"));
        try (Context context = javaScript()) {
            Value exports = context.eval("js", script);
            for (int n = 0; n < 4; n++) {
                for (String text : new String[] {"b", "7", "", null}) {
                    assertEquals(
                            Sample.run(n, text),
                            exports.invokeMember("run", n, text).asString());
                }
            }
        }
    }

    @Test
    void randomStatementsMeanTheSameOnceRewrittenAndPrinted() {
        Random random = new Random(1);
        try (Context context = javaScript()) {
            for (int trial = 0; trial < 400; trial++) {
                String source = "(() => { let a = 0.3, b = -7, r = []; " + statement(random, 3)
                        + " return [r, a, b].flat().map(x => typeof x + (x === 0 ? 1 / x : x)).join(); })()";
                Js script = Reader.read(source);
                Idioms.shorten(script);
                script.parts.forEach(Names::shortenLocals);
                String printed = Printer.print(script);
                assertEquals(
                        context.eval("js", source).asString(),
                        context.eval("js", printed).asString(),
                        printed);
            }
        }
    }

    @Test
    void syntaxThatTheTreeLacksStopsTheBuild() {
        for (String source : List.of("a?.b", "a ?? b", "a ** b", "`a`", "(a = 1) => a", "f(...a)", "({get a() {}})")) {
            assertThrows(RuntimeException.class, () -> Printer.print(Reader.read(source)), source);
        }
    }

    private static String statement(Random random, int depth) {
        String test = expression(random, 3);
        return switch (depth == 0 ? 0 : random.nextInt(5)) {
            case 0 -> "r.push(" + test + ");";
            case 1 -> "if (" + test + ") {" + statement(random, depth - 1) + "}";
            case 2 ->
                "if (" + test + ") {" + statement(random, depth - 1) + "} else {" + statement(random, depth - 1) + "}";
            case 3 -> "for (let i = 0; i < 2 && " + test + "; i++) {" + statement(random, depth - 1) + "}";
            default -> statement(random, depth - 1) + statement(random, depth - 1);
        };
    }

    private static String expression(Random random, int depth) {
        String inner = switch (depth == 0 ? 0 : random.nextInt(8)) {
            case 0 -> LEAVES.get(random.nextInt(LEAVES.size()));
            case 1 -> "!-+".charAt(random.nextInt(3)) + expression(random, depth - 1);
            case 2 ->
                expression(random, depth - 1) + "?" + expression(random, depth - 1) + ":"
                        + expression(random, depth - 1);
            case 3 -> "!" + expression(random, depth - 1) + (random.nextBoolean() ? "?0:1" : "?1:0");
            default ->
                expression(random, depth - 1)
                        + OPERATORS.get(random.nextInt(OPERATORS.size()))
                        + expression(random, depth - 1);
        };
        return "(" + inner + ")";
    }

    private static Context javaScript() {
        return Context.newBuilder("js")
                .option("engine.WarnInterpreterOnly", "false")
                .build();
    }
}
