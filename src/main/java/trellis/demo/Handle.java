package trellis.demo;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trellis.demo.parameter.DemoParameter;
import trellis.math.Decimals;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Node;
import trellis.plot.Outline;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/**
 * A part of the picture to drag or press. It only declares what it changes, so the page needs no code for any one demo
 * and the same handle answers to mouse, touch and arrow keys.
 */
public final class Handle implements Scene.Target {
    private static final double REACH = 13;
    private static final double KNOB = 4;

    /** Centres nearer than this cannot be told apart by pointing. */
    private static final double SAME_PLACE = 1.5;

    /** The share of the space between them that a main handle takes from one of many. */
    private static final double MAIN_SHARE = 0.7;

    /** A drag changes one cell of a parameter. {@code otherVariance} is NaN unless a deviation is dragged. */
    private record Binding(
            DemoParameter parameter,
            int cell,
            double value,
            double perRight,
            double perDown,
            double otherVariance,
            @Nullable Binding before) {
        /** With those before it. */
        String text(String limits) {
            return (before == null ? "" : before.text(limits) + ";") + parameter.name() + "," + cell + ","
                    + numbers(value, perRight) + "," + Decimals.plain(perDown) + "," + limits
                    + (Double.isNaN(otherVariance) ? "" : "," + Decimals.plain(otherVariance));
        }
    }

    /** It keeps a handle's place, so that the one with the focus stays the same element. */
    private static final Node LEFT_OUT = Node.text("");

    /** During a drag it stands for a surface that scrubs, so that the element under a finger stays on the page. */
    private static final Node NO_PATH = Node.of("path");

    /** What stands for an unbuilt handle that is one of many, and can be dragged. */
    private static final Scene.Target UNBUILT = new Scene.Target() {
        @Override
        public Node markup(boolean fleeting, List<Scene.Target> beneath) {
            return LEFT_OUT;
        }

        @Override
        public boolean needsTap() {
            return true;
        }
    };

    private final Node node = Node.of("g", "handle");
    private final Box box;
    private final boolean round;
    private final String label;
    private @Nullable Ink knob;
    private boolean pointerOnly;

    private @Nullable Binding bindings;

    /** Where a drag stops, if anywhere. */
    private @Nullable Box bounds;

    private Handle(Scene scene, boolean visible, Box box, boolean round, String label) {
        this.box = box;
        this.round = round;
        this.label = label;
        if (visible) {
            scene.target(this);
        }
    }

    /** A round handle at a point of a plot; there is none if the point lies outside it. A drag stops at its edge. */
    public static Handle at(Plot plot, double x, double y, String label) {
        double px = plot.x().pixel(x);
        double py = plot.y().pixel(y);
        Handle handle = round(plot.scene(), isInside(plot, px, py), px, py, label);
        handle.bounds = plot.area();
        return handle;
    }

    /**
     * During a drag, keeps the place of a {@link #pointerOnly} handle that would drag this point, and says that it need
     * not be built.
     */
    public static boolean skips(Plot plot, double x, double y) {
        Scene scene = plot.scene();
        if (scene.isFleeting() && isInside(plot, plot.x().pixel(x), plot.y().pixel(y))) {
            scene.target(UNBUILT);
        }
        return scene.isFleeting();
    }

    private static boolean isInside(Plot plot, double px, double py) {
        Box area = plot.area();
        return px >= area.left() - 4 && px <= area.right() + 4 && py >= area.top() - 4 && py <= area.bottom() + 4;
    }

    /** A round handle at a pixel. */
    public static Handle at(Scene scene, double x, double y, String label) {
        return round(scene, true, x, y, label);
    }

    public static Handle over(Scene scene, Box box, String label) {
        return new Handle(scene, true, box, false, label);
    }

    /** Lets a press or a drag along a plot choose the step, where step n lies at the value n. */
    public static void scrub(Plot plot) {
        scrub(
                plot.scene(),
                plot.area(),
                () -> numbers(plot.x().value(0), 1 / plot.x().perUnit()));
    }

    /** The same along a bar whose ends are these steps, which a drag does not pass. */
    public static void scrub(Scene scene, Box bar, int left, int right) {
        double perPixel = (right - left) / bar.width();
        String ends = Math.min(left, right) + "," + Math.max(left, right);
        scrub(scene, bar, () -> numbers(left - perPixel * bar.left(), perPixel) + "," + ends);
    }

    private static void scrub(Scene scene, Box area, Supplier<String> scale) {
        scene.backdrop((fleeting, beneath) -> fleeting
                ? NO_PATH
                : Node.of("path", "scrub").set("d", outline(area).data()).set("data-scrub", scale.get()));
    }

    /** Dragging changes one cell of a parameter from its present value, at these rates for a pixel right and down. */
    public Handle drags(DemoParameter parameter, int cell, double value, double perPixelRight, double perPixelDown) {
        bindings = new Binding(parameter, cell, value, perPixelRight, perPixelDown, Double.NaN, bindings);
        return this;
    }

    /** The cell follows the handle along the plot's x axis. */
    public Handle dragsX(Plot plot, DemoParameter parameter, int cell, double value) {
        return drags(parameter, cell, value, 1 / plot.x().perUnit(), 0);
    }

    public Handle dragsY(Plot plot, DemoParameter parameter, int cell, double value) {
        return drags(parameter, cell, value, 0, 1 / plot.y().perUnit());
    }

    /** The handle stands one deviation right of a mean. The parameter, now at this value, is all or part of the variance. */
    public Handle dragsVariance(Plot plot, DemoParameter part, double value, double deviation) {
        bindings = new Binding(part, 0, deviation, 1 / plot.x().perUnit(), 0, deviation * deviation - value, bindings);
        return this;
    }

