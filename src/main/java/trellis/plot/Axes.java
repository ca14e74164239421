package trellis.plot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.notation.Symbols;
import trellis.plot.text.RichText;

/** The frame of a plot: grid, ticks and labels. It can be drawn again in a later picture. */
final class Axes {
    static final double TICK_SIZE = 13;

    private static final double NAME_SIZE = 14;
    private static final double RIGHT_MARGIN = 8;
    private static final double LABEL_LINE = 17;

    /** A label, chained to the next. A tick's is left out where it would touch earlier text. */
    private static final class Label {
        final Box box;
        final Node text;
        final boolean isTick;

        @Nullable
        Label next;

        Label(Box box, Node text, boolean isTick) {
            this.box = box;
            this.text = text;
            this.isTick = isTick;
        }
    }

    private final Box area;
    private final Axis xAxis;
    private final Axis yAxis;
    private final Symbols symbols = Symbols.inUse();
    private final Outline baseline = new Outline();
    private final @Nullable Node gridMark;
    private final @Nullable Node baselineMark;
    private @Nullable Label firstLabel;
    private @Nullable Label lastLabel;

    Axes(Box area, Scale x, Scale y) {
        this.area = area;
        xAxis = x.axis;
        yAxis = y.axis;
        addNames();
        Outline grid = new Outline();
        addTicksBeside(y, grid);
        addTicksBelow(x, grid);
        gridMark = line(grid, Ink.RULE);
        baselineMark = line(baseline, Ink.MUTED);
    }

    /** What is left of a box for the data. */
    static Box inside(Box where, Axis x, Axis y) {
        double top = !y.label.isEmpty() ? Scene.HEAD : y.kind == Axis.Kind.BARE ? 0 : 7;
        double bottom = (x.kind == Axis.Kind.BARE ? 0 : Scene.FOOT) + (isLabelledBelow(x) ? LABEL_LINE : 0);
        Box area = where.inset(Scene.GUTTER, top, RIGHT_MARGIN, bottom);
        return new Box(
                area.left(),
                area.top(),
                Math.max(area.right(), area.left() + 1),
                Math.max(area.bottom(), area.top() + 1));
    }

    /** Whether a plot with these axes in this area has this very frame. */
    boolean serves(Box otherArea, Axis x, Axis y) {
        return area.contains(otherArea)
                && otherArea.contains(area)
                && xAxis.isSameAs(x)
                && yAxis.isSameAs(y)
                && symbols == Symbols.inUse();
    }

    void draw(Scene scene) {
        for (Label label = firstLabel; label != null; label = label.next) {
            if (!label.isTick || (scene.box().contains(label.box) && scene.isFree(label.box))) {
                scene.reserve(label.box);
                scene.words.add(label.text);
            }
        }
        if (gridMark != null) {
            scene.marks.add(gridMark);
        }
        if (baselineMark != null) {
            scene.labels.avoid(baseline);
            scene.marks.add(baselineMark);
        }
    }

    private void addNames() {
        Style start = text(Ink.TEXT, NAME_SIZE, 0);
        add(start, area.left(), area.top() - 13, yAxis.label, false);
        if (isLabelledBelow(xAxis)) {
            double ticks = xAxis.kind == Axis.Kind.BARE ? 0 : Scene.FOOT;
            add(text(Ink.TEXT, NAME_SIZE, 0.5), area.centreX(), area.bottom() + ticks + 7, xAxis.label, false);
        } else {
            add(text(Ink.TEXT, TICK_SIZE, 0), area.left() - Scene.GUTTER, area.bottom() + 12, xAxis.label, false);
        }
    }

    private void addTicksBeside(Scale y, Outline grid) {
        Style style = text(Ink.MUTED, TICK_SIZE, 0);
        for (Scale.Tick tick : y.ticks(area.height() > 200 ? 36 : area.height() > 70 ? 22 : 17)) {
            grid.moveTo(area.left(), tick.pixel()).lineTo(area.right(), tick.pixel());
            // A label too wide for the gutter runs on into the plot rather than off the picture.
            double left = area.left() - Math.min(Scene.GUTTER, 6 + RichText.width(tick.name(), TICK_SIZE));
            add(style, left, Math.min(tick.pixel(), area.bottom() - 4), tick.name(), true);
        }
    }

    private void addTicksBelow(Scale x, Outline grid) {
        Style style = text(Ink.MUTED, TICK_SIZE, 0.5);
        for (Scale.Tick tick : ticksAlong(x)) {
            baseline.moveTo(tick.pixel(), area.bottom()).lineTo(tick.pixel(), area.bottom() + 3);
            if (xAxis.kind == Axis.Kind.LINEAR || xAxis.kind == Axis.Kind.LOG) {
                grid.moveTo(tick.pixel(), area.top()).lineTo(tick.pixel(), area.bottom());
            }
            // The last label gives way to the left rather than run into the next panel. Hinting may widen it a little.
            double furthest = area.right() + RIGHT_MARGIN - RichText.width(tick.name(), TICK_SIZE) / 2;
            add(style, Math.min(tick.pixel(), furthest - 1.5), area.bottom() + 12, tick.name(), true);
        }
        if (xAxis.kind != Axis.Kind.BARE) {
            baseline.moveTo(area.left(), area.bottom()).lineTo(area.right(), area.bottom());
        }
    }

    private void add(Style style, double x, double y, String markup, boolean isTick) {
        if (markup.isEmpty() || !Double.isFinite(x + y)) {
            return;
        }
        Box box = style.textBox(x, y, markup);
        Label label = new Label(box, style.text(box, markup), isTick);
        if (lastLabel == null) {
            firstLabel = label;
        } else {
            lastLabel.next = label;
        }
        lastLabel = label;
    }

    private static Style text(Ink ink, double size, double anchor) {
        Style style = new Style(ink, Shape.CIRCLE);
        style.size = size;
        style.anchor = anchor;
        return style;
    }

    private static @Nullable Node line(Outline outline, Ink ink) {
        Style style = new Style(ink, Shape.CIRCLE);
        style.width = 0.8;
        return outline.isEmpty() ? null : MarkCache.NONE.path(outline, style, StyleAttributes.LINE);
    }

    /** As close as their widest label allows. */
    private static List<Scale.Tick> ticksAlong(Scale x) {
        double widest = 0;
        for (Scale.Tick tick : x.ticks(40)) {
            widest = Math.max(widest, RichText.width(tick.name(), TICK_SIZE));
        }
        return x.ticks(widest + (x.axis.kind == Axis.Kind.WHOLE ? 10 : 26));
    }

    private static boolean isLabelledBelow(Axis x) {
        boolean fitsGutter = x.kind == Axis.Kind.STEPS && RichText.width(x.label, TICK_SIZE) <= Scene.GUTTER - 7;
        return !x.label.isEmpty() && !fitsGutter;
    }
}
