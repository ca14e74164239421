package trellis.demo.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.demo.formula.Formula;
import trellis.demo.formula.FormulaMarkup;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Slider;
import trellis.demo.quiz.QuizStage;
import trellis.math.InvalidInput;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** Results and markup are reused from frame to frame, and that must never show. */
class ReuseTest {
    private final Renderer engine = new Renderer(Double::toString);
    private final DisplayState display = new DisplayState();

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void aPageReachedByItsSlidersIsThePageThatItsLinkOpens(String link) {
        Session session = open(link);
        page(session, engine, display);
        for (String name : session.state().controls()) {
            if (session.definition().parameter(name) instanceof Slider slider) {
                double value = DemoParameter.number(session.state().inputs().text(slider));
                double other = value > slider.min() ? 0.6 * value : slider.min() + 1;
                session.set(slider, slider.dragged(session.state().inputs(), 0, other));
                session.toggle("observations");
                DisplayState fresh = new DisplayState();
                fresh.longestStepLabel = display.longestStepLabel;
                assertEquals(
                        page(session, new Renderer(Double::toString), fresh), page(session, engine, display), name);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hmm.html#preset=viterbi&step=",
                "kalman.html#preset=tracking&seed=",
                "workbench.html#preset=cart&length="
            })
    void aFrameWrittenAgainstTheLastIsShorterAndReadsBackWhole(String link) {
        Node sent = null;
        Node held = null;
        for (int value : new int[] {9, 3, 3, 12, 1}) {
            Node frame = engine.frame(Request.picture(Presets.CATALOGUE.state(link + value), 920, 400))
                    .node();
            String message = NodeCodec.encode(frame, sent);
            held = NodeCodec.decode(message, held);
            assertEquals(NodeCodec.encode(frame), NodeCodec.encode(held));
            assertTrue(sent == null
                    || message.length() < 0.9 * NodeCodec.encode(frame).length());
            sent = frame;
            held = new Frame(held).overtaken().node();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"casino", "falling-body", "epidemic"})
    void theEditorFollowsAConstantsSlider(String preset) {
        String link = "workbench.html#preset=" + preset;
        Session session = open(link);
        String before = editor(session);
        for (String stop : List.of("7", "12")) {
            session.type(session.definition().parameter("constants"), 1, stop);
            assertEquals(editor(open("workbench.html#" + session.fragment())), editor(session));
        }
        assertNotEquals(before, editor(session));
    }

    private static String editor(Session session) {
        return Markup.write(session.editor().markup(session.state().inputs(), null));
    }

    @Test
    void theTablesUnderMoreStandThroughADragThatEndsInARefusal() {
        Session session = open("hmm.html#preset=viterbi");
        page(session, engine, display);
        session.set(session.definition().parameter("stay"), "0.37");
        session.show(engine.frame(new Request(session.state(), 920, 400, QuizStage.OFF, Request.Detail.FLEETING)));
        session.show(Frame.failure("No answer."));
        String cell = "name=\"transition\" data-cell=\"0\"";
        assertTrue(Markup.write(new DemoMarkup(session, display).markup()).contains(cell));
        assertEquals(page(session, new Renderer(Double::toString), new DisplayState()), page(session, engine, display));
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void aFrameHasATabForEveryFormulaAndWorksOutTheOneThatIsPicked(String link) {
        State state = Presets.CATALOGUE.state(link);
        List<Formula> formulas = engine.view(Request.picture(state, 920, 400)).formulas();
        List<String> tabs = formulas.stream()
                .map(formula -> "formula=" + formula.equation())
                .toList();
        assertEquals(!formulas.isEmpty(), frame(state).hasFormula());
        for (Formula formula : formulas) {
            Node panel = frame(state.with(state.cursor().picking(formula.equation())))
                    .formula();
            assertEquals(
                    tabs,
                    panel.child(0).children().stream()
                            .map(tab -> tab.get("data-set"))
                            .toList());
            assertEquals(
                    state.symbols().during(() -> Markup.write(FormulaMarkup.numbers(formula, true, true))),
                    Markup.write(panel.child(2)));
        }
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void aQuestionHidesItsAnswerInItsOwnFrameAlone(String link) {
        State state = Presets.CATALOGUE.state(link);
        String before = Markup.write(frame(state).picture());
        State asking = state.with(state.framing().asking(true));
        assertEquals(
                Markup.write(new Renderer(Double::toString)
                        .frame(Request.picture(asking, 920, 400))
                        .picture()),
                Markup.write(frame(asking).picture()));
        assertEquals(before, Markup.write(frame(state).picture()));
    }

    @Test
    void aStepOfTheLatticeKeepsTheNodesOfMostOfItsWords() {
        List<Node> before = words("hmm.html#preset=lattice&step=5");
        List<Node> after = words("hmm.html#preset=lattice&step=6");
        long kept = after.stream().filter(before::contains).count();
        assertTrue(kept > after.size() / 2 && kept < after.size(), kept + " of " + after.size());
    }

    private List<Node> words(String link) {
        return frame(Presets.CATALOGUE.state(link)).picture().child(1).children();
    }

    private Frame frame(State state) {
        return engine.frame(Request.picture(state, 920, 400));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hmm.html#preset=forward-backward",
                "kalman.html#preset=tracking",
                "particle.html#preset=tracking",
                "nonlinear.html#preset=outliers"
            })
    void aDragKeepsTheKnobsAndThePlaceOfEachHandleThatCanHaveTheFocus(String link) {
        State state = Presets.CATALOGUE.state(link);
        Node all = handles(state, Request.Detail.NONE);
        Node held = handles(state, Request.Detail.FLEETING);
        assertEquals(all.size(), held.size());
        for (int i = 0; i < all.size(); i++) {
            Node handle = all.children().get(i);
            assertEquals(handle.get("aria-label"), held.child(i).get("aria-label"));
            assertEquals(handle.get("tabindex"), held.child(i).get("tabindex"));
            assertEquals(knobs(handle), knobs(held.child(i)));
        }
        assertFalse(Markup.write(held).contains("aria-hidden"));
        assertFalse(Markup.write(held).contains("data-drag"));
        assertTrue(!link.startsWith("hmm") || Markup.write(held).contains("knob"));
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void aSlidersDragShowsTheSamePictureWithOnlyTheKnobsOfItsHandles(String link) {
        State state = Presets.CATALOGUE.state(link);
        Frame rested = frame(state);
        Frame held = engine.frame(new Request(state, 920, 400, QuizStage.OFF, Request.Detail.SLIDING));
        for (int part = 0; part < 2; part++) {
            assertEquals(
                    Markup.write(rested.picture().child(part)),
                    Markup.write(held.picture().child(part)));
        }
        assertEquals(Markup.write(rested.legend()), Markup.write(held.legend()));
        assertEquals(
                rested.picture().child(2).children().stream()
                        .flatMap(handle -> knobs(handle).stream())
                        .toList(),
                held.picture().child(2).children().stream().map(Markup::write).toList());
    }

    private static List<String> knobs(Node handle) {
        return handle.children().stream()
                .filter(part -> part.get("class").startsWith("knob"))
                .map(Markup::write)
                .toList();
    }

    /** The starting centres are points of the data, and this much data is refused. */
    @Test
    void aMatrixWithNoValueLeavesThePageStanding() {
        Session session = open("hmm.html#preset=left-to-right");
        page(session, engine, display);
        Inputs inputs = session.state().inputs();
        session.set(inputs.definition().parameter("length"), "100000");
        assertTrue(page(session, engine, display).contains("100,000 steps in all"));
        new Gesture(session).drag("guess,0,1,0.1,0,99,99,99,99", 5, 5);
        assertEquals("", session.state().inputs().text(inputs.definition().parameter("guess")));
    }

    private Node handles(State state, Request.Detail detail) {
        return engine.frame(new Request(state, 920, 400, QuizStage.OFF, detail))
                .picture()
                .children()
                .get(2);
    }

    private static Session open(String link) {
        Session session = new Session(Presets.CATALOGUE.state(link).inputs().definition());
        session.open(link);
        return session;
    }

    private static String page(Session session, Renderer engine, DisplayState display) {
        try {
            session.show(engine.frame(Request.picture(session.state(), 920, 400)));
        } catch (InvalidInput noAnswer) {
            session.show(Frame.failure(noAnswer.getMessage()));
        }
        return Markup.write(new DemoMarkup(session, display).markup());
    }
}
