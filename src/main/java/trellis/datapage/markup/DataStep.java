package trellis.datapage.markup;

import java.util.ArrayList;
import java.util.List;
import trellis.datapage.DataSession;
import trellis.datapage.input.SelectedData;
import trellis.datapage.picture.SeriesPicture;
import trellis.datapage.picture.SeriesWindow;
import trellis.demo.Link;
import trellis.demo.Strings;
import trellis.plot.Node;
import trellis.plot.Numerals;
import trellis.table.Answer;
import trellis.table.Column;
import trellis.table.Table;

/** The first step: any question about the file, then the table as understood and the choice of its columns. */
final class DataStep {
    private static final int FIRST_ROWS = 4;
    private static final int MOST_COLUMNS_SHOWN = 40;

    private DataStep() {}

    static Node of(DataSession desk) {
        DataSession.Doubt doubt = desk.doubt;
        SelectedData source = desk.source;
        if (doubt != null) {
            Node choices = Node.of("div", "choices");
            for (Answer choice : doubt.question().choices()) {
                choices.add(Html.button("answer", Link.pair(choice.topic(), choice.word()), choice.meaning()));
            }
            return Node.of("div", "question")
                    .add(Html.text("h2", "A question first ")
                            .add(Html.text("small", doubt.upload().name())))
                    .add(Html.text("p", String.valueOf(doubt.question().getMessage()))
                            .set("role", "alert"))
                    .add(choices);
        }
        return source == null ? Node.of("div") : Html.columns(preview(desk, source), roles(source));
    }

    static Node picture(DataSession desk, double height) {
        SeriesWindow track = desk.preview;
        return track == null
                ? Node.of("div")
                : Html.picture(
                        SeriesPicture.of(track, desk.width, height),
                        Strings.quoted(track.name()) + " from " + track.range());
    }

    private static Node preview(DataSession desk, SelectedData source) {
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
                .add(Html.text("h2", source.upload.title()).add(" ").add(Html.text("small", size)))
                .add(picture(desk, Math.max(170, Math.min(320, desk.height - 480))))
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
        side.add(Html.button("step", DataSession.Step.MODEL.name(), "Choose a model")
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
}
