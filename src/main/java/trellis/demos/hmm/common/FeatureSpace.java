package trellis.demos.hmm.common;

import trellis.demo.Inputs;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Edits;
import trellis.plot.Axis;

/**
 * The plane in which a figure shows Gaussian emissions of two features: its axes, and the parameters that dragging in it
 * changes. A figure given none shows its observations along time instead.
 */
public record FeatureSpace(
        Axis x,
        Axis y,
        Inputs inputs,
        Edits observations,
        DemoParameter means,
        DemoParameter shapes,
        DemoParameter startingMeans) {
    /** The same, for a plane too small for ticks. */
    public FeatureSpace bare() {
        return new FeatureSpace(x.bare(""), y.bare(""), inputs, observations, means, shapes, startingMeans);
    }
}
