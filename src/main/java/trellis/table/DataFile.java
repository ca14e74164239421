package trellis.table;

import java.util.List;

/** A user's file, on its way to the text that {@link TableReader} reads. */
@FunctionalInterface
public interface DataFile {
    /**
     * The file's text; for a workbook, one sheet as CSV.
     *
     * @throws Question if the encoding or the sheet has yet to be chosen
     */
    String text(List<Answer> answers);

    /** Text that needs no decoding, such as pasted cells. */
    static DataFile of(String text) {
        return answers -> text;
    }
}
