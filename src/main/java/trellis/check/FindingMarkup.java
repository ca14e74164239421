package trellis.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import trellis.demo.formula.Formula;
import trellis.demo.formula.FormulaMarkup;
import trellis.demo.quiz.Given;
import trellis.demo.quiz.QuizQuestion;
import trellis.demo.share.FormulaText;
import trellis.notation.Symbols;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A finding for a page, or for a terminal. */
public final class FindingMarkup {
    private FindingMarkup() {}

    public static Node html(Finding finding) {
        Node section = Node.of("section", "finding " + finding.verdict.name().toLowerCase(Locale.ROOT));
        section.add(
                RichText.html(Node.of("p", "headline").add(Node.of("b").add(finding.title())), " " + finding.headline));
        addParagraph(section, "mistake", finding.mistake);
        addParagraph(section, "slip", finding.cause);
        Node detail = Node.of("div", "detail");
        if (finding.excerpt != null) {
            detail.add(table(finding.excerpt));
        }
        if (finding.formula != null) {
            detail.add(working(finding.formula));
        }
        section.add(detail.flag("hidden", detail.size() == 0));
        addParagraph(section, "notes", String.join(" ", finding.notes));
        return section;
    }

    /** The same as plain lines, without the excerpt. */
    public static List<String> lines(Finding finding) {
        List<String> lines = new ArrayList<>(List.of(finding.title() + " " + finding.headline, finding.mistake));
        lines.add(finding.cause);
        lines.addAll(finding.notes);
        lines.replaceAll(RichText::plain);
        if (finding.formula != null) {
            List<String> working = new ArrayList<>(FormulaText.lines(working(finding.formula)));
            // These are already in the reader's notation.
            Symbols.BOOK.run(() -> working.replaceAll(line -> "  " + RichText.plain(line)));
            lines.addAll(2, working);
        }
        lines.removeIf(String::isEmpty);
        return lines;
    }

    private static void addParagraph(Node section, String kind, String text) {
        if (!text.isEmpty()) {
            section.add(RichText.html(Node.of("p", kind), text));
        }
    }

    private static Node working(Formula formula) {
        Node givens = Node.of("div", "givens");
        for (Given given : QuizQuestion.of(formula, Node.of("math")).givens()) {
            givens.add(given.markup());
        }
        return Node.of("div", "formula")
                .add(FormulaMarkup.numbers(formula, true, true))
                .add(givens);
    }

    private static Node table(Finding.Excerpt excerpt) {
        Node table = Node.of("table");
        for (List<Finding.Cell> cells : excerpt.rows()) {
            Node row = Node.of("tr");
            for (Finding.Cell cell : cells) {
                boolean isHeading = table.size() == 0 || row.size() == 0;
                row.add(RichText.html(isHeading ? Node.of("th") : Node.of("td", cell.mark()), cell.text()));
            }
            table.add(row);
        }
        return Node.of("div", "excerpt")
                .set("tabindex", 0)
                .set("role", "group")
                .set("aria-label", "Your cells around the first wrong one")
                .add(table);
    }
}
