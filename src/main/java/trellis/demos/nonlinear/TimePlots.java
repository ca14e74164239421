package trellis.demos.nonlinear;

import trellis.demo.Handle;
import trellis.demo.kit.CommonLayers;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** Small things that the figures share. */
public final class TimePlots {

    private TimePlots() {}

    /** Begins the legend, so that its order does not depend on what is drawn first. */
    public static void legend(Scene scene, InferenceMethod... methods) {
        scene.list(CommonLayers.TRUTH, CommonLayers.READINGS);
        for (InferenceMethod method : methods) {
            scene.list(method.layer());
        }
    }

    /** Time, with ticks only if it is the lowest plot of its stack. */
    public static Axis time(int length, boolean lowest) {
        return lowest ? Axis.steps(length) : Axis.steps(length).bare("");
    }

    /** Marks the current step on a time plot, and lets a press choose another. */
    public static Plot cursor(Plot plot, int step) {
        plot.pen(Ink.MUTED).width(1).opacity(0.6).vertical(step);
        Handle.scrub(plot);
        return plot;
    }

    /** A remark at the right of a plot's title line. */
    public static void remark(Plot plot, Ink ink, String words) {
        plot.scene().pen(ink).end().textIfRoom(plot.area().right(), plot.area().top() - 13, words);
    }

    /** A subscripted symbol, such as x₁₂. */
    public static String at(String symbol, int step) {
        return "$" + symbol + "_{" + step + "}$";
    }
}
