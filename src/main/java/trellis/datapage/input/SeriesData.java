package trellis.datapage.input;

import trellis.demo.Strings;
import trellis.fitting.Observed;
import trellis.table.Selection;
import trellis.table.Series;
import trellis.table.StepTimes;
import trellis.table.Table;

/** The chosen columns, ready for a model: with their times, and as numbers. */
public record SeriesData(Series series, Observed observed, String timeName) {
    /** Refuses columns that cannot be modelled. */
    public static SeriesData of(Table table, Selection selection) {
        Series series = table.select(selection);
        int time = selection.time();
        return new SeriesData(
                series,
                Observed.of(series),
                time == Selection.NONE ? "step" : table.columns().get(time).name());
    }

    public StepTimes times(int sequence) {
        return series.sequences().get(sequence).timeline();
    }

    /** A row of the sequences end to end, by its time and sequence. */
    public String place(int row) {
        int sequence = observed.joined().timeline().sequenceAt(row);
        String id = series.sequences().get(sequence).id();
        return timeName + " " + times(sequence).label(row - observed.start(sequence))
                + (id.isEmpty() ? "" : " of " + Strings.quoted(id));
    }
}
