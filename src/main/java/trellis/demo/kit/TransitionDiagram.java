package trellis.demo.kit;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.Handle;
import trellis.demo.parameter.DemoParameter;
import trellis.math.Angles;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/**
 * States as labelled discs, and every possible move as an arrow as thick as it is likely. It wants about 230×170 pixels.
 * Its marks are the terms {@code move.j.k} and {@code start.k}, with states from 0, in the ink of the state moved from.
 */
public final class TransitionDiagram {
    private static final double SMALLEST_RADIUS = 13;
    private static final double LOOP = 20;
    private static final double KEY = 18;
    private static final double PER_PIXEL = 0.01;

    private final DMatrixRMaj transition;
    private final int states;
    private double[] initial = {};
    private double[] belief = {};
    private @Nullable DemoParameter initialParameter;
    private @Nullable DemoParameter transitionParameter;
    private CategoryNames names = CategoryNames.FROM_ONE;
    private double radius = SMALLEST_RADIUS;
    private int digits = 2;
    private String prefix = "";
    private boolean inRow;
    private int lastMove = -1;

    public TransitionDiagram(DMatrixRMaj transition) {
        this.transition = transition;
        this.states = transition.numRows;
    }

    /** Where state k of a ring lies, anticlockwise from the right, so that other panels can agree with the diagram. */
    public static double angle(int k, int states) {
        return Math.PI * (0.5 + (1.0 - 2 * k) / states);
    }

    /** Writes π beside the states. With a parameter, its numbers can be dragged. */
    public TransitionDiagram starting(double[] probabilities, @Nullable DemoParameter parameter) {
        initial = probabilities;
        initialParameter = parameter;
        return this;
    }

    /** Lets the numbers on the arrows be dragged up and down. */
    public TransitionDiagram editing(DemoParameter parameter) {
        transitionParameter = parameter;
        return this;
    }

    /** Lays the states from left to right instead of round a ring. */
    public TransitionDiagram inRow(boolean row) {
        inRow = row;
        return this;
    }

    /** Rings each state by its probability now. */
    public TransitionDiagram believing(double[] probabilities) {
        belief = probabilities;
        return this;
    }

    public TransitionDiagram withStates(CategoryNames stateNames) {
        names = stateNames;
        return this;
    }

    /** Writes the four digits that a formula uses, as a quiz question needs. */
    public TransitionDiagram exact(boolean exact) {
        digits = exact ? 4 : 2;
        return this;
    }

    /** Picks out one move. */
    public TransitionDiagram moving(int from, int to) {
        lastMove = from * states + to;
        return this;
    }

    /** Starts its terms' names with this, to tell it from another diagram. */
    public TransitionDiagram named(String termPrefix) {
        prefix = termPrefix;
        return this;
    }

    public void draw(Scene scene, Box box, String title) {
        scene.pen(Ink.TEXT).textIfRoom(box.centreX(), box.top() + 9, title);
        Box inside = box.inset(0, title.isEmpty() ? 0 : 20, 0, 0);
        double wanted = names.areNumbers() ? 0 : names.widest(states, 14) / 2 + 6;
        double room = Math.min(inside.height() / (states > 2 ? 3.5 + states : 4), inside.width() / 8);
        boolean keyed = wanted > Math.max(SMALLEST_RADIUS, room);
        radius = keyed ? SMALLEST_RADIUS : Math.max(SMALLEST_RADIUS, wanted);
        inside = keyed ? key(scene, inside) : inside;
        double[] x = new double[states];
        double[] y = new double[states];
        place(inside, x, y);
        for (int k = 0; k < states; k++) {
            Pen pen = scene.pen(Ink.state(k));
            if (k < belief.length) {
                pen.tint(0.3).dot(x[k], y[k], radius + 7 * belief[k]);
            }
            pen.dot(x[k], y[k], radius)
                    .ink(Ink.PAPER)
                    .bold()
                    .textIfRoom(x[k], y[k], keyed ? "" + (k + 1) : names.get(k));
        }
        for (int k = 0; k < states; k++) {
            loop(scene, k, x[k], y[k], x[k] < inside.centreX() - 1 ? -1 : 1);
            if (k < initial.length && (initial[k] > 0 || !inRow)) {
                double side = !inRow && y[k] <= inside.centreY() ? -1 : 1;
                Pen pen = scene.pen(Ink.MUTED).term(prefix + "start." + k);
                number(scene, pen, x[k], y[k] + side * (radius + 11), "$π$ ", initial[k], initialParameter, k);
            }
        }
        for (int move = 0; move < states * states; move++) {
            if (move / states != move % states && transition.data[move] > 0) {
                arrow(scene, move / states, move % states, x, y, inside.height());
            }
        }
    }

    /** Names too wide for their discs stand beneath, by number. Gives the box that is left. */
    private Box key(Scene scene, Box box) {
        double wanted = Math.min(130, names.widest(states, 13) + 24);
        int across = Math.max(1, Math.min(states, (int) (box.width() / wanted)));
        int lines = (states + across - 1) / across;
        Box rest = box.inset(0, 0, 0, KEY * lines);
        for (int k = 0; k < states; k++) {
            scene.pen(Ink.state(k))
                    .size(13)
                    .textIfRoom(
                            box.centreX() + (k % across - (across - 1) / 2.0) * wanted,
                            rest.bottom() + (Math.floorDiv(k, across) + 0.5) * KEY,
                            (k + 1) + " " + names.within(k, wanted - 22, 13));
        }
        return rest;
    }

