package trellis.demos.particle.series;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Term;
import trellis.demos.particle.ParticleFormulas;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ScalarWorking;
import trellis.math.InvalidInput;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** How the gap to the exact answer shrinks as particles are added. */
public final class MonteCarloErrorFigure extends ParticleSeriesFigure {
    private static final Layer RUNS = new Layer("runs", "Other runs", Ink.FILTER, Layer.Swatch.RING);
    /** The places in the sweep of L = 100 and L = 10,000. */
    private static final int FEWER = 1;

    private static final int MORE = 5;

    private final ErrorByParticleCount sweep;

    public MonteCarloErrorFigure(Inputs inputs) {
        super(inputs, true, null, filter -> {});
        work.add(1, once -> {
            if (!exact.knows(system.length - 1)) {
                throw new InvalidInput(
                        "",
                        "This belief is too sharp for the grid that gives the exact answer. "
                                + "Raise the variances, or choose the linear model.");
            }
        });
        sweep = new ErrorByParticleCount(system, exact.means, work);
    }

    private MonteCarloErrorFigure(Inputs inputs, MonteCarloErrorFigure earlier) {
        super(inputs, true, earlier.exact, filter -> {});
        sweep = earlier.sweep;
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        return differsOnlyInParticles(next) ? new MonteCarloErrorFigure(next, this) : null;
    }

    @Override
    @Nullable
    Axis stripAxis() {
        return null;
    }

    @Override
    Box[] split(Scene scene) {
        return scene.isNarrow()
                ? scene.box().rows(8, system.growth ? 1.4 : 1, 1)
                : scene.box().columns(12, 1.5, 1);
    }

    @Override
    void drawEstimates(Plot main, int n) {
        if (system.growth) {
            main.pen(ParticleLayers.GRID).line(Vectors.oneTo(n + 1), exact.means);
        }
        super.drawEstimates(main, n);
    }

    @Override
    void drawSecondView(View view, Box box, Plot main, int n) {
        double[] sizes = sweep.sizes;
        double[] pooled = sweep.pooled();
        double top = system.growth ? 20 : 2 * Math.sqrt(system.processVariance);
        Plot plot = view.scene()
                .plot(
                        box,
                        Axis.log("particles $L$", Math.min(8, 0.8 * run.particles), 150_000),
                        Axis.log("RMS gap to the exact mean", top / 1500, top));
        double unit = pooled[MORE] * Math.sqrt(sizes[MORE]);
        plot.pen(Ink.MUTED).on(RUNS).dotted().segment(1, unit, 1e6, unit / 1000).label(4e4, unit / 200, "1/√$L$");
        double[] across = Vectors.of(sweep.gaps.getNumElements(), i -> sizes[i / ErrorByParticleCount.RUNS]);
        plot.pen(RUNS).tint(0).width(1).opacity(0.6).dots(across, sweep.gaps.data, 2.5);
        plot.pen(RUNS).width(1.8).line(sizes, pooled);

        double[] corner = {sizes[FEWER], sizes[FEWER], sizes[MORE]};
        plot.pen(Ink.TEXT).on(RUNS).term("ratio").width(1).line(corner, new double[] {
            pooled[FEWER], pooled[MORE], pooled[MORE]
        });
        if (!view.isAsking() && pooled[MORE] > top / 700 && pooled[MORE] < top) {
            view.scene()
                    .pen(Ink.TEXT)
                    .on(RUNS)
                    .halo()
                    .textIfRoom(
                            plot.x().pixel(700),
                            plot.y().pixel(pooled[MORE]) + 13,
                            "100 × $L$, gap ÷ " + Numerals.fixed(pooled[FEWER] / pooled[MORE], 1));
        }
        double gap = gap();
        plot.pen(ParticleLayers.MEAN)
                .shape(Shape.DIAMOND)
                .dot(run.particles, gap, 5.5)
                .label(run.particles, gap, "this run");
    }

    @Override
    String explain(View view, Plot main, @Nullable Plot strip, int n) {
        view.readout("gap", "RMS gap, this run", gap()).in(Ink.FILTER);
        view.readout("slope", "Log-log slope", sweep.slope()).places(2);
        double[] pooled = sweep.pooled();
        double gain = pooled[FEWER] / pooled[MORE];
        view.claim("tenfold", gain > 7 && gain < 14);
        return "The exact mean is " + Numerals.fixed(exact.means[n], 2) + ". The RMS gap to it is "
                + Numerals.significant(pooled[FEWER], 2) + " with 100 particles and "
                + Numerals.significant(pooled[MORE], 2) + " with 10,000.";
    }

    @Override
    void offerFormulas(View view, int n) {
        ParticleFormulas formulas = new ParticleFormulas(view, new ScalarWorking(system), run, n, run.at(n).heaviest);
        formulas.mean();
        formulas.weight();
        double[] pooled = sweep.pooled();
        view.formula(
                "ratio",
                "gain from 100 times the particles",
                new Term("fewer", Ink.FILTER, pooled[FEWER]).over(new Term("more", Ink.FILTER, pooled[MORE])),
                new Term("ratio", Ink.TEXT, pooled[FEWER] / pooled[MORE]));
        formulas.logLikelihood();
    }

    @Override
    public List<DataTable> tables() {
        return List.of(table(), sweep.table());
    }

    private double gap() {
        return Vectors.rmsDifference(run.means(), exact.means, system.length);
    }
}
