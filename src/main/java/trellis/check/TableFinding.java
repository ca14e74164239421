package trellis.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import trellis.check.match.Match;
import trellis.check.match.Overlay;
import trellis.check.match.StepTable;
import trellis.check.quantity.Quantity;
import trellis.demo.Strings;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Slip;
import trellis.demo.paste.PrintedNumber;
import trellis.demo.quiz.AnswerKey;
import trellis.demo.quiz.SlipDiagnosis;
import trellis.demo.quiz.TypedAnswer;
import trellis.math.Decimals;
import trellis.math.Portable;
import trellis.plot.text.RichText;
import trellis.table.Words;

/** Puts a match into words. */
final class TableFinding {
    private static final int EXCERPT_STEPS = 4;
    private static final int EXCERPT_ENTRIES = 4;

    private final Match match;
    private final TableExercise exercise;
    private final Overlay overlay;
    private final Quantity quantity;
    private final Finding finding;

    private TableFinding(Match match, TableExercise exercise) {
        this.exercise = exercise;
        this.match = match;
        overlay = match.overlay;
        quantity = match.quantity();
        String arrangement = overlay.table().arrangement;
        finding = new Finding(
                match.right.isWhole() ? Finding.Verdict.RIGHT : Finding.Verdict.WRONG,
                quantity.topic,
                where() + quantity.name + (arrangement.isEmpty() ? "" : ", with " + arrangement) + ".");
    }

    static Finding of(Match match, TableExercise exercise) {
        TableFinding words = new TableFinding(match, exercise);
        if (match.right.isWhole()) {
            words.confirm();
        } else {
            words.correct(match.right.step(), match.right.entry());
        }
        words.noteExtent();
        return words.finding;
    }

    private String where() {
        StepTable table = overlay.table();
        if (table.width() <= quantity.width) {
            return "This table holds ";
        }
        int first = table.firstEntry - overlay.firstEntry() + 1;
        String noun = table.entryNoun.equals("row") ? "Row" : "Column";
        return quantity.width == 1
                ? noun + " " + first + " of the numbers holds "
                : noun + "s " + first + " to " + (first + quantity.width - 1) + " of the numbers hold ";
    }

    private void confirm() {
        int hidden = 0;
        for (int n = 0; n < quantity.steps; n++) {
            for (int entry = 0; entry < quantity.width; entry++) {
                PrintedNumber printed = overlay.printed(n, entry);
                hidden += printed != null && printed.value() == 0 && quantity.at(n, entry) > quantity.noise(n) ? 1 : 0;
            }
        }
        int cells = match.right.cells();
        finding.notes.add(
                (cells == 1 ? "Its one cell is" : "All " + cells + " cells are") + " right to the digits printed.");
        if (4 * hidden > cells) {
            finding.notes.add(
                    hidden + " of them show only zeros, which says little. Print more digits to check those.");
        }
        int last = overlay.step(quantity.steps - 1);
        if (quantity.vanishesAt(last) && isZero(last)) {
            finding.notes.add("Raw numbers underflow to 0 on these data. Scale each step, or work in logarithms.");
        }
    }

    private boolean isZero(int n) {
        boolean zero = true;
        for (int entry = 0; entry < quantity.width; entry++) {
            zero &= quantity.at(n, entry) == 0;
        }
        return zero;
    }

    private void correct(int n, int entry) {
        PrintedNumber printed = Objects.requireNonNull(overlay.printed(n, entry));
        double right = quantity.at(n, entry);
        finding.mistake = "The first wrong cell" + (quantity.topic.isBackward ? ", working back from the end," : "")
                + " is " + quantity.cellName(n, entry) + ". You have "
                + shown(printed)
                + ", and it should be " + shown(right, printed) + ".";
        finding.formula = quantity.formula(n, entry);
        finding.excerpt = excerpt(n, entry);
        if (finding.formula == null) {
            finding.notes.add(
                    "Before the first observation the prediction is the model’s initial state, with no move.");
        } else if (!quantity.hasOwnFormula()) {
            finding.notes.add("The working is in the book’s form, from which yours is made.");
        }
        explain(n, printed, right);
    }

    private void explain(int n, PrintedNumber printed, double right) {
        Formula formula = finding.formula;
        finding.slips.addAll(match.slips.isEmpty() ? match.firstSlips : match.slips);
        boolean isOneCell = finding.slips.isEmpty();
        if (isOneCell && formula != null && quantity.hasOwnFormula() && Double.isFinite(printed.value())) {
            TypedAnswer typed = new TypedAnswer(printed.value(), Math.min(12, 1 + (int) printed.digits()));
            AnswerKey key = new AnswerKey(formula.working(), formula.result());
            if (!key.accepts(typed, List.of())) {
                finding.slips.addAll(new SlipDiagnosis(key, typed, List.of()).slips());
            }
        }
        if (!finding.slips.isEmpty()) {
            String what = isOneCell ? "that number" : match.slips.isEmpty() ? "that step" : "exactly your table";
            finding.cause = Slip.sentence(what, finding.slips);
            if (!isOneCell && match.slips.isEmpty()) {
                finding.cause += " Later cells do not follow from it, so something else is wrong too.";
            }
        } else if (Double.isNaN(printed.value()) && exercise.hasGapAt(n)) {
            finding.cause = "A value is missing from the data at this step, and arithmetic with it gives NaN. "
                    + (exercise.isHmm() ? "Take its emission as 1." : "Update with only what was read.");
        } else if (quantity.underflowsAt(n) && (!quantity.vanishesAt(n) || printed.digits() == 0)) {
            finding.cause = "By this step raw probabilities underflow: they are too small for a double. "
                    + "Scale each step, or work in logarithms throughout.";
        } else if (Math.abs(printed.value() - right) <= Math.max(3 * printed.unit(), 1e-4 * Math.abs(right))) {
            finding.cause =
                    "It is close. Check whether you rounded along the way, or copied the model with fewer digits.";
        } else {
            finding.notes.add(0, "None of the usual slips gives that number.");
        }
    }

