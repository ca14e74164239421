package trellis.lesson;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;
import trellis.demo.DemoDefinition;
import trellis.demo.State;
import trellis.demo.session.Renderer;
import trellis.demo.session.Request;
import trellis.demo.share.Figure;
import trellis.math.InvalidInput;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A lesson for paper: each step's words over a still of its picture. A question is printed without its answer. */
public final class Handout {
    private Handout() {}

    /**
     * Draws every step, which may take a while.
     *
     * @param exact see {@link Renderer}
     * @param page gives the address of a demo's page, or "" if none is known
     */
    public static Node of(
            Lesson lesson, List<DemoDefinition> definitions, DoubleFunction<String> exact, UnaryOperator<String> page) {
        Node steps = Node.of("ol");
        for (LessonStep step : lesson.steps()) {
            OpenedStep opened = OpenedStep.of(step, definitions);
            Node item = Node.of("li").add(LessonMarkup.words(opened));
            State state = opened.state();
            if (state != null) {
                item.add(picture(state, state.framing().quiz() || !opened.hides("formula"), exact));
                String address = page.apply(state.inputs().definition().id());
                if (!address.isEmpty()) {
                    String fragment = state.with(state.framing().shared()).fragment();
                    item.add(Node.of("a").set("href", address + "#" + fragment).add("Open this demo"));
                }
            }
            steps.add(item);
        }
        return Node.of("div", "handout")
                .add(RichText.html(Node.of("h1"), lesson.heading()))
                .add(steps);
    }

    private static Node picture(State state, boolean withFormula, DoubleFunction<String> exact) {
        try {
            Request request = Request.picture(state, Figure.WIDTH, Figure.HEIGHT);
            return Figure.svg(new Renderer(exact).frame(request).withoutWords(), withFormula);
        } catch (InvalidInput noPicture) {
            return LessonMarkup.alert(String.valueOf(noPicture.getMessage()));
        }
    }
}
