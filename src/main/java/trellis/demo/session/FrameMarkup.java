package trellis.demo.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Readout;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Term;
import trellis.demo.offer.ModelOffer;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.quiz.QuizQuestion;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.notation.Symbols;
import trellis.plot.Layer;
import trellis.plot.Node;
import trellis.plot.text.RichText;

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
        Formula formula = view.formulaOrFirst(request.state().cursor().formula());
        QuizQuestion question = formula != null && view.isAsking()
                ? QuizQuestion.of(formula, FormulaPanel.rewritten(FormulaPanel.equation(request, formula.equation())))
                : null;
        String description = question == null
                ? RichText.plain(view.description())
                : "Quiz: work out " + RichText.plain(question.prompt()) + " from the numbers under the equation.";
        Node picture = view.scene().interactiveSvg().set("role", "group").set("aria-label", description);
        String label = view.stepLabel().isEmpty() ? "step " + view.step() + " of " + result.steps() : view.stepLabel();
        Frame frame = new Frame(Node.of("frame")
                        .set("steps", result.steps())
                        .set("rate", Decimals.plain(result.stepsPerSecond()))
                        .set("description", description)
                        .set("label", Symbols.inUse().rewrite(label))
                        .set("title", request.state().framing().titleMarkup())
                        .set("caption", request.state().framing().captionMarkup())
                        .set("claims", String.join(",", view.trueClaims()))
                        .flag("fleeting", request.detail().skipsMore()))
                .with(Frame.PICTURE, picture)
                .with(Frame.LEGEND, legend())
                .with(Frame.READOUTS, readouts(question != null))
                .with(Frame.TOOLS, Node.of("div", "tools").addAll(view.tools()))
                .with(Frame.NUMBERS, numbers(result, question != null))
                .with(Frame.WORKED_OUT, workedOutControls())
                .with(Frame.DISABLED, attributes(view.disabled()))
                .with(Frame.LIMITS, attributes(view.limits()));
        Supplier<ModelOffer> offer = view.offer();
        if (offer != null) {
            offer(frame.node().set("workbench", ""), offer);
        }
        if (formula != null) {
            frame.with(Frame.FORMULA, new FormulaPanel(request, view, cache).markup(formula, question));
        }
        if (question != null) {
            conceal(picture, question.answer().name());
            frame.with(Frame.KEY, question.key().toNode())
                    .node()
                    .flag("working", question.givens().isEmpty());
        }
        return frame;
    }

    private void offer(Node frame, Supplier<ModelOffer> offer) {
        if (request.wantsModel()) {
            boolean asLink = request.detail() == Request.Detail.MODEL;
            frame.set(
                    asLink ? "workbench" : "offer",
                    request.state().inputs().definition().write(offer, asLink));
        }
    }

    private static Node attributes(Map<String, String> values) {
        Node node = Node.of("div");
        for (Map.Entry<String, String> value : values.entrySet()) {
            node.set(value.getKey(), value.getValue());
        }
        return node;
    }

    private Node workedOutControls() {
        Inputs inputs = request.state().inputs();
        List<String> names = new ArrayList<>(request.state().controls());
        if (!request.detail().skipsMore()) {
            names.addAll(request.state().foldedControls());
        }
        Node controls = Node.of("div");
        for (String name : names) {
            DemoParameter parameter = inputs.definition().parameter(name);
            if (parameter != null && parameter.isWorkedOut(inputs)) {
                controls.add(cache.part("control " + name, resultKey, () -> workedOut(parameter, inputs)));
            }
        }
        return controls;
    }

    /** A link may ask for the control of a matrix that this picture does not use, and that has no value here. */
    private static Node workedOut(DemoParameter parameter, Inputs inputs) {
        try {
            return parameter.control(inputs);
        } catch (InvalidInput none) {
            return Node.of("div");
        }
    }

    /** Marks may be shared with other frames, so each one of the term is replaced, not changed. */
    private static void conceal(Node group, String term) {
        for (int i = 0; i < group.size(); i++) {
            Node node = group.child(i);
            if (!Term.isWithin(node.get("data-term"), term)) {
                conceal(node, term);
            } else if (node.tag().equals("text")) {
                group.children().set(i, Node.of("text").setAll(node).add("?"));
            } else if (node.tag().equals("path")) {
                group.children().set(i, Node.of("path").setAll(node).set("d", ""));
            }
        }
    }

    private Node legend() {
        Node legend = Node.of("div", "legend").set("role", "group").set("aria-label", "Layers: press to hide or show");
        if (hidden.contains("legend")) {
            return legend;
        }
        for (Layer layer : view.scene().layers()) {
            String key = layer.label() + layer.ink().id() + layer.swatch().name() + hidden.indexOf(layer.id());
            legend.add(cache.part(layer.id(), key, () -> entry(layer)));
        }
        return view.scene().needsTap()
                ? legend.add(Node.of("span", "tap-first").add("Tap a point, then drag it."))
                : legend;
    }

    private Node entry(Layer layer) {
        return toggle(layer.id())
                .flag("data-printed", view.scene().prints(layer))
                .add(layer.picture())
                .add(RichText.html(Node.of("span"), layer.label()));
    }

    private Node readouts(boolean asking) {
        Node list = Node.of("div", "readouts");
        if (hidden.contains("readouts")) {
            return list;
        }
        for (Readout readout : view.readouts()) {
            boolean concealed = asking || hidden.contains(readout.id());
            // The description is the live region; many outputs speaking at once would drown it.
            Node output = Node.of("output", readout.ink().cssClass())
                    .set("aria-live", "off")
                    .set("data-readout", readout.id());
            if (!concealed) {
                output.set("data-value", exact.apply(readout.value()));
            }
            String key = readout.label() + readout.equation() + hidden.indexOf(readout.id());
            Node label = cache.part(
                    "readout " + readout.id(),
                    key,
                    () -> Node.of("div")
                            .add(toggle(readout.id()).add(RichText.html(Node.of("span"), readout.label())))
                            .add(FormulaPanel.equationLink(readout.equation())));
            list.add(Node.of("div", "readout")
                    .add(label.child(0))
                    .add(label.child(1))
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

    private Node numbers(Result result, boolean asking) {
        return switch (request.detail()) {
            case FLEETING, UNFOLDED, SLIDING, NONE, MODEL, DATA -> Node.of("div");
            case NEARBY -> asking ? Node.of("div") : TableMarkup.nearby(result, view.step());
            case ALL -> Node.text(TableCsv.write(asking ? givenColumns(result) : result.tables(), exact));
        };
    }

    private static List<DataTable> givenColumns(Result result) {
        List<DataTable> tables = new ArrayList<>();
        for (DataTable table : result.tables()) {
            tables.add(table.withoutResults());
        }
        return tables;
    }
}
