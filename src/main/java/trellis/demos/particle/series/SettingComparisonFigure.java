package trellis.demos.particle.series;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.particle.ParticleLayers;
import trellis.demos.particle.ParticleParameters;
import trellis.demos.particle.ParticleRun;
import trellis.demos.particle.ParticleStep;
import trellis.demos.particle.ScalarSystem;
import trellis.math.InvalidInput;
import trellis.math.Vectors;
import trellis.particle.ParticleSettings;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The filter against a variant that differs in one setting, on the same data. */
public final class SettingComparisonFigure extends ParticleSeriesFigure {
    private static final int PLENTY = 200;
    private static final double NEARLY_ALL = 0.9;

    private final Inputs variantInputs;
    private final ParticleRun variant;
    private final String ownName;
    private final Layer variantLayer;

    private final DemoParameter differing;

    /** Effective sizes cannot be compared between different numbers of particles. */
    private final boolean byLargestWeight;

    /** The variant of an {@code earlier} figure serves again if only the differing setting has changed. */
    private SettingComparisonFigure(
            Inputs inputs,
            @Nullable SettingComparisonFigure earlier,
            String ownName,
            DemoParameter differing,
            String variantValue,
            String variantName) {
        super(inputs);
        this.ownName = ownName;
        this.differing = differing;
        byLargestWeight = differing == ParticleParameters.PARTICLES;
        variantInputs = inputs.with(differing, variantValue);
        variant = earlier != null && earlier.variantInputs.sameAs(variantInputs)
                ? earlier.variant
                : system.run(variantInputs, work, filter -> {});
        variantLayer = new Layer("rival", variantName, Ink.STATE_2, Layer.Swatch.DOTTED);
    }

    public static SettingComparisonFigure withMoreParticles(Inputs inputs) {
        return withMoreParticles(inputs, null);
    }

    private static SettingComparisonFigure withMoreParticles(Inputs inputs, @Nullable SettingComparisonFigure earlier) {
        return new SettingComparisonFigure(
                inputs,
                earlier,
                "$L$ = " + Numerals.count(ParticleParameters.PARTICLES.get(inputs)),
                ParticleParameters.PARTICLES,
                Integer.toString(PLENTY),
                "$L$ = " + PLENTY);
    }

    public static SettingComparisonFigure withOtherThreshold(Inputs inputs) {
        return withOtherThreshold(inputs, null);
    }

    private static SettingComparisonFigure withOtherThreshold(
            Inputs inputs, @Nullable SettingComparisonFigure earlier) {
        double threshold = ParticleParameters.THRESHOLD.get(inputs);
        boolean always = threshold == ParticleSettings.ALWAYS;
        String own = always ? "Always" : threshold == ParticleSettings.NEVER ? "Never" : "Sometimes";
        return new SettingComparisonFigure(
                inputs,
                earlier,
                own + " resampled",
                ParticleParameters.THRESHOLD,
                always ? "0" : "1",
                (always ? "Never" : "Always") + " resampled");
    }

    public static SettingComparisonFigure withOtherProposal(Inputs inputs) {
        if (ParticleParameters.MODEL.index(inputs) > 0) {
            throw new InvalidInput(
                    "",
                    "The optimal proposal needs readings that are linear in the state, and the growth model reads its square. Choose the linear model.");
        }
        boolean optimal = ScalarSystem.isOptimal(inputs);
        return new SettingComparisonFigure(
                inputs,
                null,
                optimal ? "Optimal" : "Bootstrap",
                ParticleParameters.PROPOSAL,
                optimal ? "bootstrap" : "optimal",
                optimal ? "Bootstrap" : "Optimal");
    }

    @Override
    public @Nullable Result followedBy(Inputs next) {
        if (!system.inputs.sameAs(next, differing)) {
            return null;
        }
        return byLargestWeight
                ? withMoreParticles(next, this)
                : hasResamplingRival() ? withOtherThreshold(next, this) : null;
    }

    @Override
    boolean hasResamplingRival() {
        return differing == ParticleParameters.THRESHOLD;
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
        main.pen(variantLayer).dotted().width(2.2).line(Vectors.oneTo(n + 1), variant.means());
        super.drawEstimates(main, n);
    }

    @Override
    String explain(View view, Plot main, @Nullable Plot strip, int n) {
        double[] own = health(run);
        double[] other = health(variant);
        if (strip != null) {
            trace(strip.pen(variantLayer).dotted().width(2.2), other, n);
            trace(
                    strip.pen(ParticleLayers.WEIGHTED)
                            .term(byLargestWeight ? "weight" : "size")
                            .width(1.8),
                    own,
                    n);
            Pen name = view.scene().pen(Ink.FILTER).end();
            double right = strip.area().right();
            double top = strip.area().top() - 13;
            name.on(ParticleLayers.WEIGHTED).textIfRoom(right, top, ownName);
            name.ink(variantLayer.ink())
                    .on(variantLayer)
                    .textIfRoom(right - RichText.width(ownName, 14) - 16, top, variantLayer.label());
        }
        judgeClaims(view);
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
        view.readout("rivalError", variantLayer.label() + ": error", variant.error(system.truth, n))
                .places(3)
                .in(variantLayer.ink());
        return ownName + ": the " + measure + " is " + Numerals.significant(own[n], 3) + " and the RMS error "
                + Numerals.fixed(run.error(system.truth, n), 2) + ". " + variantLayer.label() + ": "
                + Numerals.significant(other[n], 3)
                + " and " + Numerals.fixed(variant.error(system.truth, n), 2) + ".";
    }

    @Override
    public List<DataTable> tables() {
        return List.of(table().column(variantLayer.label() + ": mean", variant.means())
                .column(variantLayer.label() + ": effective size", variant.effectiveSizes()));
    }

    private void judgeClaims(View view) {
        if (byLargestWeight) {
            double lopsided = Vectors.sum(run.series(step -> step.largestWeight() > NEARLY_ALL ? 1 : 0));
            view.claim("degenerate", run.particles < PLENTY && lopsided >= steps() / 4.0);
        } else if (hasResamplingRival()) {
            view.claim("collapses", run.at(steps() - 1).largestWeight() > NEARLY_ALL);
        } else {
            view.claim("wasteful", usefulShare(system.optimal ? variant : run) < 0.5);
            view.claim("useful", usefulShare(system.optimal ? run : variant) > 0.8);
        }
    }

    /** The effective size as a share of the particles, averaged over the steps. */
    private double usefulShare(ParticleRun of) {
        return Vectors.sum(of.effectiveSizes()) / steps() / of.particles;
    }

    private double[] health(ParticleRun of) {
        return byLargestWeight ? of.series(ParticleStep::largestWeight) : of.effectiveSizes();
    }
}
