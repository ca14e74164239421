package trellis.homework.exercise;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.plot.Node;
import trellis.plot.Outline;
import trellis.plot.text.RichText;

/** An empty lattice to fill in: a cell for each state and step, and a line for each move that is possible. */
public final class BlankLattice {
    private static final int PAGE_WIDTH = 680;
    private static final int CELL_HEIGHT = 27;
    private static final int ROW = 34;
    private static final int HEAD = 20;
    private static final int TYPE_SIZE = 13;

    private BlankLattice() {}

    /** The names of the states and the headings of the steps are {@code RichText}. */
    public static Node of(List<String> states, List<String> steps, DMatrixRMaj transition) {
        double margin = 0;
        for (String state : states) {
            margin = Math.max(margin, RichText.width(state, TYPE_SIZE) + 14);
        }
        double column = Math.max(96, Math.min(140, (PAGE_WIDTH - margin) / (steps.size() - 0.3)));
        double cell = 0.7 * column;
        double width = margin + column * (steps.size() - 1) + cell + 1;
        int height = HEAD + ROW * (states.size() - 1) + CELL_HEIGHT + 1;
        Node svg = Node.of("svg", "lattice").set("role", "img").set("aria-label", "An empty lattice");
        svg.set("viewBox", "0 0 " + Outline.pixels(width) + " " + height).pixels("width", width);
        StringBuilder moves = new StringBuilder();
        for (int n = 0; n < steps.size(); n++) {
            double left = margin + n * column;
            svg.add(text(steps.get(n), left + cell / 2, HEAD - 7, "middle"));
            for (int k = 0; k < states.size(); k++) {
                Node box = Node.of("rect")
                        .pixels("x", left)
                        .set("y", HEAD + ROW * k)
                        .set("rx", 5);
                svg.add(box.pixels("width", cell).set("height", CELL_HEIGHT));
                for (int j = 0; j < states.size() && n > 0; j++) {
                    if (transition.get(j, k) > 0) {
                        moves.append("M" + Outline.pixels(left - column + cell) + " " + middle(j));
                        moves.append("L" + Outline.pixels(left) + " " + middle(k));
                    }
                }
            }
        }
        for (int k = 0; k < states.size(); k++) {
            svg.add(text(states.get(k), margin - 8, middle(k) + 4, "end"));
        }
        return svg.add(Node.of("path").set("d", moves.toString()));
    }

    private static int middle(int state) {
        return HEAD + ROW * state + CELL_HEIGHT / 2;
    }

    private static Node text(String markup, double x, double y, String anchor) {
        return RichText.svg(
                Node.of("text").pixels("x", x).pixels("y", y).set("text-anchor", anchor), markup, TYPE_SIZE);
    }
}
