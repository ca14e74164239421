package trellis.plot.text;

import org.jspecify.annotations.Nullable;
import trellis.notation.Symbols;

/** A stretch of {@link RichText} in one face and at one level, chained to the next. */
final class TextRun {
    /** Advance widths of the printable ASCII characters in the text font: each is (code − 35)/50 of an em. */
    private static final String WIDTHS =
            "/14@<FH,447G/3/6<<<<<<<<<<//FGF8PGBEGB@GJ57F@PHH?HD<AIERDCA464;=.;=9>:2;@10>1N@=>=673?;H;;:303?";

    private static final double[] EMS = new double[WIDTHS.length()];

    /** The markup read lately, by its hash. Most of a frame's labels were in the last, and each is measured first. */
    private static final @Nullable Reading[] RECENT = new Reading[512];

    static {
        for (int i = 0; i < EMS.length; i++) {
            EMS[i] = (WIDTHS.charAt(i) - 35) / 50.0;
        }
    }

    private record Reading(
            String markup, Symbols symbols, @Nullable TextRun first) {}

    final boolean italic;

    /** −1 for a subscript and 1 for a superscript. */
    final int level;

    // These change only while the markup is being read.
    String text;
    double ems;

    @Nullable
    TextRun next;

    private TextRun(String text, boolean italic, int level) {
        this.text = text;
        this.italic = italic;
        this.level = level;
    }

    /** The start of this markup in the symbols that are in use, or null if it shows nothing. */
    static @Nullable TextRun first(String markup) {
        Symbols symbols = Symbols.inUse();
        int slot = markup.hashCode() & (RECENT.length - 1);
        Reading reading = RECENT[slot];
        if (reading == null || reading.symbols != symbols || !reading.markup.equals(markup)) {
            reading = new Reading(markup, symbols, read(symbols.rewrite(markup)));
            RECENT[slot] = reading;
        }
        return reading.first;
    }

    /** The width of plain text. */
    static double ems(String text) {
        double ems = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            ems += c >= ' ' && c <= '~' ? EMS[c - ' '] : emsBeyondAscii(c);
        }
        return ems;
    }

    private static double emsBeyondAscii(char c) {
        return isAccent(c) ? 0 : c >= 'α' && c <= 'ω' ? 0.56 : c >= '\u2e80' || c == '…' ? 1 : 0.72;
    }

    private static boolean isAccent(char c) {
        return c >= '\u0300' && c <= '\u036f';
    }

    private static @Nullable TextRun read(String markup) {
        // No run has this level, so nothing is joined to it.
        TextRun before = new TextRun("", false, 2);
        TextRun last = before;
        boolean maths = false;
        boolean grouped = false;
        int level = 0;
        for (int i = 0; i < markup.length(); i++) {
            char c = markup.charAt(i);
            if (!maths && c == '$' && markup.startsWith("$$", i)) {
                last = last.append("$", false, 0);
                i++;
            } else if (c == '$') {
                maths = !maths;
            } else if (!maths) {
                int dollar = markup.indexOf('$', i);
                int end = dollar < 0 ? markup.length() : dollar;
                last = last.append(markup.substring(i, end), false, 0);
                i = end - 1;
            } else if (c == '_' || c == '^') {
                level = c == '_' ? -1 : 1;
                grouped = markup.startsWith("{", i + 1);
                i += grouped ? 1 : 0;
            } else if (c == '}' && grouped) {
                grouped = false;
                level = 0;
            } else if (c != Symbols.AS_TYPED) {
                boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= 'α' && c <= 'ϕ');
                last = last.append(markup.substring(i, i + 1), letter || isAccent(c), level);
                level = grouped ? level : 0;
            }
        }
        for (TextRun run = before.next; run != null; run = run.next) {
            run.ems = ems(run.text);
        }
        return before.next;
    }

    /** Returns the run that now ends the chain. */
    private TextRun append(String more, boolean isItalic, int atLevel) {
        if (italic == isItalic && level == atLevel) {
            text += more;
            return this;
        }
        TextRun added = new TextRun(more, isItalic, atLevel);
        next = added;
        return added;
    }
}
