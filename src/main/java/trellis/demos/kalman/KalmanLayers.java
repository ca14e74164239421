package trellis.demos.kalman;

import trellis.plot.Ink;
import trellis.plot.Layer;

/** The legend entries that the figures share. */
public final class KalmanLayers {
    public static final Layer PREDICTION = new Layer("prediction", "Prediction", Ink.PREDICTION, Layer.Swatch.DASHED);
    public static final Layer FILTER = new Layer("filter", "Filter", Ink.FILTER, Layer.Swatch.ELLIPSE);
    public static final Layer SMOOTHER = new Layer("smoother", "Smoother", Ink.SMOOTHER, Layer.Swatch.LINE_IN_BAND);

    private KalmanLayers() {}
}
