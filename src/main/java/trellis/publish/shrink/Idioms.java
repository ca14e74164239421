package trellis.publish.shrink;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trellis.publish.shrink.Js.Kind;

/** Says more briefly what TeaVM spells out: conditions, loops and numbers. */
final class Idioms {
    /** Not the orderings, which are both false of NaN. */
    private static final Map<String, String> OPPOSITES = Map.of("==", "!=", "!=", "==", "===", "!==", "!==", "===");

    private Idioms() {}

    static void shorten(Js script) {
        script.rewrite(node -> {
            switch (node.kind) {
                case LITERAL -> node.text = number(node.text);
                case IF, CONDITIONAL -> branch(node);
                case FOR -> loop(node);
                case BLOCK -> node.parts.removeIf(Idioms::assignsToItself);
                case ARROW -> dropLastReturn(node.at(1));
                default -> {}
            }
            return node;
        });
    }

    private static String number(String literal) {
        if (!literal.matches("\\d+\\.\\d+(E-?\\d+)?")) {
            return literal;
        }
        BigDecimal value = new BigDecimal(literal).stripTrailingZeros();
        String plain = value.toPlainString().replaceFirst("^0\\.", ".");
        String scientific = value.unscaledValue() + "e" + -value.scale();
        return scientific.length() < plain.length() ? scientific : plain;
    }

    private static void branch(Js node) {
        Js condition = condition(node.at(0), true);
        Js opposite = condition(node.at(0), false);
        boolean twoWays = node.kind == Kind.CONDITIONAL || !node.at(2).parts.isEmpty();
        if (twoWays && negations(opposite) < negations(condition)) {
            node.parts = new ArrayList<>(List.of(opposite, node.at(2), node.at(1)));
        } else {
            node.parts.set(0, condition);
        }
    }

    private static void loop(Js node) {
        node.parts.set(1, node.at(1).is(Kind.LITERAL, "true") ? Js.of(Kind.NOTHING) : condition(node.at(1), true));
    }

    /** An expression that is truthy just when the given one is as wanted. */
    private static Js condition(Js node, boolean wanted) {
        if (node.is(Kind.PREFIX, "!")) {
            return condition(node.at(0), !wanted);
        } else if (node.kind == Kind.CONDITIONAL
                && isBit(node.at(1))
                && isBit(node.at(2))
                && !node.at(1).text.equals(node.at(2).text)) {
            return condition(node.at(0), wanted == node.at(1).text.equals("1"));
        } else if (node.is(Kind.BINARY, "&&") || node.is(Kind.BINARY, "||")) {
            String operator = wanted == node.text.equals("&&") ? "&&" : "||";
            return Js.of(Kind.BINARY, operator, condition(node.at(0), wanted), condition(node.at(1), wanted));
        } else if (wanted) {
            return node;
        } else if (node.kind == Kind.BINARY && OPPOSITES.containsKey(node.text)) {
            return new Js(Kind.BINARY, OPPOSITES.getOrDefault(node.text, ""), node.parts);
        }
        return Js.of(Kind.PREFIX, "!", node);
    }

    private static int negations(Js node) {
        if (node.is(Kind.BINARY, "&&") || node.is(Kind.BINARY, "||")) {
            return negations(node.at(0)) + negations(node.at(1));
        }
        return node.is(Kind.PREFIX, "!") || node.is(Kind.BINARY, "!=") || node.is(Kind.BINARY, "!==") ? 1 : 0;
    }

    private static boolean isBit(Js node) {
        return node.is(Kind.LITERAL, "0") || node.is(Kind.LITERAL, "1");
    }

    private static boolean assignsToItself(Js statement) {
        return statement.isAssignment()
                && statement.at(0).kind == Kind.NAME
                && statement.at(1).is(Kind.NAME, statement.at(0).text);
    }

    private static void dropLastReturn(Js block) {
        if (block.parts.isEmpty()) {
            return;
        }
        Js last = block.last();
        if (last.is(Kind.EXIT, "return") && last.at(0).kind == Kind.NOTHING) {
            block.parts.remove(last);
        } else if (last.kind == Kind.IF) {
            dropLastReturn(last.at(1));
            dropLastReturn(last.at(2));
        }
    }
}
