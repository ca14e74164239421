package trellis.demos.particle;

import trellis.plot.Ink;
import trellis.plot.Layer;

/** The marks that this demo's pictures share. */
public final class ParticleLayers {
    public static final Layer TRUTH = new Layer("truth", "Truth", Ink.TRUTH, Layer.Swatch.DASHED);
    public static final Layer LIKELIHOOD = new Layer("likelihood", "Likelihood", Ink.OBSERVATION, Layer.Swatch.LINE);
    public static final Layer PREDICTED = new Layer("predicted", "Prediction", Ink.PREDICTION, Layer.Swatch.DOT);
    public static final Layer WEIGHTED = new Layer("weighted", "Particles", Ink.FILTER, Layer.Swatch.DOT);
    public static final Layer COPIES = new Layer("copies", "Resampled", Ink.FILTER, Layer.Swatch.RING);
    public static final Layer MEAN = new Layer("mean", "Mean", Ink.FILTER, Layer.Swatch.LINE);
    public static final Layer KALMAN = new Layer("exact", "Kalman", Ink.EXACT, Layer.Swatch.LINE_IN_BAND);
    public static final Layer GRID = new Layer("exact", "Exact", Ink.EXACT, Layer.Swatch.LINE);

    private ParticleLayers() {}

    public static Layer exact(ScalarSystem system) {
        return system.growth ? GRID : KALMAN;
    }
}
