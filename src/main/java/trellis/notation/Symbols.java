package trellis.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One notation for one kind of model. While it is {@link #inUse}, text is rewritten before it is measured or drawn, so
 * no figure needs to know of it.
 */
public final class Symbols {
    public static final Symbols BOOK = new Symbols(new ArrayList<>(), false);

    /** Opens maths that is a user's own, such as the name of a constant, and is never rewritten. It is not drawn. */
    public static final char AS_TYPED = '\u2060';

    /** Stands for the upright word "ln" within maths. */
    public static final char LN = '㏑';

    /** Pictures are drawn on one thread, and a ThreadLocal would swell every page's script. */
    private static Symbols inUse = BOOK;

    private final List<SymbolRule> rules;
    private final boolean indexesStates;

    /** @param indexesStates whether recursions call their states i and j, as Rabiner's do */
    Symbols(List<SymbolRule> rules, boolean indexesStates) {
        this.rules = rules;
        this.indexesStates = indexesStates;
    }

    /** The book's, except {@link #during} some work. */
    public static Symbols inUse() {
        return inUse;
    }

    /** Does some work with these symbols in use. */
    public <T> T during(Supplier<T> work) {
        Symbols outer = inUse;
        inUse = this;
        try {
            return work.get();
        } finally {
            inUse = outer;
        }
    }

    public void run(Runnable work) {
        during(() -> {
            work.run();
            return this;
        });
    }

    /** A label in the book's notation, with its maths in this one. Rewriting the result again would spoil it. */
    public String rewrite(String markup) {
        if (this == BOOK || markup.indexOf('$') < 0) {
            return markup;
        }
        String book = SymbolRule.braced(markup, false);
        String text = replace(book, false, rules);
        if (indexesStates && isRecursion(book)) {
            text = replace(text, false, stateIndices(book.contains("z_{n−1}")));
        }
        return text.replace("$" + LN, "ln $");
    }

    private static boolean isRecursion(String book) {
        for (int at = book.indexOf("(z_"); at > 0; at = book.indexOf("(z_", at + 1)) {
            if ((SymbolRule.RECURSIONS + "ξ\u0302").indexOf(book.charAt(at - 1)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** A move is from state i to state j, so the present state is j only if the formula looks back. */
    private static List<SymbolRule> stateIndices(boolean looksBack) {
        return List.of(new SymbolRule(looksBack ? "q_t" : "q_{t+1}", "j"), new SymbolRule("q_#", "i"));
    }

    private static String replace(String text, boolean startsInMaths, List<SymbolRule> rules) {
        StringBuilder out = new StringBuilder();
        boolean maths = startsInMaths;
        for (int at = 0; at < text.length(); ) {
            int end = -1;
            for (int i = 0; i < rules.size() && end < 0; i++) {
                end = rules.get(i).apply(text, at, maths, part -> replace(part, true, rules), out);
            }
            if (end < 0) {
                end = Math.max(at + 1, maths && text.charAt(at) == AS_TYPED ? text.indexOf('$', at) : 0);
                out.append(text.substring(at, end));
            }
            for (; at < end; at++) {
                maths ^= text.charAt(at) == '$';
            }
        }
        return out.toString();
    }
}
