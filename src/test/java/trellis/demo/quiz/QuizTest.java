package trellis.demo.quiz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demo.session.SimulatedPage.all;
import static trellis.demo.session.SimulatedPage.ofClass;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.demo.session.Request;
import trellis.demo.session.Session;
import trellis.demo.session.SimulatedPage;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.publish.TypesetDemos;

class QuizTest {
    private final SimulatedPage page = new SimulatedPage(TypesetDemos.CATALOGUE, "kalman.html#preset=one-step");
    private final Session session = page.session;
    private final Quiz quiz = session.quiz();

    private void ask(String equation) {
        if (quiz.stage() == QuizStage.OFF) {
            session.toggleQuiz();
        }
        session.apply("step=last&formula=" + equation);
        page.show();
    }

    private String field() {
        return Markup.write(all(page.markup(), ofClass("answer")).get(0));
    }

    @Test
    void workingFromAnAcceptedAnswerIsAcceptedUntilTheDataChange() {
        // The gain is 0.94 / (0.94 + 0.36) = 0.7231 and the predicted variance 0.94, so V = (1 − 0.72) × 0.94.
        ask("variance");
        quiz.answer("0.2632");
        assertEquals(QuizStage.HINTING, quiz.stage());
        ask("gain");
        quiz.answer("0.72");
        ask("variance");
        quiz.answer("0.2632");
        assertEquals("Right.", quiz.verdict());
        session.apply("seed=10");
        page.show();
        quiz.answer("0.2632");
        assertEquals(QuizStage.HINTING, quiz.stage());
    }

    @Test
    void aQuestionShowsItsGivensAndKeepsItsWorkingForTheHint() {
        ask("gain");
        List<Node> givens = all(page.markup(), ofClass("given"));
        assertEquals(
                List.of("Pn−1=0.94", "Σ=0.36"),
                givens.stream().map(Node::words).limit(2).toList());
        quiz.hint();
        assertTrue(all(page.markup(), ofClass("numbers")).get(0).words().endsWith("=0.94/(0.94+0.36)="));
    }

    @ParameterizedTest
    @ValueSource(strings = {"step", "formula", "edit", "undo", "redo", "reset", "link", "play"})
    void noVerdictOrTypedAnswerOutlivesItsQuestion(String change) {
        session.apply("drift=0.5");
        session.endGesture();
        session.apply("drift=0.7");
        session.undo();
        ask("gain");
        quiz.answer("5");
        String asked = field();
        assertEquals("Not 5. Try this working.", quiz.verdict());
        switch (change) {
            case "step" -> session.stepBy(-1);
            case "formula" -> session.apply("formula=variance");
            case "edit" -> session.apply("variance=1");
            case "undo" -> session.undo();
            case "redo" -> session.redo();
            case "reset" -> session.reset(false);
            case "link" -> session.open("#preset=tracking");
            default -> session.play(true);
        }
        assertEquals("", quiz.verdict());
        assertFalse(Markup.write(page.markup()).contains(asked));
    }

    @Test
    void savedNumbersLeaveOutTheResultsWhileAQuestionIsOpen() {
        assertTrue(page.frame(Request.Detail.ALL).numbers().words().contains("0.723"));
        ask("gain");
        assertFalse(page.frame(Request.Detail.ALL).numbers().words().contains("0.723"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.03073     | 0.03073   | true
            .031        | 0.03073   | true
            0,0307      | 0.03073   | true
            3.07e-2     | 0.03073   | true
            3.1 × 10^−2 | 0.03073   | true
            0.03        | 0.03073   | false
            0.0309      | 0.03073   | false
            −7.87       | -7.873    | true
            7.873       | -7.873    | false
            1/6         | 0.166667  | true
            1/7         | 0.166667  | false
            0           | 0         | true
            0           | 0.00001   | false
            -inf        | -Infinity | true
            inf         | -Infinity | false
            hello       | 1         | false
            """)
    void answersAreJudgedToTheDigitsTyped(String typed, double answer, boolean right) {
        assertEquals(right, TypedAnswer.of(typed).matches(answer));
    }
}
