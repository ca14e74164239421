package trellis.table;

import java.util.List;

/** A user's file, on its way to the text that {@link TableReader} reads. */
@FunctionalInterface
public interface DataFile {
    /**
     * The file's text; for a workbook, one sheet with tabs between its cells.
     *
     * @throws Question if the encoding or the sheet has yet to be chosen
     */
    String text(List<Answer> answers);

    /** What was chosen on the way to that text, in sentences to go before the table's own notes. */
    default List<String> notes(List<Answer> answers) {
        return List.of();
    }

    /** Text that needs no decoding, such as pasted cells. */
    static DataFile of(String text) {
        return answers -> text;
    }
}
