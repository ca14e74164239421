package trellis.demo.quiz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static trellis.demo.session.SimulatedPage.all;
import static trellis.demo.session.SimulatedPage.ofClass;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.demo.formula.Formula;
import trellis.demo.formula.FormulaMarkup;
import trellis.demo.formula.ShownArithmetic;
import trellis.demo.formula.Term;
import trellis.demo.session.Frame;
import trellis.demo.session.Request;
import trellis.demo.session.SimulatedPage;
import trellis.plot.Node;
import trellis.publish.TypesetDemos;

/** A student with a calculator, who reads only what the page shows, takes every quiz. */
class EveryQuestionTest {
    /** What equations write as ½, 2π or a square. */
    private static final Set<Double> UNWRITTEN = Set.of(0.0, 1.0, 2.0, -0.5, 6.283);

    private final Map<String, String> faults = new TreeMap<>();

    /** These stay in the picture, and a later answer may happen to equal one. */
    private final List<Double> earlierAnswers = new ArrayList<>();

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void theNumbersShownGiveAnAcceptedAnswer(String link) {
        takeQuiz(new SimulatedPage(TypesetDemos.CATALOGUE, link), 12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"raw", "scaled", "log"})
    void soDoTheyInEveryCellOfAnEditedLattice(String form) {
        SimulatedPage page = new SimulatedPage(TypesetDemos.CATALOGUE, "hmm.html#preset=lattice&values=" + form);
        page.session.type(page.parameter("transition"), 0, "0.5");
        takeQuiz(page, 200);
    }

    private void takeQuiz(SimulatedPage page, int mostSteps) {
        page.session.toggleQuiz();
        for (int step : page.steps(mostSteps)) {
            page.session.goTo(step);
            for (Formula formula : page.view().formulas()) {
                page.session.apply("formula=" + formula.equation());
                for (int[] size : SimulatedPage.SIZES) {
                    page.resize(size);
                    for (String fault : answer(page, formula)) {
                        faults.putIfAbsent(
                                formula.equation() + ": " + fault,
                                "step " + step + " at " + size[0] + ", "
                                        + formula.result().shown());
                    }
                }
            }
            page.view()
                    .formulas()
                    .forEach(formula -> earlierAnswers.add(formula.result().rounded()));
        }
        assertEquals(Map.of(), faults, page.session.state().inputs().preset().id());
    }

    private List<String> answer(SimulatedPage page, Formula formula) {
        List<String> faults = new ArrayList<>();
        Quiz quiz = page.session.quiz();
        quiz.moveOn(false);
        Frame asked = page.show();
        Node line = all(asked.formula(), ofClass("numbers")).get(0);
        Node working = FormulaMarkup.numbers(formula, true, false);
        List<Double> shown = new ArrayList<>(ShownArithmetic.numbers(line));
        List<Double> written =
                ShownArithmetic.numbers(all(asked.formula(), ofClass("symbols")).get(0));
        for (Term term : formula.working().terms()) {
            double number = term.rounded() + 0.0;
            if (!shown.contains(number)
                    && !(term.isLiteral()
                            && (written.contains(number)
                                    || line.words().contains(term.shown())
                                    || UNWRITTEN.contains(number)))) {
                faults.add(term.name() + " is not given");
            }
        }
        if (!earlierAnswers.contains(formula.result().rounded()) && isGivenAway(page, formula.result(), shown)) {
            faults.add("the answer is in the picture");
        }
        double worked = ShownArithmetic.value(working);
        quiz.answer(typed(wrong(worked, formula.result().value())));
        if (quiz.stage() == QuizStage.ANSWERED) {
            faults.add("a wrong answer is accepted");
        }
        quiz.answer(typed(worked));
        if (quiz.stage() != QuizStage.ANSWERED) {
            faults.add("the worked answer is refused");
        }
        return faults;
    }

    /** Only an answer of many digits can be told from a tick or a chance likeness. */
    private static boolean isGivenAway(SimulatedPage page, Term answer, List<Double> givens) {
        if (answer.shown().replaceAll("^[-0.]*|\\.|e.*", "").length() < 4 || givens.contains(answer.rounded())) {
            return false;
        }
        String digits = answer.shown().replace("-", "").replaceAll("e.*", "");
        Frame saved = page.frame(Request.Detail.NEARBY);
        return Stream.of(
                        saved.picture(),
                        saved.readouts(),
                        saved.numbers(),
                        Node.text(saved.description() + saved.stepLabel()))
                .flatMap(part -> all(part, Node::isText).stream())
                .anyMatch(text -> text.words().contains(digits));
    }

    /** Half a per cent beyond both the worked answer and the exact one. */
    private static double wrong(double worked, double exact) {
        double larger = Math.max(worked, exact);
        return Double.isFinite(larger) && larger != 0 ? larger + 0.005 * Math.abs(larger) : 0.123;
    }

    private static String typed(double number) {
        return String.format(Locale.ROOT, "%.4e", number);
    }
}
