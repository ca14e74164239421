package trellis.cli.weave;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import trellis.math.InvalidInput;

/** A page's text and its tree. Edits are made to the text, so that every other byte stays as it was. */
final class EditedPage {
    final Document document;
    private final String name;
    private final byte[] bytes;
    private final String text;
    private final Charset charset;
    private final List<Edit> edits = new ArrayList<>();

    private record Edit(int start, int end, String replacement) {}

    EditedPage(Path file) throws IOException {
        name = file.getFileName().toString();
        bytes = Files.readAllBytes(file);
        charset = Jsoup.parse(file).charset();
        text = new String(bytes, charset);
        document = Jsoup.parse(text, Parser.htmlParser().setTrackPosition(true));
    }

    void insert(int at, String html) {
        replace(at, at, html);
    }

    /** New text is ASCII, and so means the same in any encoding. */
    void replace(int start, int end, String html) {
        String ascii = html.codePoints()
                .mapToObj(c -> c < 128 ? Character.toString(c) : "&#" + c + ";")
                .collect(Collectors.joining());
        edits.add(new Edit(start, end, ascii));
    }

    /** Edits the text between an element's tags, where entities may mean nothing. */
    void rewriteInside(Element element, UnaryOperator<String> change) {
        int start = element.sourceRange().endPos();
        int end = element.endSourceRange().startPos();
        String before = start < 0 || end < start ? "" : text.substring(start, end);
        String after = change.apply(before);
        if (!after.equals(before)) {
            edits.add(new Edit(start, end, after));
        }
    }

    byte[] edited() {
        if (edits.isEmpty()) {
            return bytes.clone();
        }
        if (!Arrays.equals(bytes, text.getBytes(charset))) {
            throw new InvalidInput(
                    "",
                    name + " cannot be kept as it is when read as " + charset
                            + ". Save it as UTF-8, or declare its encoding with <meta charset>.");
        }
        StringBuilder out = new StringBuilder();
        int at = 0;
        for (Edit edit :
                edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
            out.append(text, at, edit.start).append(edit.replacement);
            at = edit.end;
        }
        return out.append(text, at, text.length()).toString().getBytes(charset);
    }

    /** Puts a new attribute in the place of the one whose name starts and whose value ends here, quoted or not. */
    void replaceAttribute(int nameStart, int valueEnd, String attribute) {
        boolean quoted = "\"'".indexOf(text.charAt(valueEnd)) >= 0;
        replace(nameStart, valueEnd + (quoted ? 1 : 0), attribute);
    }
}
