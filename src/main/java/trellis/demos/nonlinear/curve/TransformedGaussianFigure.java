package trellis.demos.nonlinear.curve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.GaussianCurve;
import trellis.demos.nonlinear.BlendedCurve;
import trellis.demos.nonlinear.DensityHistogram;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.TimePlots;
import trellis.lds.KalmanFilter;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.nonlinear.Curve;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.Moments;
import trellis.nonlinear.SigmaPoints;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** A Gaussian goes through a curve: as samples, along the tangent, and as sigma points, one for each step. */
public final class TransformedGaussianFigure implements Result {
    private static final Layer SAMPLES = new Layer("particles", "Samples", Ink.FILTER, Layer.Swatch.AREA);
    private static final Layer EXACT = new Layer("exact", "Exact mean", Ink.EXACT, Layer.Swatch.LINE);
    private static final Axis INPUT = Axis.linear("$z$", -3, 3);
    private static final String[] STAGES = {"samples", "tangent", "sigma points"};
    private static final int POINTS = 241;

    /** A mean further than this many standard deviations from the exact one counts as a miss. */
    private static final double NEAR = 0.05;

    private final double bend;
    private final double skewness;
    private final GaussianCurve input;
    private final Curve curve;
    private final Axis output;
    private final double[] samples;
    private final DensityHistogram histogram;
    private final double slope;
    private final SigmaPoints before;
    private final SigmaPoints after;
    private final GaussianCurve exact;
    private final GaussianCurve extended;
    private final GaussianCurve unscented;

    public TransformedGaussianFigure(Inputs inputs) {
        double deviation = NonlinearParameters.DEVIATION.get(inputs);
        bend = NonlinearParameters.BEND.get(inputs);
        int option = NonlinearParameters.CURVE.index(inputs);
        input = new GaussianCurve(NonlinearParameters.MEAN.get(inputs), deviation * deviation);
        curve = new BlendedCurve(new ScalarCurve(option), Matrices.identity(1), bend);
        output = option == 2
                ? Axis.linear("$y = g(z)$", -4.5, 3.5)
                : Axis.linear("$y = g(z)$", 2.5 * bend - 4.5, 3.5 + 3 * bend);
        Rng rng = inputs.random("samples");
        samples = Vectors.of(NonlinearParameters.PARTICLES.get(inputs), i -> input.mean() + deviation * rng.gaussian());
        histogram = DensityHistogram.of(
                through(samples), Vectors.of(samples.length, i -> 1.0 / samples.length), output, 51);

        double[] fine = Axis.linear("", input.mean() - 12 * deviation, input.mean() + 12 * deviation)
                .evenly(POINTS);
        double[] landings = through(fine);
        double[] weights = Vectors.of(POINTS, i -> input.density(fine[i]));
        exact = bell(Moments.of(Matrices.of(POINTS, 1, landings), weights));
        double[] cubes = Vectors.of(
                POINTS, i -> weights[i] * Portable.power((landings[i] - exact.mean()) / exact.deviation(), 3));
        skewness = Vectors.sum(cubes) / Vectors.sum(weights);

        double[] mean = {input.mean()};
        DMatrixRMaj variance = Matrices.diagonal(input.variance());
        KalmanFilter tangent = new KalmanFilter(mean, variance);
        tangent.predict(Linearisation.EXTENDED.link(curve, 0, mean, variance, Matrices.diagonal(0)));
        extended = new GaussianCurve(tangent.mean()[0], tangent.covariance().get(0));
        slope = curve.jacobian(0, mean).get(0);
        before = SigmaPoints.of(mean, variance);
        after = before.through(curve, 0);
        unscented = bell(after.moments());
    }

    @Override
    public int steps() {
        return STAGES.length;
    }

    @Override
    public double stepsPerSecond() {
        return 0.5;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int stage = view.step();
        Box[] columns = scene.box().columns(scene.isNarrow() ? -44 : -24, 1.5, 1);
        Plot plot = scene.plot(columns[0], INPUT, output);
        double top = 1.25 * Math.max(Vectors.largest(histogram.densities()), 0.1);
        Plot side = scene.plot(
                columns[1],
                Axis.linear("density", 0, top),
                output.bare(scene.isNarrow() ? "comes out" : "what comes out, and its mean"));
        side.pen(SAMPLES).tint(0.2).width(1).polygon(histogram.densities(), histogram.places());
        side.pen(EXACT).term("exact").width(1.2).horizontal(exact.mean());
        side.pen(EXACT).label(0.9 * top, exact.mean(), "exact");
        scene.list(InferenceMethod.EXTENDED.layer(), InferenceMethod.UNSCENTED.layer());
        drawInput(plot);
        double[] few = Arrays.copyOf(samples, Math.min(samples.length, 120));
        plot.pen(SAMPLES)
                .opacity(0.5)
                .dots(few, through(few), 3)
                .dots(few, Vectors.of(few.length, i -> output.min()), 2);
        if (stage > 1) {
            Pen pen = InferenceMethod.EXTENDED.pen(plot);
            pen.segment(
                    -3, extended.mean() + slope * (-3 - input.mean()), 3, extended.mean() + slope * (3 - input.mean()));
            pen.label(2.5, extended.mean() + slope * (2.5 - input.mean()), "tangent");
            drawOutput(side, InferenceMethod.EXTENDED, extended, 0.88 * top, "tangent");
        }
        if (stage > 2) {
            drawSigmaPoints(plot);
            drawOutput(side, InferenceMethod.UNSCENTED, unscented, 0.55 * top, "sigma points");
        }
        report(view);
        view.claim("curved", bend > 0);
        view.claim("skewed", Math.abs(skewness) > 0.3);
        view.claim("tangentMisses", Math.abs(extended.mean() - exact.mean()) > NEAR * exact.deviation());
        view.claim("sigmaHits", Math.abs(unscented.mean() - exact.mean()) <= NEAR * exact.deviation());
        if (bend == 0) {
            view.disable(NonlinearParameters.CURVE, "With no bend, every curve is the same line.");
        }
    }

