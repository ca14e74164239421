package trellis.demo.session;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Cursor;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Edits;
import trellis.demo.parameter.Track;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Portable;
import trellis.plot.text.RichText;

/** Carries out what a {@link trellis.demo.Handle} declares. Positions are in the picture's pixels. */
public final class Gesture {
    /** How far an arrow key moves a pen, as a share of its surface. */
    private static final double PEN_STRIDE = 0.05;

    private final Session session;

    public Gesture(Session session) {
        this.session = session;
    }

    /** Moves a handle this far from where it was when it declared these bindings, or to the edge of its plot. */
    public void drag(String bindings, double right, double down) {
        for (String binding : Strings.split(bindings, ';')) {
            List<String> parts = Strings.split(binding, ',');
            double perRight = number(parts, 3);
            double perDown = number(parts, 4);
            // No finer than a pixel can tell, which keeps links short.
            double unit = Portable.power(10, Decimals.exponent(Math.abs(perRight) + Math.abs(perDown) + 1e-12, 3));
            double across = Math.max(-number(parts, 5), Math.min(number(parts, 6), right));
            double along = Math.max(-number(parts, 7), Math.min(number(parts, 8), down));
            double value = Portable.round((number(parts, 2) + across * perRight + along * perDown) / unit) * unit;
            if (parts.size() > 9) {
                // A deviation was dragged, and the last part is the rest of its variance.
                value = Decimals.parse(Decimals.significant(Math.max(0, value) * value - number(parts, 9), 3));
            }
            DemoParameter parameter = parameter(parts);
            try {
                set(parameter, parameter.dragged(inputs(), (int) number(parts, 1), value));
            } catch (InvalidInput unanswered) {
                // The handle belongs to an earlier picture, left faded beside the reason that these inputs have none.
                return;
            }
        }
    }

    public void remove(String row) {
        List<String> parts = Strings.split(row, ',');
        if (parameter(parts) instanceof Edits edits) {
            set(edits, edits.toggled(inputs(), (int) number(parts, 1)));
        }
    }

    public void scrub(String scale, double x) {
        List<String> parts = Strings.split(scale, ',');
        double step = Portable.round(number(parts, 0) + x * number(parts, 1));
        if (parts.size() > 2) {
            step = Math.max(number(parts, 2), Math.min(number(parts, 3), step));
        }
        session.stepBy((int) step - session.step());
    }

    /** Adds a point to a track, or starts a stroke from it. */
    public void draw(String surface, double x, double y, boolean afresh) {
        List<String> parts = Strings.split(surface, ',');
        extend(parts, (x - number(parts, 1)) / number(parts, 3), (y - number(parts, 2)) / number(parts, 4), afresh);
    }

    /** Draws one stride on from the end of a track, or from the middle of an empty surface. */
    public void stride(String surface, int right, int down) {
        List<String> parts = Strings.split(surface, ',');
        if (parameter(parts) instanceof Track track) {
            if (track.get(inputs()).numRows == 0) {
                extend(parts, 0.5, 0.5, true);
            }
            DMatrixRMaj points = track.get(inputs());
            int last = points.getNumElements() - 2;
            extend(parts, points.data[last] + right * PEN_STRIDE, points.data[last + 1] - down * PEN_STRIDE, false);
        }
    }

    public void erase(String surface) {
        set(parameter(Strings.split(surface, ',')), "");
    }

    private void extend(List<String> surface, double x, double y, boolean afresh) {
        if (parameter(surface) instanceof Track track) {
            String text = inputs().text(track);
            set(track, afresh ? track.pressed(text, x, y) : track.extended(text, x, y));
            session.play(false);
            session.goTo(Cursor.LAST);
        }
    }

    private void set(DemoParameter parameter, String text) {
        try {
            session.set(parameter, text);
        } catch (InvalidInput full) {
            session.report(
                    RichText.plain(session.state().symbols().rewrite(parameter.label())) + " " + full.problem() + ".");
        }
    }

    private Inputs inputs() {
        return session.state().inputs();
    }

    private DemoParameter parameter(List<String> parts) {
        DemoParameter parameter = session.definition().parameter(parts.get(0));
        if (parameter == null) {
            throw new IllegalArgumentException("A handle names the undeclared parameter " + parts.get(0));
        }
        return parameter;
    }

    private static double number(List<String> parts, int index) {
        return Decimals.parse(parts.get(index));
    }
}
