package trellis.plot;

import java.util.ArrayList;
import java.util.List;

/** Labels that may stand on any side of their point. They are placed last, where they cover the fewest marks. */
final class Labels {
    /** Steps across and down, in order of preference: above, right, below, left, then the corners. */
    private static final int[] SIDES = {0, -1, 1, 0, 0, 1, -1, 0, 1, -1, -1, -1, 1, 1, -1, 1};

    private static final int CELL = 4;
    private static final int RINGS = 3;
    private static final double RING_SPACING = 9;

    /** In covered cells: what it costs to take the next side, and to stand a ring further off. */
    private static final double SIDE_COST = 0.25;

    private static final double RING_COST = 4;

    record Label(double x, double y, String markup, Style style, Box bounds) {}

    private final Scene scene;
    private final List<Label> waiting = new ArrayList<>();
    private final List<Outline> marks = new ArrayList<>();
    private boolean[] covered = new boolean[0];
    private int across;

    // In tenths of a pixel: the box outside which no label can stand.
    private double reachLeft;
    private double reachTop;
    private double reachRight;
    private double reachBottom;

    Labels(Scene scene) {
        this.scene = scene;
    }

    void add(Label label) {
        waiting.add(label);
    }

    void avoid(Outline mark) {
        marks.add(mark);
    }

    void place() {
        if (!waiting.isEmpty()) {
            across = (int) (scene.box().width() / CELL) + 1;
            covered = new boolean[across * ((int) (scene.box().height() / CELL) + 1)];
            findReach();
            for (Outline mark : marks) {
                cover(mark);
            }
        }
        for (Label label : waiting) {
            place(label);
        }
        waiting.clear();
    }

    private void findReach() {
        reachLeft = reachTop = Double.POSITIVE_INFINITY;
        reachRight = reachBottom = Double.NEGATIVE_INFINITY;
        double margin = RINGS * RING_SPACING + 2 * CELL;
        for (Label label : waiting) {
            Box size = label.style.textBox(0, 0, label.markup);
            if (Double.isFinite(label.x + label.y)) {
                reachLeft = Math.min(reachLeft, 10 * (label.x - size.width() - margin));
                reachTop = Math.min(reachTop, 10 * (label.y - size.height() - margin));
                reachRight = Math.max(reachRight, 10 * (label.x + size.width() + margin));
                reachBottom = Math.max(reachBottom, 10 * (label.y + size.height() + margin));
            }
        }
    }

    private void place(Label label) {
        Box size = label.style.textBox(0, 0, label.markup);
        Box best = null;
        double lowest = Double.POSITIVE_INFINITY;
        for (int ring = 0; ring < RINGS && lowest > ring * RING_COST; ring++) {
            for (int i = 0; i < SIDES.length && lowest > ring * RING_COST + SIDE_COST * i / 2; i += 2) {
                double gap = ring * RING_SPACING + (i < 8 ? 7 : 4);
                double left = label.x + SIDES[i] * (size.width() / 2 + gap) - size.width() / 2;
                double top = label.y + SIDES[i + 1] * (size.height() / 2 + gap) - size.height() / 2;
                Box box = new Box(left, top, left + size.width(), top + size.height());
                if (label.bounds.contains(box) && scene.box().contains(box) && scene.isFree(box)) {
                    double cost = coverage(box) + ring * RING_COST + SIDE_COST * i / 2;
                    best = cost < lowest ? box : best;
                    lowest = Math.min(cost, lowest);
                }
            }
        }
        if (best != null) {
            scene.reserve(best);
            label.style.halo = coverage(best) > 0;
            scene.words.add(scene.cache.text(best, label.markup, label.style));
        }
    }

    /** Curves count as straight, and a dot as its diameter. */
    private void cover(Outline mark) {
        Outline.Step to = null;
        for (Outline.Step step = mark.last(); step != null; step = step.before()) {
            if (step.command() == Outline.RING && step.before() != null) {
                cover(step.before(), step.before().x() + step.y(), step.before().y());
            } else if (step.ends()) {
                if (to != null) {
                    cover(step, to.x(), to.y());
                }
                to = step.command() == 'M' ? null : step;
            }
        }
    }

    /** In tenths of a pixel. */
    private void cover(Outline.Step from, int toX, int toY) {
        if ((toX < reachLeft && from.x() < reachLeft)
                || (toX > reachRight && from.x() > reachRight)
                || (toY < reachTop && from.y() < reachTop)
                || (toY > reachBottom && from.y() > reachBottom)) {
            return;
        }
        double dx = (toX - from.x()) / 10.0;
        double dy = (toY - from.y()) / 10.0;
        double steps = Math.min(500, (Math.abs(dx) + Math.abs(dy)) / CELL + 1);
        double width = scene.box().width();
        double height = scene.box().height();
        for (int step = 0; step <= steps; step++) {
            double x = toX / 10.0 - dx * step / steps;
            double y = toY / 10.0 - dy * step / steps;
            if (x >= 0 && y >= 0 && x < width && y < height) {
                int row = (int) (y / CELL);
                covered[row * across + (int) (x / CELL)] = true;
            }
        }
    }

    private int coverage(Box box) {
        int count = 0;
        int left = cell(box.left());
        int right = cell(box.right());
        int bottom = cell(box.bottom());
        for (int row = cell(box.top()); row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                count += covered[row * across + column] ? 1 : 0;
            }
        }
        return count;
    }

    private static int cell(double pixel) {
        return (int) (pixel / CELL);
    }
}
