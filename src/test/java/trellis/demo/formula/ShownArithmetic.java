package trellis.demo.formula;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import trellis.plot.Node;

/** Does what a student with a calculator would: reads a formula's MathML, and works it out from the digits shown. */
public final class ShownArithmetic {
    private final List<String> tokens;
    private final int nudged;
    private int at;

    private ShownArithmetic(List<String> tokens, int nudged) {
        this.tokens = tokens;
        this.nudged = nudged;
    }

    /** Why the working does not give the result, or "" if it does to within the rounding of the numbers shown. */
    public static String fault(Formula formula) {
        List<String> tokens = new ArrayList<>();
        FormulaMarkup.numbers(formula, true, true).children().stream().skip(1).forEach(piece -> read(piece, tokens));
        double[] sides = new ShownArithmetic(tokens, -1).sides();
        double slack = 0;
        for (int i = 0; i < tokens.size(); i++) {
            double[] moved = new ShownArithmetic(tokens, i).sides();
            double shift = Math.abs(moved[0] - sides[0]) + Math.abs(moved[1] - sides[1]);
            slack += Double.isFinite(shift) ? shift : 0;
        }
        boolean agrees = sides[0] == sides[1] || Math.abs(sides[0] - sides[1]) <= 1.1 * slack;
        return agrees ? "" : formula.subject() + String.join(" ", tokens) + ", but the working gives " + sides[0];
    }

    /** What the working comes to in a line that ends with an equals sign. */
    public static double value(Node line) {
        List<String> tokens = new ArrayList<>();
        line.children().stream().filter(piece -> piece.tag().equals("math")).forEach(piece -> read(piece, tokens));
        ShownArithmetic arithmetic = new ShownArithmetic(tokens, -1);
        arithmetic.expect("=");
        return arithmetic.sum();
    }

    /** The numbers that stand in some MathML. */
    public static List<Double> numbers(Node markup) {
        List<String> tokens = new ArrayList<>();
        read(markup, tokens);
        return tokens.stream()
                .map(token -> token.replace("^", ""))
                .filter(token -> token.matches("−?([0-9][0-9.e−]*|∞)"))
                .map(ShownArithmetic::parse)
                .toList();
    }

    private static void read(Node node, List<String> tokens) {
        List<Node> parts = node.children();
        switch (node.tag()) {
            case "mn", "mo", "mi" -> tokens.add(node.words());
            case "msup" -> {
                read(parts.get(0), tokens);
                tokens.add("^" + parts.get(1).words());
            }
            default -> {
                if (parts.size() == 3 && parts.get(1).words().equals("·")) {
                    tokens.add(parts.get(0).words() + "e"
                            + parts.get(2).children().get(1).words());
                } else {
                    parts.forEach(part -> read(part, tokens));
                }
            }
        }
    }

    private double[] sides() {
        expect("=");
        double working = sum();
        return new double[] {working, take("=") ? sum() : working};
    }

    private double sum() {
        double value = product();
        while (true) {
            if (take("+")) {
                value += product();
            } else if (take("−")) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = power();
        while (true) {
            if (take("×")) {
                value *= power();
            } else if (take("/")) {
                value /= power();
            } else {
                return value;
            }
        }
    }

    private double power() {
        double base = atom();
        boolean raised = at < tokens.size() && tokens.get(at).startsWith("^");
        return raised ? Math.pow(base, parse(tokens.get(at++).substring(1))) : base;
    }

    private double atom() {
        String token = tokens.get(at++);
        return switch (token) {
            case "(" -> before(")");
            case "ln" -> Math.log(atom());
            case "exp" -> Math.exp(atom());
            case "sin" -> Math.sin(atom());
            case "cos" -> Math.cos(atom());
            case "max" -> Collections.max(arguments());
            case "argmax" -> {
                List<Double> candidates = arguments();
                yield candidates.indexOf(Collections.max(candidates)) + 1;
            }
            case "𝒩" -> normal();
            default -> at - 1 == nudged ? roundedUp(parse(token)) : parse(token);
        };
    }

    private List<Double> arguments() {
        expect("(");
        List<Double> values = new ArrayList<>();
        do {
            values.add(sum());
        } while (take(","));
        expect(")");
        return values;
    }

    private double normal() {
        expect("(");
        double error = before("∣") - before(",");
        double variance = before(")");
        return Math.exp(-error * error / (2 * variance)) / Math.sqrt(2 * Math.PI * variance);
    }

    /** As far as a number shown to four digits may be from the true one. */
    private static double roundedUp(double shown) {
        return shown == 0 ? 0 : shown + 0.5 * Math.pow(10, Math.floor(Math.log10(Math.abs(shown))) - 3);
    }

    private static double parse(String number) {
        return Double.parseDouble(number.replace('−', '-').replace("∞", "Infinity"));
    }

    private double before(String closing) {
        double value = sum();
        expect(closing);
        return value;
    }

    private boolean take(String token) {
        boolean found = at < tokens.size() && tokens.get(at).equals(token);
        at += found ? 1 : 0;
        return found;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw new AssertionError("Expected " + token + " at " + at + " of " + tokens);
        }
    }
}
