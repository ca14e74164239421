package trellis.demos.particle;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.math.InvalidInput;
import trellis.math.Vectors;
import trellis.particle.ParticleSettings;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Numerals;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.RichText;

/** The filter against a rival on the same data that differs in one setting. */
final class Comparison extends TimeFigure {
    private static final int PLENTY = 200;

    private final Run rival;
    private final String ownName;
    private final Layer rivalLayer;

    /** Effective sizes cannot be compared between different numbers of particles. */
    private final boolean byLargestWeight;

    private Comparison(Inputs inputs, String ownName, Inputs rivalSettings, String rivalName, boolean byLargestWeight) {
        super(inputs);
        this.ownName = ownName;
        this.byLargestWeight = byLargestWeight;
        rival = new Run(problem, rivalSettings, work);
        rivalLayer = new Layer("rival", rivalName, Ink.STATE_2, Layer.Swatch.DOTTED);
    }

    static Comparison withMoreParticles(Inputs inputs) {
        return new Comparison(
                inputs,
                "$L$ = " + Numerals.count(ParticleDemo.PARTICLES.get(inputs)),
                inputs.with(ParticleDemo.PARTICLES, Integer.toString(PLENTY)),
                "$L$ = " + PLENTY,
                true);
    }

    static Comparison withOtherThreshold(Inputs inputs) {
        double threshold = ParticleDemo.THRESHOLD.get(inputs);
        boolean always = threshold == ParticleSettings.ALWAYS;
        String own = always ? "Always" : threshold == ParticleSettings.NEVER ? "Never" : "Sometimes";
        return new Comparison(
                inputs,
                own + " resampled",
                inputs.with(ParticleDemo.THRESHOLD, always ? "0" : "1"),
                (always ? "Never" : "Always") + " resampled",
                false);
    }

    static Comparison withOtherProposal(Inputs inputs) {
        if (ParticleDemo.MODEL.index(inputs) > 0) {
            throw new InvalidInput(
                    "",
                    "The optimal proposal needs readings that are linear in the state, and the growth model reads its square. Choose the linear model.");
        }
        boolean optimal = Problem.isOptimal(inputs);
        return new Comparison(
                inputs,
                optimal ? "Optimal" : "Bootstrap",
                inputs.with(ParticleDemo.PROPOSAL, optimal ? "bootstrap" : "optimal"),
                optimal ? "Bootstrap" : "Optimal",
                false);
    }

    @Override
    Axis stripAxis() {
        if (byLargestWeight) {
            return Axis.linear("largest weight", 0, 1);
        }
        // Only a logarithm can tell a size of 1 from one of 10 among hundreds.
        return run.particles >= 100
                ? Axis.log(EFFECTIVE_SIZE, 1, run.particles)
                : Axis.linear(EFFECTIVE_SIZE, 0, run.particles);
    }

    @Override
    void drawEstimates(Plot main, int n) {
        main.pen(rivalLayer).dotted().width(2.2).line(Vectors.oneTo(n + 1), rival.means());
        super.drawEstimates(main, n);
    }

    @Override
    String explain(View view, Plot main, @Nullable Plot strip, int n) {
        double[] own = health(run);
        double[] other = health(rival);
        if (strip != null) {
            trace(strip.pen(rivalLayer).dotted().width(2.2), other, n);
            trace(
                    strip.pen(Layers.WEIGHTED)
                            .term(byLargestWeight ? "weight" : "size")
                            .width(1.8),
                    own,
                    n);
            Pen name = view.scene().pen(Ink.FILTER).end();
            double right = strip.area().right();
            double top = strip.area().top() - 13;
            name.on(Layers.WEIGHTED).textIfRoom(right, top, ownName);
            name.ink(rivalLayer.ink())
                    .on(rivalLayer)
                    .textIfRoom(right - RichText.width(ownName, 14) - 16, top, rivalLayer.label());
        }
        String measure = byLargestWeight ? "largest weight" : "effective size";
        if (byLargestWeight) {
            view.readout("largestWeight", "Largest weight", own[n])
                    .places(3)
                    .in(Ink.FILTER)
                    .from("13.118");
        } else {
            readEffectiveSize(view, n);
        }
        readError(view, n);
        view.readout("rivalError", rivalLayer.label() + ": error", rival.error(n))
                .places(3)
                .in(rivalLayer.ink());
        return ownName + ": the " + measure + " is " + Numerals.significant(own[n], 3) + " and the RMS error "
                + Numerals.fixed(run.error(n), 2) + ". " + rivalLayer.label() + ": " + Numerals.significant(other[n], 3)
                + " and " + Numerals.fixed(rival.error(n), 2) + ".";
    }

    @Override
    public List<DataTable> tables() {
        return List.of(table().column(rivalLayer.label() + ": mean", rival.means())
                .column(rivalLayer.label() + ": effective size", rival.effectiveSizes()));
    }

    private double[] health(Run of) {
        return byLargestWeight ? of.series(Generation::largestWeight) : of.effectiveSizes();
    }
}
