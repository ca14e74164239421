package trellis.demo.share;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Ink;
import trellis.plot.Node;
import trellis.plot.RichText;
import trellis.plot.Scene;

/** Running text in a picture. SVG does not wrap lines, so they are broken here. */
final class Paragraphs {
    private static final int GAP = 8;

    private record Line(String markup, int size, int middle) {}

    private final List<Line> lines = new ArrayList<>();

    /** A little under the real width, since that of text is only estimated. */
    private final double measure;

    private final int width;
    private int height;

    Paragraphs(int width) {
        this.width = width;
        this.measure = 0.95 * width;
    }

    /** Adds a paragraph of {@link RichText}, unless it is empty. */
    Paragraphs add(String markup, int size) {
        if (markup.isEmpty()) {
            return this;
        }
        height += GAP;
        String line = "";
        for (String word : words(markup, size)) {
            if (!line.isEmpty() && RichText.width(line + word, size) > measure) {
                addLine(line, size);
                line = "";
            }
            line += word;
        }
        addLine(line, size);
        return this;
    }

    int height() {
        return height;
    }

    Node svg() {
        Scene scene = new Scene(width, height);
        for (Line line : lines) {
            scene.pen(Ink.TEXT).size(line.size).start().text(0, line.middle, line.markup);
        }
        return scene.svg();
    }

    private void addLine(String markup, int size) {
        int leading = size * 7 / 5;
        lines.add(new Line(markup.trim(), size, height + leading / 2));
        height += leading;
    }

    /** Each ends with its space. Maths is never cut; text without spaces, such as Chinese, is cut where it must be. */
    private List<String> words(String markup, int size) {
        List<String> words = new ArrayList<>();
        boolean maths = false;
        int start = 0;
        for (int end = 1; end <= markup.length(); end++) {
            char c = markup.charAt(end - 1);
            maths ^= c == '$';
            String word = markup.substring(start, end);
            boolean isLong = !Character.isHighSurrogate(c) && RichText.width(word, size) > measure / 3;
            if (end == markup.length() || (!maths && (c == ' ' || isLong))) {
                words.add(word);
                start = end;
            }
        }
        return words;
    }
}
