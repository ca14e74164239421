package trellis.publish.shrink;

import java.util.List;
import trellis.publish.shrink.Js.Kind;

/** Writes a tree as briefly as it will parse back. No operator is taken to be associative. */
final class Printer {
    /** The binary operators from loosest to tightest. Those not listed are assignments. */
    private static final List<List<String>> OPERATORS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("==", "!=", "===", "!=="),
            List.of("<", ">", "<=", ">=", "in", "instanceof"),
            List.of("<<", ">>", ">>>"),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private static final int COMMA = 0;
    private static final int ASSIGNMENT = 1;
    private static final int LOOSEST_OPERATOR = 2;
    private static final int UNARY = LOOSEST_OPERATOR + OPERATORS.size();
    private static final int PRIMARY = UNARY + 1;

    private final StringBuilder out = new StringBuilder();

    /** A semicolon is written only once something other than a closing brace follows. */
    private boolean semicolonDue;

    private Printer() {}

    static String print(Js block) {
        Printer printer = new Printer();
        printer.statements(block.parts);
        return printer.put("").out.toString();
    }

    private Printer put(String token) {
        if (semicolonDue && !token.equals("}")) {
            out.append(';');
        }
        semicolonDue = false;
        if (!out.isEmpty() && !token.isEmpty() && wouldJoin(out.charAt(out.length() - 1), token.charAt(0))) {
            out.append(' ');
        }
        out.append(token);
        return this;
    }

    private static boolean wouldJoin(char before, char after) {
        return (Character.isJavaIdentifierPart(before) && Character.isJavaIdentifierPart(after))
                || (before == after && "+-/".indexOf(before) >= 0)
                || (before == '<' && after == '!');
    }

    private void statements(List<Js> statements) {
        String keyword = "";
        for (Js statement : statements) {
            if (statement.is(Kind.DECLARATION, keyword)) {
                semicolonDue = false;
                put(",").list(statement.parts, 0).semicolonDue = true;
            } else {
                statement(statement);
            }
            keyword = statement.kind == Kind.DECLARATION ? statement.text : "";
        }
    }

    private Printer braced(Js block) {
        put("{").statements(block.parts);
        return put("}");
    }

    private Printer body(Js block) {
        if (block.parts.size() == 1 && block.at(0).declared().isEmpty()) {
            return statement(block.at(0));
        }
        return braced(block);
    }

    private Printer statement(Js node) {
        switch (node.kind) {
            case BLOCK -> braced(node);
            case IF -> branch(node);
            case FOR -> {
                put("for(").expression(node.at(0), COMMA).put(";");
                expression(node.at(1), COMMA).put(";");
                expression(node.at(2), COMMA).put(")").body(node.at(3));
            }
            case FOR_EACH -> {
                put("for(").expression(node.at(0), COMMA).put(node.text);
                expression(node.at(1), ASSIGNMENT).put(")").body(node.at(2));
            }
            case DO -> put("do").braced(node.at(0)).put("while").grouped(node.at(1)).semicolonDue = true;
            case LABELLED -> put(node.text).put(":").statement(node.at(0));
            case JUMP -> put(node.text).semicolonDue = true;
            case EXIT -> put(node.text).expression(node.at(0), COMMA).semicolonDue = true;
            case TRY -> {
                put("try").braced(node.at(0));
                if (node.at(1).kind != Kind.NOTHING) {
                    put("catch").grouped(node.at(1)).braced(node.at(2));
                }
                if (node.at(1).kind == Kind.NOTHING || !node.at(3).parts.isEmpty()) {
                    put("finally").braced(node.at(3));
                }
            }
            case SWITCH -> {
                put("switch").grouped(node.at(0)).put("{");
                node.parts.stream().skip(1).forEach(this::statement);
                put("}");
            }
            case CASE -> {
                put(node.at(0).kind == Kind.NOTHING ? "default" : "case").expression(node.at(0), COMMA);
                put(":").statements(node.at(1).parts);
            }
            default -> {
                if (node.kind == Kind.FUNCTION && !node.declared().isEmpty()) {
                    bare(node);
                } else {
                    leading(node, COMMA).semicolonDue = true;
                }
            }
        }
        return this;
    }

    private void branch(Js node) {
        put("if").grouped(node.at(0));
        if (node.at(2).parts.isEmpty()) {
            body(node.at(1));
        } else if (node.at(1).contains(inner -> inner.kind == Kind.IF)) {
            braced(node.at(1)).put("else").body(node.at(2));
        } else {
            body(node.at(1)).put("else").body(node.at(2));
        }
    }

