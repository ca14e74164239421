package trellis.testing;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Examples in the manual, so that tests run the very text that readers copy. */
public final class Manual {
    private Manual() {}

    /** Every page, end to end. */
    public static String text() throws IOException {
        StringBuilder text = new StringBuilder();
        try (DirectoryStream<Path> pages = Files.newDirectoryStream(Path.of("docs"), "*.md")) {
            for (Path page : pages) {
                text.append(Files.readString(page));
            }
        }
        return text.toString();
    }

    /** The first fenced block in this language on a page under {@code docs/}. */
    public static String block(String page, String language) throws IOException {
        return blocks(page, language).get(0);
    }

    public static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("docs", page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
