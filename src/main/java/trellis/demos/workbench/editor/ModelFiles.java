package trellis.demos.workbench.editor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.demo.session.Session;
import trellis.demos.workbench.MistakeSentence;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.demos.workbench.document.ModelDocument;
import trellis.demos.workbench.editor.draft.Dimension;
import trellis.demos.workbench.editor.draft.DraftFile;
import trellis.demos.workbench.editor.draft.ModelDraft;
import trellis.format.EquationsFormat;
import trellis.format.HmmFormat;
import trellis.format.LdsFormat;
import trellis.format.ModelFile;
import trellis.math.InvalidInput;

/** Opens and saves model files. */
public record ModelFiles(ModelEditor editor, Session session) {
    /** A larger file is refused unread. */
    public static final int MOST_BYTES = 1_000_000;

    /** A file to be downloaded. */
    public record Saved(String name, String json) {}

    /** A bad file changes nothing. The data stay if the new model calls its symbols or columns what the old one did. */
    public void open(String name, String text) {
        editor.finish(session);
        Inputs inputs = session.state().inputs();
        try {
            ModelDocument document = parse(text);
            ModelDraft opened = DraftFile.read(document);
            check(document);
            WorkbenchParameters.MODEL.accept(document.json(), inputs);
            ModelDraft old = editor.draft(session);
            Change change = WorkbenchParameters.edit(document);
            boolean keepsData = old != null && dataNames(old).equals(dataNames(opened));
            session.apply((keepsData ? change : change.and(Change.of(WorkbenchParameters.DATA, ""))).pairs());
            session.endGesture();
        } catch (InvalidInput bad) {
            refuse(name, sentence(bad));
        }
    }

    public void refuse(String name, String cause) {
        editor.refuse("", Strings.quoted(name) + " was not opened. " + cause);
    }

    /** Null, with the reason shown, if the model has a mistake that would keep its file from being read. */
    public @Nullable Saved save() {
        editor.finish(session);
        ModelDraft draft = editor.draft(session);
        if (draft == null) {
            return null;
        }
        ModelDocument document = DraftFile.finished(draft);
        try {
            check(document);
        } catch (InvalidInput bad) {
            editor.refuse("", "Mend the model before saving it, or keep it as it is with Link. " + bad.problem());
            return null;
        }
        return new Saved(stem(draft.title) + ".json", document.indentedJson());
    }

    private String sentence(InvalidInput bad) {
        return session.definition().demo().explain(bad, session.state().inputs());
    }

    private static ModelDocument parse(String text) {
        try {
            return ModelDocument.parse(text);
        } catch (InvalidInput bad) {
            throw new InvalidInput("", "It " + bad.problem());
        }
    }

    private static void check(ModelDocument document) {
        try {
            ModelFile.read(document.file(), List.of(HmmFormat.HMM, LdsFormat.TEMPLATE, EquationsFormat.EQUATIONS));
        } catch (InvalidInput bad) {
            throw new InvalidInput("", MistakeSentence.of(bad, document));
        }
    }

    private static List<List<String>> dataNames(ModelDraft draft) {
        return draft.dimensions().contains(Dimension.SYMBOLS)
                ? List.of(draft.names(Dimension.SYMBOLS))
                : List.of(draft.names(Dimension.COLUMNS), draft.names(Dimension.INPUTS));
    }

    private static String stem(String title) {
        String spaced = title;
        for (char sign : "/\\:*?\"<>|.,".toCharArray()) {
            spaced = spaced.replace(sign, ' ');
        }
        List<String> words = Strings.split(spaced, ' ');
        words.removeIf(String::isEmpty);
        return words.isEmpty() ? "model" : String.join("-", words);
    }
}
