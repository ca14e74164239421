package trellis.demo.share;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.kit.Paragraph;
import trellis.plot.Ink;
import trellis.plot.Node;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** Paragraphs above or below a saved picture, which take the height that they need. */
final class TextBlock {
    private static final int GAP = 8;

    private record Line(String markup, int size, int middle) {}

    private final List<Line> lines = new ArrayList<>();

    /** A little under the real width, since that of text is only estimated. */
    private final double measure;

    private final int width;
    private int height;

    TextBlock(int width) {
        this.width = width;
        this.measure = 0.95 * width;
    }

    /** Adds a paragraph of {@link RichText}, unless it is empty. */
    TextBlock add(String markup, int size) {
        if (markup.isEmpty()) {
            return this;
        }
        height += GAP;
        int leading = size * 7 / 5;
        for (String line : Paragraph.lines(markup, size, measure)) {
            lines.add(new Line(line, size, height + leading / 2));
            height += leading;
        }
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
}
