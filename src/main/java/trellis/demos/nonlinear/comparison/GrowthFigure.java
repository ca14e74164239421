package trellis.demos.nonlinear.comparison;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.kit.Bell;
import trellis.demo.kit.CommonLayers;
import trellis.demos.nonlinear.BlendedCurve;
import trellis.demos.nonlinear.DensityHistogram;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.nonlinear.GridFilter;
import trellis.nonlinear.Growth;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;

/** The three filters on the growth model, against the posterior on a fine grid. */
public final class GrowthFigure extends FilterComparisonFigure {
    private static final int MOST_POINTS = 1000;
    private static final int CELLS = 48;

    /** The least weight on each side of zero at which a belief counts as split. */
    private static final double SPLIT = 0.15;

    private final Axis states;
    private final GridFilter grid;
    private final FilterRun exact = new FilterRun(InferenceMethod.EXACT, data);
    private final double[][] densities = new double[data.length][];
    private final DensityHistogram[] histograms = new DensityHistogram[data.length];
    private final DMatrixRMaj shades = new DMatrixRMaj(data.length, CELLS);

    /** How many steps have an exact belief with two peaks, and in how many of those the particles have both. */
    private int splitSteps;

    private int keptSteps;
    private double particlesOnLighterSide;

    private final Inputs inputs;

    public GrowthFigure(Inputs inputs) {
        super(ComparisonSetup.sampled(inputs, model(inputs), 1));
        this.inputs = inputs;
        double farthest = Vectors.largest(Vectors.of(data.length, n -> Math.abs(data.truth[n])));
        double reach = 5 * Math.ceil(farthest / 5) + 5;
        states = Axis.linear("state $z$", -reach, reach);
        grid = grid(inputs, farthest);
    }

    @Override
    protected void filter(int n) {
        super.filter(n);
        if (n > 0 && !exact.knows(n - 1)) {
            return;
        }
        try {
            exact.step(grid, n);
        } catch (InvalidInput unfit) {
            // The other filters are still worth showing, and the picture says where the grid gave up.
            return;
        }
        densities[n] = grid.densities();
        if (isSplit(grid.points(), densities[n])) {
            splitSteps++;
            keptSteps += particlesOnLighterSide > SPLIT / 3 ? 1 : 0;
        }
        double[] binned =
                DensityHistogram.of(grid.points(), densities[n], states, CELLS).densities();
        double highest = Vectors.largest(binned);
        Matrices.setRow(shades, n, Vectors.of(CELLS, cell -> binned[2 * cell + 1] / highest));
    }

    @Override
    protected void weighed(int n, ParticleFilter filter) {
        histograms[n] = DensityHistogram.of(filter.particles().data, filter.weights(), states, 70);
        particlesOnLighterSide = lighterSide(filter.particles().data, filter.weights());
    }

    @Override
    protected void extend(DataTable table) {
        exact.addTo(table).column("exact ln $p$", exact.logLikelihoods);
    }

    @Override
    public void show(View view) {
        view.offerModel(() -> ComparisonEquations.growth(inputs, data.readings));
        int n = view.step() - 1;
        TimePlots.legend(
                view.scene(),
                InferenceMethod.EXACT,
                InferenceMethod.EXTENDED,
                InferenceMethod.UNSCENTED,
                InferenceMethod.PARTICLES);
        DMatrixRMaj seen = Matrices.of(n + 1, CELLS, shades.data);
        Box room = drawOverTime(
                view,
                states,
                "state $z$",
                "reading $x_n$",
                plot -> plot.pen(InferenceMethod.EXACT.layer())
                        .tint(0.6)
                        .heat(seen, 0.5, states.min(), n + 1.5, states.max()));
        drawBeliefs(view.scene(), room, n);
        view.claim("twoPeaks", splitSteps > 0);
        view.claim("bothKept", splitSteps > 0 && keptSteps == splitSteps);
        report(
                view,
                1,
                exact.knows(n) ? exact : runs[2],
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

    private void drawBeliefs(Scene scene, Box room, int n) {
        DensityHistogram histogram = histograms[n];
        double highest = Vectors.largest(exact.knows(n) ? densities[n] : histogram.densities());
        double top = Math.max(
                1.25 * highest,
                Math.min(
                        2 * highest,
                        1.1 * Math.max(runs[0].bell(n).peak(), runs[1].bell(n).peak())));
        Plot plot = scene.plot(room, states, Axis.linear("", 0, top).bare("belief at step " + (n + 1)));
        InferenceMethod.PARTICLES.pen(plot).width(1).tint(0.12).polygon(histogram.places(), histogram.densities());
        if (exact.knows(n)) {
            double[] points = grid.points();
            InferenceMethod.EXACT.pen(plot).tint(0.3).polygon(points, densities[n]);
            InferenceMethod.EXACT.pen(plot).label(points[Vectors.argmax(densities[n])], highest, "exact");
        } else {
            TimePlots.remark(plot, Ink.ERROR, "too sharp or wide for the grid");
        }
        for (int k = 0; k < 2; k++) {
            Bell bell = runs[k].bell(n);
            Pen pen = runs[k].method.pen(plot);
            bell.draw(pen, 0);
            pen.label(bell.mean(), Math.min(0.9 * top, bell.peak()), runs[k].method.word());
        }
        plot.pen(CommonLayers.TRUTH).shape(Shape.TRIANGLE).dot(data.truth[n], 0, 5);
    }

    /** Wide enough for any prediction, and fine enough for the sharpest likelihood and the dynamics' steep middle. */
    private GridFilter grid(Inputs inputs, double farthest) {
        double push = NonlinearParameters.PROCESS.get(inputs);
        double reach = Math.max(22, farthest + 4) + 5 * push;
        double slope = Math.max(1, farthest / 10);
        double spacing = Math.min(Math.min(NonlinearParameters.NOISE.get(inputs) / slope, push / 16), 0.25);
        return new GridFilter(model, -reach, reach, (int) Math.min(MOST_POINTS, 2 * reach / spacing));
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
