package trellis.table.file;

/**
 * One sheet of a workbook.
 *
 * @param text its cells with tabs between them, as if pasted, a line to a row
 * @param problem why it cannot be read; empty if it can
 */
public record Sheet(String name, Kind kind, String text, String problem) {
    /** What a sheet seems to be for. */
    public enum Kind {
        DATA,
        NOTES,
        HIDDEN,
        EMPTY
    }
}
