package trellis.demos.extensions.strokes;

import trellis.demo.parameter.Name;
import trellis.demo.parameter.Real;
import trellis.demo.parameter.Toggle;
import trellis.demo.parameter.Track;
import trellis.demo.parameter.Whole;

/** The parameters of the figures that read digits. */
public final class StrokeParameters {
    public static final Whole DIGIT =
            new Whole(new Name("digit", "Example digit", "Which digit is shown until you draw one."), 0, 9, 2);
    public static final Toggle BACKWARDS =
            new Toggle(new Name("backwards", "Draw it backwards", "Reads the stroke from its other end."), false);
    public static final Track STROKE = new Track(new Name("stroke", "Your stroke", "The digit that you drew."), 400);
    public static final Whole STATES =
            new Whole(new Name("states", "States $K$", "The states of each digit’s left-to-right model."), 1, 16, 16);
    public static final Whole STROKES = new Whole(
            new Name("strokes", "Strokes of each digit", "How many strokes each model learns from."), 3, 50, 45);
    public static final Real DISTORTION =
            new Real(new Name("distortion", "Distortion", "How much the strokes of one digit differ."), 0, 2, 0.05, 1);

    private StrokeParameters() {}
}
