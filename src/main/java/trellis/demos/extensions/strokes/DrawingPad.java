package trellis.demos.extensions.strokes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.kit.CommonLayers;
import trellis.demo.parameter.Track;
import trellis.demos.extensions.ExtensionsParameters;
import trellis.hmm.classify.Strokes;
import trellis.math.Angles;
import trellis.math.Vectors;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Scene;

/** The digit that is being read, and the square in which the reader draws one. */
final class DrawingPad {
    /** The points of all the strokes, in the order in which they are read. */
    final DMatrixRMaj points;

    private final List<DMatrixRMaj> strokes = new ArrayList<>();
    private final boolean drawn;

    DrawingPad(Inputs inputs) {
        for (DMatrixRMaj stroke : Track.strokes(inputs.text(ExtensionsParameters.STROKE))) {
            // A stray tap is no stroke.
            if (Vectors.largest(Strokes.distances(stroke)) > 0) {
                strokes.add(stroke);
            }
        }
        drawn = !strokes.isEmpty();
        if (!drawn) {
            strokes.addAll(PenDigits.example(inputs, ExtensionsParameters.DIGIT.get(inputs)));
        }
        DMatrixRMaj joined = Strokes.joined(strokes);
        points = ExtensionsParameters.BACKWARDS.get(inputs) ? Strokes.reversed(joined) : joined;
    }

    /** The ink, and over it the first pieces that the models read. */
    void draw(Scene scene, Layer layer, Box pad, int pieces, String title) {
        double side = pad.width();
        scene.pen(Ink.MUTED).tint(0.05).width(0.8).rect(pad.left(), pad.top(), pad.right(), pad.bottom());
        scene.pen(Ink.TEXT).bold().size(side > 200 ? 20 : 14).text(pad.centreX(), pad.top() + side / 16 + 4, title);
        Pen pen = scene.pen(layer);
        for (DMatrixRMaj stroke : strokes) {
            pen.width(side / 28).opacity(0.22).line(xs(pad, stroke), ys(pad, stroke));
        }
        DMatrixRMaj even = Strokes.resampled(points);
        double[] xs = xs(pad, even);
        double[] ys = ys(pad, even);
        pen.width(1.5).line(Arrays.copyOf(xs, pieces + 1), ys);
        pen.dots(Arrays.copyOf(xs, pieces), ys, side / 150).hollow().width(2).dot(xs[0], ys[0], 5);
        double angle = Strokes.directions(points).data[pieces - 1] * 2 * Math.PI / Strokes.DIRECTIONS;
        double x = xs[pieces - 1];
        double y = ys[pieces - 1];
        pen.term("piece").width(2.5).arrow(x, y, x + side / 11 * Angles.cos(angle), y - side / 11 * Angles.sin(angle));
        Handle.over(scene, pad, "Drawing pad").records(ExtensionsParameters.STROKE, false);
        double foot = pad.bottom() - 13;
        if (drawn) {
            Box clear = new Box(pad.right() - 54, foot - 13, pad.right(), pad.bottom());
            scene.pen(Ink.MUTED).hollow().width(0.8).rect(clear.left(), clear.top(), clear.right(), clear.bottom());
            scene.pen(Ink.TEXT).text(clear.centreX(), foot, "Clear");
            scene.pen(Ink.MUTED).end().textIfRoom(clear.left() - 6, foot, "add a stroke, or");
            Handle.over(scene, clear, "Clear the drawing").press(Change.of(ExtensionsParameters.STROKE, ""));
        } else {
            scene.pen(Ink.MUTED)
                    .textIfRoom(pad.centreX(), foot, side > 200 ? "draw a digit of your own here" : "draw here");
            if (side > 200) {
                scene.pen(CommonLayers.NOTES).label(xs[0], ys[0], "start");
            }
        }
    }

    private static double[] xs(Box pad, DMatrixRMaj points) {
        return Vectors.of(points.numRows, i -> pad.left() + pad.width() * points.get(i, 0));
    }

    private static double[] ys(Box pad, DMatrixRMaj points) {
        return Vectors.of(points.numRows, i -> pad.bottom() - pad.height() * points.get(i, 1));
    }
}
