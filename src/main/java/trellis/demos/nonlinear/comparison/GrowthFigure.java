package trellis.demos.nonlinear.comparison;

import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demos.nonlinear.BlendedCurve;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.nonlinear.GridFilter;
import trellis.nonlinear.Growth;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;

/** The three filters on the growth model, against the posterior on a fine grid. */
public final class GrowthFigure extends DensityComparisonFigure {
    private static final int MOST_POINTS = 1000;

    /** The least weight on each side of zero at which a belief counts as split. */
    private static final double SPLIT = 0.15;

    /** How many steps have an exact belief with two peaks, and in how many of those the particles have both. */
    private int splitSteps;

    private int keptSteps;
    private double particlesOnLighterSide;

    private final Inputs inputs;

    public GrowthFigure(Inputs inputs) {
        this(inputs, ComparisonSetup.sampled(inputs, model(inputs), 1));
    }

    private GrowthFigure(Inputs inputs, ComparisonSetup setup) {
        super(setup, states(farthest(setup)), grid(inputs, farthest(setup)));
        this.inputs = inputs;
    }

    @Override
    protected void filter(int n) {
        super.filter(n);
        if (exact.knows(n) && isSplit(points, densities[n])) {
            splitSteps++;
            keptSteps += particlesOnLighterSide > SPLIT / 3 ? 1 : 0;
        }
    }

    @Override
    protected void weighed(int n, ParticleFilter filter) {
        super.weighed(n, filter);
        particlesOnLighterSide = lighterSide(filter.particles().data, filter.weights());
    }

    @Override
    public void show(View view) {
        view.offerModel(() -> ComparisonEquations.growth(inputs, data.readings));
        drawDensities(view, view.scene().box(), "state $z$", "reading $x_n$");
        view.claim("twoPeaks", splitSteps > 0);
        view.claim("bothKept", splitSteps > 0 && keptSteps == splitSteps);
        report(
                view,
                1,
                exact.knows(view.step() - 1) ? exact : runs[2],
                exact,
                "Each filter's belief is drawn over the exact posterior.");
    }

    /** Whether there is weight on both sides of zero, and a trough between. */
    private static boolean isSplit(double[] points, double[] densities) {
        return lighterSide(points, densities) > SPLIT
                && densities[points.length / 2] < 0.1 * Vectors.largest(densities);
    }

    /** The share of the weight on the side of zero that has less. */
    private static double lighterSide(double[] points, double[] weights) {
        double above =
                Vectors.sum(Vectors.of(weights.length, i -> points[i] > 0 ? weights[i] : 0)) / Vectors.sum(weights);
        return Math.min(above, 1 - above);
    }

    private static double farthest(ComparisonSetup setup) {
        return Vectors.largest(Vectors.of(setup.data().length, n -> Math.abs(setup.data().truth[n])));
    }

    private static Axis states(double farthest) {
        double reach = 5 * Math.ceil(farthest / 5) + 5;
        return Axis.linear("state $z$", -reach, reach);
    }

    /** Wide enough for any prediction, and fine enough for the sharpest likelihood and the dynamics' steep middle. */
    private static GridFilter grid(Inputs inputs, double farthest) {
        double push = NonlinearParameters.PROCESS.get(inputs);
        double reach = Math.max(22, farthest + 4) + 5 * push;
        double slope = Math.max(1, farthest / 10);
        double spacing = Math.min(Math.min(NonlinearParameters.NOISE.get(inputs) / slope, push / 16), 0.25);
        return new GridFilter(model(inputs), -reach, reach, (int) Math.min(MOST_POINTS, 2 * reach / spacing));
    }

    private static NonlinearModel model(Inputs inputs) {
        double push = NonlinearParameters.PROCESS.get(inputs);
        double noise = NonlinearParameters.NOISE.get(inputs);
        double bend = NonlinearParameters.BEND.get(inputs);
        NonlinearModel growth = Growth.model(push * push, noise * noise);
        return new NonlinearModel(
                new BlendedCurve(growth.transition(), Matrices.diagonal(0.8), bend),
                growth.processNoise(),
                new BlendedCurve(growth.observation(), Matrices.diagonal(0.5), bend),
                growth.observationNoise(),
                growth.initialMean(),
                growth.initialCovariance());
    }
}
