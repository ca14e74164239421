package trellis.datapage.markup;

import java.util.Arrays;
import java.util.List;
import trellis.datapage.picture.ResultsView;
import trellis.datapage.picture.SeriesPicture;
import trellis.datapage.picture.SeriesWindow;
import trellis.math.Decimals;
import trellis.plot.Layer;
import trellis.plot.Node;
import trellis.plot.Scene;

/** The main picture, under its legend and zoom buttons. */
final class SeriesFigure {
    /** Each button's frame, sign and name. */
    private static final String[][] ZOOM = {
        {"-0.25,0.75", "←", "Earlier"},
        {"0.25,1.25", "→", "Later"},
        {"-0.5,1.5", "−", "Zoom out"},
        {"0.25,0.75", "+", "Zoom in"}
    };

    private static final double RIGHT_MARGIN = 8;

    private SeriesFigure() {}

    static List<Node> of(ResultsView.Shown shown, double width, double height) {
        SeriesWindow window = shown.window();
        Scene scene = SeriesPicture.of(window, width, height);
        Node legend = Node.of("div", "key");
        for (Layer layer : scene.layers()) {
            legend.add(Node.of("span").add(layer.picture()).add(layer.label()));
        }
        Node zoom = Node.of("div", "zoom").set("role", "group").set("aria-label", "Zoom");
        for (String[] button : ZOOM) {
            zoom.add(Html.button("frame", button[0], button[1])
                    .set("aria-label", button[2])
                    .set("title", button[2]));
        }
        zoom.add(Html.button("frame", "all", "All").set("aria-disabled", !window.isZoomed()));
        // The page turns pointers into fractions of the view, from where the plot lies in the picture.
        Node stage = Node.of("div", "stage")
                .set("tabindex", 0)
                .set("role", "group")
                .set("aria-label", "The series. Plus and minus zoom, the arrow keys move, and 0 shows all.")
                .set("title", "Drag across a stretch, or pinch, to zoom")
                .set("data-left", Decimals.plain(Scene.GUTTER / width))
                .set("data-right", Decimals.plain(1 - RIGHT_MARGIN / width))
                .set("data-first", window.first() + 1)
                .set("data-last", window.end())
                .add(Html.picture(scene, shown.description()))
                .add(Node.of("div", "brush"));
        return Arrays.asList(Node.of("div", "bar").add(legend).add(zoom), stage);
    }
}
