package trellis.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Where a scene's plots mark the terms of its formulas, and which such points it withholds. A quiz withholds its
 * answer's, so that no line runs to it and no other mark is centred on it.
 */
public final class TermPoints {
    /** In pixels: enough for rounding, and too little for chance. */
    private static final double NEAR = 1e-6;

    private record Point(String term, double x, double y) {}

    private final List<Point> marked = new ArrayList<>();
    private final List<Point> withheld = new ArrayList<>();

    TermPoints() {}

    /** Withholds the points at which an earlier drawing of the same picture marked these terms. Says if there are any. */
    public boolean withhold(TermPoints earlier, Predicate<String> terms) {
        for (Point point : earlier.marked) {
            if (terms.test(point.term)) {
                withheld.add(point);
            }
        }
        return !withheld.isEmpty();
    }

    void mark(String term, Scale x, Scale y, double atX, double atY) {
        // Outside a plot, a position is no value.
        if (!term.isEmpty() && x != Scale.PIXELS) {
            marked.add(new Point(term, x.pixel(atX), y.pixel(atY)));
        }
    }

    boolean withholds(Scale x, Scale y, double atX, double atY) {
        return withholds(x, y, atX, atY, atY);
    }

    /** {@code lows}, with a gap wherever the stretch up to {@code highs} holds a withheld point. */
    double[] withGaps(Scale x, Scale y, double[] xs, double[] lows, double[] highs) {
        if (withheld.isEmpty()) {
            return lows;
        }
        double[] gapped = lows.clone();
        for (int i = 0; i < Math.min(xs.length, Math.min(lows.length, highs.length)); i++) {
            gapped[i] = withholds(x, y, xs[i], lows[i], highs[i]) ? Double.NaN : lows[i];
        }
        return gapped;
    }

    private boolean withholds(Scale x, Scale y, double atX, double low, double high) {
        for (int i = 0; i < withheld.size(); i++) {
            Point point = withheld.get(i);
            if (Math.abs(point.x - x.pixel(atX)) < NEAR
                    && point.y > Math.min(y.pixel(low), y.pixel(high)) - NEAR
                    && point.y < Math.max(y.pixel(low), y.pixel(high)) + NEAR) {
                return true;
            }
        }
        return false;
    }
}
