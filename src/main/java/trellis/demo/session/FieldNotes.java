package trellis.demo.session;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.demo.parameter.DemoParameter;
import trellis.math.InvalidInput;
import trellis.plot.text.RichText;

/** What the page says beside controls: why a typed value was refused, or what else a change did. */
final class FieldNotes {
    /**
     * A sentence about a control.
     *
     * @param value the parameter's text when this was said
     * @param refused what the field numbered {@code cell} holds and is not in use, or null for a mere remark
     */
    record Note(
            String text, String value, int cell, @Nullable String refused) {}

    private final Map<DemoParameter, Note> notes = new LinkedHashMap<>();

    void refuse(Inputs inputs, DemoParameter parameter, int cell, String typed, InvalidInput cause) {
        String text = RichText.plain(parameter.label()) + " " + cause.problem() + ", so " + Strings.quoted(typed)
                + " was not used.";
        notes.put(parameter, new Note(text, inputs.text(parameter), cell, typed));
    }

    void remark(Inputs inputs, DemoParameter parameter, String text) {
        notes.put(parameter, new Note(text, inputs.text(parameter), 0, null));
    }

    @Nullable
    Note about(DemoParameter parameter) {
        return notes.get(parameter);
    }

    /** All the refusals, for a layout with no room beside its fields. */
    String refusals() {
        String all = "";
        for (Note note : notes.values()) {
            all += note.refused == null ? "" : " " + note.text;
        }
        return all;
    }

    /** A note stays until its own parameter changes, so that a long refused text is not lost to a slider. */
    void dropOutdated(Inputs inputs) {
        for (DemoParameter parameter : inputs.definition().parameters()) {
            Note note = notes.get(parameter);
            if (note != null && !note.value.equals(inputs.text(parameter))) {
                drop(parameter);
            }
        }
    }

    void drop(DemoParameter parameter) {
        notes.remove(parameter);
    }

    void clear() {
        notes.clear();
    }
}
