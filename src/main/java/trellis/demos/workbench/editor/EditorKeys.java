package trellis.demos.workbench.editor;

import trellis.demo.session.Session;
import trellis.demos.workbench.editor.form.FieldGrid;
import trellis.demos.workbench.editor.form.Form;

/** The keys of a spreadsheet, in the editor's one-line fields. */
public final class EditorKeys {
    /** What is selected in a field. An empty one has all of it. */
    public enum Caret {
        ALL,
        START,
        WITHIN,
        END
    }

    private final ModelEditor editor;
    private final Session session;

    /** Where the present run of Tabs began, since Enter goes to the field below that. */
    private String runStart = "";

    public EditorKeys(ModelEditor editor, Session session) {
        this.editor = editor;
        this.session = session;
    }

    /** Gives the field that should have the focus, or "" if the key is left to the browser. */
    public String press(String place, String key, boolean shifted, Caret caret, boolean isEmpty) {
        Form form = editor.form(session);
        Form.Entry entry = editor.entry(session, place);
        if (form == null || entry == null) {
            return "";
        }
        FieldGrid grid = form.grid;
        String start = grid.inOneRow(place, runStart) ? runStart : place;
        boolean leavesRun = key.startsWith("Arrow") || key.equals("Enter") || (key.equals("Tab") && shifted);
        runStart = leavesRun ? "" : key.equals("Tab") ? start : runStart;
        return switch (key) {
            case "Enter" -> enter(grid, entry, place, shifted, start, caret);
            case "ArrowDown", "ArrowUp" ->
                shifted ? "" : grid.below(place, key.equals("ArrowUp") ? -1 : 1, grid.column(place));
            case "ArrowLeft" -> !shifted && (caret == Caret.ALL || caret == Caret.START) ? grid.beside(place, -1) : "";
            case "ArrowRight" -> !shifted && (caret == Caret.ALL || caret == Caret.END) ? grid.beside(place, 1) : "";
            case "Delete", "Backspace" ->
                isEmpty && !entry.onDelete.isEmpty() ? editor.press(session, entry.onDelete) : "";
            case "Escape" -> {
                editor.cancel(session, place);
                yield place;
            }
            default -> "";
        };
    }

    /** The same for a key with Ctrl. A field's own undo would go back by keystrokes, and knows no other field. */
    public String shortcut(String place, String key, boolean shifted) {
        boolean isZ = key.equals("z") || key.equals("Z");
        if (!isZ && !key.equals("y")) {
            return "";
        } else if (isZ && !shifted && editor.isRefused(place)) {
            editor.cancel(session, place);
            return place;
        }
        editor.finish(session);
        if (isZ && !shifted) {
            session.undo();
        } else {
            session.redo();
        }
        return place;
    }

    private String enter(FieldGrid grid, Form.Entry entry, String place, boolean shifted, String start, Caret caret) {
        if (caret == Caret.START && !entry.onInsert.isEmpty()) {
            return editor.press(session, entry.onInsert);
        }
        // Names are a list, whichever way they run.
        String next = place.startsWith("names.") ? grid.beside(place, shifted ? -1 : 1) : "";
        if (next.isEmpty()) {
            next = grid.below(place, shifted ? -1 : 1, grid.column(start));
            next = next.isEmpty() || part(next).equals(part(place)) ? next : grid.below(place, shifted ? -1 : 1, 0);
        }
        editor.finish(session);
        return next.isEmpty() ? place : next;
    }

    private static String part(String place) {
        return place.substring(0, (place + "[").indexOf('['));
    }
}
