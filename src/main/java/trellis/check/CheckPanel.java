package trellis.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.check.quantity.TableTopic;
import trellis.demo.session.Buttons;
import trellis.notation.Notation;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** What the dialog holds: the model and data to copy, the box to paste into, and what was found. */
public final class CheckPanel {
    private final TableExercise exercise;
    private final Notation notation;
    private Language language = Language.PYTHON;
    private String listing;
    private String pasted = "";
    private @Nullable TableTopic chosen;
    private Node findings = Node.of("div");

    public CheckPanel(TableExercise exercise, Notation notation) {
        this.exercise = exercise;
        this.notation = notation;
        listing = Listing.of(exercise, language);
        check();
    }

    public void showIn(Language newLanguage) {
        language = newLanguage;
        listing = Listing.of(exercise, language);
    }

    public void paste(String text) {
        pasted = text;
        check();
    }

    /** Takes the id of what the table is meant to be, or "" to have that worked out. */
    public void choose(String id) {
        chosen = exercise.topic(id);
        check();
    }

    public Node markup() {
        return exercise.symbolTable()
                .in(notation)
                .during(() -> Node.of("div", "panel")
                        .add(Node.of("div", "boxes").add(given()).add(answer()))
                        .add(findings));
    }

    private void check() {
        findings = Node.of("div", "findings").set("aria-live", "polite");
        List<Finding> found = pasted.isBlank() ? List.of() : TableChecker.check(exercise, pasted, chosen);
        exercise.symbolTable().in(notation).run(() -> {
            for (Finding finding : found) {
                findings.add(FindingMarkup.html(finding));
            }
            if (found.isEmpty()) {
                findings.add(RichText.html(Node.of("p", "notes"), invitation()));
            }
        });
    }

    private String invitation() {
        return (exercise.isHmm()
                        ? "Paste $α$, $β$, $γ$ or Viterbi’s scores, raw, scaled or in logarithms; or the best path. "
                        : "Paste the predicted, filtered or smoothed means or covariances. ")
                + "Steps may be rows or columns. Each cell is judged to the digits printed, and nothing leaves this page.";
    }

    private Node given() {
        Node languages = Node.of("div", "hosts").set("role", "group").set("aria-label", "Language");
        for (Language other : Language.values()) {
            languages.add(Buttons.doing("language", other.name(), other.label).set("aria-pressed", other == language));
        }
        Node box = Node.of("textarea")
                .set("name", "listing")
                .set("aria-label", "The model and data")
                .flag("readonly", true)
                .set("wrap", "off")
                .set("value", listing);
        return Node.of("div")
                .add(heading("1", "Run your program on this model and data"))
                .add(box)
                .add(Node.of("div", "actions").add(languages).add(Buttons.doing("copy", "listing", "Copy")));
    }

    /** The box has no name, so that painting leaves what is typed in it alone. */
    private Node answer() {
        Node box = Node.of("textarea", "pasted")
                .set("aria-label", "Your table")
                .set("placeholder", "As NumPy, pandas, MATLAB, Octave, R\nor a spreadsheet gives it")
                .set("spellcheck", false)
                .set("autocapitalize", "off")
                .set("wrap", "off");
        Node choice = Node.of("select").add(Node.of("option").set("value", "").add("let Trellis tell"));
        for (TableTopic topic : exercise.topics()) {
            choice.add(Node.of("option").set("value", topic.id).add(RichText.plain(topic.label)));
        }
        return Node.of("div")
                .add(heading("2", "Paste the table that it prints"))
                .add(box)
                .add(Node.of("label", "actions")
                        .add(Node.of("span").add("What it is"))
                        .add(choice));
    }

    private static Node heading(String number, String words) {
        return Node.of("h3").add(Node.of("span").add(number)).add(" " + words);
    }
}
