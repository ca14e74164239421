package trellis.datapage.markup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.AppliedModel;
import trellis.datapage.input.ExampleData;
import trellis.datapage.picture.DiagnosticCharts;
import trellis.datapage.prose.ModelDescription;
import trellis.demo.Strings;
import trellis.fitting.Candidate;
import trellis.fitting.Model;
import trellis.fitting.ResidualCheck;
import trellis.fitting.Search;
import trellis.fitting.Setting;
import trellis.math.Decimals;
import trellis.math.Fit;
import trellis.plot.Node;
import trellis.plot.Numerals;

/** What lies under the picture: the model in words and tables, the sizes compared, and the residual checks. */
final class ModelReport {
    private static final int MOST_COLUMNS_SHOWN = 40;

    private ModelReport() {}

    static Node words(AppliedModel findings) {
        Node words = Node.of("div", "words").set("role", "status");
        for (String sentence : findings.account.sentences()) {
            words.add(Html.text("p", sentence));
        }
        for (String caution : cautions(findings)) {
            words.add(Html.note(caution));
        }
        return words;
    }

    static Node of(AppliedModel findings, double width) {
        Node tables = Node.of("div", "grids");
        for (ModelDescription.Grid grid : findings.account.tables()) {
            tables.add(table(grid));
        }
        Node report =
                Node.of("div", "report").add(Html.text("h3", "Parameters")).add(tables);

        Search search = findings.search;
        Setting size = search == null ? null : search.plan().kind().size();
        if (search != null && size != null && search.candidates().size() > 1) {
            report.add(Html.text("h3", "Sizes compared"))
                    .add(comparison(search, size, findings.candidate))
                    .add(Html.note(
                            "A lower BIC is better. The held-out figure is the mean log probability of a step in the last fifth,"
                                    + " under a fit to the rest; higher is better. Press a size to see it."));
        }
        report.add(Html.text("h3", "Residual checks"))
                .add(Html.picture(
                        DiagnosticCharts.residuals(findings, width),
                        "The residuals along time, and their autocorrelation"))
                .add(Html.text("p", verdict(findings)));
        ExampleData example = findings.source.upload.example();
        return example == null ? report : report.add(Html.note("Data: " + example.credit + "."));
    }

    private static List<String> cautions(AppliedModel findings) {
        List<String> cautions = new ArrayList<>();
        Candidate candidate = findings.candidate;
        if (candidate != null) {
            if (candidate.status() == Fit.Status.OUT_OF_ITERATIONS) {
                cautions.add("The fit had not converged after " + candidate.trace().length + " rounds.");
            }
            cautions.addAll(candidate.warnings());
        }
        Search search = findings.search;
        List<Candidate> all = search == null ? new ArrayList<>() : search.candidates();
        if (search != null
                && all.size() > 1
                && search.best().size() == all.get(all.size() - 1).size()) {
            cautions.add("BIC chose the largest size compared, so a larger one may be better still.");
        }
        if (!findings.noForecast.isEmpty()) {
            cautions.add(findings.noForecast);
        }
        return cautions;
    }

    private static String verdict(AppliedModel findings) {
        ResidualCheck residuals = findings.residuals;
        if (findings.data.isSymbolic()) {
            String commonest = findings.data.symbols().get(ResidualCheck.greatest(findings.data.symbolCounts()));
            return residuals.verdict() + " They measure how well " + Strings.quoted(commonest)
                    + " is predicted one step ahead.";
        }
        double worst = findings.analysis.residuals().get(residuals.worstStep(), findings.column);
        return residuals.verdict()
                + (Double.isNaN(worst)
                        ? ""
                        : " The largest is " + Decimals.fixed(Math.abs(worst), 1) + " deviations, at "
                                + findings.place(residuals.worstStep()) + ".");
    }

    private static Node table(ModelDescription.Grid grid) {
        int columns = Math.min(grid.columns().size(), MOST_COLUMNS_SHOWN);
        Node head = Node.of("tr").add(Node.of("td"));
        for (String name : grid.columns().subList(0, columns)) {
            head.add(Html.heading("col", name));
        }
        Node body = Node.of("tbody");
        for (int row = 0; row < grid.rows().size(); row++) {
            Node cells = Node.of("tr").add(Html.heading("row", grid.rows().get(row)));
            for (int column = 0; column < columns; column++) {
                cells.add(Html.rich("td", Numerals.significant(grid.values().get(row, column), 5)));
            }
            body.add(cells);
        }
        return Html.table(
                grid.title() + (columns < grid.columns().size() ? " (the first " + columns + " columns)" : ""),
                head,
                body);
    }

    private static Node comparison(Search search, Setting size, @Nullable Candidate shown) {
        Node head = Node.of("tr").add(Html.rich("th", size.label()).set("scope", "col"));
        for (String name : Arrays.asList("BIC", "Held out", "Log likelihood", "Parameters", "Outcome")) {
            head.add(Html.heading("col", name));
        }
        double[] heldOut = new double[search.candidates().size()];
        for (int i = 0; i < heldOut.length; i++) {
            double score = search.candidates().get(i).heldOut();
            heldOut[i] = Double.isNaN(score) ? Double.NEGATIVE_INFINITY : score;
        }
        Node body = Node.of("tbody");
        for (Candidate candidate : search.candidates()) {
            Model model = candidate.model();
            int index = body.children().size();

            body.add(Node.of("tr")
                    .add(Node.of("th").set("scope", "row").add(sizeButton(search, index, shown)))
                    .add(figure(
                            candidate.bic(),
                            2,
                            candidate.size() == search.best().size()))
                    .add(figure(candidate.heldOut(), 3, index == ResidualCheck.greatest(heldOut)))
                    .add(figure(candidate.logLikelihood(), 2, false))
                    .add(figure(model == null ? Double.NaN : model.parameters(), 0, false))
                    .add(Node.of("td", "outcome")
                            .add(
                                    model == null
                                            ? candidate.warnings().get(0)
                                            : candidate.status() == Fit.Status.CONVERGED
                                                    ? "converged"
                                                    : "not converged")));
        }
        return Html.table("Sizes compared", head, body).set("class", "scroller comparison");
    }

    static Node sizeButton(Search search, int index, @Nullable Candidate shown) {
        Candidate candidate = search.candidates().get(index);
        return Html.button("compare", Integer.toString(index), Integer.toString(candidate.size()))
                .set("aria-pressed", shown != null && shown.size() == candidate.size())
                .flag("disabled", candidate.model() == null);
    }

    private static Node figure(double value, int places, boolean best) {
        return Node.of("td").add(Html.rich(best ? "b" : "span", Numerals.fixed(value, places)));
    }
}
