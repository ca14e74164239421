package trellis.table.column;

import java.util.Arrays;
import trellis.math.DecimalParser;
import trellis.table.Words;

/**
 * Numbers as people write them: 1,234.5 or 1.234,5 or 1 234,5; −3, (3) or 3-; $4, $(4), 5% or 6 kg. It strips each
 * to a plain decimal for the {@link DecimalParser}.
 */
public final class NumberParser {
    private static final String CURRENCY_CODES = " usd eur gbp chf jpy cny inr cad aud nzd sek nok dkk pln brl kr rs ";

    /** What stood beside the last number read, such as $ or kg. */
    String unit = "";

    /** Whether any number so far held a point or a comma. */
    boolean sawMark;

    private final char[] chars;
    private char[] plain = new char[32];
    private int length;
    private int at;
    private int end;
    private boolean inBrackets;

    public NumberParser(char[] chars) {
        this.chars = chars;
    }

    /** The value of the characters, given the decimal mark, or NaN if they are not a finite number. */
    public double parse(int from, int to, char mark) {
        at = from;
        end = to;
        unit = "";
        inBrackets = false;
        int sign = opening();
        if (!Words.isDigit(peek(0)) && readCurrency()) {
            sign = sign == 0 ? opening() : sign;
        }
        skipSpaces();
        if (sign < 0 && !inBrackets && (at == end || (at == end - 1 && readCurrency())) && !unit.isEmpty()) {
            // The accounting format shows 0 as a dash beside the currency.
            return 0;
        }
        double size = magnitude(mark);
        if (at < end && !Double.isNaN(size)) {
            if (inBrackets && chars[end - 1] == ')') {
                end--;
                inBrackets = false;
            } else if (inBrackets && peek(0) == ')') {
                at++;
                inBrackets = false;
            } else if (sign == 0 && at == end - 1) {
                sign = sign();
            }
            if (at < end && !readUnit()) {
                return Double.NaN;
            }
        }
        return inBrackets ? Double.NaN : sign < 0 ? -size : size;
    }

    /** A sign, or the bracket that accountants write for a minus. */
    private int opening() {
        if (peek(0) != '(') {
            return sign();
        }
        at++;
        inBrackets = true;
        return -1;
    }

    /** A sign such as € or R$, or a code such as USD. */
    private boolean readCurrency() {
        int letters = 0;
        while (letters < 3 && Character.isLetter(peek(letters))) {
            letters++;
        }
        boolean hasSign = isCurrency(peek(letters));
        if (!hasSign && !(letters > 1 && Words.among(new String(chars, at, letters), CURRENCY_CODES))) {
            return false;
        }
        unit = new String(chars, at, hasSign ? letters + 1 : letters);
        at += unit.length();
        skipSpaces();
        return true;
    }

    private double magnitude(char mark) {
        length = 0;
        boolean leadingZero = peek(0) == '0';
        int group = copyDigits();
        char grouping = peek(0);
        if (grouping != mark && group >= 1 && group <= 3 && !leadingZero && isGrouping(grouping)) {
            while (peek(0) == grouping && Words.isDigit(peek(1))) {
                sawMark = true;
                at++;
                group = copyDigits();
                // Two digits to a group, before the last, is the Indian way.
                if (group != 3 && !(group == 2 && grouping == ',' && peek(0) == ',')) {
                    return Double.NaN;
                }
            }
        }
        if (peek(0) == mark) {
            sawMark = true;
            at++;
            append('.');
            copyDigits();
        }
        if (peek(0) == 'e' || peek(0) == 'E') {
            at++;
            append('e');
            append(sign() < 0 ? '-' : '+');
            copyDigits();
        }
        return DecimalParser.parse(plain, length);
    }

    /** Copies the digits that follow, and returns how many there were. */
    private int copyDigits() {
        int first = at;
        for (char c = peek(0); Words.isDigit(c); at++, c = peek(0)) {
            append(c);
        }
        return at - first;
    }

    private void append(char c) {
        if (length == plain.length) {
            plain = Arrays.copyOf(plain, 2 * length);
        }
        plain[length++] = c;
    }

    private boolean readUnit() {
        boolean apart = Words.isSpace(chars[at]);
        skipSpaces();
        char first = peek(0);
        if (!(isCurrency(first) || "%‰°℃".indexOf(first) >= 0 || (apart && Character.isLetter(first)))) {
            return false;
        }
        unit = unit + new String(chars, at, end - at);
        return unit.length() <= 8 && unit.indexOf(' ') < 0;
    }

    private int sign() {
        char c = peek(0);
        int sign = c == '+' ? 1 : c == '-' || c == '−' || c == '–' ? -1 : 0;
        at += Math.abs(sign);
        return sign;
    }

    private void skipSpaces() {
        while (at < end && Words.isSpace(chars[at])) {
            at++;
        }
    }

    /** A character ahead, with the full-width forms of East Asian keyboards as their plain twins. */
    private char peek(int ahead) {
        char c = at + ahead < end ? chars[at + ahead] : ';';
        return c >= '！' && c <= '～' ? (char) (c - '！' + '!') : c;
    }

    private static boolean isGrouping(char c) {
        return c == ',' || c == '.' || c == '\'' || c == '’' || Words.isSpace(c);
    }

    private static boolean isCurrency(char c) {
        return c == '$' || c == '£' || c == '¥' || (c >= '₠' && c <= '₿');
    }
}
