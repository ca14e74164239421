package trellis.demo.share;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.session.Frame;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** A picture as a file of its own: on paper, under its legend, and needing no style sheet. */
public final class Figure {
    public static final int WIDTH = 920;
    public static final int HEIGHT = 420;
    private static final int MARGIN = 16;
    private static final int ROW = 24;
    private static final int SWATCH = 28;
    private static final int GAP = 18;
    private static final int TYPE_SIZE = 15;
    private static final int TEXT_SIZE = 17;
    private static final int TITLE_SIZE = 22;

    private Figure() {}

    private record Entry(Node swatch, String label) {}

    /** Takes a frame, since that is all that a page has of work done in a worker. */
    public static Node svg(Frame frame) {
        return svg(frame, frame.isAsking());
    }

    /** The same, with or without this step's formula under it. */
    public static Node svg(Frame frame, boolean withFormula) {
        List<Entry> entries = new ArrayList<>();
        for (Node toggle : frame.legend().children()) {
            if (toggle.has("data-printed")) {
                entries.add(new Entry(
                        toggle.children().get(0), markup(toggle.children().get(1))));
            }
        }
        TextBlock above = new TextBlock(WIDTH).add(frame.title(), TITLE_SIZE);
        TextBlock below = new TextBlock(WIDTH).add(frame.caption(), TEXT_SIZE);
        if (withFormula) {
            for (String line : FormulaText.lines(frame.formula())) {
                below.add(line, TEXT_SIZE);
            }
        }
        return compose(above, entries, frame.picture(), below, frame.description());
    }

    /** {@code picture} is a scene's SVG, drawn at {@link #WIDTH} by {@link #HEIGHT}. */
    public static Node svg(List<Layer> legend, Node picture, String description) {
        List<Entry> entries = new ArrayList<>();
        for (Layer layer : legend) {
            entries.add(new Entry(layer.picture(), layer.label()));
        }
        return compose(new TextBlock(WIDTH), entries, picture, new TextBlock(WIDTH), description);
    }

    private static Node compose(
            TextBlock above, List<Entry> entries, Node picture, TextBlock below, String description) {
        Scene labels = new Scene(WIDTH, HEIGHT);
        Node legend = Node.of("g").set("transform", translation(MARGIN, MARGIN + above.height()));
        int x = 0;
        int rows = 0;
        for (Entry entry : entries) {
            int width = SWATCH + (int) RichText.width(entry.label, TYPE_SIZE);
            if (rows == 0 || x + width > WIDTH) {
                rows++;
                x = 0;
            }
            int top = (rows - 1) * ROW;
            legend.add(group(entry.swatch, x, top));
            labels.pen(Ink.TEXT).size(TYPE_SIZE).start().text(x + SWATCH, top + 7, entry.label);
            x += width + GAP;
        }
        int width = WIDTH + 2 * MARGIN;
        int pictureTop = MARGIN + above.height() + rows * ROW;
        int height = pictureTop + HEIGHT + below.height() + MARGIN;
        Node svg = new Scene(width, height).svg().set("role", "img");
        svg.children().clear();
        svg.add(Node.of("title").add(description))
                .add(Node.of("rect").set("width", width).set("height", height).set("fill", Ink.PAPER.light()))
                .add(legend.addAll(labels.svg().children()))
                .add(group(picture, MARGIN, pictureTop));
        if (above.height() > 0) {
            svg.add(group(above.svg(), MARGIN, MARGIN / 2));
        }
        return below.height() > 0 ? svg.add(group(below.svg(), MARGIN, pictureTop + HEIGHT)) : svg;
    }

    public static String file(Frame frame) {
        return Markup.write(svg(frame)) + "\n";
    }

    /** The parts of a scene's SVG, without its handles. */
    public static List<Node> marksAndWords(Node scene) {
        return scene.children().subList(0, 2);
    }

    private static Node group(Node scene, int x, int y) {
        return Node.of("g").set("transform", translation(x, y)).addAll(marksAndWords(scene));
    }

    private static String translation(int x, int y) {
        return "translate(" + x + " " + y + ")";
    }

    /** The inverse of {@link RichText#html}. */
    private static String markup(Node html) {
        StringBuilder markup = new StringBuilder();
        for (Node run : html.children()) {
            markup.append(
                    switch (run.tag()) {
                        case "i" -> "$" + run.words() + "$";
                        case "sub" -> "$_{" + run.words() + "}$";
                        case "sup" -> "$^{" + run.words() + "}$";
                        default -> RichText.literal(run.words());
                    });
        }
        return markup.toString();
    }
}
