package trellis.demos.particle.series;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleMarks;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.text.Numerals;

/** A belief with a peak on each side of zero, against the exact one. */
public final class BimodalBeliefFigure extends ParticleSeriesFigure {
    /** The least weight on each side of zero at which the belief is called split. */
    private static final double SPLIT = 0.15;

    private static final Layer ROOTS = new Layer("roots", "±√(20$x$)", Ink.OBSERVATION, Layer.Swatch.RING);

    public BimodalBeliefFigure(Inputs inputs) {
        this(inputs, null);
    }

    private BimodalBeliefFigure(Inputs inputs, @Nullable ExactBeliefs known) {
        super(inputs, true, known, filter -> {});
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        return differsOnlyInParticles(next) ? new BimodalBeliefFigure(next, exact) : null;
    }

    @Override
    @Nullable
    Axis stripAxis() {
        return null;
    }

    @Override
    String explain(View view, Plot main, @Nullable Plot strip, int n) {
        double above = run.at(n).weightAboveZero;
        view.readout("aboveZero", "Weight above zero", above)
                .as(Numerals.percent(above))
                .in(Ink.FILTER)
                .from("13.117");
        readEffectiveSize(view, n);
        readError(view, n);
        main.scene().list(ParticleLayers.exact(system));
        if (!exact.knows(n)) {
            ParticleMarks.note(
                    main, Ink.EXACT, ParticleLayers.GRID, 0, system.states.max(), "too sharp for the exact grid");
        }
        return Numerals.percent(above) + " of the weight lies above zero, and the rest below.";
    }

    @Override
    void drawSecondView(View view, Box box, Plot main, int n) {
        super.drawSecondView(view, box, main, n);
        double above = run.at(n).weightAboveZero;
        double root = system.explaining(system.readings.data[n]);
        if (system.growth && root > 3 && Math.min(above, 1 - above) >= SPLIT && !view.isAsking()) {
            Pen pen = view.scene().pen(ParticleLayers.WEIGHTED).bold();
            pen.textIfRoom(box.centreX(), main.y().pixel(root + 4) - 12, "$z$: " + Numerals.percent(above));
            pen.textIfRoom(box.centreX(), main.y().pixel(-root - 4) + 12, "−$z$: " + Numerals.percent(1 - above));
        }
    }

    /** A mean would fall between the peaks. In its place go the two states that explain each reading. */
    @Override
    void drawEstimates(Plot main, int n) {
        if (!system.growth) {
            super.drawEstimates(main, n);
            return;
        }
        double[] roots = Vectors.of(n + 1, m -> system.explaining(system.readings.data[m]));
        Pen pen = main.pen(ROOTS).tint(0).width(1.2);
        pen.dots(Vectors.oneTo(n + 1), roots, 3).dots(Vectors.oneTo(n + 1), ParticleMarks.scaled(roots, 0, -1), 3);
    }

    @Override
    public List<DataTable> tables() {
        return List.of(table().column("weight above zero", run.series(step -> step.weightAboveZero)));
    }
}
