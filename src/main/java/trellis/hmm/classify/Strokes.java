package trellis.hmm.classify;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.math.Angles;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Portable;
import trellis.math.Rng;

/** Pen strokes as sequences of compass directions (Figure 13.11). A stroke has a row of x and y for each point, y upward. */
public final class Strokes {
    /** Symbol i points i sixteenths of a turn anticlockwise from the right. */
    public static final int DIRECTIONS = 16;

    /** A stroke is cut into this many pieces of equal length, so that neither its size nor its speed matters. */
    public static final int PIECES = 32;

    public static final int DIGITS = 10;

    /** For each digit, control points on a 10×10 grid, x then y. A repeated point is a corner. */
    private static final String[] TEMPLATES = {
        "5929152070857959",
        "595550",
        "1739798643101080",
        "18498875454584814011",
        "3914147474787870",
        "892929252566836011",
        "7938142070836524",
        "19898930",
        "78592826737150212377",
        "8859282565888870"
    };

    private Strokes() {}

    /** A digit in one stroke, roughly within the unit square: its template with the points jogged, then slanted and squeezed. */
    public static DMatrixRMaj digit(int digit, double distortion, Rng rng) {
        Checks.range("digit", digit, 0, DIGITS - 1);
        Checks.range("distortion", distortion, 0, 10);
        String template = TEMPLATES[digit];
        double slant = 0.15 * distortion * rng.gaussian();
        double tilt = 0.1 * distortion * rng.gaussian();
        double width = Portable.exp(0.2 * distortion * rng.gaussian());
        DMatrixRMaj points = new DMatrixRMaj(template.length() / 2, 2);
        for (int i = 0; i < template.length(); i += 2) {
            boolean corner = i > 0 && template.startsWith(template.substring(i, i + 2), i - 2);
            double x = (template.charAt(i) - '0' - 4.5 + 0.5 * distortion * rng.gaussian()) / 9;
            double y = (template.charAt(i + 1) - '0' - 4.5 + 0.5 * distortion * rng.gaussian()) / 9;
            points.data[i] = corner ? points.data[i - 2] : 0.5 + width * x + slant * y;
            points.data[i + 1] = corner ? points.data[i - 1] : 0.5 + y + tilt * x;
        }
        return rounded(rounded(rounded(points)));
    }

    /** The distance from the start of a stroke to each of its points. */
    public static double[] distances(DMatrixRMaj points) {
        double[] p = points.data;
        double[] along = new double[points.numRows];
        for (int i = 1; i < along.length; i++) {
            double dx = p[2 * i] - p[2 * i - 2];
            double dy = p[2 * i + 1] - p[2 * i - 1];
            along[i] = along[i - 1] + Math.sqrt(dx * dx + dy * dy);
        }
        return along;
    }

    /** The ends of the pieces: points equally spaced along a stroke. */
    public static DMatrixRMaj resampled(DMatrixRMaj points) {
        Checks.observations("points", points, 2);
        Checks.finite("points", points);
        double[] p = points.data;
        double[] along = distances(points);
        double length = along[along.length - 1];
        if (!(length > 0 && length < Double.MAX_VALUE)) {
            throw new InvalidInput("points", "must make a stroke whose length is finite and above 0");
        }
        DMatrixRMaj even = new DMatrixRMaj(PIECES + 1, 2);
        for (int n = 0, i = 1; n <= PIECES; n++) {
            double target = length * (n / (double) PIECES);
            while (along[i] < target || along[i] == 0) {
                i++;
            }
            double back = (along[i] - target) / (along[i] - along[i - 1]);
            for (int d = 0; d < 2; d++) {
                even.unsafe_set(n, d, p[2 * i + d] + back * (p[2 * i - 2 + d] - p[2 * i + d]));
            }
        }
        return even;
    }

    /** The direction of each piece of a stroke. */
    public static DMatrixRMaj directions(DMatrixRMaj points) {
        double[] p = resampled(points).data;
        DMatrixRMaj symbols = new DMatrixRMaj(PIECES, 1);
        for (int n = 0; n < PIECES; n++) {
            double turns = Angles.atan2(p[2 * n + 3] - p[2 * n + 1], p[2 * n + 2] - p[2 * n]) / (2 * Math.PI);
            symbols.data[n] = ((int) Portable.round(turns * DIRECTIONS) + DIRECTIONS) % DIRECTIONS;
        }
        return symbols;
    }

    /** The stroke from the origin that takes a unit step in each of these directions. */
    public static DMatrixRMaj trace(DMatrixRMaj directions) {
        DMatrixRMaj points = new DMatrixRMaj(directions.numRows + 1, 2);
        for (int n = 0; n < directions.numRows; n++) {
            double angle = directions.data[n] * 2 * Math.PI / DIRECTIONS;
            points.data[2 * n + 2] = points.data[2 * n] + Angles.cos(angle);
            points.data[2 * n + 3] = points.data[2 * n + 1] + Angles.sin(angle);
        }
        return points;
    }

    /** The points of these strokes in turn. */
    public static DMatrixRMaj joined(List<DMatrixRMaj> strokes) {
        return Sequences.of(strokes).rows();
    }

    /** The same stroke drawn from its other end. */
    public static DMatrixRMaj reversed(DMatrixRMaj points) {
        int[] order = new int[points.numRows];
        Arrays.setAll(order, i -> order.length - 1 - i);
        return StateTables.reorder(points, order);
    }

    /** A left-to-right start with jump limit Δ = 1, whose states share each stroke's pieces out equally. */
    public static Hmm start(int states, Sequences strokes) {
        Checks.range("states", states, 1, PIECES / 2.0);
        DMatrixRMaj moves = new DMatrixRMaj(states, states);
        double onward = states / (double) PIECES;
        for (int k = 0; k < states - 1; k++) {
            moves.unsafe_set(k, k, 1 - onward);
            moves.unsafe_set(k, k + 1, onward);
        }
        moves.unsafe_set(states - 1, states - 1, 1);
        DMatrixRMaj counts = new DMatrixRMaj(states, DIRECTIONS);
        Arrays.fill(counts.data, 1);
        for (int n = 0; n < strokes.rows().numRows; n++) {
            counts.add(n % PIECES * states / PIECES, (int) strokes.rows().data[n], 1);
        }
        double[] initial = new double[states];
        initial[0] = 1;
        return new Hmm(initial, moves, new Categorical(StateTables.normalise(counts)));
    }

    /** Chaikin's corner cutting, which keeps both ends. */
    private static DMatrixRMaj rounded(DMatrixRMaj points) {
        DMatrixRMaj cut = new DMatrixRMaj(2 * points.numRows, 2);
        for (int i = 0; i < cut.numRows; i++) {
            int neighbour = Math.max(0, Math.min(points.numRows - 1, i / 2 + 2 * (i % 2) - 1));
            for (int d = 0; d < 2; d++) {
                cut.unsafe_set(i, d, 0.75 * points.unsafe_get(i / 2, d) + 0.25 * points.unsafe_get(neighbour, d));
            }
        }
        return cut;
    }
}
