package trellis.demo.parameter;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.plot.Node;

/**
 * Points that the reader drew in the unit square, y upward. In a link each coordinate is two base-32 digits, and a full
 * stop stands where the pen was lifted.
 */
public final class Track extends DemoParameter {
    private static final String DIGITS = "0123456789abcdefghijklmnopqrstuv";
    private static final int LARGEST = 32 * 32 - 1;
    private static final int POINT_LENGTH = 4;
    private static final char LIFT = '.';

    private final int mostPoints;
    private final boolean severalStrokes;

    /** One stroke, which each press starts again. */
    public Track(Name name, int mostPoints) {
        this(name, mostPoints, false);
    }

    private Track(Name name, int mostPoints, boolean severalStrokes, DemoParameter... sources) {
        super(name, "", sources);
        this.mostPoints = mostPoints;
        this.severalStrokes = severalStrokes;
    }

    /** A drawing to which each press adds a stroke. Changing any of the sources clears it. */
    public static Track ofStrokes(Name name, int mostPoints, DemoParameter... sources) {
        return new Track(name, mostPoints, true, sources);
    }

    /** A row of x and y for each point of every stroke; none until something is drawn. */
    public DMatrixRMaj get(Inputs inputs) {
        return points(withoutLifts(inputs.text(this)));
    }

    /** The points of each stroke in a track's text. */
    public static List<DMatrixRMaj> strokes(String text) {
        List<DMatrixRMaj> strokes = new ArrayList<>();
        for (String stroke : Strings.split(text, LIFT)) {
            strokes.add(points(stroke));
        }
        return strokes;
    }

    /** A track's text once the pen has come down at this point. */
    public String pressed(String text, double x, double y) {
        if (!severalStrokes || text.isEmpty()) {
            return extended("", x, y);
        }
        return isFull(text) ? text : extended(text + LIFT, x, y);
    }

    /** A track's text with one more point, unless it is full. */
    public String extended(String text, double x, double y) {
        return isFull(text) ? text : text + coordinate(x) + coordinate(y);
    }

    @Override
    public String type() {
        return "track";
    }

    @Override
    public String allowed() {
        return "up to " + mostPoints + " drawn points, each four characters from 0–9 and a–v"
                + (severalStrokes ? ", with a full stop between strokes" : "");
    }

    @Override
    public String accept(String text, Inputs inputs) {
        List<String> strokes = Strings.split(text, LIFT);
        String points = withoutLifts(text);
        boolean good = (severalStrokes || strokes.size() <= 1) && points.length() <= mostPoints * POINT_LENGTH;
        for (String stroke : strokes) {
            good &= !stroke.isEmpty() && stroke.length() % POINT_LENGTH == 0;
        }
        for (int i = 0; good && i < points.length(); i++) {
            good = DIGITS.indexOf(points.charAt(i)) >= 0;
        }
        if (!good) {
            throw refusal();
        }
        return text;
    }

    @Override
    public Node control(Inputs inputs) {
        return clearButton(inputs);
    }

    private boolean isFull(String text) {
        return withoutLifts(text).length() >= mostPoints * POINT_LENGTH;
    }

    private static String withoutLifts(String text) {
        return text.replace("" + LIFT, "");
    }

    private static DMatrixRMaj points(String text) {
        DMatrixRMaj points = new DMatrixRMaj(text.length() / POINT_LENGTH, 2);
        for (int i = 0; i < points.getNumElements(); i++) {
            int level = 32 * DIGITS.indexOf(text.charAt(2 * i)) + DIGITS.indexOf(text.charAt(2 * i + 1));
            points.data[i] = level / (double) LARGEST;
        }
        return points;
    }

    private static String coordinate(double value) {
        int level = (int) (Math.max(0, Math.min(1, value)) * LARGEST + 0.5);
        return "" + DIGITS.charAt(level / 32) + DIGITS.charAt(level % 32);
    }
}
