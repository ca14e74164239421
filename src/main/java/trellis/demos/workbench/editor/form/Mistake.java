package trellis.demos.workbench.editor.form;

import java.util.List;

/**
 * Something wrong, in a sentence.
 *
 * @param place the field, row or table that it is in, or "" if it has no place in the editor
 * @param unknown names that would mend it by becoming constants
 */
public record Mistake(String place, String cause, List<String> unknown) {
    public Mistake(String place, String cause) {
        this(place, cause, List.of());
    }

    /** Whether one path is the other, or a part of it. */
    static boolean isWithin(String path, String whole) {
        return path.equals(whole) || path.startsWith(whole + "[") || path.startsWith(whole + ".");
    }
}
