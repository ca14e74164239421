package trellis.plot;

import org.ejml.data.DMatrixRMaj;
import trellis.plot.text.RichText;

/**
 * Draws marks in one style. A style method returns a changed copy and a drawing method returns the same pen. Positions
 * are in the plot's units, while widths, radii and text sizes are in pixels. A NaN position is left out.
 */
public final class Pen {
    private final Scene scene;
    private final Node parent;
    private final Scale x;
    private final Scale y;
    private final Box bounds;
    private final Style style;

    Pen(Scene scene, Node parent, Scale x, Scale y, Box bounds, Ink ink) {
        this(scene, parent, x, y, bounds, new Style(ink, Shape.CIRCLE));
    }

    private Pen(Scene scene, Node parent, Scale x, Scale y, Box bounds, Style style) {
        this.style = style;
        this.scene = scene;
        this.parent = parent;
        this.x = x;
        this.y = y;
        this.bounds = bounds;
    }

    public Pen ink(Ink ink) {
        Pen pen = copy();
        pen.style.ink = ink;
        return pen;
    }

    /** Draws nothing if the layer is hidden. */
    public Pen on(Layer layer) {
        if (scene.shows(layer)) {
            return this;
        }
        Pen pen = copy();
        pen.style.visible = false;
        return pen;
    }

    /** Whether it draws anything, so that marks need not be worked out for a hidden layer. */
    public boolean isVisible() {
        return style.visible;
    }

    /** The width of lines. Areas and dots have an edge only once this is set. */
    public Pen width(double pixels) {
        Pen pen = copy();
        pen.style.width = pixels;
        return pen;
    }

    public Pen dashed() {
        Pen pen = copy();
        pen.style.dashes = StyleAttributes.DASHED;
        return pen;
    }

    public Pen dotted() {
        Pen pen = copy();
        pen.style.dashes = StyleAttributes.DOTTED;
        return pen;
    }

    /** The opacity of the whole mark. */
    public Pen opacity(double opacity) {
        Pen pen = copy();
        pen.style.opacity = opacity;
        return pen;
    }

    /** The opacity of the inside of areas and dots. */
    public Pen tint(double opacity) {
        Pen pen = copy();
        pen.style.tint = opacity;
        return pen;
    }

    /** The opacity of lines and edges. For many marks it is quicker than {@link #opacity}, which gives each a layer. */
    public Pen edge(double opacity) {
        Pen pen = copy();
        pen.style.edge = opacity;
        return pen;
    }

    /** Areas and dots are paper inside, with an edge. */
    public Pen hollow() {
        Pen pen = copy();
        pen.style.hollow = true;
        return pen;
    }

    public Pen shape(Shape shape) {
        Pen pen = copy();
        pen.style.shape = shape;
        return pen;
    }

    /** Ties marks to the terms of this name in the formula: pointing at either lights both. */
    public Pen term(String name) {
        Pen pen = copy();
        pen.style.term = name;
        return pen;
    }

    /** Says where each of the dots was, so that in a lesson they glide from there when they appear. */
    public Pen from(double[] xs, double[] ys, double... radii) {
        Pen pen = copy();
        pen.style.origin = Traces.dots(x, y, bounds, xs, ys, radii, style.shape).data();
        return pen;
    }

    public Pen from(double atX, double atY, double radius) {
        return from(new double[] {atX}, new double[] {atY}, radius);
    }

    /** The size of text, which is never under 12 px. */
    public Pen size(double pixels) {
        Pen pen = copy();
        pen.style.size = Math.max(RichText.SMALLEST_SIZE, pixels);
        return pen;
    }

    public Pen bold() {
        Pen pen = copy();
        pen.style.bold = true;
        return pen;
    }

    /** Text starts at its position instead of being centred on it. */
    public Pen start() {
        Pen pen = copy();
        pen.style.anchor = 0;
        return pen;
    }

    /** Text ends at its position. */
    public Pen end() {
        Pen pen = copy();
        pen.style.anchor = 1;
        return pen;
    }

    /** Areas have a thin edge of paper, which tells neighbours apart without their colours. */
    public Pen seamed() {
        Pen pen = copy();
        pen.style.seamed = true;
        return pen;
    }

    /** Text has a rim of paper, to be read over other marks. */
    public Pen halo() {
        Pen pen = copy();
        pen.style.halo = true;
        return pen;
    }

    public Pen segment(double x1, double y1, double x2, double y2) {
        if (Double.isNaN(x.pixel(x1) + y.pixel(y1) + x.pixel(x2) + y.pixel(y2))
                || isWithheld(x1, y1)
                || isWithheld(x2, y2)) {
            return this;
        }
        return stroke(new Outline().moveTo(x.pixel(x1), y.pixel(y1)).lineTo(x.pixel(x2), y.pixel(y2)));
    }

    /** A line across the whole of a plot. */
    public Pen horizontal(double atY) {
        return segment(x.min(), atY, x.max(), atY);
    }

    /** A line up the whole of a plot. */
    public Pen vertical(double atX) {
        return segment(atX, y.min(), atX, y.max());
    }

    /** Joins as many points as the shorter array has, so a short {@code xs} draws only the steps so far. */
    public Pen line(double[] xs, double[] ys) {
        return style.visible ? stroke(Traces.line(x, y, xs, withGaps(xs, ys, ys))) : this;
    }

