package trellis.demos.workbench.hmm;

import java.util.List;

/**
 * One word of a sentence, at which counting or tagging stands.
 *
 * @param written the sentence's words as plain text
 * @param symbols their places in the vocabulary, with −1 for a missing one
 * @param path their tags; empty if the model gives the sentence no chance
 * @param at the word, from 0
 */
record TaggedWord(List<String> written, int[] symbols, int[] path, int at) {
    int symbol() {
        return symbols[at];
    }

    /** −1 if there is none, as for {@link #previousTag}. */
    int tag() {
        return path.length == 0 ? -1 : path[at];
    }

    int previousTag() {
        return path.length == 0 || at == 0 ? -1 : path[at - 1];
    }
}
