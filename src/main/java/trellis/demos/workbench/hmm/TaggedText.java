package trellis.demos.workbench.hmm;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Strings;
import trellis.demos.workbench.WorkbenchLimits;
import trellis.demos.workbench.data.SymbolSequences;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/**
 * Sentences whose states are known, such as {@code time/N flies/V}.
 *
 * @param words the vocabulary. That of typed text is in lower case, and ends with {@link SymbolSequences#UNSEEN}
 * @param sentences each word's place in it
 * @param paths each word's tag
 */
record TaggedText(List<String> tags, List<String> words, List<int[]> sentences, List<int[]> paths) {
    private static final int LONGEST_WORD = 40;
    private static final String STOPS = ".!?";
    private static final String PUNCTUATION = STOPS + ",;:";

    /** A sentence ends with its line, or with a full stop. The tag follows a word's last slash. */
    static TaggedText parse(String text) {
        TaggedText read = new TaggedText(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<String> lines = Strings.split(text, '\n');
        for (int line = 0; line < lines.size(); line++) {
            List<String> tokens = tokens(lines.get(line));
            for (int start = 0, end = 1; end <= tokens.size(); end++) {
                if (end == tokens.size() || endsSentence(tokens.get(end - 1))) {
                    read.add(tokens.subList(start, end), line + 1);
                    start = end;
                }
            }
        }
        place(read.words, SymbolSequences.UNSEEN);
        return read;
    }

    /** Eight sentences of twelve words, drawn from a model. */
    static TaggedText sample(Hmm model, List<String> tags, List<String> words, Rng rng) {
        TaggedText drawn = new TaggedText(tags, words, new ArrayList<>(), new ArrayList<>());
        for (int s = 0; s < 8; s++) {
            Hmm.Sample sample = model.sample(12, rng.stream(s));
            int[] sentence = new int[sample.states().length];
            for (int n = 0; n < sentence.length; n++) {
                sentence[n] = (int) sample.observations().data[n];
            }
            drawn.sentences.add(sentence);
            drawn.paths.add(sample.states());
        }
        return drawn;
    }

    /** What lies between spaces of any sort. */
    static List<String> tokens(String line) {
        List<String> tokens = new ArrayList<>();
        for (int start = 0, end = 0; end <= line.length(); end++) {
            if (end == line.length()
                    || line.charAt(end) <= ' '
                    || "\u00a0\u2009\u202f\ufeff".indexOf(line.charAt(end)) >= 0) {
                if (end > start) {
                    tokens.add(line.substring(start, end));
                }
                start = end + 1;
            }
        }
        return tokens;
    }

    /** A new word's place in the vocabulary, whatever its case and the punctuation after it; or that of {@link SymbolSequences#UNSEEN}. */
    int find(String word) {
        int found = words.indexOf(word.toLowerCase(Locale.ROOT));
        found = found >= 0 ? found : words.indexOf(withoutPunctuation(word).toLowerCase(Locale.ROOT));
        return found >= 0 ? found : words.indexOf(SymbolSequences.UNSEEN);
    }

    Sequences observations() {
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (int[] sentence : sentences) {
            sequences.add(column(sentence));
        }
        return Sequences.of(sequences);
    }

    /** A negative symbol is missing. */
    static DMatrixRMaj column(int[] symbols) {
        return Matrices.of(
                symbols.length, 1, Vectors.of(symbols.length, n -> symbols[n] < 0 ? Double.NaN : symbols[n]));
    }

    private void add(List<String> tokens, int line) {
        int[] sentence = new int[tokens.size()];
        int[] path = new int[tokens.size()];
        for (int n = 0; n < sentence.length; n++) {
            String token = tokens.get(n);
            int slash = token.lastIndexOf('/');
            String tag = withoutPunctuation(token.substring(slash + 1));
            if (slash < 1 || tag.isEmpty()) {
                throw refusal(token, line, "is not a word and its tag, as in time/N");
            } else if (Math.max(slash, tag.length()) > LONGEST_WORD) {
                throw refusal(token, line, "has a word or tag of over " + LONGEST_WORD + " characters");
            }
            sentence[n] = place(words, token.substring(0, slash).toLowerCase(Locale.ROOT));
            path[n] = place(tags, tag);
            if (tags.size() > WorkbenchLimits.STATES) {
                throw refusal(token, line, "makes more than " + WorkbenchLimits.STATES + " different tags");
            }
        }
        sentences.add(sentence);
        paths.add(path);
    }

    private static boolean endsSentence(String token) {
        return STOPS.indexOf(token.charAt(token.length() - 1)) >= 0
                || (token.indexOf('/') == 1 && STOPS.indexOf(token.charAt(0)) >= 0);
    }

    /** One that is all punctuation keeps its first mark. */
    private static String withoutPunctuation(String text) {
        int end = text.length();
        while (end > 1 && PUNCTUATION.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }

    private static int place(List<String> names, String name) {
        if (!names.contains(name)) {
            names.add(name);
        }
        return names.indexOf(name);
    }

    private static InvalidInput refusal(String token, int line, String problem) {
        return new InvalidInput(
                HmmViewParameters.TAGGED.name(),
                "has " + Strings.quoted(token) + " on line " + line + ", which " + problem);
    }
}
