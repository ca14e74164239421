package trellis.demos.nonlinear;

import trellis.demo.Readout;
import trellis.demo.View;
import trellis.demo.formula.Term;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;

/** A way of doing inference, which has the same ink and dash in every figure. */
public record InferenceMethod(Layer layer) {
    public static final InferenceMethod EXACT = of("exact", "Exact", Ink.EXACT, Layer.Swatch.LINE_IN_BAND);
    public static final InferenceMethod EXTENDED = of("extended", "Extended", Ink.STATE_5, Layer.Swatch.DASHED);
    public static final InferenceMethod UNSCENTED = of("unscented", "Unscented", Ink.STATE_4, Layer.Swatch.DOTTED);
    public static final InferenceMethod PARTICLES = of("particles", "Particles", Ink.FILTER, Layer.Swatch.LINE);
    public static final InferenceMethod KALMAN = of("kalman", "Kalman", Ink.STATE_7, Layer.Swatch.DASHED);
    public static final InferenceMethod COLLAPSE = of("collapsed", "Collapsed", Ink.STATE_3, Layer.Swatch.DOTTED);
    public static final InferenceMethod VARIATIONAL = of("variational", "Variational", Ink.SMOOTHER, Layer.Swatch.LINE);
    public static final InferenceMethod UNWRAPPED = of("unwrapped", "Unwrapped", Ink.ERROR, Layer.Swatch.LINE);

    public Pen pen(Plot plot) {
        Pen pen = plot.pen(layer).term(layer.id()).width(2);
        return layer.swatch() == Layer.Swatch.DASHED
                ? pen.dashed()
                : layer.swatch() == Layer.Swatch.DOTTED ? pen.dotted().width(2.8) : pen;
    }

    public Term term(double value) {
        return new Term(layer.id(), layer.ink(), value);
    }

    /** A readout such as {@code extendedError}, labelled "RMS error, extended". */
    public Readout readout(View view, String id, String label, double value) {
        return view.readout(layer.id() + id, label + ", " + word(), value)
                .places(2)
                .in(layer.ink());
    }

    /** Its name inside a sentence. */
    public String word() {
        return layer.id().equals("kalman") ? layer.label() : layer.id();
    }

    private static InferenceMethod of(String id, String label, Ink ink, Layer.Swatch swatch) {
        return new InferenceMethod(new Layer(id, label, ink, swatch));
    }
}
