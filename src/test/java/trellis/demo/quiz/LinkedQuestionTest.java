package trellis.demo.quiz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demo.session.SimulatedPage.all;
import static trellis.demo.session.SimulatedPage.ofClass;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.catalogue.Still;
import trellis.demo.State;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Term;
import trellis.demo.session.DemoMarkup;
import trellis.demo.session.Frame;
import trellis.demo.session.Request;
import trellis.demo.session.SimulatedPage;
import trellis.demo.share.Figure;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.publish.TypesetDemos;

/** Links with {@code quiz=1}. */
class LinkedQuestionTest {
    private static final String QUESTION = "hmm.html#preset=lattice&step=8&quiz=1";

    private static SimulatedPage open(String link) {
        return new SimulatedPage(TypesetDemos.CATALOGUE, link);
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void theAnswerIsInNoTextOrAttributeOfThePageOrItsStills(String link) {
        SimulatedPage page = open(link + "&quiz=1");
        State state = page.session.state();
        Formula formula = page.view().formulaOrFirst(state.cursor().formula());
        if (formula == null) {
            assertEquals(1, page.session.messages().size());
            return;
        }
        Still still = new Still(state);
        Node figure = Figure.svg(still.figure());
        assertTrue(figure.words().contains("?"), "the still asks");
        page.display.numbersOpen = true;
        page.session.show(page.frame(Request.Detail.NEARBY));
        String everything = Markup.write(new DemoMarkup(page.session, page.display).markup())
                + Markup.write(figure)
                + Markup.write(still.svg(760, 400));
        // Only an answer of many digits can be told from a tick, and it may equal a given.
        Term answer = formula.result();
        boolean telling = answer.shown().replaceAll("^[-0.]*|\\.|e.*", "").length() >= 4
                && formula.working().terms().stream()
                        .noneMatch(given -> given.shown().equals(answer.shown()));
        List<String> leaks = Pattern.compile("\\d+\\.\\d+")
                .matcher(everything.replaceAll(
                        " (d|x|y|dy|opacity|[a-z]+-opacity)=\"[^\"]*\"| data-(drag|scrub)=\"[^\"]*\"", ""))
                .results()
                .map(MatchResult::group)
                .filter(number -> telling
                        && new Term("", answer.ink(), Double.parseDouble(number), answer.digits()).rounded()
                                == Math.abs(answer.rounded()))
                .toList();
        assertEquals(List.of(), leaks);
    }

    /** In the plain picture, the line of this quantity ends at the step's own mark. */
    @ParameterizedTest
    @CsvSource({"gain,gain", "variance,filter.variance", "mean,filter.mean"})
    void noLineRunsToTheAnswer(String formula, String term) {
        String link = "kalman.html#preset=tracking&step=5&formula=" + formula;
        Node plain = open(link).show().picture();
        String ring = all(
                        plain,
                        node -> node.get("data-term").equals(term)
                                && node.get("d").contains("a"))
                .get(0)
                .get("d");
        String[] start = ring.substring(1).split("[ a]");
        double[] point = {Double.parseDouble(start[0]) + Double.parseDouble(start[2]), Double.parseDouble(start[1])};
        assertTrue(isReached(plain, point));
        assertFalse(isReached(open(link + "&quiz=1").show().picture(), point));
    }

    private static boolean isReached(Node picture, double[] point) {
        return Pattern.compile("L([\\d.]+) ([\\d.]+)")
                .matcher(Markup.write(picture))
                .results()
                .anyMatch(end -> Math.hypot(
                                Double.parseDouble(end.group(1)) - point[0],
                                Double.parseDouble(end.group(2)) - point[1])
                        < 0.2);
    }

    @Test
    void aStillGivesAllThatTheQuestionNeeds() {
        Frame frame = new Still(TypesetDemos.CATALOGUE.state(QUESTION)).figure();
        String words = Figure.svg(frame).words().replaceAll("[\\s\u2003\u00a0]", "");
        assertTrue(words.contains("α(z3=2)=?p(x3|z3=2)=0.1α(z2=1)=0.044A12=0.3"), words);
    }

    @Test
    void theQuestionShowsInTheSmallestEmbedEvenIfTheFormulaIsHidden() {
        SimulatedPage page = open(QUESTION + "&embed=1&hide=formula");
        page.display.width = 320;
        page.display.height = 320;
        assertFalse(all(page.markup(), ofClass("working")).get(0).has("hidden"));
        assertEquals(8, page.session.step());
    }

    @Test
    void theLinkKeepsTheQuestionForAsLongAsTheQuizIsOn() {
        SimulatedPage page = open("hmm.html#preset=lattice&step=7");
        page.session.toggleQuiz();
        page.show();
        page.session.quiz().answer("0.00657");
        assertEquals(QuizStage.ANSWERED, page.session.quiz().stage());
        SimulatedPage again = open("hmm.html#" + page.session.fragment());
        assertEquals(
                List.of(8, QuizStage.ASKING),
                List.of(again.session.step(), again.session.quiz().stage()));
        again.session.toggleQuiz();
        assertFalse(again.session.fragment().contains("quiz"));
        again.session.reset(true);
        assertEquals(QuizStage.ASKING, again.session.quiz().stage());
    }
}
