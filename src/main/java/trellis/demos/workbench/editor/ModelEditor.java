package trellis.demos.workbench.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.Editor;
import trellis.demo.Inputs;
import trellis.demo.State;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.session.Session;
import trellis.demos.workbench.MistakeSentence;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.demos.workbench.document.ModelDocument;
import trellis.demos.workbench.editor.draft.DraftFile;
import trellis.demos.workbench.editor.draft.ModelDraft;
import trellis.demos.workbench.editor.form.Form;
import trellis.demos.workbench.editor.form.Mistake;
import trellis.demos.workbench.editor.form.ModelForm;
import trellis.math.InvalidInput;
import trellis.notation.Symbols;
import trellis.plot.Node;

/** Keeps a draft in step with a session's model and data. Each visit to a field is one edit, and one step to undo. */
public final class ModelEditor implements Editor {
    /**
     * Every keystroke changes the draft as it was before the first, so that a name which passes through another on the
     * way disturbs nothing.
     */
    private record Typing(String place, Form.Entry entry, ModelDraft before, State start) {}

    /** The text of the field that is being typed in, and of those whose text was refused. */
    private final Map<String, String> typed = new HashMap<>();

    private final Map<String, String> refusals = new LinkedHashMap<>();

    /** The model and data that the draft stands for. */
    private String json = "";

    private String data = "";

    /** The model before its sliders were applied. */
    private String unmoved = "";

    private @Nullable ModelDraft draft;
    private @Nullable Typing typing;

    /** Why a paste, a press or a file was refused, until the next edit. */
    private @Nullable Mistake notice;

    private @Nullable InvalidInput failure;
    private @Nullable ModelForm shown;
    private Symbols shownIn = Symbols.BOOK;

    @Override
    public DemoParameter parameter() {
        return WorkbenchParameters.MODEL;
    }

    @Override
    public Node markup(Inputs inputs, @Nullable InvalidInput mistake) {
        follow(inputs);
        if (mistake != failure || shownIn != Symbols.inUse()) {
            failure = mistake;
            shown = null;
        }
        return draft == null
                ? ModelForm.refusal(notice == null ? "" : notice.cause())
                : modelForm(draft).markup();
    }

    /** The field now holds this text. */
    public void type(Session session, String place, String text) {
        Form.Entry entry = entry(session, place);
        if (entry == null || draft == null) {
            return;
        }
        if (typing == null || !typing.place.equals(place)) {
            finish(session);
            typing = new Typing(place, entry, draft, session.state());
        }
        Typing edit = typing;
        typed.put(place, text);
        refusals.remove(place);
        try {
            ModelDraft edited = edit.before.copy();
            edit.entry.type.accept(edited, text);
            commit(session, edit.start.inputs(), edit.before, edited);
        } catch (InvalidInput refusal) {
            commit(session, edit.start.inputs(), edit.before, edit.before);
            refusals.put(place, refusal.problem());
        }
    }

    /** Ends the edit, if there is one, and says whether there was. Refused text stays in its field. */
    public boolean finish(Session session) {
        Typing edit = typing;
        if (edit == null) {
            return false;
        }
        typing = null;
        typed.keySet().retainAll(refusals.keySet());
        if (!refusals.containsKey(edit.place)) {
            retryRefused(session);
        }
        session.endGesture();
        shown = null;
        return true;
    }

    /** Takes back what has been typed in this field. */
    public void cancel(Session session, String place) {
        if (typing != null) {
            session.abandonGesture(typing.start);
            adopt(typing.before, typing.start.inputs());
            typing = null;
        }
        typed.remove(place);
        refusals.remove(place);
        notice = null;
        shown = null;
    }

    /** Says whether the text was more than the field takes at its caret, and has been dealt with. */
    public boolean paste(Session session, String place, String text) {
        Form.Entry entry = entry(session, place);
        if (entry == null || draft == null) {
            return false;
        }
        // What was typed into a new field has made it an old one, so the entry and the draft are both the latest.
        ModelDraft edited = draft.copy();
        try {
            if (!entry.paste.test(edited, text)) {
                return false;
            }
            restructure(session, edited);
        } catch (InvalidInput refusal) {
            refuse(place, refusal.problem());
        }
        return true;
    }

    /** Presses a button, and gives the field that should then have the focus, or "". */
    public String press(Session session, String button) {
        finish(session);
        Form form = form(session);
        Function<ModelDraft, String> action = form == null ? null : form.action(button);
        if (action == null || draft == null) {
            return "";
        }
        try {
            ModelDraft edited = draft.copy();
            String next = action.apply(edited);
            restructure(session, edited);
            return next;
        } catch (InvalidInput refusal) {
            refuse("", refusal.problem());
            return "";
        }
    }

    boolean isRefused(String place) {
        return refusals.containsKey(place);
    }

