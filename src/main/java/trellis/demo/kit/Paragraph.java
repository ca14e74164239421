package trellis.demo.kit;

import trellis.demo.Strings;
import trellis.plot.Box;
import trellis.plot.Pen;
import trellis.plot.RichText;

/** A sentence or two within a picture, broken into lines. */
public final class Paragraph {
    private static final double SIZE = 14;
    private static final double LINE = 17;

    private Paragraph() {}

    /** Writes markup, which has no spaces inside its dollar signs, at the top of a box. Returns the rest of the box. */
    public static Box above(Pen pen, Box box, String markup) {
        if (markup.isEmpty()) {
            return box;
        }
        Pen writer = pen.size(SIZE).start();
        double top = box.top();
        String line = "";
        for (String word : Strings.split(markup, ' ')) {
            if (!line.isEmpty() && RichText.width(line + " " + word, SIZE) > box.width() - 8) {
                writer.textIfRoom(box.left() + 2, top + LINE / 2 + 1, line);
                top += LINE;
                line = "";
            }
            line += (line.isEmpty() ? "" : " ") + word;
        }
        writer.textIfRoom(box.left() + 2, top + LINE / 2 + 1, line);
        return new Box(box.left(), top + LINE + 6, box.right(), box.bottom());
    }
}
