package trellis.expression;

import trellis.math.InvalidInput;

/** Cuts a line into numbers, names and signs, and gives each sign that people paste its plain spelling. */
final class Tokens {
    static final int MOST_CHARACTERS = 500;

    private static final String PASTED_SIGNS = "−–×·⋅∗÷∕∼";
    private static final String PLAIN_SIGNS = "--****//~";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    private static final String LOWERED = "0123456789-";
    private static final String SPACES = " \t\r\n\u00a0\u2009\u202f";

    enum Sort {
        NUMBER,
        NAME,
        SIGN,
        /** A raised exponent, as in x². */
        SUPERSCRIPT,
        END
    }

    private final String text;
    private int start;
    private int end;
    private Sort sort = Sort.END;
    private String word = "";

    Tokens(String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw new InvalidInput("", "has " + text.length() + " characters, and may have " + MOST_CHARACTERS);
        }
        this.text = text;
        advance();
    }

    Sort sort() {
        return sort;
    }

    int start() {
        return start;
    }

    String word() {
        return word;
    }

    boolean isAt(String sign) {
        return sort == Sort.SIGN && word.equals(sign);
    }

    /** Passes this sign if it is next. */
    boolean skip(String sign) {
        boolean found = isAt(sign);
        if (found) {
            advance();
        }
        return found;
    }

    /** Passes the present token, and returns it. */
    String take() {
        String taken = word;
        advance();
        return taken;
    }

    /** A complaint that something else was needed in the present token's place. */
    InvalidInput needs(String needed) {
        String place = sort == Sort.END
                ? "at its end"
                : "at character " + (start + 1) + ", where it has “" + text.substring(start, end) + "”";
        return new InvalidInput("", "needs " + needed + " " + place);
    }

    private void advance() {
        start = past(SPACES, end);
        if (start == text.length()) {
            cut(Sort.END, start);
        } else if (isDigit(start) || (text.charAt(start) == '.' && isDigit(start + 1))) {
            cut(Sort.NUMBER, endOfNumber());
            word = respelt(word, PASTED_SIGNS, PLAIN_SIGNS);
        } else if (Identifiers.end(text, start) > start) {
            cut(Sort.NAME, Identifiers.end(text, start));
        } else if (past(RAISED, start) > start) {
            cut(Sort.SUPERSCRIPT, past(RAISED, start));
            word = respelt(word, RAISED, LOWERED);
        } else if (text.startsWith("**", start)) {
            cut(Sort.SIGN, start + 2);
            word = "^";
        } else {
            cut(Sort.SIGN, start + Character.charCount(text.codePointAt(start)));
            word = respelt(word, PASTED_SIGNS, PLAIN_SIGNS);
        }
    }

    private void cut(Sort found, int foundEnd) {
        sort = found;
        end = foundEnd;
        word = text.substring(start, end);
    }

    private int endOfNumber() {
        int at = past("0123456789.", start);
        int digits = isOneOf("+-−", at + 1) ? at + 2 : at + 1;
        return isOneOf("eE", at) && isDigit(digits) ? past("0123456789", digits) : at;
    }

    private int past(String characters, int from) {
        int at = from;
        while (isOneOf(characters, at)) {
            at++;
        }
        return at;
    }

    private boolean isDigit(int at) {
        return isOneOf("0123456789", at);
    }

    private boolean isOneOf(String characters, int at) {
        return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
    }

    private static String respelt(String word, String before, String after) {
        String respelt = word;
        for (int i = 0; i < before.length(); i++) {
            respelt = respelt.replace(before.charAt(i), after.charAt(i));
        }
        return respelt;
    }
}
