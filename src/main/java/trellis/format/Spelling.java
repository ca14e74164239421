package trellis.format;

import java.util.List;

/** How names are written in inputs, results and complaints. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 40;

    private Spelling() {}

    /** {@code outOfIterations} for {@code OUT_OF_ITERATIONS}. */
    public static String camelCase(Enum<?> constant) {
        String name = constant.name();
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            boolean lowered = letter >= 'A' && letter <= 'Z' && (i == 0 || name.charAt(i - 1) != '_');
            if (letter != '_') {
                word.append(lowered ? (char) (letter - 'A' + 'a') : letter);
            }
        }
        return word.toString();
    }

    static String quoted(String word) {
        return "\"" + (word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "…" : word) + "\"";
    }

    /** The end of a complaint about an unknown word: the known word that was probably meant, or else all of them. */
    static String advice(String word, List<String> known) {
        String nearest = null;
        int fewest = Math.min(3, word.length() / 2 + 1);
        for (String candidate : known) {
            int edits = Math.abs(word.length() - candidate.length()) < fewest ? edits(word, candidate) : fewest;
            if (edits < fewest) {
                nearest = candidate;
                fewest = edits;
            }
        }
        return nearest == null ? ": use " + String.join(", ", known) : ": did you mean " + quoted(nearest) + "?";
    }

    /** The Levenshtein distance. */
    private static int edits(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
