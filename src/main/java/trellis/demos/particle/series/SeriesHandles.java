package trellis.demos.particle.series;

import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.kit.CommonLayers;
import trellis.demo.kit.ObservationHandles;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleParameters;
import trellis.demos.particle.ScalarSystem;
import trellis.math.Vectors;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Shape;

/** The parts of a time plot that can be changed by hand: the prior and the readings. */
final class SeriesHandles {

    private SeriesHandles() {}

    /** A bar of one standard deviation either side, before the first step. */
    static void prior(ScalarSystem system, Plot plot) {
        double mean = system.prior.mean();
        double deviation = system.prior.deviation();
        plot.pen(ParticleLayers.PREDICTED)
                .width(2)
                .segment(0, mean - deviation, 0, mean + deviation)
                .width(0)
                .dot(0, mean, 4);
        double top = plot.y().pixel(mean + deviation) - 15;
        if (top > plot.area().top() + 6 && top < plot.area().bottom() - 6) {
            plot.scene()
                    .pen(ParticleLayers.PREDICTED)
                    .size(13)
                    .start()
                    .halo()
                    .textIfRoom(plot.area().left() + 1, top, "prior");
        }
        Handle.at(plot, 0, mean + deviation, "Prior width")
                .drags(
                        ParticleParameters.PRIOR_VARIANCE,
                        0,
                        system.prior.variance(),
                        0,
                        2 * deviation / plot.y().perUnit())
                .knob(Ink.PREDICTION);
        Handle.at(plot, 0, mean, "Prior mean").dragsY(plot, ParticleParameters.PRIOR_MEAN, 0, mean);
    }

    /** Readings still to come are faint, and one that was removed leaves a ring by which to bring it back. */
    static void readings(ScalarSystem system, Plot plot, int n) {
        double[] values = system.readings.data;
        double radius = Math.max(2.4, Math.min(3.8, plot.x().perUnit() / 3));
        Pen pen = plot.pen(CommonLayers.READINGS).shape(Shape.CROSS);
        pen.opacity(0.25).dots(Vectors.oneTo(values.length), values, radius);
        pen.dots(Vectors.oneTo(n), values, radius).term("reading").dot(n + 1, values[n], radius + 1.5);
        if (!plot.scene().shows(CommonLayers.READINGS)) {
            return;
        }
        for (int m = 0; m < values.length; m++) {
            if (system.isMissing(m)) {
                plot.pen(CommonLayers.READINGS).hollow().width(1).opacity(0.5).dot(m + 1, system.sampled[m], radius);
            }
            if (m != n && !Handle.skips(plot, m + 1, place(system, m))) {
                handle(system, plot, m).press(Change.step(m + 1)).pointerOnly();
            }
        }
        handle(system, plot, n).term("reading");
    }

    private static Handle handle(ScalarSystem system, Plot plot, int n) {
        return ObservationHandles.overTime(plot, ParticleParameters.READINGS, "Reading", n, 0, place(system, n));
    }

    private static double place(ScalarSystem system, int n) {
        return system.isMissing(n) ? system.sampled[n] : system.readings.data[n];
    }
}
