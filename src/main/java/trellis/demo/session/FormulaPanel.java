package trellis.demo.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.State;
import trellis.demo.View;
import trellis.demo.formula.EquationRewriter;
import trellis.demo.formula.Formula;
import trellis.demo.formula.FormulaMarkup;
import trellis.demo.kit.FigureParts;
import trellis.demo.link.Framing;
import trellis.demo.quiz.Given;
import trellis.demo.quiz.QuizQuestion;
import trellis.demo.quiz.QuizStage;
import trellis.notation.Symbols;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** The panel under the picture: a tab for each formula, the book's equation, and this step's numbers or a question. */
final class FormulaPanel {
    private final Request request;
    private final View view;
    private final MarkupCache cache;

    FormulaPanel(Request request, View view, MarkupCache cache) {
        this.request = request;
        this.view = view;
        this.cache = cache;
    }

    static Node equation(Request request, String id) {
        Inputs inputs = request.state().inputs();
        return inputs.definition().equation(id, inputs.presentation().lender());
    }

    static Node rewritten(Node equation) {
        return EquationRewriter.rewrite(equation, Symbols.inUse());
    }

    /** Only the page knows where the notes are, so it fills in the address. */
    static Node equationLink(String number) {
        return number.isEmpty()
                ? Node.of("span")
                : Node.of("a", "equation")
                        .set("data-anchor", "eq-" + number.replace('.', '-'))
                        .add("(" + number + ")");
    }

    Node markup(Formula formula, @Nullable QuizQuestion question) {
        Inputs inputs = request.state().inputs();
        String key = inputs.definition().id() + inputs.presentation().lender() + formula.equation();
        List<String> offered = view.scene().keeps(FigureParts.TABS) ? view.equations() : List.of(formula.equation());
        String names = "";
        for (int i = 0; i < offered.size(); i++) {
            names += " " + offered.get(i);
        }
        return Node.of("div", "formula")
                .add(cache.part("the tabs", key + names, () -> tabs(offered, formula)))
                .add(cache.part("the equation", key + FormulaMarkup.colouring(formula), () -> symbols(formula)))
                .add(question == null ? FormulaMarkup.numbers(formula, true, true) : asked(formula, question));
    }

    private Node symbols(Formula formula) {
        Node equation = equation(request, formula.equation());
        return FormulaMarkup.symbols(rewritten(equation), formula).add(equationLink(equation.get("number")));
    }

    private Node tabs(List<String> equations, Formula chosen) {
        Node tabs = Node.of("div", "tabs");
        for (String id : equations) {
            Node tab = Node.of("button").set("type", "button").set("data-set", "formula=" + id);
            tab.set("aria-pressed", id.equals(chosen.equation()));
            tabs.add(RichText.html(tab, equation(request, id).get("title")));
        }
        return tabs;
    }

    private Node asked(Formula formula, QuizQuestion question) {
        boolean withWorking =
                request.quiz() == QuizStage.HINTING || question.givens().isEmpty();
        Node line = FormulaMarkup.numbers(formula, withWorking, false).add(answerField(formula));
        if (!withWorking) {
            for (Given given : question.givens()) {
                line.add(given.markup());
            }
            for (String fact : view.facts()) {
                line.add(Node.of("span", "given").add(RichText.html(Node.of("span"), fact)));
            }
        }
        return line;
    }

    /** The painter empties a named field whenever an attribute changes, so what was typed goes with its question. */
    private Node answerField(Formula formula) {
        State state = request.state();
        State asked =
                state.with(state.cursor().at(view.step()).hiding(List.of()).picking(formula.equation()));
        return Node.of("input", "number answer")
                .set("name", "answer")
                .set("aria-label", "Your answer")
                .set("autocomplete", "off")
                .set("data-question", asked.with(Framing.PLAIN).fragment().hashCode());
    }
}
