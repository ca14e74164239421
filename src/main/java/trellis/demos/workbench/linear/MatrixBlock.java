package trellis.demos.workbench.linear;

import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** A matrix in brackets under its symbol, with the signs that stand before and after it in an equation. */
final class MatrixBlock {
    static final double SIZE = 13;
    static final double ROW = 16;

    /** The room above the entries for the symbol. */
    static final double HEAD = 18;

    private static final double GAP = 8;
    private static final double SIGN_SIZE = 16;

    private final String before;
    private final String symbol;
    private final Ink ink;
    private final String term;
    private final String[][] cells;
    private final String after;
    private final double[] widths;

    /** All text is markup. */
    MatrixBlock(String before, String symbol, Ink ink, String term, String[][] cells, String after) {
        this.before = before;
        this.symbol = symbol;
        this.ink = ink;
        this.term = term;
        this.cells = cells;
        this.after = after;
        widths = new double[cells[0].length];
        for (String[] row : cells) {
            for (int j = 0; j < row.length; j++) {
                widths[j] = Math.max(widths[j], RichText.width(row[j], SIZE) + GAP);
            }
        }
    }

    int rows() {
        return cells.length;
    }

    /** With this much space between it and its neighbours, and a share of that between its columns. */
    double width(double air) {
        return signWidth(before, air)
                + Math.max(bodyWidth(air), RichText.width(symbol, 14))
                + signWidth(after, air)
                + 4
                + air;
    }

    /** Draws from this left edge, with the symbol at the top and the entries centred on the middle. Returns the box of the entries. */
    Box draw(Scene scene, double left, double top, double middle, double air) {
        double centre = left + (signWidth(before, air) + width(air) - signWidth(after, air)) / 2;
        double height = ROW * cells.length;
        Box body = new Box(
                centre - bodyWidth(air) / 2, middle - height / 2, centre + bodyWidth(air) / 2, middle + height / 2);
        scene.pen(Ink.TEXT)
                .size(SIGN_SIZE)
                .text(left + signWidth(before, air) / 2, middle, before)
                .text(
                        left + width(air) - signWidth(after, air) / 2 - air / 2,
                        after.contains("^") ? body.top() + 5 : middle,
                        after);
        Pen pen = scene.pen(ink);
        pen.size(14).text(centre, top + HEAD / 2 - 1, symbol);
        pen.width(1).stroke(bracket(bracket(new Outline(), body, body.left(), 3), body, body.right(), -3));
        Pen numbers = pen.term(term).size(SIZE);
        double x = body.left() + 1;
        for (int j = 0; j < widths.length; x += widths[j++] + air / 2) {
            for (int i = 0; i < cells.length; i++) {
                numbers.text(x + widths[j] / 2 + air / 4, body.top() + ROW * (i + 0.5), cells[i][j]);
            }
        }
        return body;
    }

    private double bodyWidth(double air) {
        double width = 2 + widths.length * air / 2;
        for (double column : widths) {
            width += column;
        }
        return width;
    }

    private static double signWidth(String sign, double air) {
        return sign.isEmpty() ? 0 : RichText.width(sign, SIGN_SIZE) + 4 + air / 2;
    }

    private static Outline bracket(Outline outline, Box body, double x, double serif) {
        return outline.moveTo(x + serif, body.top())
                .lineTo(x, body.top())
                .lineTo(x, body.bottom())
                .lineTo(x + serif, body.bottom());
    }
}