    /** Shows a sentence at a field, or with "" at the top, until the next edit. */
    void refuse(String place, String cause) {
        notice = new Mistake(place, cause);
        shown = null;
    }

    /** Null while the model is of no kind that can be edited. */
    @Nullable
    ModelDraft draft(Session session) {
        follow(session.state().inputs());
        return draft;
    }

    @Nullable
    Form form(Session session) {
        ModelDraft current = draft(session);
        return current == null ? null : modelForm(current).form();
    }

    Form.@Nullable Entry entry(Session session, String place) {
        Form form = form(session);
        return form == null ? null : form.entry(place);
    }

    private ModelForm modelForm(ModelDraft current) {
        if (shown == null) {
            List<Mistake> refused = new ArrayList<>(notice == null ? List.of() : List.of(notice));
            refusals.forEach((place, cause) -> refused.add(new Mistake(place, cause)));
            shown = new ModelForm(current, refused, typed, failure);
            shownIn = Symbols.inUse();
        }
        return shown;
    }

    /** A name that was taken may have become free. */
    private void retryRefused(Session session) {
        for (String place : new ArrayList<>(refusals.keySet())) {
            Form.Entry entry = entry(session, place);
            try {
                if (entry != null && draft != null) {
                    ModelDraft edited = draft.copy();
                    entry.type.accept(edited, typed.getOrDefault(place, ""));
                    commit(session, session.state().inputs(), draft, edited);
                }
                refusals.remove(place);
                typed.remove(place);
            } catch (InvalidInput refusal) {
                refusals.put(place, refusal.problem());
            }
        }
    }

    /** An edit that may move fields about, so that what is passing no longer knows its place. */
    private void restructure(Session session, ModelDraft edited) {
        finish(session);
        commit(session, session.state().inputs(), draft == null ? edited : draft, edited);
        session.endGesture();
        typed.keySet().removeIf(place -> !place.equals(ModelForm.DATA) || edited.data.isEmpty());
        refusals.keySet().retainAll(typed.keySet());
    }

    /** A model that the edit leaves as it was keeps its text, and with that its preset's caption. */
    private void commit(Session session, Inputs start, ModelDraft before, ModelDraft edited) {
        ModelDocument document = DraftFile.document(edited);
        Change model = document.json().equals(DraftFile.document(before).json())
                ? unchanged(start, WorkbenchParameters.MODEL).and(unchanged(start, WorkbenchParameters.CONSTANTS))
                : WorkbenchParameters.edit(document);
        check(WorkbenchParameters.MODEL, document.json(), start);
        check(WorkbenchParameters.DATA, edited.data, start);
        boolean sameData =
                edited.data.equals(WorkbenchParameters.DATA.get(session.state().inputs()));
        session.apply((sameData ? model : model.and(Change.of(WorkbenchParameters.DATA, edited.data))).pairs());
        adopt(edited, session.state().inputs());
    }

    private static Change unchanged(Inputs inputs, DemoParameter parameter) {
        return Change.of(parameter, inputs.text(parameter));
    }

    private static void check(DemoParameter parameter, String text, Inputs inputs) {
        try {
            parameter.accept(text, inputs);
        } catch (InvalidInput tooLong) {
            throw new InvalidInput("", "The " + tooLong.getMessage() + ".");
        }
    }

    private void adopt(@Nullable ModelDraft next, Inputs inputs) {
        draft = next;
        json = WorkbenchParameters.document(inputs).json();
        unmoved = inputs.text(WorkbenchParameters.MODEL);
        data = WorkbenchParameters.DATA.get(inputs);
        notice = null;
        shown = null;
    }

    /** Reads the draft again if a link, a slider or Undo has changed the model. */
    private void follow(Inputs inputs) {
        ModelDocument document = WorkbenchParameters.document(inputs);
        if (document.json().equals(json) && WorkbenchParameters.DATA.get(inputs).equals(data)) {
            return;
        }
        boolean onlyMoved = inputs.text(WorkbenchParameters.MODEL).equals(unmoved)
                && WorkbenchParameters.DATA.get(inputs).equals(data);
        ModelForm earlier =
                onlyMoved && typed.isEmpty() && refusals.isEmpty() && notice == null && failure == null ? shown : null;
        typing = null;
        typed.clear();
        refusals.clear();
        try {
            ModelDraft read =
                    earlier == null || draft == null ? DraftFile.read(document) : DraftFile.readMoved(draft, document);
            read.data = WorkbenchParameters.DATA.get(inputs);
            adopt(read, inputs);
            shown = earlier == null ? null : new ModelForm(earlier, read);
        } catch (InvalidInput cannotBeShown) {
            adopt(null, inputs);
            refuse("", MistakeSentence.of(cannotBeShown, document));
        }
    }
}