    /** An expression where a brace or {@code function} would be read as a statement. */
    private Printer leading(Js node, int least) {
        Js first = node;
        while (!first.isFunction() && first.kind != Kind.OBJECT && !first.parts.isEmpty()) {
            first = first.at(0);
        }
        boolean misread = first.kind == Kind.OBJECT || first.kind == Kind.FUNCTION;
        return misread && node.kind != Kind.DECLARATION ? grouped(node) : expression(node, least);
    }

    private Printer grouped(Js node) {
        return put("(").bare(node).put(")");
    }

    private Printer expression(Js node, int least) {
        return precedence(node) < least ? grouped(node) : bare(node);
    }

    private static int precedence(Js node) {
        if (node.kind == Kind.BINARY) {
            for (int level = 0; level < OPERATORS.size(); level++) {
                if (OPERATORS.get(level).contains(node.text)) {
                    return LOOSEST_OPERATOR + level;
                }
            }
            if (!node.text.equals(",") && !node.text.endsWith("=")) {
                throw new IllegalStateException("The shrinker does not know the operator " + node.text);
            }
            return node.text.equals(",") ? COMMA : ASSIGNMENT;
        }
        return switch (node.kind) {
            case CONDITIONAL, ARROW -> ASSIGNMENT;
            case PREFIX, POSTFIX -> UNARY;
            // Without arguments it is written without parentheses, so nothing may be chained to it.
            case NEW -> node.parts.size() == 1 ? UNARY : PRIMARY;
            case LITERAL -> Character.isLetter(node.text.charAt(0)) ? PRIMARY : UNARY;
            default -> PRIMARY;
        };
    }

    private Printer bare(Js node) {
        return switch (node.kind) {
            case NOTHING -> this;
            case NAME, LITERAL -> put(node.text);
            case STRING -> put(quoted(node.text));
            case MEMBER -> expression(node.at(0), PRIMARY).put(".").put(node.text);
            case INDEX ->
                expression(node.at(0), PRIMARY).put("[").bare(node.at(1)).put("]");
            case CALL ->
                expression(node.at(0), PRIMARY).put("(").list(node.parts, 1).put(")");
            case NEW -> {
                put("new").expression(node.at(0), node.at(0).kind == Kind.NAME ? PRIMARY : PRIMARY + 1);
                yield node.parts.size() == 1
                        ? this
                        : put("(").list(node.parts, 1).put(")");
            }
            case PREFIX -> put(node.text).expression(node.at(0), UNARY);
            case POSTFIX -> expression(node.at(0), PRIMARY).put(node.text);
            case BINARY -> {
                int level = precedence(node);
                expression(node.at(0), level).put(node.text);
                yield expression(node.at(1), level == ASSIGNMENT ? level : level + 1);
            }
            case CONDITIONAL -> {
                expression(node.at(0), LOOSEST_OPERATOR).put("?");
                yield expression(node.at(1), ASSIGNMENT).put(":").expression(node.at(2), ASSIGNMENT);
            }
            case ARRAY -> put("[").list(node.parts, 0).put("]");
            case OBJECT -> put("{").list(node.parts, 0).put("}");
            case PARAMETERS -> put("(").list(node.parts, 0).put(")");
            case PROPERTY -> put(node.text).put(":").expression(node.at(0), ASSIGNMENT);
            case METHOD ->
                put(node.text).bare(node.at(0).at(0)).braced(node.at(0).at(1));
            case FUNCTION ->
                put("function").put(node.declared()).bare(node.at(0)).braced(node.at(1));
            case ARROW -> arrow(node.at(0), node.at(1));
            case DECLARATION -> put(node.text).list(node.parts, 0);
            default -> throw new IllegalStateException(node.kind + " is not an expression");
        };
    }

    private Printer arrow(Js parameters, Js body) {
        bare(parameters.parts.size() == 1 ? parameters.at(0) : parameters).put("=>");
        boolean onlyReturns = body.parts.size() == 1
                && body.at(0).is(Kind.EXIT, "return")
                && body.at(0).at(0).kind != Kind.NOTHING;
        return onlyReturns ? leading(body.at(0).at(0), ASSIGNMENT) : braced(body);
    }

    private Printer list(List<Js> items, int from) {
        for (int i = from; i < items.size(); i++) {
            put(i > from ? "," : "").expression(items.get(i), ASSIGNMENT);
        }
        return this;
    }

    /** In ASCII, so that a script means the same whatever character set its page or server declares. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (c == '\n') {
                quoted.append("\\n");
            } else {
                quoted.append(c < ' ' || c > '~' ? "\\u%04x".formatted((int) c) : String.valueOf(c));
            }
        }
        return quoted.append('"').toString();
    }
}
