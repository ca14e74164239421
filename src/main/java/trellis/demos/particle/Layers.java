package trellis.demos.particle;

import trellis.plot.Ink;
import trellis.plot.Layer;

/** The marks that this demo's pictures share. */
final class Layers {
    static final Layer TRUTH = new Layer("truth", "Truth", Ink.TRUTH, Layer.Swatch.DASHED);
    static final Layer LIKELIHOOD = new Layer("likelihood", "Likelihood", Ink.OBSERVATION, Layer.Swatch.LINE);
    static final Layer PREDICTED = new Layer("predicted", "Prediction", Ink.PREDICTION, Layer.Swatch.DOT);
    static final Layer WEIGHTED = new Layer("weighted", "Particles", Ink.FILTER, Layer.Swatch.DOT);
    static final Layer COPIES = new Layer("copies", "Resampled", Ink.FILTER, Layer.Swatch.RING);
    static final Layer MEAN = new Layer("mean", "Mean", Ink.FILTER, Layer.Swatch.LINE);
    static final Layer KALMAN = new Layer("exact", "Kalman", Ink.EXACT, Layer.Swatch.LINE_IN_BAND);
    static final Layer GRID = new Layer("exact", "Exact", Ink.EXACT, Layer.Swatch.LINE);

    private Layers() {}

    static Layer exact(Problem problem) {
        return problem.growth ? GRID : KALMAN;
    }
}
