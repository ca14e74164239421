package trellis.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import trellis.check.match.Identification;
import trellis.check.match.Match;
import trellis.check.match.Overlay;
import trellis.check.match.PrintedPath;
import trellis.check.match.StepTable;
import trellis.check.quantity.Quantity;
import trellis.check.quantity.TableTopic;
import trellis.demo.Strings;
import trellis.demo.paste.PrintedMatrix;
import trellis.demo.paste.PrintedNumber;
import trellis.demo.paste.Printout;
import trellis.math.InvalidInput;
import trellis.plot.text.RichText;
import trellis.table.Words;

/** Checks what a student has pasted against the tables of one {@link TableExercise}. */
public final class TableChecker {
    /** More matrices than this are never taken for separate tables. */
    private static final int MOST_TABLES = 8;

    /** What was found among the numbers of one array. */
    private record Tables(List<Finding> findings, boolean takeEveryNumber) {}

    private final TableExercise exercise;
    private final String pasted;
    private final @Nullable TableTopic chosen;

    private TableChecker(TableExercise exercise, String pasted, @Nullable TableTopic chosen) {
        this.exercise = exercise;
        this.pasted = pasted;
        this.chosen = chosen;
    }

    /**
     * A finding for each quantity in the text, or one that says why there is none.
     *
     * @param chosen what the student says that it is, or null
     */
    public static List<Finding> check(TableExercise exercise, String pasted, @Nullable TableTopic chosen) {
        try {
            return new TableChecker(exercise, pasted, chosen).findings();
        } catch (InvalidInput unreadable) {
            return List.of(Finding.unclear(RichText.literal(String.valueOf(unreadable.getMessage()))));
        }
    }

    private List<Finding> findings() {
        Printout printout = Printout.read(pasted, exercise.states);
        List<Printout> arrays = printout.bySize();
        if (arrays.size() > MOST_TABLES) {
            return List.of(Finding.unclear("This has many matrices of different sizes. Paste one table at a time."));
        }
        List<Finding> findings = new ArrayList<>();
        for (Printout array : arrays) {
            findings.addAll(ofOneSize(array));
        }
        return findings;
    }

    /** Matrices of one size are an array with three axes or, failing that, separate tables. */
    private List<Finding> ofOneSize(Printout printout) {
        List<List<List<String>>> pages = printout.pages();
        if (pages.size() == 1) {
            return onePage(pages.get(0), printout.isNumPy());
        }
        List<PrintedMatrix> matrices = new ArrayList<>();
        int gap = -1;
        for (List<List<String>> page : pages) {
            PrintedMatrix matrix = PrintedMatrix.of(page, printout.isNumPy());
            if (matrix.height() > 0) {
                matrices.add(matrix);
            } else if (matrix.rowGap() >= 0) {
                gap = matrices.size();
            }
        }
        List<Finding> together = matrices.isEmpty() ? List.of(noNumbers(pages.get(0))) : threeAxes(matrices, gap);
        if (isClear(together) || pages.size() > MOST_TABLES || areSteps(matrices)) {
            return together;
        }
        List<Finding> apart = new ArrayList<>();
        for (List<List<String>> page : pages) {
            apart.addAll(onePage(page, printout.isNumPy()));
        }
        return isClear(apart) ? apart : together;
    }

    private List<Finding> threeAxes(List<PrintedMatrix> matrices, int gap) {
        List<StepTable> readings = StepTable.readings(matrices, gap, exercise.steps(), exercise.states.size());
        return tables(readings, matrices.size() + " matrices of " + size(matrices.get(0))).findings;
    }

    /** Whether there is a matrix for each step, and none is large enough to be a table itself. */
    private boolean areSteps(List<PrintedMatrix> matrices) {
        int steps = exercise.steps();
        return matrices.size() >= steps
                && matrices.get(0).height() < steps
                && matrices.get(0).width() < steps;
    }

    private static boolean isClear(List<Finding> findings) {
        boolean clear = false;
        for (Finding finding : findings) {
            clear |= finding.verdict != Finding.Verdict.UNCLEAR;
        }
        return clear;
    }

    private List<Finding> onePage(List<List<String>> page, boolean isNumPy) {
        List<Finding> paths = paths(page);
        PrintedMatrix matrix = PrintedMatrix.of(page, isNumPy);
        if (matrix.height() == 0 || chosen == TableTopic.PATH) {
            return paths.isEmpty() ? List.of(noNumbers(page)) : paths;
        }
        Tables tables = tables(StepTable.readings(matrix, exercise.steps(), exercise.states), size(matrix));
        List<Finding> findings = new ArrayList<>(tables.findings);
        if (matrix.isWhole()) {
            return isClear(findings) || paths.isEmpty() ? findings : paths;
        }
        // A state that is never reached has a column of zeros, which is no path.
        findings.addAll(tables.takeEveryNumber ? paths(withoutNumbers(page)) : paths);
        return findings;
    }

    private static List<List<String>> withoutNumbers(List<List<String>> page) {
        List<List<String>> words = new ArrayList<>();
        for (List<String> row : page) {
            words.add(new ArrayList<>(row));
            words.get(words.size() - 1).replaceAll(cell -> PrintedNumber.of(cell) == null ? cell : "");
        }
        return words;
    }

