package trellis.plot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.notation.Symbols;

/**
 * The small marks and the axes of the last few pictures. One that is drawn again as it was gets the node that it had,
 * which costs nothing to write and which the painter skips. So these nodes must never be changed.
 */
@SuppressWarnings("ReferenceEquality") // equal styles share their attributes
public final class MarkCache {
    /** It keeps nothing, for a picture that is drawn once. */
    static final MarkCache NONE = new MarkCache(0);

    /** A longer path is mostly data, which seldom stand still. */
    private static final int LONGEST_PATH = 24;

    private record Path(Outline.@Nullable Step last, Node attributes, String term, Node node) {}

    private record Text(
            int x, int y, double size, String markup, Symbols symbols, Node attributes, String term, Node node) {}

    // By their hash. A newer one takes the place of an older.
    private final @Nullable Path[] paths;
    private final @Nullable Text[] texts;

    /** In the order of their plots. */
    private final List<Axes> frames = new ArrayList<>();

    public MarkCache() {
        this(1021);
    }

    private MarkCache(int slots) {
        paths = new Path[slots];
        texts = new Text[slots];
    }

    /** {@code mark} is one of the kinds in {@link StyleAttributes}. */
    Node path(Outline outline, Style style, int mark) {
        Node attributes = StyleAttributes.of(mark, style);
        if (this == NONE || outline.length() > LONGEST_PATH || !style.origin.isEmpty()) {
            return style.path(outline, mark, attributes);
        }
        Outline.Step last = outline.last();
        int slot = (outline.hash() + 7 * mark & Integer.MAX_VALUE) % paths.length;
        Path path = paths[slot];
        if (path == null
                || path.attributes != attributes
                || !Outline.isSame(path.last, last)
                || !path.term.equals(style.term)) {
            path = new Path(last, attributes, style.term, style.path(outline, mark, attributes));
            paths[slot] = path;
        }
        return path.node;
    }

    Node text(Box box, String markup, Style style) {
        if (this == NONE) {
            return style.text(box, markup);
        }
        int x = style.textX(box);
        int y = style.textY(box);
        Node attributes = StyleAttributes.of(StyleAttributes.TEXT, style);
        int slot = (x + 613 * y & Integer.MAX_VALUE) % texts.length;
        Text text = texts[slot];
        if (text == null
                || text.x != x
                || text.y != y
                || text.size != style.size
                || text.attributes != attributes
                || text.symbols != Symbols.inUse()
                || !text.markup.equals(markup)
                || !text.term.equals(style.term)) {
            text = new Text(
                    x,
                    y,
                    style.size,
                    markup,
                    Symbols.inUse(),
                    attributes,
                    style.term,
                    style.text(x, y, markup, attributes));
            texts[slot] = text;
        }
        return text.node;
    }

    /** The frame of a picture's plot, counted from 0. */
    Axes axes(int plot, Box area, Scale x, Scale y) {
        if (plot < frames.size() && frames.get(plot).serves(area, x.axis, y.axis)) {
            return frames.get(plot);
        }
        Axes axes = new Axes(area, x, y);
        if (plot < frames.size()) {
            frames.set(plot, axes);
        } else if (this != NONE) {
            frames.add(axes);
        }
        return axes;
    }
}
