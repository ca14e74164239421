package trellis.demo.kit;

import trellis.plot.Ink;
import trellis.plot.Layer;

/** Legend entries that mean the same on several pages. */
public final class CommonLayers {
    public static final Layer TRUTH = new Layer("truth", "Truth", Ink.TRUTH, Layer.Swatch.LINE);
    public static final Layer TRUE_MODEL = new Layer("true-model", "True model", Ink.TRUTH, Layer.Swatch.DASHED);
    public static final Layer READINGS = new Layer("readings", "Readings", Ink.OBSERVATION, Layer.Swatch.CROSS);
    public static final Layer GAMMA = new Layer("gamma", "Posterior $γ$", Ink.SMOOTHER, Layer.Swatch.STATES);
    public static final Layer NOTES = Layer.selfExplaining("annotations", "Labels", Ink.TEXT);

    private CommonLayers() {}
}
