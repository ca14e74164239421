package trellis.demos.hmm.lattice;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demos.hmm.HmmPages.column;
import static trellis.demos.hmm.HmmPages.open;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import trellis.catalogue.Still;
import trellis.demo.State;
import trellis.demo.formula.Term;
import trellis.demo.quiz.QuizStage;
import trellis.demo.session.Renderer;
import trellis.demo.session.Request;
import trellis.demos.hmm.HmmPages;
import trellis.math.InvalidInput;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.Numerals;

class LatticeFigureTest {
    @Test
    void theSmallLatticeHasTheWorkedFigures() {
        Still page = open("lattice");
        assertEquals(0.03073, page.view(920, 400).formulas().get(0).result().value(), 1e-12);
        double[] second = {0.044, 0.081, 0.013};
        double[] totals = new double[5];
        for (int k = 0; k < 3; k++) {
            double[] alpha = column(page, "Steps", "$α$ " + (k + 1));
            double[] beta = column(page, "Steps", "$β$ " + (k + 1));
            assertEquals(second[k], alpha[1], 1e-12);
            Arrays.setAll(totals, n -> totals[n] + alpha[n] * beta[n]);
        }
        for (double total : totals) {
            assertEquals(0.004005, total, 5e-7);
        }
        assertArrayEquals(new double[] {1, 1, 1, 3, 3}, column(page, "Steps", "Viterbi"));
        assertArrayEquals(new double[] {1, 2, 1, 3, 3}, column(page, "Steps", "argmax"));
        assertEquals(-7.873, page.readout("viterbiScore").value(), 5e-4);
        assertEquals(-8.566, page.readout("argmaxScore").value(), 5e-4);
    }

    @Test
    void theBestGuessesAreImpossibleTogether() {
        Still page = open("impossible-path");
        assertEquals(1 / 6.0, page.readout("likelihood").value(), 1e-12);
        assertArrayEquals(new double[] {0.4, 0.3}, column(page, "Steps", "$γ$ 1"), 1e-12);
        assertArrayEquals(new double[] {0.35, 0.6}, column(page, "Steps", "$γ$ 2"), 1e-12);
        assertArrayEquals(new double[] {1, 2}, column(page, "Steps", "argmax"));
        assertArrayEquals(new double[] {2, 2}, column(page, "Steps", "Viterbi"));
        assertEquals(Double.NEGATIVE_INFINITY, page.readout("argmaxScore").value());
        assertEquals(0.35, 6 * Math.exp(page.readout("viterbiScore").value()), 1e-12);
    }

    @Test
    void aPhoneShowsWhereTheTwoPathsDiffer() {
        assertTrue(phone("lattice&step=last").contains("differ at step 2."));
        String link = "lattice&length=8&step=last";
        String row = Arrays.stream(column(open(link), "Steps", "$γ$ 1"))
                .mapToObj(gamma -> Numerals.fixed(gamma, 2))
                .collect(Collectors.joining());
        assertTrue(phone(link).replace("γ", "").contains(row), phone(link));
    }

    @Test
    void aPhonesArrowsHaveTheDigitsOfTheFormula() {
        assertTrue(phone("lattice&transition=0.5,0.375,0.125;0.2,0.6,0.2;0.1,0.3,0.6&step=5")
                .contains("0.375"));
    }

    private static String phone(String link) {
        return Markup.write(open(link).svg(358, 420)).replaceAll("<[^>]*>", "");
    }

    @Test
    void eachSeedSetsItsOwnProblem() {
        assertFalse(Arrays.equals(
                column(open("lattice&seed=2"), "Steps", "symbol"), column(open("lattice&seed=3"), "Steps", "symbol")));
        assertEquals(5, column(open("lattice&seed=2"), "Steps", "symbol").length);
    }

    @Test
    void impossibleSymbolsNameTheirStep() {
        Still page = open("lattice&emission=0.5,0.5,0;0.5,0.5,0;0.5,0.5,0");
        assertTrue(String.valueOf(assertThrows(InvalidInput.class, page::result).getMessage())
                .contains("step 4"));
    }

    /** The tables are chosen so that no two cells agree by chance. Only β_N = 1 and the trace back repeat a given. */
    @Test
    void aQuizShowsItsAnswerNowhere() {
        for (String form : new String[] {"raw", "scaled", "log"}) {
            State state = HmmPages.state("lattice&symbols=012&initial=0.47,0.31,0.22&values=" + form);
            Renderer engine = new Renderer(Double::toString);
            LatticeFigure walk = (LatticeFigure) engine.finish(state.inputs());
            for (int step = 1; step <= walk.steps(); step++) {
                LatticeStep stage = walk.stages.get(step);
                State at = state.with(state.cursor().at(step));
                Term result = engine.view(Request.picture(at, 920, 400))
                        .formulas()
                        .get(0)
                        .result();
                if (stage.phase() == LatticeStep.Phase.TRACE || result.value() == 1 || result.value() == 0) {
                    continue;
                }
                assertTrue(mentions(engine, at, QuizStage.OFF, result) > 0, form + step);
                // At the last step γ is α̂ itself, which is one of the givens.
                boolean repeats = form.equals("scaled") && stage.phase() == LatticeStep.Phase.STATES && stage.n() == 2;
                assertEquals(repeats ? 1 : 0, mentions(engine, at, QuizStage.ASKING, result), form + step);
            }
        }
    }

    private static int mentions(Renderer engine, State state, QuizStage quiz, Term result) {
        Node frame = engine.frame(new Request(state, 920, 400, quiz, Request.Detail.NONE))
                .node();
        return mentions(frame.children().get(0), result.value());
    }

    private static int mentions(Node node, double value) {
        if (!node.tag().equals("text")) {
            return node.children().stream()
                    .mapToInt(child -> mentions(child, value))
                    .sum();
        }
        String last = node.words().replace('−', '-').replaceAll(".*= ", "");
        boolean number = last.matches("-?\\d+\\.\\d+");
        return number && Math.abs(Double.parseDouble(last) - value) <= (value < 0 ? 5.1e-4 : 5.1e-4 * value) ? 1 : 0;
    }
}
