package trellis.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.check.match.PrintedPath;
import trellis.check.quantity.BestPaths;
import trellis.check.quantity.HmmSolution;
import trellis.check.quantity.TableTopic;
import trellis.demo.formula.Slip;
import trellis.demos.hmm.common.NamedHmm;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Viterbi;
import trellis.plot.text.Numerals;

/** Judges a path, and puts that into words. */
final class PathChecker {
    private static final int EXCERPT_STEPS = 5;

    private final NamedHmm model;
    private final Factors factors;
    private final BestPaths paths;
    private final int steps;

    PathChecker(HmmSolution solution) {
        model = solution.model;
        factors = model.hmm().factors(solution.observations);
        paths = new BestPaths(solution);
        steps = solution.observations.numRows;
    }

    /** Where the numbering is in doubt, the reading that is nearer to a best path counts. */
    Finding of(List<PrintedPath> readings) {
        PrintedPath printed = readings.get(0);
        for (PrintedPath other : readings) {
            printed = mistakes(other) < mistakes(printed) ? other : printed;
        }
        if (printed.states().length > steps) {
            return Finding.unclear("This looks like a path, but it has " + printed.states().length
                    + " states, and the data have " + steps + " steps.");
        }
        int[] path = padded(printed);
        int wrong = paths.firstWrong(path);
        Finding finding = new Finding(
                wrong < 0 ? Finding.Verdict.RIGHT : Finding.Verdict.WRONG,
                TableTopic.PATH,
                "This is " + (wrong < 0 ? TableTopic.PATH.label : "a path") + ", with " + printed.coding() + ".");
        int[] best = paths.nearest(path);
        int shown = 0;
        for (int state : path) {
            shown += state < 0 ? 0 : 1;
        }
        if (wrong >= 0) {
            correct(finding, path, best, wrong, shown);
        } else if (shown == steps
                && !Arrays.equals(path, Viterbi.decode(factors).path())) {
            finding.notes.add("It ties for best with the path that Trellis draws.");
        }
        if (shown < steps) {
            finding.notes.add("It shows " + shown + " of the " + steps + " steps. Print it in full to check the rest.");
        }
        if (wrong >= 0 && model.states().areNumbers() && printed.coding().equals(PrintedPath.FROM_ZERO)) {
            finding.notes.add("Trellis numbers the states from 1, so your 0 is its state 1.");
        }
        if (readings.size() > 1) {
            finding.notes.add("Its numbers alone do not say how they count, so this reading was taken as the nearer.");
        }
        return finding;
    }

    private void correct(Finding finding, int[] path, int[] best, int wrong, int shown) {
        finding.mistake = "The first wrong state, tracing back from the end, is at step " + (wrong + 1) + ". You have "
                + model.state(path[wrong]) + ", and it should be " + model.state(best[wrong]) + ".";
        finding.formula = paths.formula(best, wrong);
        finding.excerpt = excerpt(path, best, wrong);
        if (paths.isTooShort(path)) {
            finding.notes.add("So short a path cannot show its cause. Paste your table of scores to find that.");
        } else {
            finding.slips.addAll(paths.slips(path));
            if (finding.slips.isEmpty()) {
                finding.notes.add("None of the usual slips gives this path. Your table of scores may show more.");
            } else {
                finding.cause = Slip.sentence("exactly your path", finding.slips);
            }
        }
        if (shown == steps) {
            double score = factors.logJoint(path);
            finding.notes.add(
                    Double.isInfinite(score)
                            ? "Your path is impossible under this model."
                            : "Your path has ln $p(X, Z)$ = " + Numerals.fixed(score, 3) + ", and the best has "
                                    + Numerals.fixed(factors.logJoint(best), 3) + ".");
        }
    }

    private Finding.Excerpt excerpt(int[] path, int[] best, int wrong) {
        List<List<Finding.Cell>> rows = new ArrayList<>();
        rows.add(List.of(new Finding.Cell("step", ""), new Finding.Cell("yours", ""), new Finding.Cell("best", "")));
        int first = Math.max(0, Math.min(wrong - 2, steps - EXCERPT_STEPS));
        for (int n = first; n < Math.min(steps, first + EXCERPT_STEPS); n++) {
            String mark = path[n] < 0 ? "" : n == wrong ? "first" : path[n] == best[n] ? "right" : "wrong";
            rows.add(List.of(
                    new Finding.Cell("" + (n + 1), ""),
                    new Finding.Cell(path[n] < 0 ? "" : model.state(path[n]), mark),
                    new Finding.Cell(model.state(best[n]), "")));
        }
        return new Finding.Excerpt(rows);
    }

    private int mistakes(PrintedPath printed) {
        int[] path = padded(printed);
        int[] best = paths.nearest(path);
        int mistakes = 0;
        for (int n = 0; n < steps; n++) {
            mistakes += path[n] < 0 || path[n] == best[n] ? 0 : 1;
        }
        return mistakes;
    }

    private int[] padded(PrintedPath printed) {
        int[] path = new int[steps];
        Arrays.setAll(path, n -> n < printed.states().length ? printed.states()[n] : -1);
        return path;
    }
}
