package trellis.table.file;

import java.util.ArrayList;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Answer;
import trellis.table.DataFile;
import trellis.table.Question;
import trellis.table.Words;

/** A workbook's sheets, and the choice of one. */
public record Workbook(List<Sheet> sheets) implements DataFile {
    private static final int PREVIEW_LENGTH = 70;
    private static final int FIELDS = 4;

    /** A file that is no readable workbook. Asking for its text gives the problem. */
    public static Workbook unreadable(String problem) {
        return new Workbook(List.of(new Sheet("", Sheet.Kind.DATA, "", problem)));
    }

    @Override
    public String text(List<Answer> answers) {
        Sheet sheet = chosen(answers);
        if (!sheet.problem().isEmpty()) {
            throw new InvalidInput("", sheet.problem());
        } else if (sheet.kind() == Sheet.Kind.EMPTY) {
            throw new InvalidInput("", "There are no data: the sheet " + Words.quoted(sheet.name()) + " is empty.");
        }
        return sheet.text();
    }

    @Override
    public List<String> notes(List<Answer> answers) {
        return sheets.size() == 1
                ? List.of()
                : List.of("Read the sheet " + Words.quoted(chosen(answers).name()) + ", of " + names() + ".");
    }

    private Sheet chosen(List<Answer> answers) {
        Answer answer = Answer.on(Answer.SHEET, answers);
        if (answer != null && !sheets.get(0).name().isEmpty()) {
            return named(answer.word());
        }
        // A sheet of data is preferred to notes, hidden sheets and empty ones.
        List<Sheet> likely = new ArrayList<>();
        for (Sheet.Kind kind : Sheet.Kind.values()) {
            if (likely.isEmpty()) {
                likely.addAll(sheets);
                likely.removeIf(sheet -> sheet.kind() != kind);
            }
        }
        if (likely.size() == 1 || likely.get(0).kind() == Sheet.Kind.EMPTY) {
            return likely.get(0);
        }
        List<Answer> choices = new ArrayList<>();
        for (Sheet sheet : sheets) {
            if (sheet.kind() != Sheet.Kind.EMPTY) {
                String meaning = sheet.name() + (sheet.kind() == Sheet.Kind.HIDDEN ? ", hidden" : "");
                choices.add(new Answer(Answer.SHEET, sheet.name(), meaning, preview(sheet)));
            }
        }
        throw new Question(0, 0, "The workbook has several sheets. Which holds the data?", choices);
    }

    private Sheet named(String name) {
        for (Sheet sheet : sheets) {
            if (sheet.name().equalsIgnoreCase(name)) {
                return sheet;
            }
        }
        for (int i = 0; i < sheets.size(); i++) {
            if (name.equals(Integer.toString(i + 1))) {
                return sheets.get(i);
            }
        }
        throw new InvalidInput("", "No sheet is called " + Words.quoted(name) + ". There are " + names() + ".");
    }

    private String names() {
        List<String> names = new ArrayList<>();
        sheets.forEach(sheet -> names.add(Words.quoted(sheet.name())));
        return String.join(", ", names);
    }

    /** The first cells, with a slash between rows. */
    private static String preview(Sheet sheet) {
        StringBuilder cells = new StringBuilder();
        String gap = "";
        for (int i = 0; i < sheet.text().length(); i++) {
            char c = sheet.text().charAt(i);
            if (c == '\n' || c == '\t') {
                gap = c == '\n' || gap.equals(" / ") ? " / " : ", ";
            } else if (cells.length() >= PREVIEW_LENGTH) {
                return cells.append('…').toString();
            } else {
                cells.append(cells.length() == 0 ? "" : gap).append(c);
                gap = "";
            }
        }
        return cells.toString();
    }

    /** One string, to pass between scripts. XML cannot hold the character that ends each field. */
    public String encode() {
        List<String> fields = new ArrayList<>();
        for (Sheet sheet : sheets) {
            fields.addAll(List.of(sheet.name(), sheet.kind().name(), sheet.text(), sheet.problem()));
        }
        return String.join("\0", fields) + "\0";
    }

    public static Workbook decode(String encoded) {
        List<String> fields = new ArrayList<>();
        for (int from = 0; from < encoded.length(); ) {
            int to = encoded.indexOf(0, from);
            fields.add(encoded.substring(from, to));
            from = to + 1;
        }
        List<Sheet> sheets = new ArrayList<>();
        for (int i = 0; i < fields.size(); i += FIELDS) {
            sheets.add(new Sheet(
                    fields.get(i), Sheet.Kind.valueOf(fields.get(i + 1)), fields.get(i + 2), fields.get(i + 3)));
        }
        return new Workbook(sheets);
    }
}
