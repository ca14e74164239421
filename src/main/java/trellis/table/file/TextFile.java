package trellis.table.file;

import java.util.ArrayList;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Answer;
import trellis.table.DataFile;
import trellis.table.Question;
import trellis.table.Words;

/** A file of text, in UTF-8 unless the user says otherwise. Nothing is guessed: the previews let the user see. */
public final class TextFile implements DataFile {
    private static final int PREVIEW_BEFORE = 24;
    private static final int PREVIEW_AFTER = 48;

    /** The platform's decoder, over the file's bytes. It puts U+FFFD for bytes that it cannot decode. */
    @FunctionalInterface
    public interface Decoder {
        String decode(Encoding encoding, int from, int to);
    }

    private final int size;
    private final Decoder decoder;

    public TextFile(int size, Decoder decoder) {
        this.size = size;
        this.decoder = decoder;
    }

    /** Whether the file is a zip archive, as an .xlsx workbook is, and so no text after all. */
    public boolean isArchive() {
        return signature().equals("PK\3\4");
    }

    private String signature() {
        return decoder.decode(Encoding.WESTERN, 0, Math.min(size, 4));
    }

    private void refuseOtherFormats() {
        String signature = signature();
        if (signature.equals("ÐÏ\21à")) {
            throw new InvalidInput(
                    "",
                    "This is an old .xls workbook, or one that is encrypted with a password. Save it as .xlsx with no password, or as CSV.");
        } else if (signature.startsWith("\37‹")) {
            throw new InvalidInput("", "This file is compressed with gzip. Unpack it first.");
        } else if (signature.equals("%PDF") || signature.equals("‰PNG") || signature.startsWith("ÿØÿ")) {
            throw new InvalidInput("", "This is a PDF or a picture. Paste the cells of its table instead.");
        }
    }

    @Override
    public String text(List<Answer> answers) {
        refuseOtherFormats();
        Answer answer = Answer.on(Answer.ENCODING, answers);
        Encoding encoding = answer == null ? Encoding.UTF_8 : Encoding.named(answer.word());
        String text = decoder.decode(encoding, 0, size);
        int at = Words.firstUndecoded(text);
        if (at < 0) {
            return text;
        }
        String utf8 = encoding == Encoding.UTF_8 ? text : decoder.decode(Encoding.UTF_8, 0, size);
        String before = utf8.substring(0, Math.max(0, Words.firstUndecoded(utf8)));
        List<Answer> choices = new ArrayList<>();
        for (Encoding other : Encoding.values()) {
            if (other != encoding) {
                choices.add(new Answer(Answer.ENCODING, other.label, other.meaning, preview(other, before)));
            }
        }
        String doubt =
                "the text is not " + (answer == null ? "UTF-8" : encoding.label) + ". Which encoding reads right?";
        throw new Question(Words.lineOf(text, at), 0, doubt, choices);
    }

    /** The line around the first byte that is not UTF-8, given the text before that byte. */
    private String preview(Encoding encoding, String before) {
        int start = Math.max(before.length() - PREVIEW_BEFORE, lineStart(before));
        int from = bytesInUtf8(before, start);
        int to = Math.min(size, from + PREVIEW_BEFORE + PREVIEW_AFTER);
        String text = decoder.decode(encoding, from, to);
        StringBuilder line = new StringBuilder();
        // The cut may have split the last character.
        for (int i = 0; i < text.length() - (to < size ? 1 : 0); i++) {
            char c = text.charAt(i);
            if (c == '\n' || c == '\r') {
                break;
            } else if (c != '\ufeff') {
                line.append(c == '\t' ? ' ' : Character.isISOControl(c) ? '\ufffd' : c);
            }
        }
        return line.toString();
    }

    private static int lineStart(String text) {
        return Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    }

    private static int bytesInUtf8(String text, int end) {
        int bytes = 0;
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            bytes += c < 0x80 ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3;
        }
        return bytes;
    }
}
