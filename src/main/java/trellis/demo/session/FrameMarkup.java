package trellis.demo.session;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import trellis.demo.DemoDefinition;
import trellis.demo.Inputs;
import trellis.demo.Readout;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Formula;
import trellis.demo.formula.FormulaMarkup;
import trellis.demo.formula.Term;
import trellis.demo.parameter.Parameter;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Layer;
import trellis.plot.Node;
import trellis.plot.RichText;

/** Turns a view into a frame, leaving out whatever is hidden or being asked for. */
final class FrameMarkup {
    private final Request request;
    private final View view;
    private final DoubleFunction<String> exact;
    private final MarkupCache cache;
    private final String resultKey;
    private final List<String> hidden;

    FrameMarkup(Request request, View view, DoubleFunction<String> exact, MarkupCache cache, String resultKey) {
        this.resultKey = resultKey;
        this.cache = cache;
        this.request = request;
        this.view = view;
        this.exact = exact;
        this.hidden = request.state().cursor().hidden();
    }

    Frame frame(Result result) {
        Formula formula = chosenFormula();
        Formula question = view.isAsking() ? formula : null;
        boolean asking = question != null;
        String description = question != null
                ? "Quiz: work out " + RichText.plain(question.subject()) + ". Hint gives the numbers."
                : RichText.plain(view.description());
        Node picture = view.scene()
                .interactiveSvg(request.detail() == Request.Detail.FLEETING)
                .set("role", "group")
                .set("aria-label", description);
        Node frame = Node.of("frame")
                .set("steps", result.steps())
                .set("rate", Decimals.plain(result.stepsPerSecond()))
                .set("description", description)
                .set(
                        "label",
                        view.stepLabel().isEmpty()
                                ? "step " + view.step() + " of " + result.steps()
                                : view.stepLabel());
        if (formula != null) {
            frame.set("answer", Decimals.plain(formula.result().value()));
        }
        if (question != null) {
            conceal(picture, question.result().name());
        }
        return new Frame(frame.add(picture)
                .add(legend())
                .add(readouts(asking))
                .add(formula == null ? Node.of("div") : panel(formula))
                .add(Node.of("div", "tools").addAll(view.tools()))
                .add(numbers(result, asking))
                .add(workedOutControls()));
    }

    private Node workedOutControls() {
        Inputs inputs = request.state().inputs();
        List<String> names = new ArrayList<>(request.state().controls());
        names.addAll(request.state().foldedControls());
        Node controls = Node.of("div");
        for (String name : names) {
            Parameter parameter = inputs.definition().parameter(name);
            if (parameter != null && parameter.isWorkedOut(inputs)) {
                controls.add(cache.part("control " + name, resultKey, () -> workedOut(parameter, inputs)));
            }
        }
        return controls;
    }

    /** A link may ask for the control of a matrix that this picture does not use, and that has no value here. */
    private static Node workedOut(Parameter parameter, Inputs inputs) {
        try {
            return parameter.control(inputs);
        } catch (InvalidInput none) {
            return Node.of("div");
        }
    }

    private @Nullable Formula chosenFormula() {
        for (Formula formula : view.formulas()) {
            if (formula.equation().equals(request.state().cursor().formula())) {
                return formula;
            }
        }
        return view.formulas().isEmpty() ? null : view.formulas().get(0);
    }

    private static void conceal(Node node, String term) {
        if (!Term.isWithin(node.get("data-term"), term)) {
            for (Node child : node.children()) {
                conceal(child, term);
            }
        } else if (node.tag().equals("text")) {
            node.children().clear();
            node.add("?");
        } else if (node.tag().equals("path")) {
            node.set("d", "");
        }
    }

    private Node legend() {
        Node legend = Node.of("div", "legend").set("role", "group").set("aria-label", "Layers: press to hide or show");
        for (Layer layer : view.scene().layers()) {
            String key = layer.label() + layer.ink().id() + layer.swatch().name() + hidden.indexOf(layer.id());
            legend.add(cache.part(layer.id(), key, () -> entry(layer)));
        }
        return legend;
    }

    private Node entry(Layer layer) {
        return toggle(layer.id())
                .flag("data-printed", view.scene().prints(layer))
                .add(layer.picture())
                .add(RichText.html(Node.of("span"), layer.label()));
    }

    private Node readouts(boolean asking) {
        Node list = Node.of("div", "readouts");
        for (Readout readout : view.readouts()) {
            boolean concealed = asking || hidden.contains(readout.id());
            // The description is the live region; many outputs speaking at once would drown it.
            Node output = Node.of("output", readout.ink().cssClass())
                    .set("aria-live", "off")
                    .set("data-readout", readout.id());
            if (!concealed) {
                output.set("data-value", exact.apply(readout.value()));
            }
            list.add(Node.of("div", "readout")
                    .add(toggle(readout.id()).add(RichText.html(Node.of("span"), readout.label())))
                    .add(equationLink(readout.equation()))
                    .add(RichText.html(output, concealed ? "?" : readout.text())));
        }
        return list;
    }

    private Node toggle(String id) {
        boolean shown = !hidden.contains(id);
        return Node.of("button")
                .set("type", "button")
                .set("data-hide", id)
                .set("aria-pressed", shown)
                .set("title", shown ? "Hide" : "Show");
    }

    private Node panel(Formula formula) {
        DemoDefinition definition = request.state().inputs().definition();
        Node tabs = Node.of("div", "tabs");
        for (Formula offered : view.formulas()) {
            Node tab = Node.of("button").set("type", "button").set("data-set", "formula=" + offered.equation());
            tab.set("aria-pressed", offered.equation().equals(formula.equation()));
            tabs.add(RichText.html(tab, definition.equation(offered.equation()).get("title")));
        }
        Node equation = definition.equation(formula.equation());
        Quiz quiz = request.quiz();
        Node numbers = FormulaMarkup.numbers(formula, quiz != Quiz.ASKING, !quiz.isOpen());
        if (quiz.isOpen()) {
            numbers.add(Node.of("input", "number answer")
                    .set("aria-label", "Your answer")
                    .set("autocomplete", "off"));
        }
        return Node.of("div", "formula")
                .add(tabs)
                .add(cache.part(
                        "the equation",
                        definition.id() + formula.equation() + FormulaMarkup.colouring(formula),
                        () -> FormulaMarkup.symbols(equation, formula).add(equationLink(equation.get("number")))))
                .add(numbers);
    }

    /** Only the page knows where the notes are, so it fills in the address. */
    private static Node equationLink(String number) {
        return number.isEmpty()
                ? Node.of("span")
                : Node.of("a", "equation")
                        .set("data-anchor", "eq-" + number.replace('.', '-'))
                        .add("(" + number + ")");
    }

    private Node numbers(Result result, boolean asking) {
        return switch (request.detail()) {
            case FLEETING, NONE -> Node.of("div");
            case NEARBY -> asking ? Node.of("div") : TableMarkup.nearby(result, view.step());
            case ALL -> Node.text(TableCsv.write(result.tables(), exact));
        };
    }
}
