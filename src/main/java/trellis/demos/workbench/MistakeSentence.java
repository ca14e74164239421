package trellis.demos.workbench;

import java.util.List;
import trellis.demo.Strings;
import trellis.demos.workbench.document.ModelDocument;
import trellis.demos.workbench.editor.draft.CellTable;
import trellis.demos.workbench.editor.draft.DraftFile;
import trellis.demos.workbench.editor.draft.ModelDraft;
import trellis.demos.workbench.editor.draft.TableNames;
import trellis.math.Decimals;
import trellis.math.InvalidInput;

/** A refusal of a model or its data as a sentence, in which a path has become words and names. */
public final class MistakeSentence {
    private MistakeSentence() {}

    public static String of(InvalidInput mistake, ModelDocument document) {
        String sentence = mistake.field().isEmpty()
                ? mistake.problem()
                : subject(mistake.field(), document) + " " + mistake.problem();
        boolean isEnded = sentence.endsWith(".") || sentence.endsWith("?");
        return isEnded ? sentence : sentence + ".";
    }

    private static String subject(String path, ModelDocument document) {
        if (path.equals(WorkbenchParameters.DATA.name())) {
            return "The data box";
        } else if (path.startsWith("constants.")) {
            return "The constant " + path.substring(path.indexOf('.') + 1).replace(".", "’s ");
        }
        List<String> parts = Strings.split(path.replace("]", ""), '[');
        String field = words(parts.get(0));
        if (parts.size() == 1) {
            return "The model’s " + field;
        } else if (parts.get(0).equals("observations")) {
            return "Step " + fromOne(parts.get(1)) + " of the data";
        }
        String named = inEditorsNames(path, document);
        if (!named.isEmpty()) {
            return named + " of the model’s " + field;
        } else if (parts.size() == 2) {
            boolean isLine = document.kind().equals("equations") && !path.startsWith("names");
            String item = isLine ? "Line " : document.size(path) > 0 ? "Row " : "Entry ";
            return item + fromOne(parts.get(1)) + " of the model’s " + field;
        }
        int last = parts.size() - 1;
        return "Row " + fromOne(parts.get(last - 1)) + ", column " + fromOne(parts.get(last)) + " of the model’s "
                + field + (last > 2 ? " for state " + fromOne(parts.get(1)) : "");
    }

    /** A row or cell as the editor heads it, or "". */
    private static String inEditorsNames(String path, ModelDocument document) {
        String named = "";
        try {
            ModelDraft draft = DraftFile.read(document);
            for (CellTable table : draft.tables()) {
                named += new TableNames(draft, table).subject(path);
            }
        } catch (InvalidInput hasNoTables) {
            // Numbers will do.
        }
        return named;
    }

    private static String fromOne(String index) {
        double number = Decimals.parse(index);
        return Double.isNaN(number) ? index : Decimals.plain(number + 1);
    }

    /** "process noise" for {@code processNoise}. */
    private static String words(String field) {
        String words = "";
        for (int i = 0; i < field.length(); i++) {
            char c = field.charAt(i);
            words += c == '.' ? " " : c >= 'A' && c <= 'Z' ? " " + (char) (c - 'A' + 'a') : "" + c;
        }
        return words;
    }
}
