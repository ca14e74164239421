package trellis.datapage.markup;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.AppliedModel;
import trellis.datapage.fit.Cautions;
import trellis.datapage.fit.ModelComparison;
import trellis.datapage.picture.DiagnosticCharts;
import trellis.datapage.picture.ResultsView;
import trellis.datapage.prose.ModelDescription;
import trellis.demo.Strings;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.math.Decimals;
import trellis.math.Matrices;
import trellis.plot.Node;
import trellis.plot.text.Numerals;

/** What lies under the picture: the model in words and tables, and the residual checks. */
final class ModelReport {
    private static final int MOST_COLUMNS_SHOWN = 40;

    /** No data that the page can hold would show a smaller probability. */
    private static final double NEGLIGIBLE_CHANCE = 1e-8;

    /** Beside the largest entry of its table, as a share of it. */
    private static final double NEGLIGIBLE_SHARE = 1e-20;

    private final ResultsView.Shown shown;
    private final AppliedModel results;
    private final ModelDescription description;

    ModelReport(ResultsView.Shown shown) {
        this.shown = shown;
        results = shown.results();
        description = ModelDescription.of(results.model(), results.data(), results.analysis());
    }

    /** Doubts about the model, to be seen with the picture. */
    Node cautions() {
        Node cautions = Node.of("div", "cautions").set("role", "status");
        for (String caution : Cautions.aboutData(results, shown.window().column, shown.residuals())) {
            cautions.add(Html.text("p", caution));
        }
        return cautions;
    }

    Node words(@Nullable ModelComparison comparison) {
        Node words = Node.of("div", "words").set("role", "status");
        description.sentences().forEach(sentence -> words.add(Html.text("p", sentence)));
        List<String> notes = Cautions.aboutFit(results, comparison);
        notes.add(stateNames());
        notes.add(shown.noForecast());
        notes.removeIf(String::isEmpty);
        notes.forEach(note -> words.add(Html.note(note)));
        return words;
    }

    Node parameters() {
        Node tables = Node.of("div", "grids");
        description.tables().forEach(grid -> tables.add(table(grid)));
        return Html.section("Parameters").add(tables);
    }

    Node residuals(double width) {
        return Html.section("Residual checks")
                .add(Html.picture(
                        DiagnosticCharts.residuals(shown, width),
                        "The residuals along time, and their autocorrelation"))
                .add(Html.text("p", verdict()));
    }

    private String stateNames() {
        List<String> named = new ArrayList<>();
        for (String name : results.file().labels().states()) {
            named.add(named.size() + 1 + " " + Strings.quoted(name));
        }
        return named.isEmpty() ? "" : "The model’s file names its states: " + Strings.listed(named) + ".";
    }

    private String verdict() {
        ResidualCheck residuals = shown.residuals();
        Observed data = results.data();
        if (data.isSymbolic()) {
            String commonest = data.symbols().get(ResidualCheck.greatest(data.symbolCounts()));
            return residuals.verdict() + " They measure how well " + Strings.quoted(commonest)
                    + " is predicted one step ahead.";
        }
        double worst = results.analysis().residuals().get(residuals.worstStep(), shown.window().column);
        return residuals.verdict()
                + (Double.isNaN(worst)
                        ? ""
                        : " The largest is " + Decimals.fixed(Math.abs(worst), 1) + " standard deviations, at "
                                + results.source().place(residuals.worstStep()) + ".");
    }

    private static Node table(ModelDescription.Grid grid) {
        int columns = Math.min(grid.columns().size(), MOST_COLUMNS_SHOWN);
        Node head = Node.of("tr").add(Node.of("td"));
        for (String name : grid.columns().subList(0, columns)) {
            head.add(Html.heading("col", name));
        }
        double negligible = negligible(grid.values());
        Node body = Node.of("tbody");
        for (int row = 0; row < grid.rows().size(); row++) {
            Node cells = Node.of("tr").add(Html.heading("row", grid.rows().get(row)));
            for (int column = 0; column < columns; column++) {
                double value = grid.values().get(row, column);
                cells.add(
                        value != 0 && Math.abs(value) < negligible
                                ? Html.text("td", "≈ 0")
                                : Html.rich("td", Numerals.significant(value, 5)));
            }
            body.add(cells);
        }
        return Html.table(
                grid.title() + (columns < grid.columns().size() ? " (the first " + columns + " columns)" : ""),
                head,
                body);
    }

    /** EM shrinks what the data never use towards zero without reaching it, and the digits that are left mean nothing. */
    private static double negligible(DMatrixRMaj table) {
        boolean chances = true;
        double largest = 0;
        for (int row = 0; row < table.numRows; row++) {
            double sum = 0;
            for (double value : Matrices.row(table, row)) {
                sum += Math.abs(value);
                largest = Math.max(largest, Math.abs(value));
            }
            chances &= Math.abs(sum - 1) < NEGLIGIBLE_CHANCE;
        }
        return chances ? NEGLIGIBLE_CHANCE : NEGLIGIBLE_SHARE * largest;
    }
}
