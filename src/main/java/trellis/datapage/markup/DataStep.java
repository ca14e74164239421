package trellis.datapage.markup;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.FileSession;
import trellis.datapage.PageContext;
import trellis.datapage.PageStep;
import trellis.datapage.fit.FitSession;
import trellis.datapage.input.OpenedFile;
import trellis.datapage.input.SelectedData;
import trellis.datapage.picture.SeriesPicture;
import trellis.datapage.picture.SeriesWindow;
import trellis.demo.Strings;
import trellis.plot.Node;
import trellis.plot.text.Numerals;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Table;

/** The first step: the table as understood and the choice of its columns. */
final class DataStep {
    private static final int FIRST_ROWS = 4;
    private static final int MOST_COLUMNS_SHOWN = 40;

    private DataStep() {}

    static Node of(FileSession work, PageContext page) {
        return Html.columns(preview(work, page), roles(work.columns()).addAll(answers(work.file())));
    }

    static Node picture(@Nullable FitSession fit, double width, double height) {
        if (fit == null) {
            return Node.of("div");
        }
        SeriesWindow window = new SeriesWindow(fit.data());
        return Html.picture(
                SeriesPicture.of(window, width, height), Strings.quoted(window.name()) + " from " + window.range());
    }

    private static Node preview(FileSession work, PageContext page) {
        SelectedData source = work.columns();
        Table table = source.table;
        int shown = Math.min(table.columns().size(), MOST_COLUMNS_SHOWN);
        Node head = Node.of("tr").add(Html.heading("col", "line"));
        for (int i = 0; i < shown; i++) {
            Column column = table.columns().get(i);
            head.add(Html.heading("col", column.name())
                    .set("class", use(source, i))
                    .add(Html.text("small", kind(column))));
        }
        Node body = Node.of("tbody");
        for (int row = 0; row < table.rows(); row++) {
            boolean skipping = row == FIRST_ROWS && table.rows() > FIRST_ROWS + 2;
            Node cells = Node.of("tr").add(Html.heading("row", skipping ? "⋮" : Integer.toString(table.lines()[row])));
            for (int i = 0; i < shown; i++) {
                cells.add(Node.of("td", use(source, i))
                        .add(skipping ? "" : table.columns().get(i).text(row)));
            }
            body.add(cells);
            row = skipping ? table.rows() - 2 : row;
        }
        String size = Html.count(table.rows(), "row") + ", "
                + Html.count(table.columns().size(), "column");
        return Node.of("div")
                .add(Html.text("h2", work.file().title()).add(" ").add(Html.text("small", size)))
                .add(picture(work.fit(), page.width(), Math.max(170, Math.min(320, page.height() - 480))))
                .add(Html.table(
                                shown < table.columns().size()
                                        ? "The first " + shown + " columns, as understood"
                                        : "As understood",
                                head,
                                body)
                        .set("class", "scroller preview"));
    }

    private static String use(SelectedData source, int column) {
        boolean places = column == source.selection.time() || column == source.selection.sequence();
        return source.models(column) ? "modelled" : places ? "placing" : "unused";
    }

    private static String kind(Column column) {
        String kind = switch (column.kind()) {
            case NUMBER -> "numbers";
            case TIME -> "times";
            case SYMBOL -> Html.count(column.symbols().size(), "symbol");
        };
        int missing = column.missing();
        return column.fault() != null
                ? kind + ", with a bad cell"
                : missing == 0 ? kind : kind + ", " + Numerals.count(missing) + " missing";
    }

    private static Node roles(SelectedData source) {
        List<String> names = new ArrayList<>();
        Node values = Node.of("div", "chips").set("role", "group").set("aria-label", "Values to model");
        for (Column column : source.table.columns()) {
            names.add(column.name());
            if (column.kind() != Column.Kind.TIME) {
                values.add(Html.button("values", Integer.toString(names.size()), column.name())
                        .set("aria-pressed", source.models(names.size() - 1)));
            }
        }
        Node side =
                Node.of("div", "side").add(Html.text("h3", "Values to model")).add(values);
        names.add(0, "the rows’ order");
        side.add(Html.menu("Time", "time", source.selection.time() + 1, names));
        names.set(0, "only one");
        side.add(Html.menu("Sequence", "sequence", source.selection.sequence() + 1, names));
        side.add(Html.button("step", PageStep.MODEL.name(), "Choose a model")
                .set("class", "primary")
                .flag("disabled", source.usable == null));
        List<String> notes = new ArrayList<>(source.table.notes());
        if (source.usable != null) {
            notes.addAll(source.usable.series().notes());
            int sequences = source.usable.series().sequences().size();
            if (sequences > 1) {
                notes.add("There are " + Html.count(sequences, "sequence") + ". The picture shows the first.");
            }
        }
        for (String note : notes) {
            side.add(Html.note(note));
        }
        return side;
    }

    /** A wrong answer can be put right without opening the file again. */
    private static List<Node> answers(OpenedFile file) {
        List<Node> answers = new ArrayList<>();
        for (Answer answer : file.answers()) {
            answers.add(Node.of("p", "note answered")
                    .add("You chose " + answer.topic() + ": " + answer.word() + ". ")
                    .add(Html.button("ask-again", answer.topic(), "Change")
                            .set("aria-label", "Change the answer about " + answer.topic())
                            .set("class", "quiet")));
        }
        return answers;
    }
}
