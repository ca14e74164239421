package trellis.demo.kit;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.plot.text.RichText;

/** What the states or the symbols of a model are called: their numbers, or a reader's own words. Indices count from 0. */
public final class CategoryNames {
    public static final CategoryNames FROM_ZERO = new CategoryNames(List.of(), 0);
    public static final CategoryNames FROM_ONE = new CategoryNames(List.of(), 1);

    private final List<String> words;
    private final int firstNumber;

    private CategoryNames(List<String> words, int firstNumber) {
        this.words = words;
        this.firstNumber = firstNumber;
    }

    /** One word for each state or symbol. Words are plain text, never markup. */
    public static CategoryNames of(List<String> words) {
        return new CategoryNames(new ArrayList<>(words), 1);
    }

    public boolean areNumbers() {
        return words.isEmpty();
    }

    /** As plain text; empty if they are numbers. */
    public List<String> words() {
        return words;
    }

    /** The name in markup, as are all the texts below. */
    public String get(int k) {
        return RichText.literal(plain(k));
    }

    /** "state 2" for a number, but a word alone. */
    public String withNoun(String noun, int k) {
        return areNumbers() ? noun + " " + get(k) : get(k);
    }

    /**
     * The name, cut short if it is wider than this, but never so that it could be another: one that starts like another
     * keeps the word in which they differ, or else is left out. A number is never cut.
     */
    public String within(int k, double width, double size) {
        String whole = get(k);
        if (areNumbers() || RichText.width(whole, size) <= width) {
            return whole;
        }
        String name = plain(k);
        int shared = sharedStart(k);
        String differing = wordAt(name, shared);
        for (int kept = Math.min(name.codePointCount(0, name.length()) - 1, (int) (width / 3)); kept >= 0; kept--) {
            String head = name.substring(0, name.offsetByCodePoints(0, kept));
            boolean clear = head.length() > shared;
            String shown = RichText.literal(clear ? head + (kept > 2 ? "." : "") : head + "…" + differing);
            if (RichText.width(shown, size) <= width && (clear || isOnly(k, head, differing))) {
                return shown;
            }
        }
        return "";
    }

    /** Whether each of the first {@code count} names can be told from the others in this width. */
    public boolean fit(int count, double width, double size) {
        boolean fit = true;
        for (int k = 0; k < count && fit; k++) {
            fit = !within(k, width, size).isEmpty();
        }
        return fit;
    }

    /** The width of the widest of the first {@code count} names. */
    public double widest(int count, double size) {
        double widest = 0;
        for (int k = 0; k < count; k++) {
            widest = Math.max(widest, RichText.width(get(k), size));
        }
        return widest;
    }

    /** An entry of a vector, such as π₂ or π(Cold). */
    public String entry(String symbol, int k) {
        return areNumbers() ? "$" + symbol + "_{" + get(k) + "}$" : "$" + symbol + "$(" + get(k) + ")";
    }

    /** An entry of a matrix, such as A₁₂ or A(Hot → Cold). */
    public String entry(String symbol, int j, int k) {
        if (!areNumbers()) {
            return "$" + symbol + "$(" + get(j) + " → " + get(k) + ")";
        }
        return "$" + symbol + "_{" + get(j) + (Math.max(j, k) + firstNumber > 9 ? "," : "") + get(k) + "}$";
    }

    /** Adds a column for each of the matrix's, headed by this prefix and its name. */
    public void addColumns(DataTable table, String prefix, DMatrixRMaj matrix) {
        for (int k = 0; k < matrix.numCols; k++) {
            int column = k;
            table.column(prefix + " " + get(k), row -> matrix.unsafe_get(row, column));
        }
    }

    /** Adds a column of states or symbols. A negative one is missing. */
    public void addSequence(DataTable table, String heading, int[] sequence) {
        if (areNumbers()) {
            table.column(heading, row -> sequence[row] < 0 ? Double.NaN : sequence[row] + firstNumber);
        } else {
            table.words(heading, row -> sequence[row] < 0 ? "" : plain(sequence[row]));
        }
    }

    /** How many of its first characters a name has in common with some other. */
    private int sharedStart(int k) {
        String name = words.get(k);
        int shared = 0;
        for (int other = 0; other < words.size(); other++) {
            while (other != k && shared < name.length() && words.get(other).startsWith(name.substring(0, shared + 1))) {
                shared++;
            }
        }
        return shared;
    }

    /** The word or the run of digits at this place, or at the end if the place is past it. */
    private static String wordAt(String name, int place) {
        int start = Math.min(place, name.length() - 1);
        int end = name.indexOf(' ', start + 1);
        while (start > 0 && name.charAt(start - 1) != ' ' && isDigit(name, start - 1) == isDigit(name, start)) {
            start--;
        }
        return name.substring(start, end < 0 ? name.length() : end).trim();
    }

    private static boolean isDigit(String name, int at) {
        return name.charAt(at) >= '0' && name.charAt(at) <= '9';
    }

    private boolean isOnly(int k, String head, String word) {
        for (int other = 0; other < words.size(); other++) {
            String name = words.get(other);
            if (other != k
                    && name.startsWith(head)
                    && wordAt(name, sharedStart(other)).equals(word)) {
                return false;
            }
        }
        return true;
    }

    private String plain(int k) {
        return areNumbers() ? "" + (k + firstNumber) : words.get(k);
    }
}
