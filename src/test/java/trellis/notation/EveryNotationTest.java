package trellis.notation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.demo.Presets;
import trellis.demo.View;
import trellis.demo.formula.Formula;
import trellis.demo.session.Request;
import trellis.demo.session.SimulatedPage;
import trellis.plot.Legibility;
import trellis.plot.Node;
import trellis.publish.TypesetDemos;

/** Every preset of the pages with a choice of notation, and every view of the workbench, in each notation. */
class EveryNotationTest {
    /** Letters of the book's that have no meaning in another notation. They are listed by hand, not from the table. */
    private static final Map<String, String> GONE = Map.of(
            "HMM rabiner", "nzxZXKVω",
            "HMM control", "nK",
            "KALMAN rabiner", "nzxXN",
            "KALMAN control", "nXACΓΣμVme",
            "PARTICLE rabiner", "nzxXN",
            "PARTICLE control", "nXAΓΣμLl");

    /** In plain text, such as a description or a CSV head: the book's step, or its likelihood. */
    private static final Pattern BOOKS_WORDS =
            Pattern.compile("\\p{L}\\p{M}?_n\\b|p\\(X\\)|[Ss]tep n\\b|^n,|[\ue000-\uf8ff㏑\u2060]");

    private static final Set<String> SPOKEN = Set.of("aria-label", "title", "aria-valuetext", "data-room");

    static Stream<String> links() {
        return Presets.links().stream().filter(link -> link.matches("(hmm|kalman|particle|workbench)\\..*"));
    }

    @ParameterizedTest
    @MethodSource("links")
    void noSymbolOfTheBookIsLeftAndAllIsLegible(String link) {
        SimulatedPage page = new SimulatedPage(TypesetDemos.CATALOGUE, link);
        Set<String> faults = new TreeSet<>();
        for (String view : views(page)) {
            page.session.apply(view + "&notation=bishop");
            page.show();
            Object table = page.session
                    .definition()
                    .demo()
                    .symbolTable(page.session.state().inputs());
            String replaced = GONE.get(table + " rabiner") + GONE.get(table + " control");
            assertFalse(leftovers(page.markup(), replaced).isEmpty(), "the check cannot fail");
            for (String notation : List.of("rabiner", "control")) {
                page.session.apply("notation=" + notation);
                String where = view + "&notation=" + notation;
                inspect(page, GONE.get(table + " " + notation), fault -> faults.add(where + ": " + fault));
            }
        }
        assertEquals(List.of(), List.copyOf(faults), link);
    }

    private static List<String> views(SimulatedPage page) {
        List<String> views = SimulatedPage.all(
                        page.markup(), node -> node.get("data-set").startsWith("view="))
                .stream()
                .map(button -> button.get("data-set"))
                .toList();
        return views.isEmpty() ? List.of("v=1") : views;
    }

    private static void inspect(SimulatedPage page, String gone, Consumer<String> fault) {
        for (int step : page.steps(Integer.getInteger("trellis.steps", 3))) {
            page.session.goTo(step);
            for (int[] size : List.of(SimulatedPage.SIZES.get(1), SimulatedPage.SIZES.get(0))) {
                page.resize(size);
                View view = page.view();
                // Some labels are placed only now.
                page.session
                        .state()
                        .symbols()
                        .run(() -> Legibility.faults(view.scene()).forEach(fault));
                leftovers(view.scene().svg(), gone).forEach(fault);
            }
            for (Formula formula : page.view().formulas()) {
                for (String quiz : List.of("1", "0")) {
                    page.session.apply("formula=" + formula.equation() + "&quiz=" + quiz);
                    leftovers(page.show().node(), gone).forEach(fault);
                }
            }
        }
        leftovers(page.markup(), gone).forEach(fault);
        leftovers(page.frame(Request.Detail.NEARBY).numbers(), gone).forEach(fault);
        leftovers(page.frame(Request.Detail.ALL).numbers(), gone).forEach(fault);
    }

    private static List<String> leftovers(Node root, String gone) {
        List<String> found = new ArrayList<>();
        collect(root, root, gone, found);
        return found;
    }

    private static void collect(Node node, Node parent, String gone, List<String> found) {
        if (isUsersOwn(node, parent)) {
            return;
        }
        String words = node.words();
        // A sum in a label is also written Σ, and is followed by what it sums.
        boolean isCapital =
                node.isText() && words.matches(".*[ΓΣ].*") && !parent.words().matches(".*Σ\\p{Ll}.*");
        boolean isItalic = node.tag().equals("i") || node.get("font-style").equals("italic");
        boolean isMaths = isItalic || (node.tag().equals("mi") && words.length() == 1);
        if (isCapital && gone.contains("Γ")) {
            found.add(words + " in " + parent.words());
        }
        if (isMaths && words.chars().anyMatch(letter -> gone.indexOf(letter) >= 0)) {
            found.add(words + " in " + parent.words());
        }
        Stream.concat(Stream.of(node.isText() ? words : ""), SPOKEN.stream().map(node::get))
                .forEach(text -> {
                    Matcher book = BOOKS_WORDS.matcher(text);
                    if (book.find()) {
                        found.add(
                                book.group() + " in " + text.lines().findFirst().orElseThrow());
                    }
                });
        node.children().forEach(child -> collect(child, node, gone, found));
    }

    /** The constants' sliders, the model's own equations in the editor, and a state's name under Rabiner's b. */
    private static boolean isUsersOwn(Node node, Node parent) {
        return node.get("data-control").equals("constants")
                || node.get("class").contains("typeset")
                || (node.tag().equals("sub") && parent.words().matches("b.+\\(O\\d+\\)"));
    }
}
