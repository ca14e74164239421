package trellis.demos.particle.series;

import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleMarks;
import trellis.plot.Ink;
import trellis.plot.Plot;
import trellis.plot.text.Numerals;

/** The effective size along time, and what the least likely reading does to it. */
public final class EffectiveSizeFigure extends ParticleSeriesFigure {
    public EffectiveSizeFigure(Inputs inputs) {
        super(inputs);
    }

    @Override
    String explain(View view, Plot main, @Nullable Plot strip, int n) {
        readEffectiveSize(view, n);
        readError(view, n);
        int worst = 0;
        for (int m = 0; m <= n; m++) {
            worst = !system.isMissing(m) && (system.isMissing(worst) || run.logEvidence(m) < run.logEvidence(worst))
                    ? m
                    : worst;
        }
        double left = run.at(worst).effectiveSize;
        String count = Numerals.count(left) + " of " + Numerals.count(run.particles);
        if (strip != null) {
            trace(strip.pen(ParticleLayers.WEIGHTED).term("size").width(1.8), run.effectiveSizes(), n);
        }
        boolean costly = !system.isMissing(worst) && 4 * left < run.effectiveSizeBefore(worst);
        view.claim("costly", costly);
        if (system.isMissing(worst)) {
            return "There has been no reading yet.";
        }

        if (costly && !system.growth) {
            double reading = system.readings.data[worst];
            main.pen(Ink.ERROR).on(CommonLayers.READINGS).tint(0).width(1.3).dot(worst + 1, reading, 9);
            ParticleMarks.note(main, Ink.ERROR, CommonLayers.READINGS, worst + 1, reading, "least likely reading");
        }
        if (costly && strip != null && !view.isAsking()) {
            strip.pen(Ink.ERROR).on(ParticleLayers.WEIGHTED).term("size").dot(worst + 1, left, 4);
            ParticleMarks.note(strip, Ink.ERROR, ParticleLayers.WEIGHTED, worst + 1, left, count + " useful");
        }
        return "The least likely reading so far, at step " + (worst + 1) + ", left an effective " + count + ".";
    }
}
