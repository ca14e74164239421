package trellis.demo.quiz;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Term;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/**
 * A formula put as a question. It can always be answered from what it shows: its givens, or else its working.
 *
 * @param prompt what to work out, such as "$α(z_{3,1})$"
 * @param givens every number of the working under its symbol; none if some number cannot be named beyond doubt
 * @param answer the library's own value
 */
public record QuizQuestion(String prompt, List<Given> givens, Expression working, Term answer) {
    /** A term is given under its own label, or else under the symbol that the typeset equation has for its name. */
    public static QuizQuestion of(Formula formula, Node equation) {
        return new QuizQuestion(formula.subject(), givens(formula, equation), formula.working(), formula.result());
    }

    public AnswerKey key() {
        return new AnswerKey(working, answer);
    }

    private static List<Given> givens(Formula formula, Node equation) {
        Map<String, Given> givens = new LinkedHashMap<>();
        for (Term term : formula.working().terms()) {
            Node symbol = symbolFor(term, equation);
            if (!term.label().isEmpty()) {
                add(givens, term.label(), RichText.html(Node.of("span"), term.label()), term);
            } else if (symbol != null && symbol != symbolFor(formula.result(), equation)) {
                add(givens, "\\" + symbol.get("data-term"), Node.of("math").add(symbol), term);
            } else if (!term.isLiteral()) {
                return List.of();
            }
        }
        List<Given> listed = new ArrayList<>();
        for (Given given : givens.values()) {
            List<Term> values = given.values();
            if (isOneNumber(values)) {
                listed.add(new Given(given.symbol(), List.of(values.get(0))));
            } else if (isOneForEachIndex(values)) {
                listed.add(given);
            } else {
                return List.of();
            }
        }
        return listed;
    }

    private static void add(Map<String, Given> givens, String key, Node symbol, Term term) {
        givens.computeIfAbsent(key, absent -> new Given(symbol, new ArrayList<>()))
                .values()
                .add(term);
    }

    private static boolean isOneNumber(List<Term> uses) {
        boolean same = true;
        for (Term use : uses) {
            same &= use.name().equals(uses.get(0).name())
                    && use.value() == uses.get(0).value();
        }
        return same;
    }

    private static boolean isOneForEachIndex(List<Term> uses) {
        List<String> names = new ArrayList<>();
        for (Term use : uses) {
            if (names.contains(use.name())) {
                return false;
            }
            names.add(use.name());
        }
        return true;
    }

    /** The part of the equation with the fullest name that holds the term's; null if two different symbols have that name. */
    private static @Nullable Node symbolFor(Term term, Node equation) {
        List<Node> holders = new ArrayList<>();
        collectHolders(term, equation, holders);
        Node best = null;
        boolean ambiguous = false;
        for (Node holder : holders) {
            int gain = holder.get("data-term").length()
                    - (best == null ? 0 : best.get("data-term").length());
            if (best == null || gain > 0) {
                best = holder;
                ambiguous = false;
            } else if (gain == 0) {
                ambiguous |= !holder.words().equals(best.words());
            }
        }
        return ambiguous ? null : best;
    }

    private static void collectHolders(Term term, Node part, List<Node> holders) {
        if (part.has("data-term") && Term.isWithin(term.name(), part.get("data-term"))) {
            holders.add(part);
        }
        for (int i = 0; i < part.size(); i++) {
            collectHolders(term, part.children().get(i), holders);
        }
    }
}