    private static String shown(PrintedNumber printed) {
        return Double.isFinite(printed.value()) ? Decimals.plain(printed.value()) : RichText.literal(printed.text());
    }

    /** As a program would print it: to the student's own last digit, and in enough digits to show the difference. */
    private static String shown(double right, PrintedNumber printed) {
        boolean comparable = right != 0 && Double.isFinite(right) && printed.unit() > 0;
        double size = comparable ? Portable.log10(Math.abs(right)) : 0;
        int digits = comparable ? 1 + (int) (Math.floor(size) - Math.floor(Portable.log10(printed.unit()) + 1e-9)) : 0;
        double gap = Math.abs(printed.value() - right);
        int telling = comparable && gap > 0 && Double.isFinite(gap) ? 2 + (int) (size - Portable.log10(gap)) : 0;
        return Decimals.significant(right, Math.min(12, Math.max(Math.max(4, telling), Math.min(8, digits))))
                .replace("Infinity", "inf");
    }

    private void noteExtent() {
        StepTable table = overlay.table();
        int shown = 0;
        int lacking = 0;
        for (int n = 0; n < quantity.steps; n++) {
            int cells = 0;
            for (int entry = 0; entry < quantity.width; entry++) {
                cells += overlay.printed(n, entry) == null ? 0 : 1;
            }
            shown += cells == 0 ? 0 : 1;
            lacking += cells == 0 ? 0 : Math.min(table.width(), quantity.width) - cells;
        }
        if (table.steps() > quantity.steps) {
            finding.notes.add("It has one step more than the data. Its " + (overlay.firstStep() < 0 ? "first" : "last")
                    + " was passed over.");
        } else if (table.steps() < quantity.steps) {
            int first = overlay.firstStep() + 1;
            finding.notes.add("It has only "
                    + (table.steps() == 1 ? "step " + first : "steps " + first + " to " + (first + table.steps() - 1))
                    + " of " + quantity.steps + ".");
        } else if (shown < quantity.steps) {
            finding.notes.add(
                    "It shows " + shown + " of the " + quantity.steps + " steps. Print it in full to check the rest.");
        }
        if (lacking > 0) {
            finding.notes.add("Its steps lack " + Words.count(lacking, "cell") + ".");
        }
        if (table.width() < quantity.width) {
            List<String> names = new ArrayList<>();
            for (int j = 0; j < table.width(); j++) {
                names.add(quantity.entryName(overlay.firstEntry() + j));
            }
            finding.notes.add("It has only " + String.join("; ", names) + ".");
        }
    }

    private Finding.Excerpt excerpt(int wrongStep, int wrongEntry) {
        int firstStep = start(wrongStep - (quantity.topic.isBackward ? 2 : 1), EXCERPT_STEPS, quantity.steps);
        int firstEntry = start(wrongEntry - 1, EXCERPT_ENTRIES, quantity.width);
        int endEntry = Math.min(quantity.width, firstEntry + EXCERPT_ENTRIES);
        List<Finding.Cell> headings = new ArrayList<>(List.of(new Finding.Cell("step", "")));
        for (int entry = firstEntry; entry < endEntry; entry++) {
            headings.add(new Finding.Cell(quantity.entryName(entry), ""));
        }
        List<List<Finding.Cell>> rows = new ArrayList<>(List.of(headings));
        for (int n = firstStep; n < Math.min(quantity.steps, firstStep + EXCERPT_STEPS); n++) {
            List<Finding.Cell> row = new ArrayList<>(List.of(new Finding.Cell("" + (n + 1), "")));
            for (int entry = firstEntry; entry < endEntry; entry++) {
                PrintedNumber printed = overlay.printed(n, entry);
                String mark =
                        n == wrongStep && entry == wrongEntry ? "first" : overlay.isRight(n, entry) ? "right" : "wrong";
                row.add(
                        printed == null
                                ? new Finding.Cell("", "")
                                : new Finding.Cell(RichText.literal(Strings.shortened(printed.text())), mark));
            }
            rows.add(row);
        }
        return new Finding.Excerpt(rows);
    }

    private static int start(int wanted, int length, int count) {
        return Math.max(0, Math.min(wanted, count - length));
    }
}