    /** A column of the observations, which may look just like a path, is passed over unless it is a right one. */
    private List<Finding> paths(List<List<String>> page) {
        PathChecker judge = exercise.paths;
        List<Finding> findings = new ArrayList<>();
        if (judge == null || (chosen != null && chosen != TableTopic.PATH)) {
            return findings;
        }
        for (List<PrintedPath> readings : PrintedPath.in(page, exercise.states, exercise.steps())) {
            Finding finding = judge.of(readings);
            boolean isData = false;
            for (PrintedPath reading : readings) {
                isData |= page.size() > 1 && page.get(1).size() > 1 && exercise.isData(reading.states());
            }
            if (!isData || finding.verdict == Finding.Verdict.RIGHT) {
                findings.add(finding);
            }
        }
        return findings.size() <= 1
                ? findings
                : List.of(Finding.unclear(
                        "This has only whole numbers, and several of its rows or columns could be a path. If they are back-pointers, "
                                + "paste the path that you trace through them."));
    }

    /** A spreadsheet may have several quantities side by side, so the search goes on among the columns that are left. */
    private Tables tables(List<StepTable> readings, String size) {
        List<Quantity> quantities = new ArrayList<>(exercise.quantities);
        quantities.removeIf(quantity -> chosen != null && quantity.topic != chosen);
        List<Overlay> overlays = Identification.overlays(readings, quantities);
        Identification identification = new Identification(overlays, chosen != null);
        List<Match> best = identification.best();
        if (best.isEmpty()) {
            return new Tables(List.of(unknown(overlays, identification, size)), false);
        }
        List<Match> found = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        int columnsLeft = best.get(0).overlay.table().width();
        while (!best.isEmpty()) {
            Overlay taken = best.get(0).overlay;
            columnsLeft -= taken.quantity().width;
            int place = 0;
            while (place < found.size() && found.get(place).overlay.firstEntry() > taken.firstEntry()) {
                place++;
            }
            found.add(place, best.get(0));
            findings.add(place, finding(best, identification));
            overlays.removeIf(overlay -> !overlay.isBeside(taken));
            identification = new Identification(overlays, false);
            best = identification.best();
        }
        return new Tables(findings, columnsLeft <= 0);
    }

    private Finding finding(List<Match> best, Identification identification) {
        Match match = best.get(0);
        List<Match> candidates = new ArrayList<>(best);
        candidates.removeIf(other -> other.overlay.isBeside(match.overlay));
        for (Match candidate : candidates) {
            if (candidates.size() > 1 && isNamed(candidate.quantity().topic)) {
                return TableFinding.of(candidate, exercise);
            }
        }
        if (!match.right.isWhole()) {
            return candidates.size() == 1
                    ? TableFinding.of(match, exercise)
                    : Finding.unclear("It starts like " + names(candidates, ", and equally like ")
                            + ", and then goes wrong. Say which it is meant to be.");
        }
        // A sum for Viterbi's maximum gives α without a fault, and the reverse.
        TableTopic topic = match.quantity().topic;
        TableTopic twin = topic == TableTopic.ALPHA ? TableTopic.OMEGA : TableTopic.ALPHA;
        Match mistaken = topic == TableTopic.ALPHA || topic == TableTopic.OMEGA ? identification.slipped(twin) : null;
        if (mistaken != null && isNamed(twin) && !isNamed(topic)) {
            return TableFinding.of(mistaken, exercise);
        }
        Finding finding = TableFinding.of(match, exercise);
        if (mistaken != null && !isNamed(topic)) {
            finding.notes.add("If you meant " + twin.label + " instead, your slip is "
                    + mistaken.slips.get(0).phrase() + ".");
        }
        if (candidates.size() > 1) {
            finding.notes.add(
                    "To these digits it is also " + names(candidates.subList(1, candidates.size()), ", and ") + ".");
        }
        return finding;
    }

    /** Whether the text has the name of a variable that says what the student meant. */
    private boolean isNamed(TableTopic topic) {
        String lower = pasted.toLowerCase(Locale.ROOT);
        boolean named = false;
        for (String variable : topic.variables()) {
            named |= lower.contains(variable);
        }
        return named;
    }

    private Finding unknown(List<Overlay> overlays, Identification identification, String size) {
        boolean fits = false;
        for (Overlay overlay : overlays) {
            fits |= overlay.isExact();
        }
        if (identification.isTooCoarse()) {
            return Finding.unclear("This has too few digits to say what it is. Print more of them.");
        } else if (fits) {
            return Finding.unclear(
                    "This has the right size, " + size + ", but its numbers agree with nothing that can be "
                            + "checked, even with one of the usual slips. See that your program has this model and these data. "
                            + "If it has, say what the table is meant to be, and its first wrong cell will be shown.");
        }
        return Finding.unclear("This has " + size + ", and agrees with no part of "
                + (chosen == null ? "any table" : chosen.label) + ". The data have "
                + Words.count(exercise.steps(), "step")
                + ", and " + exercise.stateSize() + ".");
    }

    private Finding noNumbers(List<List<String>> page) {
        if (exercise.paths == null) {
            return Finding.unclear("This has no numbers. Paste a table as your program prints it.");
        }
        List<String> last = page.get(page.size() - 1);
        return Finding.unclear(
                RichText.literal((chosen == TableTopic.PATH ? "This is no path" : "This has no numbers, and is no path")
                        + ": it ends in " + Strings.quoted(last.get(last.size() - 1))
                        + ". A path has one state for each of the "
                        + exercise.steps() + " steps, by its number or as one of " + String.join(", ", exercise.states)
                        + "."));
    }

    private static String names(List<Match> matches, String joint) {
        List<String> names = new ArrayList<>();
        for (Match match : matches) {
            names.add(match.quantity().topic.label);
        }
        return String.join(joint, names);
    }

    private static String size(PrintedMatrix matrix) {
        return Words.count(matrix.height(), "row") + " by " + Words.count(matrix.width(), "column");
    }
}
