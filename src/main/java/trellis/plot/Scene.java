package trellis.plot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One picture of a given size. It remembers the layers that were drawn, for the legend, and where text stands. */
public final class Scene {
    /** Something to point at. Only a live page has these, so their markup is made on demand. */
    public interface Target {
        /**
         * Its element.
         *
         * @param fleeting the pointer is holding something, so nothing else can be pressed
         * @param beneath the targets that it would cover; none if fleeting
         */
        Node markup(boolean fleeting, List<Target> beneath);

        /** Where its knob is, if it has one. */
        default @Nullable Box knobBox() {
            return null;
        }

        /** Adds all that can be seen of it while no pointer is near. */
        default void addKnob(Node parent) {}

        /** Whether a finger can drag it only after tapping it. */
        default boolean needsTap() {
            return false;
        }
    }

    /** Where text stands, newest first. Each label is held against all, and a chain is quickest to walk. */
    private record Taken(Box box, @Nullable Taken before) {}

    /** A layer's place in the legend, chained to the next. */
    private static final class Listing {
        final Layer layer;
        final boolean on;
        boolean drawn;

        @Nullable
        Listing next;

        Listing(Layer layer, boolean on) {
            this.layer = layer;
            this.on = on;
        }
    }

    public static final String FONTS = "'Trellis Text','Trellis Math','STIX Two Text','Times New Roman',serif";

    /** The room left of a plot for its tick labels. It is the same for all, so that stacked plots line up. */
    public static final double GUTTER = 48;

    /** The room above a plot for its label. */
    public static final double HEAD = 22;

    /** The room under a plot for one line of tick labels. */
    public static final double FOOT = 20;

    final Node marks = Node.of("g").set("stroke-linecap", "round").set("stroke-linejoin", "round");
    final Node words = Node.of("g").set("fill", "currentColor").set("stroke-linejoin", "round");

    final Labels labels = new Labels(this);
    MarkCache cache = MarkCache.NONE;

    public final TermPoints termPoints = new TermPoints();

    private final Box box;
    private final List<String> hidden;
    private final List<Target> targets = new ArrayList<>();
    private int plots;
    private @Nullable Listing firstListing;
    private @Nullable Taken taken;
    private boolean fleeting;
    private boolean hasHandles = true;

    public Scene(double width, double height) {
        this(width, height, new ArrayList<>());
    }

    public Scene(double width, double height, List<String> hiddenLayers) {
        this.box = new Box(0, 0, width, height);
        this.hidden = hiddenLayers;
    }

    /** Shares with earlier pictures the marks that have not changed. */
    public Scene reusing(MarkCache earlier) {
        cache = earlier;
        return this;
    }

    public Box box() {
        return box;
    }

    /** Too narrow for panels side by side, as on a phone. */
    public boolean isNarrow() {
        return box.width() < 560;
    }

    /** Too low for more than the main panel and a strip, as in a small embed. */
    public boolean isLow() {
        return box.height() < 280;
    }

    /** Draws in pixels. */
    public Pen pen(Ink ink) {
        return new Pen(this, marks, Scale.PIXELS, Scale.PIXELS, box, ink);
    }

    public Pen pen(Layer layer) {
        return pen(layer.ink()).on(layer);
    }

    /** Axes in the given box, which also holds their ticks and labels. The y label stands above, as a title. */
    public Plot plot(Box where, Axis x, Axis y) {
        return new Plot(this, Axes.inside(where, x, y), x, y);
    }

    /** A plot with equal scales: one of the ranges is widened to fill the box. */
    public Plot plane(Box where, Axis x, Axis y) {
        Box area = Axes.inside(where, x, y);
        double unit = Math.max((x.max - x.min) / area.width(), (y.max - y.min) / area.height());
        return new Plot(this, area, widened(x, unit * area.width()), widened(y, unit * area.height()));
    }

    /** A thin strip along x, named in the gutter, in which y runs from 0 to 1. */
    public Plot lane(Box where, Axis x, String name) {
        Plot lane = plot(where, x, Axis.linear("", 0, 1).bare(""));
        pen(Ink.TEXT)
                .size(Axes.TICK_SIZE)
                .end()
                .text(lane.area().left() - 3, lane.area().centreY(), name);
        return lane;
    }

    /** Puts a layer for which the picture has room in the legend, and says whether it is to be drawn. */
    public boolean shows(Layer layer) {
        Listing listing = listing(layer);
        listing.drawn = true;
        return listing.on;
    }

