package trellis.demo.kit;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Box;
import trellis.plot.Pen;
import trellis.plot.text.RichText;

/** A sentence or two within a picture, broken into lines. */
public final class Paragraph {
    private static final double SIZE = 14;
    private static final double LINE = 17;

    private Paragraph() {}

    /** Writes markup at the top of a box. Returns the rest of the box. */
    public static Box above(Pen pen, Box box, String markup) {
        if (markup.isEmpty()) {
            return box;
        }
        Pen writer = pen.size(SIZE).start();
        double top = box.top();
        for (String line : lines(markup, SIZE, box.width() - 8)) {
            writer.textIfRoom(box.left() + 2, top + LINE / 2 + 1, line);
            top += LINE;
        }
        return new Box(box.left(), top + 6, box.right(), box.bottom());
    }

    /** Markup in lines no wider than {@code measure}, since SVG does not wrap them. */
    public static List<String> lines(String markup, double size, double measure) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : words(markup, size, measure)) {
            if (!line.isEmpty() && RichText.width((line + word).trim(), size) > measure) {
                lines.add(line.trim());
                line = "";
            }
            line += word;
        }
        lines.add(line.trim());
        return lines;
    }

    /** Each ends with its space. Maths is never cut; text without spaces, such as Chinese, is cut where it must be. */
    private static List<String> words(String markup, double size, double measure) {
        List<String> words = new ArrayList<>();
        boolean maths = false;
        int start = 0;
        for (int end = 1; end <= markup.length(); end++) {
            char c = markup.charAt(end - 1);
            maths ^= c == '$';
            String word = markup.substring(start, end);
            boolean isLong = !Character.isHighSurrogate(c) && RichText.width(word, size) > measure / 2;
            if (end == markup.length() || (!maths && (c == ' ' || isLong))) {
                words.add(word);
                start = end;
            }
        }
        return words;
    }
}
