package trellis.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.catalogue.TypesetEquations;
import trellis.demo.State;
import trellis.demo.formula.EquationRewriter;
import trellis.demo.link.Link;
import trellis.demo.session.Request;
import trellis.demo.session.Session;
import trellis.demo.session.SimulatedPage;
import trellis.demo.share.Figure;
import trellis.demo.share.Subject;
import trellis.lesson.StepFigure;
import trellis.math.InvalidInput;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.RichText;
import trellis.publish.TypesetDemos;

class NotationTest {
    private static SimulatedPage page(String link) {
        return new SimulatedPage(TypesetDemos.CATALOGUE, link);
    }

    private static String words(SimulatedPage page, String className) {
        return SimulatedPage.all(page.markup(), SimulatedPage.ofClass(className))
                .get(0)
                .words();
    }

    /** As Rabiner's equations 20, 25, 27, 33 and 37, and any text on Kalman filters, have them. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            HMM; RABINER; forward; αt(j)=bj(Ot)∑iαt−1(i)aij
            HMM; RABINER; backward; βt(i)=∑jaijbj(Ot+1)βt+1(j)
            HMM; RABINER; gamma; γt(i)=αt(i)βt(i)/P(O∣λ)
            HMM; RABINER; delta; δt(j)=bj(Ot)maxi{δt−1(i)aij}
            HMM; RABINER; pair; ξt−1(i,j)=αt−1(i)aijbj(Ot)βt(j)/P(O∣λ)
            HMM; RABINER; likelihood-scaled; P(O∣λ)=∏tct−1
            HMM; CONTROL; forward; α(xk)=p(zk∣xk)∑xk−1α(xk−1)p(xk∣xk−1)
            KALMAN; CONTROL; spread; Pk∣k−1=FPk−1∣k−1F𝖳+Q
            KALMAN; CONTROL; gain; Kk=Pk∣k−1H𝖳(HPk∣k−1H𝖳+R)−1
            KALMAN; CONTROL; first-mean; xˆ1∣1=xˆ1∣0+K1(z1−Hxˆ1∣0)
            KALMAN; CONTROL; hindsight; xˆk∣N=xˆk∣k+Jk(xˆk+1∣N−xˆk+1∣k)
            KALMAN; RABINER; mean; μt=Aμt−1+Kt(Ot−CAμt−1)
            PARTICLE; CONTROL; linear-move; xk(i)=Fxk−1(i)+ε,ε∼𝒩(0,Q)
            """)
    void equationsReadAsInTheirOwnField(SymbolTable table, Notation notation, String id, String expected) {
        Node book = TypesetDemos.CATALOGUE
                .definition(table.name().toLowerCase(Locale.ROOT))
                .equation(id, "");
        Node rewritten = EquationRewriter.rewrite(book, table.in(notation));
        assertEquals(expected, rewritten.words().replaceAll("[\\h\u2061]", ""));
        assertEquals(terms(book), terms(rewritten));
        assertEquals(book.get("number"), rewritten.get("number"));
    }

    private static List<String> terms(Node equation) {
        return SimulatedPage.all(equation, node -> node.has("data-term")).stream()
                .map(node -> node.get("data-term"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            HMM; RABINER; all $K^N$ paths; all N^T paths
            HMM; RABINER; $α̂(z_{12}$ = x); α̂_12(x)
            HMM; RABINER; $ξ(z_{2}$ = n, $z_{3}$ = z); ξ_2(n, z)
            HMM; RABINER; $p(x_{3} | z_{3}$ = next); b_next(O_3)
            HMM; RABINER; $p(x_{3} | z_{3}$ = x_1); P(O_3 | q_3 = x_1)
            HMM; RABINER; $p(x_{3} | z_{3}$ = a) b); P(O_3 | q_3 = a) b)
            HMM; RABINER; $ω$ of $$x$$ and $x$; ln δ of $x$ and O
            KALMAN; CONTROL; $P_{9}$, $V_{9}$, $m_{10}$; P_10|9, P_9|9, x̂_10|9
            KALMAN; CONTROL; $V_n$, smoothed $V_n$; P_k|k, smoothed P_k|N
            KALMAN; CONTROL; $x$(z) and $z$(x); z(z) and x(x)
            """)
    void labelsChangeAndTheNamesInThemDoNot(SymbolTable table, Notation notation, String book, String expected) {
        assertEquals(expected, table.in(notation).during(() -> RichText.plain(book)));
    }

    @Test
    void textIsMeasuredAsItIsShown() {
        Symbols control = SymbolTable.KALMAN.in(Notation.CONTROL);
        assertEquals(RichText.width("$P_{k|k}$", 14), control.during(() -> RichText.width("$V$", 14)));
        assertEquals(Symbols.BOOK, Symbols.inUse());
    }

    @Test
    void usersOwnWordsAndConstantsStay() {
        String model = """
                {"kind":"lds","constants":{"A":0.5,"x_n":2},"transition":[["A"]],"processNoise":[["x_n"]],
                "observation":[[1]],"observationNoise":[[1]],"initialMean":[0],"initialCovariance":[[1]]}""";
        SimulatedPage page = page("workbench.html#notation=control&" + Link.pair("model", model) + "&"
                + Link.pair("title", "My $A$") + "&" + Link.pair("caption", "and $x_n$"));
        assertEquals("", page.session.failure());
        assertTrue(words(page, "caption").startsWith("My A\u2002and xn"), words(page, "caption"));
        List<String> labels = SimulatedPage.all(page.markup(), SimulatedPage.ofClass("name")).stream()
                .map(Node::words)
                .toList();
        assertTrue(labels.containsAll(List.of("A", "xn")), labels.toString());
        assertTrue(words(page, "editor").contains("TransitionF"));
    }

    @ParameterizedTest
    @CsvSource({"h/2, hk−1", "k*h, hn−1", "h + cos(n), hn−1"})
    void theEditorCountsStepsInKUnlessTheLinesWouldClash(String mean, String expected) {
        String model = """
                {"kind":"equations","constants":{"k":0.5},"initial":["h ~ normal(0, 1)"],
                "transition":["h ~ normal(%s, 1)"],"observation":["r ~ normal(h, 1)"]}""".formatted(mean);
        SimulatedPage page = page("workbench.html#notation=control&" + Link.pair("model", model));
        assertTrue(words(page, "editor").contains(expected), words(page, "editor"));
    }

    @ParameterizedTest
    @CsvSource({"hmm.html#preset=lattice", "kalman.html#preset=tracking", "workbench.html#preset=falling-body"})
    void choosingGivesThePageThatTheLinkGives(String link) {
        SimulatedPage page = page(link);
        page.markup();
        for (Notation notation : List.of(Notation.CONTROL, Notation.RABINER, Notation.BISHOP)) {
            page.session.apply("notation=" + notation.id());
            assertEquals(Markup.write(page(link + "&notation=" + notation.id()).markup()), Markup.write(page.markup()));
        }
    }

    @Test
    void aLinkWinsOverTheReaderWhoseChoiceLeavesEmbedsAlone() {
        Session session = new Session(TypesetDemos.CATALOGUE.definition("hmm"));
        session.open("#preset=lattice", Notation.CONTROL);
        assertEquals(Notation.CONTROL, session.state().framing().notation());
        session.open("#notation=bishop", Notation.CONTROL);
        assertEquals(Notation.BISHOP, session.state().framing().notation());
        session.open("#embed=1", Notation.CONTROL);
        assertNull(session.state().framing().notation());
        session.open("#preset=lattice", Notation.BISHOP);
        assertFalse(session.fragment().contains("notation"));
    }

    @Test
    void itGoesIntoLinksFiguresLessonsAndTables() {
        String link = "kalman.html#preset=one-step&notation=control";
        State state = TypesetDemos.CATALOGUE.state(link);
        assertEquals("control", Subject.of(state).setting("notation"));
        assertTrue(RichText.plain(Subject.of(state).caption()).contains("adds Q to"));
        assertTrue(Figure.svg(new Still(state).figure(), true).words().contains("state x"));
        assertEquals(Notation.CONTROL, StepFigure.forReader(state).framing().notation());
        String csv = page(link).frame(Request.Detail.ALL).numbers().words();
        assertTrue(csv.contains("x̂_k−1|k−1,P_k−1|k−1,a,Q,R,z_k"), csv);
    }

    @Test
    void theCommandLinesQuestionHasItsEquationTypesetAndRewritten() {
        Catalogue bundled = Catalogue.read(Path.of("demos"));
        TypesetEquations.restore(bundled, TypesetEquations.write(TypesetDemos.CATALOGUE));
        State asked = bundled.state("workbench.html#preset=umbrella&view=lattice&step=4&quiz=1&notation=rabiner");
        String words = Figure.svg(new Still(asked).figure()).words().replaceAll("\\h", "");
        assertTrue(words.contains("αt(j)=bj(Ot)"), words);
    }

    @Test
    void aRefusalNamesTheControlAsItIsLabelled() {
        SimulatedPage page = page("kalman.html#preset=one-step&notation=control");
        page.session.type(page.parameter("process-variance"), 0, "lots");
        assertTrue(words(page, "refusal").startsWith("Process noise Q must"), words(page, "refusal"));
    }

    @Test
    void anUnknownNotationIsNamed() {
        InvalidInput refusal =
                assertThrows(InvalidInput.class, () -> TypesetDemos.CATALOGUE.state("hmm.html#notation=murphy"));
        assertTrue(refusal.getMessage().contains("must be bishop, rabiner or control"));
    }
}
