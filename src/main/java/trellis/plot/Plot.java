package trellis.plot;

/** A pair of axes in a scene. Its pens take data values, and their marks are clipped to it. */
public final class Plot {
    /** How far a mark on the edge may spill before it is clipped. */
    private static final double SPILL = 4;

    private final Scene scene;
    private final Box area;
    private final Scale x;
    private final Scale y;
    private final Node marks;

    Plot(Scene scene, Box area, Axis xAxis, Axis yAxis) {
        this.scene = scene;
        this.area = area;
        this.x = new Scale(xAxis, area.left(), area.right());
        this.y = new Scale(yAxis, area.bottom(), area.top());
        scene.axes(area, x, y).draw(scene);
        // A nested svg clips without an id, which would clash between pictures on one page.
        Box clip = area.inset(-SPILL, -SPILL, -SPILL, -SPILL);
        String left = Outline.pixels(clip.left());
        String top = Outline.pixels(clip.top());
        String width = Outline.pixels(clip.width());
        String height = Outline.pixels(clip.height());
        marks = Node.of("svg")
                .append("x", left)
                .append("y", top)
                .append("width", width)
                .append("height", height)
                .append("viewBox", left + " " + top + " " + width + " " + height);
        scene.marks.add(marks);
    }

    public Scene scene() {
        return scene;
    }

    /** Where the data are drawn, in pixels. */
    public Box area() {
        return area;
    }

    public Scale x() {
        return x;
    }

    public Scale y() {
        return y;
    }

    public Pen pen(Ink ink) {
        return new Pen(scene, marks, x, y, area, ink);
    }

    public Pen pen(Layer layer) {
        return pen(layer.ink()).on(layer);
    }
}