    /** What a click, a tap or Enter does. */
    public Handle press(Change change) {
        node.set("data-press", change.pairs());
        return this;
    }

    /** For a handle that is an on-off switch. */
    public Handle pressed(boolean on) {
        node.set("aria-pressed", on);
        return this;
    }

    /** A double click, a double tap or Delete makes this row of the edits missing, or brings it back. */
    public Handle removes(DemoParameter edits, int row) {
        node.set("data-remove", edits.name() + "," + row);
        return this;
    }

    /** Pointing at the handle lights this term, as pointing at the mark under it would. */
    public Handle term(String name) {
        node.set("data-term", name);
        return this;
    }

    /** Draws a small ring, for a handle with no mark of its own. */
    public Handle knob(Ink ink) {
        knob = ink;
        return this;
    }

    /**
     * For one of many, such as every observation but the current one: Tab skips it and a finger on it scrolls the page.
     * Give it a {@link #press} that makes it the current one.
     */
    public Handle pointerOnly() {
        pointerOnly = true;
        return this;
    }

    /** Makes this the surface on which a track is drawn: a point for each tick of a clock if timed, else each move. */
    public Handle records(DemoParameter track, boolean timed) {
        String frame = numbers(box.left(), box.bottom()) + "," + numbers(box.width(), -box.height());
        node.set("class", "handle surface")
                .set("data-track", track.name() + "," + frame)
                .flag("data-timed", timed);
        node.set("aria-roledescription", "drawing surface: arrow keys draw, Delete clears");
        return this;
    }

    @Override
    public boolean needsTap() {
        return pointerOnly && bindings != null;
    }

    @Override
    public Node markup(boolean fleeting, List<Scene.Target> beneath) {
        if (fleeting && pointerOnly && knob == null) {
            return LEFT_OUT;
        }
        Node handle = Node.of("g").setAll(node);
        if (bindings != null && !fleeting) {
            handle.set("data-drag", bindings.text(limits()));
        }
        if (pointerOnly) {
            handle.set("aria-hidden", true);
        } else {
            String name = RichText.plain(label);
            handle.set("role", "button").set("tabindex", 0).set("aria-label", name);
            handle.add(Node.of("title").add(name));
            if (bindings != null) {
                handle.set("aria-roledescription", "handle, moved by the arrow keys");
            }
        }
        HitArea area = fleeting ? null : leftBy(beneath);
        handle.add(Node.of("path", area == null ? "reach hit" : "reach")
                .set("d", (round ? ring(REACH) : outline(box)).data()));
        if (area != null) {
            handle.add(Node.of("path", "hit").set("d", area.outline().data()));
        }
        addKnob(handle);
        return handle;
    }

    @Override
    public @Nullable Box knobBox() {
        double x = box.centreX();
        double y = box.centreY();
        return knob == null ? null : new Box(x - KNOB, y - KNOB, x + KNOB, y + KNOB);
    }

    @Override
    public void addKnob(Node parent) {
        if (knob != null) {
            parent.add(Node.of("path", "knob " + knob.cssClass())
                    .set("d", ring(KNOB).data()));
        }
    }

    /** How many pixels it may be dragged left, right, up and down. */
    private String limits() {
        return bounds == null
                ? "9999,9999,9999,9999"
                : room(box.left() - bounds.left()) + "," + room(bounds.right() - box.left()) + ","
                        + room(box.top() - bounds.top()) + "," + room(bounds.bottom() - box.top());
    }

    /** What is left of its reach once each handle beneath has its own centre and surroundings; null if all is. */
    private @Nullable HitArea leftBy(List<Scene.Target> beneath) {
        HitArea area = null;
        for (int i = 0; i < beneath.size(); i++) {
            if (beneath.get(i) instanceof Handle other && crowds(other)) {
                area = area == null
                        ? new HitArea(round ? box.inset(-REACH, -REACH, -REACH, -REACH) : box, round)
                        : area;
                boolean yields = pointerOnly && !other.pointerOnly;
                if (distanceTo(other) >= SAME_PLACE) {
                    double share = pointerOnly == other.pointerOnly ? 0.5 : yields ? 1 - MAIN_SHARE : MAIN_SHARE;
                    area.cutTowards(other.box.centreX(), other.box.centreY(), share);
                } else if (yields) {
                    area.clear();
                }
            }
        }
        return area;
    }

    private boolean crowds(Handle other) {
        if (round) {
            return distanceTo(other) < (other.round ? 2 * REACH : REACH + SAME_PLACE);
        }
        double x = other.box.centreX();
        double y = other.box.centreY();
        return box.contains(new Box(x, y, x, y));
    }

    private double distanceTo(Handle other) {
        double dx = other.box.centreX() - box.centreX();
        double dy = other.box.centreY() - box.centreY();
        return Math.sqrt(dx * dx + dy * dy);
    }

    private Outline ring(double radius) {
        return new Outline().circle(box.centreX(), box.centreY(), radius);
    }

    private static Outline outline(Box box) {
        return new Outline().rect(box.left(), box.top(), box.right(), box.bottom());
    }

    private static Handle round(Scene scene, boolean visible, double x, double y, String label) {
        return new Handle(scene, visible, new Box(x, y, x, y), true, label);
    }

    private static int room(double pixels) {
        return Math.max(0, (int) pixels);
    }

    private static String numbers(double first, double second) {
        return Decimals.plain(first) + "," + Decimals.plain(second);
    }
}