    private void place(Box box, double[] x, double[] y) {
        double top = Angles.sin(angle(0, states));
        double bottom = states % 2 == 1 ? -1 : -top;
        double widest = 1e-9;
        for (int k = 0; k < states; k++) {
            widest = Math.max(widest, Math.abs(Angles.cos(angle(k, states))));
        }
        double across = Math.min(box.width() / 2 - radius - LOOP - 28, 0.62 * box.height() + radius - SMALLEST_RADIUS);
        double height = Math.min(box.height() - 2 * (radius + 18), 2.2 * across);
        for (int k = 0; k < states; k++) {
            double down = states > 2 ? (top - Angles.sin(angle(k, states))) / (top - bottom) - 0.5 : 0;
            x[k] = inRow
                    ? box.left() + box.width() * (k + 0.5) / states
                    : box.centreX() + across * Angles.cos(angle(k, states)) / widest;
            y[k] = box.centreY() + (inRow ? 2 : down * height);
        }
    }

    /** A ring's loops point to the nearer side, and a row's point up. */
    private void loop(Scene scene, int k, double x, double y, double side) {
        double value = transition.unsafe_get(k, k);
        double dx = inRow ? 0 : side;
        double dy = inRow ? -1 : 0;
        double near = radius;
        double far = radius + 1.3 * LOOP;
        Pen pen = pen(scene, k, k);
        if (value > 0) {
            double endX = x + (near + 5) * dx - 9 * dy;
            double endY = y + (near + 5) * dy + 9 * dx;
            pen.stroke(new Outline()
                    .moveTo(x + near * dx + 6 * dy, y + near * dy - 6 * dx)
                    .curveTo(
                            x + far * dx + 22 * dy,
                            y + far * dy - 22 * dx,
                            x + far * dx - 20 * dy,
                            y + far * dy + 20 * dx,
                            endX,
                            endY));
            pen.width(0)
                    .fill(new Outline()
                            .arrowhead(endX - 6 * dx + 3 * dy, endY - 6 * dy - 3 * dx, dy / 2 - dx, -dy - dx / 2, 9));
        }
        double reach = radius + LOOP + (inRow ? 9 : 15);
        number(scene, pen.opacity(1), x + reach * dx, y + reach * dy, "", value, transitionParameter, k * states + k);
    }

    private void arrow(Scene scene, int j, int k, double[] x, double[] y, double height) {
        double dx = x[k] - x[j];
        double dy = y[k] - y[j];
        double length = Math.max(1, Math.sqrt(dx * dx + dy * dy));
        boolean twoWay = transition.unsafe_get(k, j) > 0;
        double bend = inRow && Math.abs(k - j) > 1 ? -Math.min(height / 2 - 12, 17 * Math.abs(k - j)) : twoWay ? 11 : 0;
        Pen pen = pen(scene, j, k).arrow(x[j], y[j], x[k], y[k], radius + 3, bend);
        if (states <= 4 || !twoWay) {
            // Short of the middle, so that the numbers of opposite arrows miss each other.
            double along = twoWay ? 0.38 : 0.5;
            double out = 4 * along * (1 - along) * bend + (bend == 0 ? 11 : 0);
            double atX = x[j] + along * dx + out * dy / length;
            double atY = y[j] + along * dy - out * dx / length;
            if (bend != 0) {
                // A gap in the arrow, for its number.
                scene.pen(Ink.PAPER).ellipse(atX, atY, 240, 0, 64);
            }
            number(
                    scene,
                    pen.opacity(1),
                    atX,
                    atY,
                    "",
                    transition.unsafe_get(j, k),
                    transitionParameter,
                    j * states + k);
        }
    }

    private Pen pen(Scene scene, int j, int k) {
        return scene.pen(Ink.state(j))
                .term(prefix + "move." + j + "." + k)
                .width(0.7 + 2.6 * transition.unsafe_get(j, k))
                .opacity(lastMove < 0 || lastMove == j * states + k ? 1 : 0.45);
    }

    private void number(
            Scene scene,
            Pen pen,
            double x,
            double y,
            String name,
            double value,
            @Nullable DemoParameter edited,
            int cell) {
        pen.size(13)
                .halo()
                .textIfRoom(
                        x,
                        y,
                        name
                                + (digits == 2 && value < 0.01 && value > 0
                                        ? Numerals.fixed(value, 3)
                                        : Numerals.significant(value, digits)));
        if (edited != null) {
            String to = names.withNoun("state", cell % states);
            Handle.at(
                            scene,
                            x,
                            y,
                            name.isEmpty()
                                    ? "Move from " + names.withNoun("state", cell / states) + " to " + to
                                    : "Start in " + to)
                    .drags(edited, cell, value, 0, -PER_PIXEL)
                    .term(prefix + (name.isEmpty() ? "move." + cell / states + "." : "start.") + cell % states);
        }
    }
}
