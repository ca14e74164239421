package trellis.demos.particle;

import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Plot;

/** The effective size along time, and what the least likely reading does to it. */
final class Tracking extends TimeFigure {
    Tracking(Inputs inputs) {
        super(inputs);
    }

    @Override
    String explain(View view, Plot main, @Nullable Plot strip, int n) {
        readEffectiveSize(view, n);
        readError(view, n);
        int worst = 0;
        for (int m = 0; m <= n; m++) {
            worst = !problem.isMissing(m) && (problem.isMissing(worst) || run.logEvidence(m) < run.logEvidence(worst))
                    ? m
                    : worst;
        }
        double left = run.at(worst).effectiveSize;
        String count = Numerals.count(left) + " of " + Numerals.count(run.particles);
        if (strip != null) {
            trace(strip.pen(Layers.WEIGHTED).term("size").width(1.8), run.effectiveSizes(), n);
        }
        if (problem.isMissing(worst)) {
            return "There has been no reading yet.";
        }
        boolean costly = 4 * left < run.particles;
        if (costly && !problem.growth) {
            double reading = problem.readings.data[worst];
            main.pen(Ink.ERROR).on(CommonLayers.READINGS).tint(0).width(1.3).dot(worst + 1, reading, 9);
            Marks.note(main, Ink.ERROR, CommonLayers.READINGS, worst + 1, reading, "least likely reading");
        }
        if (costly && strip != null && !view.isAsking()) {
            strip.pen(Ink.ERROR).on(Layers.WEIGHTED).term("size").dot(worst + 1, left, 4);
            Marks.note(strip, Ink.ERROR, Layers.WEIGHTED, worst + 1, left, count + " useful");
        }
        return "The least likely reading so far, at step " + (worst + 1) + ", left an effective " + count + ".";
    }
}