    @Override
    public List<DataTable> tables() {
        GaussianCurve[] bells = {input, exact, extended, unscented};
        String[] names = {"input", "exact", "extended", "unscented"};
        return List.of(
                new DataTable("Moments", "row", bells.length)
                        .words("of", i -> names[i])
                        .column("mean", i -> bells[i].mean())
                        .column("variance", i -> bells[i].variance()),
                new DataTable("Sigma points", "$i$", 3)
                        .column("$z$", before.points().data)
                        .column("weight", before.weights())
                        .column("$g(z)$", after.points().data));
    }

    /** The curve, and under it the Gaussian at a fixed height. */
    private void drawInput(Plot plot) {
        double[] zs = INPUT.evenly(POINTS);
        double floor = output.min();
        double height = 0.2 * (output.max() - floor);
        double[] bump = Vectors.of(POINTS, i -> floor + height * input.density(zs[i]) / input.peak());
        Pen pen = plot.pen(Ink.PREDICTION).term("prediction");
        pen.tint(0.15).band(zs, Vectors.of(POINTS, i -> floor), bump).width(2).line(zs, bump);
        pen.label(input.mean() - input.deviation(), floor + 0.7 * height, "what goes in");
        plot.pen(Ink.TEXT).width(2).line(zs, through(zs));
        // The knob changes sides where it would leave the plot.
        int direction = input.mean() + input.deviation() > INPUT.max() ? -1 : 1;
        double side = input.mean() + direction * input.deviation();
        Handle.at(plot, side, floor + height * input.density(side) / input.peak(), "Deviation")
                .drags(
                        NonlinearParameters.DEVIATION,
                        0,
                        input.deviation(),
                        direction / plot.x().perUnit(),
                        0)
                .knob(Ink.PREDICTION);
        Handle.at(plot, input.mean(), floor + height, "Mean")
                .dragsX(plot, NonlinearParameters.MEAN, 0, input.mean())
                .knob(Ink.PREDICTION);
    }

    private void drawSigmaPoints(Plot plot) {
        double[] zs = before.points().data;
        double[] ys = after.points().data;
        Pen pen = InferenceMethod.UNSCENTED.pen(plot);
        for (int i = 0; i < zs.length; i++) {
            pen.width(1.8).line(new double[] {zs[i], zs[i], INPUT.max()}, new double[] {output.min(), ys[i], ys[i]});
        }
        pen.width(0).shape(Shape.DIAMOND).dots(zs, ys, 7, 5.5, 5.5).label(zs[1], ys[1], "sigma point");
    }

    private void drawOutput(Plot side, InferenceMethod method, GaussianCurve bell, double labelAt, String name) {
        Pen pen = method.pen(side);
        if (bell.variance() > 1e-12) {
            double[] ys = Axis.linear("", bell.mean() - 4 * bell.deviation(), bell.mean() + 4 * bell.deviation())
                    .evenly(POINTS);
            pen.line(Vectors.of(POINTS, i -> bell.density(ys[i])), ys);
        }
        pen.horizontal(bell.mean());
        pen.label(labelAt, bell.mean(), name);
    }

    private void report(View view) {
        InferenceMethod[] methods = {InferenceMethod.EXACT, InferenceMethod.EXTENDED, InferenceMethod.UNSCENTED};
        GaussianCurve[] bells = {exact, extended, unscented};
        List<String> words = new ArrayList<>();
        for (int k = 0; k < view.step(); k++) {
            String text = Numerals.fixed(bells[k].mean(), 3) + " ± " + Numerals.fixed(bells[k].deviation(), 2);
            methods[k].readout(view, "Mean", "$y$", bells[k].mean()).as(text);
            words.add(methods[k].word() + " " + text);
        }
        List<Expression> means = new ArrayList<>();
        List<Expression> squares = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            Expression weight = Expression.given(TimePlots.at("w", i + 1), before.weights()[i]);
            String name = "$g(z_" + (i + 1) + ")$";
            Term landing = InferenceMethod.UNSCENTED.term(after.points().get(i)).called(name);
            means.add(weight.times(landing));
            squares.add(weight.times(InferenceMethod.UNSCENTED
                    .term(landing.value() - unscented.mean())
                    .called(name + " − mean")
                    .squared()));
        }
        view.formula("sigma-mean", "mean", Expression.sum(means), InferenceMethod.UNSCENTED.term(unscented.mean()));
        view.formula(
                "sigma-variance",
                "variance",
                Expression.sum(squares),
                InferenceMethod.UNSCENTED.term(unscented.variance()));
        view.formula(
                "tangent",
                "variance",
                InferenceMethod.EXTENDED
                        .term(slope)
                        .called("slope at $μ$")
                        .squared()
                        .times(new Term("prediction", Ink.PREDICTION, input.variance()).asVariance()),
                InferenceMethod.EXTENDED.term(extended.variance()));
        view.labelStep(STAGES[view.step() - 1]);
        view.describe("A Gaussian goes through a curve. The mean and deviation of what comes out: "
                + String.join(", ", words) + ".");
    }

    private double[] through(double[] zs) {
        DMatrixRMaj ys = new DMatrixRMaj(zs.length, 1);
        curve.apply(0, Matrices.of(zs.length, 1, zs), ys);
        return ys.data;
    }

    private static GaussianCurve bell(Moments moments) {
        return new GaussianCurve(moments.mean()[0], moments.covariance().get(0));
    }
}