    /** The area between two curves over increasing {@code xs}. */
    public Pen band(double[] xs, double[] lows, double[] highs) {
        return style.visible ? fill(Traces.band(x, y, xs, withGaps(xs, lows, highs), highs)) : this;
    }

    public Pen polygon(double[] xs, double[] ys) {
        return fill(Traces.line(x, y, xs, ys).close());
    }

    public Pen rect(double x1, double y1, double x2, double y2) {
        return fill(new Outline().rect(x.pixel(x1), y.pixel(y1), x.pixel(x2), y.pixel(y2)));
    }

    public Pen dot(double atX, double atY, double radius) {
        scene.termPoints.mark(style.term, x, y, atX, atY);
        return dots(new double[] {atX}, new double[] {atY}, radius);
    }

    /** Dots with one radius for all, or one each. */
    public Pen dots(double[] xs, double[] ys, double... radii) {
        return dots(
                style.visible
                        ? Traces.dots(x, y, bounds, xs, withGaps(xs, ys, ys), radii, style.shape)
                        : new Outline());
    }

    /** The one-deviation contour of a Gaussian with this mean and covariance. */
    public Pen ellipse(double meanX, double meanY, double varianceX, double covariance, double varianceY) {
        scene.termPoints.mark(style.term, x, y, meanX, meanY);
        return !style.visible || isWithheld(meanX, meanY)
                ? this
                : fill(Traces.ellipse(x, y, meanX, meanY, varianceX, covariance, varianceY));
    }

    /** Shades cells by values from 0 to 1. The matrix's rows run along x and its columns along y, filling the ranges. */
    public Pen heat(DMatrixRMaj values, double x1, double y1, double x2, double y2) {
        if (style.visible) {
            Outline[] shades = Heatmap.shades(values, new Box(x.pixel(x1), y.pixel(y1), x.pixel(x2), y.pixel(y2)));
            for (int i = 0; i < shades.length; i++) {
                if (draws(shades[i])) {
                    Style shade = tint(style.tint * (i + 1) / shades.length).style;
                    parent.add(MarkCache.NONE
                            .path(shades[i], shade, StyleAttributes.AREA)
                            .set("shape-rendering", "crispEdges"));
                }
            }
        }
        return this;
    }

    public Pen arrow(double x1, double y1, double x2, double y2) {
        return arrow(x1, y1, x2, y2, 0, 0);
    }

    /** An arrow that stops {@code gap} pixels short of each end, and bows {@code bend} pixels to its left. */
    public Pen arrow(double x1, double y1, double x2, double y2, double gap, double bend) {
        Arrow arrow = new Arrow(x.pixel(x1), y.pixel(y1), x.pixel(x2), y.pixel(y2), gap, bend, style.lineWidth());
        stroke(arrow.shaft);
        return draws(arrow.head) ? add(arrow.head, StyleAttributes.SOLID) : this;
    }

    /** Draws along a path in pixels. */
    public Pen stroke(Outline outline) {
        return draws(outline) ? obstruct(outline).add(outline, StyleAttributes.LINE) : this;
    }

    /** Fills a path in pixels. */
    public Pen fill(Outline outline) {
        return draws(outline) ? (style.seamed ? obstruct(outline) : this).add(outline, StyleAttributes.AREA) : this;
    }

    /** {@link RichText} whose middle is level with the position. */
    public Pen text(double atX, double atY, String markup) {
        return write(style.textBox(x.pixel(atX), y.pixel(atY), markup), markup);
    }

    /** Text that is left out if it would touch earlier text or leave the picture. */
    public Pen textIfRoom(double atX, double atY, String markup) {
        Box box = style.textBox(x.pixel(atX), y.pixel(atY), markup);
        return scene.box().contains(box) && scene.isFree(box) ? write(box, markup) : this;
    }

    /** Names a point from the side where, once all is drawn, least is in the way. Left out if other text is all round. */
    public Pen label(double atX, double atY, String markup) {
        if (style.visible && !markup.isEmpty() && !isWithheld(atX, atY)) {
            scene.labels.add(new Labels.Label(x.pixel(atX), y.pixel(atY), markup, style.copy(), bounds));
        }
        return this;
    }

    private boolean isWithheld(double atX, double atY) {
        return scene.termPoints.withholds(x, y, atX, atY);
    }

    private double[] withGaps(double[] xs, double[] lows, double[] highs) {
        return scene.termPoints.withGaps(x, y, xs, lows, highs);
    }

    private Pen dots(Outline outline) {
        return obstruct(outline).fill(outline);
    }

    /** Labels keep off lines and dots, though not off grid lines and areas. */
    private Pen obstruct(Outline outline) {
        if (style.visible && style.ink != Ink.RULE) {
            scene.labels.avoid(outline);
        }
        return this;
    }

    private Pen write(Box box, String markup) {
        if (style.visible && !markup.isEmpty() && Double.isFinite(box.left() + box.top())) {
            scene.reserve(box);
            scene.words.add(scene.cache.text(box, markup, style));
        }
        return this;
    }

    private boolean draws(Outline outline) {
        return style.visible && !outline.isEmpty();
    }

    private Pen add(Outline outline, int mark) {
        parent.add(scene.cache.path(outline, style, mark));
        return this;
    }

    private Pen copy() {
        return new Pen(scene, parent, x, y, bounds, style.copy());
    }
}
