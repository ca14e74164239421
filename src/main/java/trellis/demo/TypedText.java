package trellis.demo;

/** A title or caption as someone typed it: plain text, with maths between dollar signs. */
public final class TypedText {
    private TypedText() {}

    /** As one line of {@code RichText}. A dollar sign that opens no maths stays one, as in "from $5 to $10". */
    public static String markup(String typed) {
        StringBuilder markup = new StringBuilder();
        int close = -1;
        for (int i = 0; i < typed.length(); i++) {
            char c = typed.charAt(i);
            markup.append(c < ' ' ? ' ' : c);
            if (c == '$' && i > close) {
                close = closingSign(typed, i);
                markup.append(close < 0 ? "$" : "");
            }
        }
        return markup.toString().trim();
    }

    /** Pandoc's rule: maths has no space just inside its signs, and no digit just after. */
    private static int closingSign(String text, int open) {
        int close = text.indexOf('$', open + 1);
        if (close <= open + 1) {
            return close;
        }
        char after = (text + " ").charAt(close + 1);
        return text.charAt(open + 1) > ' ' && text.charAt(close - 1) > ' ' && (after < '0' || after > '9') ? close : -1;
    }
}
