package trellis.datapage.markup;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.DataSession;
import trellis.datapage.fit.AppliedModel;
import trellis.datapage.fit.FitSession;
import trellis.datapage.fit.ModelComparison;
import trellis.datapage.input.ExampleData;
import trellis.datapage.input.OpenedFile;
import trellis.datapage.picture.DiagnosticCharts;
import trellis.datapage.picture.ResultsView;
import trellis.datapage.prose.ModelNames;
import trellis.fitting.Candidate;
import trellis.fitting.ModelKind;
import trellis.fitting.Search;
import trellis.fitting.Setting;
import trellis.math.Decimals;
import trellis.plot.Node;
import trellis.plot.text.Numerals;
import trellis.table.Series;

/** The third step: the picture with the models compared beside it, the report below, and the ways to save. */
final class ResultsStep {
    private static final int MOST_SEQUENCES_LISTED = 1000;

    private final DataSession session;
    private final OpenedFile file;
    private final FitSession fit;

    ResultsStep(DataSession session, OpenedFile file, FitSession fit) {
        this.session = session;
        this.file = file;
        this.fit = fit;
    }

    Node markup() {
        Search search = fit.search();
        AppliedModel results = fit.results();
        ModelComparison comparison = fit.comparison();
        Node side = Node.of("div", "side").add(search == null ? Node.of("div") : progress(search, results != null));
        if (results == null) {
            return Html.columns(waiting(search), side);
        }
        ResultsView.Shown shown = session.view().of(results, fit.form().horizon());
        ModelReport report = new ModelReport(shown);
        Node figure = heading((search == null ? "" : "So far: ") + results.title())
                .addAll(SeriesFigure.of(shown, session.page().width(), height()))
                .add(report.cautions());
        ComparisonTables tables = tables(comparison, results.candidate());
        if (tables != null) {
            side.add(Node.of("div", "candidates").add(tables.shortlist()).add(Html.note(tables.verdict())));
        }
        Node columns =
                Html.columns(figure, side).set("class", "columns results").add(report.words(comparison));
        if (search != null) {
            return columns;
        }
        side.add(readouts(results, comparison != null && comparison.isAcrossFamilies()))
                .add(viewControls(shown))
                .add(SavePanel.of(session.sharedLink(), file, results, session.offersWorkbench()));
        Node below = Node.of("div", "report")
                .add(report.parameters())
                .add(report.residuals(session.page().width()));
        if (tables != null) {
            below.add(Html.section("Every model compared")
                    .add(Html.note(tables.method()))
                    .add(tables.all()));
        }
        ExampleData example = file.example();
        return columns.add(example == null ? below : below.add(Html.note("Data: " + example.credit + ".")));
    }

    /** Null if there is nothing to compare the model on show with. */
    private static @Nullable ComparisonTables tables(@Nullable ModelComparison comparison, @Nullable Candidate shown) {
        return comparison == null
                        || (comparison.complete() && comparison.candidates().size() == 1 && shown != null)
                ? null
                : new ComparisonTables(comparison, shown);
    }

    private Node heading(String subtitle) {
        return Node.of("div", "figure")
                .add(Html.text("h2", file.title()).add(" ").add(Html.text("small", subtitle)));
    }

    /** Before the first candidate is finished. */
    private Node waiting(@Nullable Search search) {
        double width = session.page().width();
        if (search == null || search.plan().kind() == ModelKind.AUTO) {
            return heading("Comparing models…").add(DataStep.picture(fit, width, height()));
        }
        return heading("Fitting, with a line for each start…")
                .add(Html.picture(
                        DiagnosticCharts.traces(search.traces(), width, height()),
                        "The log likelihood of each start, by round"));
    }

    private static Node progress(Search search, boolean hasBest) {
        return Node.of("div", "working")
                .add(Node.of("progress")
                        .set("aria-label", "Progress of the fit")
                        .set("value", Decimals.fixed(search.progress(), 3)))
                .add(Html.note(ModelNames.title(search.inHand())))
                .add(Html.button("cancel", "", "Cancel"))
                .add(Html.button("stop", "", "Keep the best so far").flag("disabled", !hasBest));
    }

    private double height() {
        double window = session.page().height();
        return session.page().width() < 560
                ? Math.max(220, Math.min(350, window - 110))
                : Math.max(240, Math.min(520, window - 340));
    }

    private Node readouts(AppliedModel results, boolean acrossFamilies) {
        Node readouts = Node.of("div", "readouts");
        Candidate candidate = results.candidate();
        Setting size = candidate == null ? null : candidate.plan().kind().size();
        if (candidate != null && size != null) {
            readouts.add(readout(size.key(), size.label(), candidate.plan().get(size), 0));
        }
        readouts.add(
                readout("logLikelihood", "Log likelihood", results.analysis().logLikelihood(), 2));
        if (candidate != null) {
            readouts.add(readout("bic", acrossFamilies ? "BIC, on the later steps" : "BIC", candidate.bic(), 2));
            if (!Double.isNaN(candidate.heldOut())) {
                readouts.add(readout("heldOut", "Held out, for each step", candidate.heldOut(), 3));
            }
        }
        return readouts;
    }

    private Node readout(String id, String label, double value, int places) {
        return Node.of("div", "readout")
                .add(Html.rich("span", label))
                .add(Html.rich("output", Numerals.fixed(value, places))
                        .set("aria-live", "off")
                        .set("data-readout", id)
                        .set("data-value", session.exact(value)));
    }

    private Node viewControls(ResultsView.Shown shown) {
        Node view = Node.of("div", "view").add(Html.setting(fit.form(), Setting.HORIZON));
        List<String> columns = shown.results().data().names();
        if (columns.size() > 1) {
            view.add(Html.menu("Column", "view-column", shown.window().column, columns));
        }
        List<Series.Sequence> sequences = fit.data().series().sequences();
        List<String> ids = new ArrayList<>();
        for (int s = 0; s < Math.min(sequences.size(), MOST_SEQUENCES_LISTED); s++) {
            ids.add(sequences.get(s).id());
        }
        return ids.size() > 1 ? view.add(Html.menu("Sequence", "view-sequence", shown.window().sequence, ids)) : view;
    }
}