    /** Whether the reader has left a layer on. Asking does not put it in the legend. */
    public boolean isOn(Layer layer) {
        return keeps(layer.id());
    }

    /** Whether the link leaves in a part of the figure. */
    public boolean keeps(String part) {
        return !hidden.contains(part);
    }

    /** On screen a legend is also a row of switches. On paper it is only a key to the marks that are drawn. */
    public boolean prints(Layer layer) {
        return layer.keyed() && isOn(layer);
    }

    /** Sets the legend's order, whatever is drawn first. A layer that is never drawn stays out of it. */
    public void list(Layer... inOrder) {
        for (Layer layer : inOrder) {
            listing(layer);
        }
    }

    /** The legend's entries. */
    public List<Layer> layers() {
        List<Layer> layers = new ArrayList<>();
        for (Listing at = firstListing; at != null; at = at.next) {
            if (at.drawn) {
                layers.add(at.layer);
            }
        }
        return layers;
    }

    /** Keeps movable labels off this part of the picture. */
    public void reserve(Box part) {
        taken = new Taken(part, taken);
    }

    /** Says that the pointer is holding something, so nothing else can be pressed while this picture is shown. */
    public Scene fleeting(boolean held) {
        fleeting = held;
        return this;
    }

    public boolean isFleeting() {
        return fleeting;
    }

    /** Says that what the pointer is holding lies outside the picture. Of its targets only the knobs are then drawn. */
    public void dropHandles() {
        hasHandles = false;
    }

    /** If not, a handle that has no knob need not be made. */
    public boolean hasHandles() {
        return hasHandles;
    }

    /** Adds something to point at, above all marks. */
    public void target(Target target) {
        targets.add(target);
    }

    /** Adds something to point at under the other targets. */
    public void backdrop(Target target) {
        targets.add(0, target);
    }

    /** Whether a finger can drag some target only after tapping it. */
    public boolean needsTap() {
        for (int i = 0; i < targets.size(); i++) {
            if (targets.get(i).needsTap()) {
                return true;
            }
        }
        return false;
    }

    /** The picture alone, which needs no style sheet. */
    public Node svg() {
        for (int i = 0; i < targets.size(); i++) {
            Box knob = targets.get(i).knobBox();
            if (knob != null) {
                reserve(knob);
            }
        }
        labels.place();
        return Node.of("svg")
                .set("xmlns", "http://www.w3.org/2000/svg")
                .set("viewBox", "0 0 " + Outline.pixels(box.width()) + " " + Outline.pixels(box.height()))
                .pixels("width", box.width())
                .pixels("height", box.height())
                .set("font-family", FONTS)
                .add(marks)
                .add(words);
    }

    /** The picture with its handles. */
    public Node interactiveSvg() {
        Node handles = Node.of("g", "targets").append("fill", "none");
        List<Target> beneath = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            Target target = targets.get(i);
            if (hasHandles) {
                handles.add(target.markup(fleeting, beneath));
            } else {
                target.addKnob(handles);
            }
            if (!fleeting) {
                beneath.add(target);
            }
        }
        return svg().add(handles);
    }

    /** The frame of the next plot. */
    Axes axes(Box area, Scale x, Scale y) {
        return cache.axes(plots++, area, x, y);
    }

    boolean isFree(Box part) {
        for (Taken at = taken; at != null; at = at.before) {
            if (at.box.overlaps(part)) {
                return false;
            }
        }
        return true;
    }

    /** The first layer with an id stands for all that have it. */
    @SuppressWarnings("ReferenceEquality") // nearly every layer is a constant, and is found quickest that way
    private Listing listing(Layer layer) {
        Listing last = null;
        for (Listing at = firstListing; at != null; at = at.next) {
            if (at.layer == layer) {
                return at;
            }
        }
        for (Listing at = firstListing; at != null; at = at.next) {
            if (at.layer.id().equals(layer.id())) {
                return at;
            }
            last = at;
        }
        Listing added = new Listing(layer, isOn(layer));
        if (last == null) {
            firstListing = added;
        } else {
            last.next = added;
        }
        return added;
    }

    private static Axis widened(Axis axis, double length) {
        double middle = (axis.min + axis.max) / 2;
        return axis.spanning(middle - length / 2, middle + length / 2);
    }
}
