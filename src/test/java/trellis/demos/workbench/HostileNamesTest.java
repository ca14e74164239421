package trellis.demos.workbench;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.demo.Presets;
import trellis.demo.formula.Formula;
import trellis.demo.session.Request;
import trellis.demo.session.SimulatedPage;
import trellis.demo.share.Embedding;
import trellis.demo.share.Figure;
import trellis.demo.share.Host;
import trellis.demo.share.Subject;
import trellis.demos.workbench.document.ModelDocument;
import trellis.plot.Markup;
import trellis.plot.Node;

/** Titles and names are a reader's text, and stay text in every view and in everything that leaves the page. */
class HostileNamesTest {
    private static final String TITLE = "</script><b>$x$ \\input{a} [b: c] 50% ^~";
    private static final Map<String, List<String>> NAMES = Map.of(
            "states", List.of("$<b>", "=[a:b]"),
            "symbols", List.of("<b>$", "=1+1", "@$_{"),
            "columns", List.of("=$<b>", "$y^2$"));

    static Stream<String> views() {
        return OwnModels.ALL.stream().flatMap(model -> {
            ModelDocument document = ModelDocument.parse(model).with("title", TITLE);
            for (String sort : NAMES.keySet()) {
                int count = document.size("names." + sort);
                document = count == 0
                        ? document
                        : document.with("names." + sort, NAMES.get(sort).subList(0, count));
            }
            return OwnModels.inEveryView(OwnModels.link(document.json(), "") + "&length=6").stream();
        });
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("views")
    void namesStayText(String link) {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link);
        String view = page.value("view");
        for (int step : page.steps(12)) {
            page.session.goTo(step);
            for (Formula formula : page.view().formulas()) {
                page.session.apply("formula=" + formula.equation());
                assertText(view + " " + formula.equation(), page.markup());
            }
            page.session.toggleQuiz();
            assertText(view + " quiz", page.markup());
            page.session.toggleQuiz();
        }
        assertText(view + " tables", page.frame(Request.Detail.NEARBY).numbers());
        assertText(view + " file", Figure.svg(page.show()));
        String csv = page.frame(Request.Detail.ALL).numbers().words();
        assertFalse(csv.matches("(?s)(.*[,\n])?\"?[=@].*"), view + " has a formula in " + csv);
        assertFalse(csv.contains("$$"), view);
    }

    @Test
    void aTitleStaysTextInEverySnippet() {
        String model = ModelDocument.parse(OwnModels.FEVER).with("title", TITLE).json();
        Embedding embedding = new Embedding(Subject.of(Presets.CATALOGUE.state(OwnModels.link(model, ""))), "w.html");
        embedding.pictured = true;
        for (Host host : Host.values()) {
            embedding.host = host;
            assertFalse(embedding.snippet().contains("<b>"), host.name());
        }
        embedding.host = Host.LATEX;
        assertTrue(
                embedding.snippet().contains("\\$x\\$ \\textbackslash{}input\\{a\\} [b: c] 50\\% \\textasciicircum{}"));
    }

    /** A name that went through the markup of labels would lose its dollar sign, or show two. */
    private static void assertText(String where, Node markup) {
        String written = Markup.write(markup);
        assertFalse(written.contains("$<b>") || written.contains("<b>$"), where);
        for (Node part : SimulatedPage.all(markup, node -> true)) {
            String words = part.isText() ? part.words() : part.get("aria-label") + part.get("title");
            String rest = words.replace(TITLE, "").replace("$<b>", "").replace("<b>$", "");
            assertFalse(rest.contains("<b>") || words.contains("$$"), where + ": " + words);
        }
    }
}
