package trellis.demos.particle.series;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demos.particle.ParticleMarks;
import trellis.demos.particle.ParticleStep;
import trellis.math.InvalidInput;
import trellis.math.Vectors;
import trellis.particle.Ancestry;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** The lines of descent of the current particles, which merge as they go back. */
public final class AncestryFigure extends ParticleSeriesFigure {
    private static final int MOST = 200;
    private static final Layer LIVING = new Layer("ancestors", "Ancestors", Ink.FILTER, Layer.Swatch.LINE);
    private static final Layer EXTINCT = new Layer("extinct", "Died out", Ink.MUTED, Layer.Swatch.LINE);

    private final Ancestry ancestry;

    public AncestryFigure(Inputs inputs) {
        this(inputs, new Ancestry());
    }

    private AncestryFigure(Inputs inputs, Ancestry ancestry) {
        super(inputs, false, null, ancestry::record);
        this.ancestry = ancestry;
        if (run.particles > MOST) {
            throw new InvalidInput("", "A family tree draws every particle, so it takes at most " + MOST + " of them.");
        }
    }

    @Override
    Axis stripAxis() {
        return Axis.linear("particles with a living descendant", 0, run.particles);
    }

    @Override
    Box[] split(Scene scene) {
        return new Box[] {scene.box()};
    }

    @Override
    void drawParticles(Plot main, int n) {
        int[][] descendants = ancestry.descendants(n);
        // Died out, then living lines by how many descend from them.
        Outline[] lines = {new Outline(), new Outline(), new Outline(), new Outline()};
        for (int m = 1; m <= n; m++) {
            double[] before = run.at(m - 1).positions;
            double[] after = run.at(m).positions;
            int[] parents = ancestry.parents(m);
            for (int i = 0; i < run.particles; i++) {
                int heirs = descendants[m][i];
                lines[heirs == 0 ? 0 : heirs == run.particles ? 3 : 5 * heirs > run.particles ? 2 : 1]
                        .moveTo(main.x().pixel(m), main.y().pixel(before[parents[i]]))
                        .lineTo(main.x().pixel(m + 1), main.y().pixel(after[i]));
            }
        }
        main.pen(EXTINCT).width(0.7).opacity(0.3).stroke(lines[0]);
        for (int k = 1; k < lines.length; k++) {
            main.pen(LIVING).width(k).stroke(lines[k]);
        }
        ParticleStep now = run.at(n);
        main.pen(LIVING)
                .tint(0.6)
                .dots(
                        ParticleMarks.scattered(run.particles, n + 1, 0),
                        now.positions,
                        ParticleMarks.radii(now.weights, 14, 1.5));
        main.pen(LIVING).term("weight").dot(n + 1, now.positions[now.heaviest], 14 * Math.sqrt(now.largestWeight()));
    }

    @Override
    void drawEstimates(Plot main, int n) {}

    @Override
    String explain(View view, Plot main, @Nullable Plot strip, int n) {
        double[] ancestors = ancestors(n);
        int shared = 0;
        while (shared <= n && ancestors[shared] == 1) {
            shared++;
        }
        if (strip != null) {
            trace(strip.pen(LIVING).width(1.8), ancestors, n);
            String words =
                    shared > 1 ? "one ancestor up to step " + shared : Numerals.count(ancestors[0]) + " left of step 1";
            ParticleMarks.note(strip, Ink.FILTER, LIVING, 0.5, ancestors[0] + 0.25 * run.particles, words);
        }
        view.claim("few", 4 * ancestors[0] <= run.particles);
        view.readout("founders", "Ancestors at step 1", ancestors[0]).in(Ink.FILTER);
        view.readout("sharedSteps", "Steps with one ancestor", shared).in(Ink.FILTER);
        readEffectiveSize(view, n);
        return "They descend from " + Numerals.count(ancestors[0]) + " of the first step's particles.";
    }

    @Override
    public List<DataTable> tables() {
        return List.of(table().column("ancestors of the last step", ancestors(system.length - 1)));
    }

    private double[] ancestors(int n) {
        int[] distinct = ancestry.distinctAncestors(n);
        return Vectors.of(distinct.length, m -> distinct[m]);
    }
}
