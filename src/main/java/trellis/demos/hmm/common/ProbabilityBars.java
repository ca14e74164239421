package trellis.demos.hmm.common;

import java.util.Arrays;
import trellis.demo.View;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** A small table with a row for each state, whose numbers are also bars. */
public final class ProbabilityBars {
    private static final double HEADING = 24;

    private ProbabilityBars() {}

    /** Writes the title and the states' names, and gives the columns' boxes. */
    public static Box[] columns(Scene scene, Box box, String title, int count, NamedHmm model) {
        int states = model.stateCount();
        double gutter = model.states().areNumbers()
                ? 30
                : Math.min(0.36 * box.width(), model.states().widest(states, 14) + 16);
        scene.pen(Ink.TEXT).text(box.centreX(), box.top() + 9, title);
        double top = box.top() + 24;
        Box table = new Box(
                box.left() + gutter, top, box.right() - 4, Math.min(box.bottom() - 4, top + HEADING + 38 * states));
        for (int k = 0; k < states; k++) {
            scene.pen(Ink.state(k))
                    .bold()
                    .size(textSize(table, states))
                    .end()
                    .textIfRoom(
                            table.left() - 7,
                            row(table, k, states).centreY(),
                            model.states().within(k, gutter - 14, textSize(table, states)));
        }
        double[] shares = new double[count];
        Arrays.fill(shares, 1);
        return table.columns(7, shares);
    }

    /** Bars are to the scale of 1, or of the largest value if that is more. Row k is the term {@code name.k}. */
    public static void draw(View view, Pen pen, Box column, String heading, String name, double[] values) {
        // A narrow column keeps only the symbol with which its heading ends.
        String shown =
                RichText.width(heading, 14) > column.width() + 4 ? heading.substring(heading.indexOf('$')) : heading;
        pen.ink(Ink.TEXT).textIfRoom(column.centreX(), column.top() + 10, shown);
        double full = 1;
        for (double value : values) {
            full = Math.max(full, Math.min(1e300, value));
        }
        for (int k = 0; k < values.length; k++) {
            Box row = row(column, k, values.length);
            Pen bar = pen.ink(Ink.state(k)).size(textSize(column, values.length));
            bar.tint(0.06).rect(row.left(), row.top(), row.right(), row.bottom());
            bar.term(name + "." + k)
                    .tint(0.32)
                    .rect(row.left(), row.top(), row.left() + row.width() * Math.min(1, values[k] / full), row.bottom())
                    .ink(Ink.TEXT)
                    .textIfRoom(
                            row.centreX(),
                            row.centreY(),
                            view.isAsking() ? Numerals.significant(values[k], 4) : brief(values[k]));
        }
    }

    private static double textSize(Box column, int states) {
        return (column.height() - HEADING) / states < 17 ? 12 : 14;
    }

    private static String brief(double value) {
        return value < 1e4 ? Numerals.fixed(value, value < 10 ? 3 : 1) : Numerals.significant(value, 1);
    }

    private static Box row(Box column, int k, int states) {
        double pitch = (column.height() - HEADING) / states;
        double top = column.top() + HEADING + k * pitch;
        return new Box(column.left(), top + 0.1 * pitch, column.right(), top + 0.9 * pitch);
    }
}
