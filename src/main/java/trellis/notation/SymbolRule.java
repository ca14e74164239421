package trellis.notation;

import java.util.function.UnaryOperator;
import trellis.math.Decimals;

/**
 * A form in the book's notation and what replaces it, both in the markup of labels.
 *
 * <p>In the form, {@code #} and {@code %} stand for any maths, {@code &} for the letter of a recursion such as α̂,
 * {@code @} for a state's name and {@code ¶} for the end of the text. A space fits any number of spaces. A form starts
 * within maths, unless it opens with {@code "}.
 *
 * <p>The replacement repeats these signs. There {@code <} and {@code >} are the steps before and after {@code #}, and
 * {@code ~} is a space.
 */
final class SymbolRule {
    static final String RECURSIONS = "αβγδω";
    private static final String WILDCARDS = "#%&@";

    private final boolean startsInMaths;
    private final String form;
    private final String replacement;

    SymbolRule(String form, String replacement) {
        this.startsInMaths = form.charAt(0) != '"';
        // The space after a last equals sign belongs to it.
        this.form = braced(form.substring(startsInMaths ? 0 : 1), startsInMaths) + (form.endsWith("=") ? " " : "");
        this.replacement = braced(replacement, startsInMaths);
    }

    /** With every script in braces, so that a symbol has one spelling. */
    static String braced(String markup, boolean startsInMaths) {
        StringBuilder braced = new StringBuilder();
        boolean maths = startsInMaths;
        for (int i = 0; i < markup.length(); i++) {
            char c = markup.charAt(i);
            maths ^= c == '$';
            braced.append(c);
            if (maths && (c == '_' || c == '^') && i + 1 < markup.length() && markup.charAt(i + 1) != '{') {
                i++;
                braced.append('{').append(markup.charAt(i)).append('}');
            }
        }
        return braced.toString();
    }

    /**
     * If the form stands at {@code start}, appends its replacement and returns where the form ends; else returns −1.
     *
     * @param inner rewrites the maths for which a wildcard stood
     */
    int apply(String text, int start, boolean inMaths, UnaryOperator<String> inner, StringBuilder out) {
        if (inMaths != startsInMaths || (form.charAt(0) != '&' && form.charAt(0) != text.charAt(start))) {
            return -1;
        }
        String[] parts = {"", "", "", ""};
        int at = start;
        for (int i = 0; i < form.length() && at >= 0; i++) {
            int end = endOf(form.charAt(i), text, at, i + 1 < form.length() ? form.charAt(i + 1) : ' ');
            int wildcard = WILDCARDS.indexOf(form.charAt(i));
            if (wildcard >= 0 && end >= 0) {
                parts[wildcard] = text.substring(at, end);
            }
            at = end;
        }
        if (at < 0 || isAccent(text, at)) {
            return -1;
        }
        for (int i = 0; i < replacement.length(); i++) {
            char c = replacement.charAt(i);
            int wildcard = WILDCARDS.indexOf(c);
            if (c == '<' || c == '>') {
                out.append(shifted(inner.apply(parts[0]), c == '<' ? -1 : 1));
            } else if (wildcard >= 0) {
                out.append(c == '@' ? parts[wildcard] : inner.apply(parts[wildcard]));
            } else {
                out.append(c == '~' ? ' ' : c);
            }
        }
        return at;
    }

    /** Where one sign of the form ends if it fits the text at {@code start}, or −1. */
    private static int endOf(char sign, String text, int start, char next) {
        int at = start;
        if (sign == ' ') {
            while (text.startsWith(" ", at)) {
                at++;
            }
            return at;
        }
        if (sign == '¶' || at == text.length()) {
            return sign == '¶' && at == text.length() ? at : -1;
        }
        if (sign == '&') {
            return RECURSIONS.indexOf(text.charAt(at)) < 0 ? -1 : isAccent(text, at + 1) ? at + 2 : at + 1;
        }
        if (WILDCARDS.indexOf(sign) < 0) {
            return text.charAt(at) == sign ? at + 1 : -1;
        }
        String barred = sign == '@' ? "$_^{}(" : "$";
        for (int depth = 0; at < text.length() && barred.indexOf(text.charAt(at)) < 0 && depth >= 0; at++) {
            char c = text.charAt(at);
            if (c == next && depth == 0) {
                return at > start ? at : -1;
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        }
        return -1;
    }

    private static boolean isAccent(String text, int at) {
        return at < text.length() && text.charAt(at) >= '\u0300' && text.charAt(at) <= '\u036f';
    }

    /** A step such as "4", "k" or "k−1", moved by one. */
    private static String shifted(String step, int by) {
        double number = Decimals.parse(step);
        if (!Double.isNaN(number)) {
            return Integer.toString((int) number + by);
        }
        return step.endsWith(by > 0 ? "−1" : "+1")
                ? step.substring(0, step.length() - 2)
                : step + (by > 0 ? "+1" : "−1");
    }
}
