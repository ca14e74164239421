package trellis.datapage.markup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.ModelComparison;
import trellis.datapage.prose.ModelNames;
import trellis.fitting.Candidate;
import trellis.fitting.Model;
import trellis.math.Decimals;
import trellis.math.Fit;
import trellis.plot.Node;
import trellis.plot.text.Numerals;

/** The candidates of a comparison: a short table beside the picture, and all of them below it. */
final class ComparisonTables {
    /** The length of the longest bar, in the units of its picture. */
    private static final int FULL_BAR = 100;

    private final ModelComparison comparison;
    private final @Nullable Candidate shown;
    private final boolean byError;

    /** {@code shown} is null while a loaded model is on show. */
    ComparisonTables(ModelComparison comparison, @Nullable Candidate shown) {
        this.comparison = comparison;
        this.shown = shown;
        byError =
                comparison.isAcrossFamilies() && !Double.isNaN(comparison.best().error());
    }

    Node shortlist() {
        List<Candidate> listed = new ArrayList<>(comparison.shortlist());
        if (shown != null && !listed.contains(shown)) {
            listed.add(shown);
        }
        double longest = 0;
        for (Candidate candidate : listed) {
            longest = Double.isFinite(candidate.error()) ? Math.max(longest, candidate.error()) : longest;
        }
        Node body = Node.of("tbody");
        for (Candidate candidate : listed) {
            Node name = Node.of("th").set("scope", "row").add(button(candidate));
            if (byError && Double.isFinite(candidate.error()) && longest > 0) {
                name.add(bar(candidate.error() / longest));
            }
            body.add(row(candidate)
                    .add(name)
                    .add(Node.of("td")
                            .add(byError ? error(candidate) : figure(candidate, candidate.bic(), 1))
                            .add(Html.text("small", mark(candidate)))));
        }
        Node head = Node.of("tr")
                .add(Html.heading("col", comparison.complete() ? "Models compared" : "Compared so far"))
                .add(Html.heading("col", byError ? "forecast error" : "BIC"));
        return Html.table("Models compared", head, body)
                .set("class", "shortlist")
                .unset("tabindex");
    }

    /** Why the best was chosen, in a sentence or two. */
    String verdict() {
        if (!byError) {
            return "BIC weighs the fit against the number of parameters. Lower is better.";
        }
        String test = "Each model forecast data that it had not seen. ";
        if (!comparison.tied().contains(comparison.best())) {
            return test + "Others forecast better, but the best one’s states describe each step far more closely.";
        }
        List<Candidate> tied = new ArrayList<>(comparison.shortlist());
        tied.retainAll(comparison.tied());
        return test
                + (tied.size() > 1 ? "Of those that tie, BIC picks the simplest that fits." : "The lowest error wins.");
    }

    /** How to read the figures of {@link #all}. */
    String method() {
        return byError
                ? "Each model was fitted to the earlier data, and then forecast the later. The forecast error scores its"
                        + " whole predicted distribution against what came, so being wrong and being vague both cost."
                        + " Errors that differ by little tie, and then the lower BIC wins: extra parameters must pay"
                        + " for themselves. Kinds of trend tie unless one error is half as large again, since the"
                        + " later data hold few long stretches to judge them by. BIC here counts only the steps that"
                        + " every model can predict, so it compares across families; the log likelihood does not."
                        + " Only the best is fitted to full precision."
                : "A lower BIC is better. The held-out figure is the mean log probability of a step in the last fifth,"
                        + " under a fit to the rest; higher is better.";
    }

    /** Every candidate, with all its figures. */
    Node all() {
        Node head = Node.of("tr").add(Html.heading("col", "Model"));
        for (String name : Arrays.asList(
                byError ? "Forecast error" : "Held out", "BIC", "Log likelihood", "Parameters", "Remarks")) {
            head.add(Html.heading("col", name));
        }
        List<Candidate> candidates = new ArrayList<>(comparison.candidates());
        if (byError) {
            candidates.sort((a, b) -> Double.compare(a.error(), b.error()));
        }
        Node body = Node.of("tbody");
        for (Candidate candidate : candidates) {
            Model model = candidate.model();
            body.add(row(candidate)
                    .add(Node.of("th").set("scope", "row").add(button(candidate)))
                    .add(Node.of("td").add(byError ? error(candidate) : figure(candidate, candidate.heldOut(), 3)))
                    .add(Node.of("td").add(figure(candidate, candidate.bic(), 1)))
                    .add(Node.of("td").add(figure(candidate, candidate.logLikelihood(), 2)))
                    .add(Node.of("td").add(figure(candidate, model == null ? Double.NaN : model.parameters(), 0)))
                    .add(Node.of("td", "outcome").add(remark(candidate))));
        }
        return Html.table("Every model compared", head, body).set("class", "scroller comparison");
    }

    private String remark(Candidate candidate) {
        if (candidate.model() == null) {
            return candidate.warnings().get(0);
        }
        List<String> remarks = new ArrayList<>();
        remarks.add(mark(candidate));
        if (candidate.status() != Fit.Status.CONVERGED) {
            remarks.add("not converged");
        }
        remarks.remove("");
        return String.join("; ", remarks);
    }

    /** Nothing ties with a best that was chosen in spite of its error. */
    private String mark(Candidate candidate) {
        List<Candidate> tied = comparison.tied();
        return isBest(candidate) ? "best" : tied.contains(candidate) && tied.contains(comparison.best()) ? "ties" : "";
    }

    private Node row(Candidate candidate) {
        return Node.of("tr").flag("data-best", isBest(candidate)).flag("data-shown", candidate.equals(shown));
    }

    private Node button(Candidate candidate) {
        return Html.button("compare", Integer.toString(comparison.candidates().indexOf(candidate)))
                .set("aria-pressed", candidate.equals(shown))
                .set("title", ModelNames.title(candidate.plan()))
                .flag("disabled", candidate.model() == null)
                .add(Html.text("span", ModelNames.family(candidate.plan())))
                .add(" ")
                .add(Html.text("small", ModelNames.details(candidate.plan())));
    }

    /** A picture and not a styled box, since a strict content security policy forbids inline styles. */
    private static Node bar(double share) {
        return Node.of("svg")
                .set("viewBox", "0 0 " + FULL_BAR + " 1")
                .set("preserveAspectRatio", "none")
                .set("aria-hidden", true)
                .add(Node.of("rect").pixels("width", share * FULL_BAR).set("height", 1));
    }

    /** To the same decimal place as the best, which gets three digits. */
    private Node error(Candidate candidate) {
        double best = comparison.best().error();
        int places = best > 0 && Double.isFinite(best) ? 2 - Decimals.exponent(best, 3) : 3;
        return places > 6 || candidate.error() > 1e7
                ? Html.rich("span", Numerals.significant(candidate.error(), 3))
                : figure(candidate, candidate.error(), Math.max(0, places));
    }

    private static Node figure(Candidate candidate, double value, int places) {
        return Html.rich("span", Numerals.fixed(candidate.model() == null ? Double.NaN : value, places));
    }

    private boolean isBest(Candidate candidate) {
        return candidate.equals(comparison.best());
    }
}
