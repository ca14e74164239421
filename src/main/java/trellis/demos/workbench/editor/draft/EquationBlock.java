package trellis.demos.workbench.editor.draft;

/** The three lists of lines in a model of equations. */
public enum EquationBlock {
    INITIAL("initial", "First state"),
    TRANSITION("transition", "Transition"),
    OBSERVATION("observation", "Observation");

    public final String path;
    public final String title;

    EquationBlock(String path, String title) {
        this.path = path;
        this.title = title;
    }

    /** The name on the left of a line, however unfinished its right is; or "". */
    public static String definedBy(String line) {
        int end = 0;
        while (end < line.length() && "~∼=".indexOf(line.charAt(end)) < 0) {
            end++;
        }
        return end < line.length() ? line.substring(0, end).trim() : "";
    }
}
