package trellis.demos.workbench.editor.form;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import trellis.expression.ParsedExpression;
import trellis.expression.Statement;
import trellis.plot.Node;

class LineTypesetterTest {
    private static final List<String> LEAVES = List.of("a", "b", "stay", "2", "3", "0.5", "2e-1", "1e1", "pi");

    @Test
    void itKeepsOnlyTheBracketsThatMatter() {
        assertEquals("a+b−c", shown("a + (b - c)"));
        assertEquals("a−(b+c)", shown("a - (b + c)"));
        assertEquals("a−b c", shown("a - (b*c)"));
        assertEquals("−a b", shown("-(a*b)"));
        assertEquals("a (−b)", shown("a * -b"));
        assertEquals("a+(−b c)", shown("a + -b*c"));
        assertEquals("{a+b}/{c d}", shown("(a + b)/(c*d)"));
        assertEquals("{(−a)}^{b+1}", shown("(-a)^(b + 1)"));
        assertEquals("{({a}^{b})}^{c}", shown("(a^b)^c"));
        assertEquals("√{1−{φ}^{2}}", shown("sqrt((1 - phi^2))"));
        assertEquals("{σ}_{v}+{x}_{2}", shown("sigma_v + x2"));
    }

    @Test
    void factorsThatWouldRunTogetherAreParted() {
        assertEquals("2·3", shown("2*3"));
        assertEquals("2·{1}/{2}", shown("2*(1/2)"));
        assertEquals("q·dt", shown("q*dt"));
        assertEquals("stay·(1+a)", shown("stay*(1 + a)"));
        assertEquals("2 x", shown("2*x"));
    }

    @Test
    void aNormalLawShowsItsVarianceAsTheBookDoes() {
        LineTypesetter typesetter = new LineTypesetter(name -> name.equals("h") ? "n−1" : "");
        assertEquals(
                "{h}_{n}∼𝒩(φ {h}_{n−1},{s}^{2})", seen(typesetter.line(Statement.parse("h ~ normal(phi*h, s)"), "n")));
        assertEquals("r∼𝒩(0,exp(x))", seen(typesetter.line(Statement.parse("r ~ normal(0, exp(x/2))"), "")));
        assertEquals(
                "r∼𝒩(0,{(exp({x}/{3}))}^{2})", seen(typesetter.line(Statement.parse("r ~ normal(0, exp(x/3))"), "")));
        assertEquals("r∼𝒩(0,{{s}^{2}}/{q})", seen(typesetter.line(Statement.parse("r ~ normal(0, s/sqrt(q))"), "")));
        assertEquals("w∼𝒩(0,q)", seen(typesetter.line(Statement.parse("w ~ normal(0, sqrt(q))"), "")));
    }

    /** The tokens are read back as a reader sees them, in a line, with nothing but visible brackets to group them. */
    @Test
    void itNeverChangesTheMeaning() {
        Random random = new Random(1);
        ToDoubleFunction<String> values = name -> name.equals("a") ? 1.3 : name.equals("b") ? 0.7 : 1.9;
        int compared = 0;
        for (int trial = 0; trial < 2000; trial++) {
            String typed = formula(random, 4);
            Node set = new LineTypesetter(name -> "").write(ParsedExpression.parse(typed));
            double expected = ParsedExpression.parse(typed).evaluate(values);
            if (Math.abs(expected) < 1e6) {
                assertEquals(
                        expected,
                        ParsedExpression.parse(readBack(set)).evaluate(values),
                        1e-7 * (1 + Math.abs(expected)),
                        typed);
                compared++;
            }
            for (String clash : List.of("−−", "+−", " −", "·−", " 2", " 0")) {
                assertFalse(seen(set).contains(clash), typed);
            }
        }
        assertTrue(compared > 1400);
    }

    private static String formula(Random random, int depth) {
        int choice = depth == 0 ? 10 : random.nextInt(11);
        if (choice < 6) {
            return "(" + formula(random, depth - 1) + "+-**/^".charAt(choice) + formula(random, depth - 1) + ")";
        }
        return choice < 10
                ? "(" + List.of("-", "sqrt", "abs", "tanh").get(choice - 6) + "(" + formula(random, depth - 1) + "))"
                : LEAVES.get(random.nextInt(LEAVES.size()));
    }

    private static String readBack(Node node) {
        List<String> parts =
                node.children().stream().map(LineTypesetterTest::readBack).toList();
        return switch (node.tag()) {
            case "mfrac" -> "((" + parts.get(0) + ")/(" + parts.get(1) + "))";
            case "msup" -> parts.get(0) + "^(" + parts.get(1) + ")";
            case "msqrt" -> "sqrt(" + parts.get(0) + ")";
            case "mo" ->
                node.words().equals("|")
                        ? (node.get("form").equals("prefix") ? "abs(" : ")")
                        : node.words().replace('\u2062', '*');
            case "mi", "mn" -> node.words();
            default -> String.join("", parts);
        };
    }

    private static String shown(String typed) {
        return seen(new LineTypesetter(name -> "").write(ParsedExpression.parse(typed)));
    }

    private static String seen(Node node) {
        List<String> parts =
                node.children().stream().map(LineTypesetterTest::seen).toList();
        String between = node.tag().equals("mfrac") ? "}/{" : node.tag().equals("msup") ? "}^{" : "}_{";
        return switch (node.tag()) {
            case "" -> node.words().replace('\u2062', ' ');
            case "mfrac", "msup", "msub" -> parts.stream().collect(Collectors.joining(between, "{", "}"));
            case "msqrt" -> "√{" + parts.get(0) + "}";
            default -> String.join("", parts);
        };
    }
}
