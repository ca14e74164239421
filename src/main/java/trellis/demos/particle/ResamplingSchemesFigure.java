package trellis.demos.particle;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.particle.Resampler;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** The four resamplers on the same weights. Each step is a fresh draw, and the variance is over the draws so far. */
final class ResamplingSchemesFigure implements Result {
    private static final int DRAWS = 400;
    private static final String[] IDS = {"multinomial", "residual", "stratified", "systematic"};
    private static final String[] NAMES = {"Multinomial", "Residual", "Stratified", "Systematic"};
    private static final int MULTINOMIAL = 0;
    private static final int RESIDUAL = 1;
    private static final int STRATIFIED = 2;
    private static final int SYSTEMATIC = 3;
    private static final double TALLEST = 0.5;
    private static final Layer WEIGHTS = new Layer("weighted", "Weights", Ink.FILTER, Layer.Swatch.STATES);
    private static final Layer POINTERS = new Layer("pointers", "Random pointers", Ink.TEXT, Layer.Swatch.ARROW);
    private static final Layer VARIANCE = new Layer("variance", "Variance", Ink.ERROR, Layer.Swatch.AREA);

    /**
     * One resampling.
     *
     * @param miss Σ (copies − L·w)²
     * @param total the sum of the misses up to this draw
     */
    private record Draw(double[] pointers, int[] copies, double miss, double total) {}

    private final double[] weights;
    private final int count;
    private final Draw[][] draws = new Draw[IDS.length][DRAWS];

    ResamplingSchemesFigure(Inputs inputs) {
        weights = ParticleParameters.WEIGHTS.get(inputs).data;
        count = weights.length;
        for (int s = 0; s < IDS.length; s++) {
            Resampler resampler = new Resampler(ScalarSystem.scheme(IDS[s]), count);
            Rng rng = inputs.random(IDS[s]);
            double total = 0;
            for (int d = 0; d < DRAWS; d++) {
                int[] copies = new int[count];
                for (int parent : resampler.parents(weights, rng.stream(d))) {
                    copies[parent]++;
                }
                double miss = 0;
                for (int l = 0; l < count; l++) {
                    miss += (copies[l] - count * weights[l]) * (copies[l] - count * weights[l]);
                }
                total += miss;
                draws[s][d] = new Draw(resampler.pointers(), copies, miss, total);
            }
        }
    }

    @Override
    public int steps() {
        return DRAWS;
    }

    @Override
    public double stepsPerSecond() {
        return 2;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int d = view.step() - 1;
        Box lower = scene.box();
        if (!scene.isLow()) {
            Box[] parts = scene.isNarrow() ? lower.rows(6, 1, 2.3) : lower.columns(28, 1, 2.7);
            drawWeights(scene, parts[0]);
            lower = parts[1];
        }
        Box[] columns = lower.inset(4, 0, 4, 0).columns(scene.isNarrow() ? 12 : 28, 3, 1);
        Pen heading = scene.pen(Ink.TEXT).start();
        heading.textIfRoom(columns[0].left(), lower.top() + 9, "copies made in draw " + (d + 1));
        heading.textIfRoom(columns[1].left(), lower.top() + 9, scene.isNarrow() ? "variance" : "variance so far");
        Box[] lanes = columns[0].inset(0, Scene.HEAD, 0, 0).rows(0, 1, 1, 1, 1);
        String variances = "";
        for (int s = 0; s < IDS.length; s++) {
            Box bar = drawLane(scene, lanes[s], s, draws[s][d]);
            // The multinomial's variance, L(1 − Σw²), is always under L.
            double width = columns[1].width() * Math.min(1, variance(s, d) / count);
            double left = columns[1].left();
            scene.pen(VARIANCE).term("variance." + IDS[s]).tint(0.45).rect(left, bar.top(), left + width, bar.bottom());
            scene.pen(VARIANCE)
                    .ink(Ink.TEXT)
                    .term("variance." + IDS[s])
                    .start()
                    .textIfRoom(left + 4, bar.centreY(), Numerals.fixed(variance(s, d), 2));
            view.readout(IDS[s], NAMES[s] + " variance", variance(s, d))
                    .places(2)
                    .in(Ink.ERROR);
            variances += (s == 0 ? "" : ", ") + IDS[s] + " " + Numerals.fixed(variance(s, d), 2);
        }
        offerFormulas(view, d);
        view.claim("steadier", Math.max(variance(STRATIFIED, d), variance(SYSTEMATIC, d)) < variance(MULTINOMIAL, d));
        view.claim("weightsShown", !scene.isLow());
        view.labelStep("draw " + (d + 1) + " of " + DRAWS);
        view.describe("Four schemes resample the same " + count + " weights. Up to draw " + (d + 1)
                + ", the variance of the numbers of copies, summed over particles, is: " + variances + ".");
    }

    @Override
    public List<DataTable> tables() {
        DataTable table = new DataTable("The draws", "draw", DRAWS);
        for (int s = 0; s < IDS.length; s++) {
            int scheme = s;
            table.column(IDS[s] + " variance", d -> variance(scheme, d));
            for (int l = 0; l < count; l++) {
                int particle = l;
                table.column(
                        IDS[s] + " copies of " + (l + 1), d -> draws[scheme][d].copies()[particle]);
            }
        }
        return List.of(
                new DataTable("The weights", "$l$", count)
                        .given()
                        .column("$w$", weights)
                        .results()
                        .column("expected copies", l -> count * weights[l]),
                table);
    }

    private double variance(int scheme, int d) {
        return draws[scheme][d].total() / (d + 1);
    }

    private void drawWeights(Scene scene, Box box) {
        Plot plot = scene.plot(box, Axis.whole("particle $l$", 1, count), Axis.linear("weight $w$", 0, TALLEST));
        for (int l = 0; l < count; l++) {
            double top = Math.min(TALLEST, weights[l]);
            plot.pen(WEIGHTS)
                    .ink(Ink.state(l))
                    .term("weight." + l)
                    .tint(0.3)
                    .width(1)
                    .rect(l + 0.65, 0, l + 1.35, weights[l]);
            Handle.at(plot, l + 1, top, "Weight " + (l + 1))
                    .dragsY(plot, ParticleParameters.WEIGHTS, l, weights[l])
                    .term("weight." + l)
                    .knob(Ink.state(l));
        }
    }

    /** The weights end to end with this draw's pointers on them. Returns where the bar lies. */
    private Box drawLane(Scene scene, Box lane, int scheme, Draw draw) {
        boolean roomy = lane.height() > 55;
        double top = lane.top() + (roomy ? 0.5 * lane.height() : 15);
        Box bar = new Box(lane.left(), top, lane.right(), Math.min(top + 30, lane.bottom() - (roomy ? 5 : 1)));
        String[] how = {
            "independent pointers",
            "whole copies first, then pointers on what is left",
            "one pointer in each equal part",
            "one pointer, repeated evenly"
        };
        double titleY = roomy ? top - 23 : lane.top() + 8;
        scene.pen(Ink.TEXT).start().bold().size(roomy ? 14 : 12).textIfRoom(lane.left(), titleY, NAMES[scheme]);
        if (roomy && RichText.width(how[scheme], 13) < lane.width() - 88) {
            scene.pen(Ink.MUTED).start().size(13).textIfRoom(lane.left() + 88, titleY, how[scheme]);
        }

        // Residual pointers fall only on the part of each weight that is left after its whole copies.
        double[] starts = new double[count + 1];
        double[] certain = new double[count];
        for (int l = 0; l < count; l++) {
            starts[l + 1] = starts[l] + weights[l];
            certain[l] = scheme == RESIDUAL ? Math.floor(count * weights[l] + 1e-9) / count : 0;
            double left = bar.left() + bar.width() * starts[l];
            double right = bar.left() + bar.width() * starts[l + 1];
            Pen pen = scene.pen(WEIGHTS).ink(Ink.state(l)).term("weight." + l);
            pen.tint(0.22).width(1).rect(left, bar.top(), right, bar.bottom());
            pen.tint(0.3).rect(left, bar.top(), left + bar.width() * certain[l], bar.bottom());
            if (right - left > 9) {
                scene.pen(POINTERS)
                        .term("copies." + IDS[scheme] + "." + l)
                        .textIfRoom(
                                (left + right) / 2, bar.centreY(), (right - left > 17 ? "×" : "") + draw.copies()[l]);
            }
        }
        for (int part = 0; scheme > RESIDUAL && roomy && part <= count; part++) {
            double x = bar.left() + bar.width() * part / count;
            scene.pen(Ink.MUTED).on(POINTERS).width(1).segment(x, bar.top() - 9, x, bar.top());
        }
        for (double pointer : draw.pointers()) {
            double along = pointer * draw.pointers().length / count;
            for (int l = 0; l < count && along >= starts[l]; l++) {
                along += certain[l];
            }
            double x = bar.left() + bar.width() * along;
            scene.pen(POINTERS).shape(Shape.WEDGE).dot(x, bar.top() - (roomy ? 6 : -2), roomy ? 5 : 3);
        }
        return bar;
    }

    private void offerFormulas(View view, int d) {
        int heaviest = Vectors.argmax(weights);
        view.formula(
                "copies",
                "expected copies of particle " + (heaviest + 1),
                Expression.given("$L$", count)
                        .times(new Term("weight." + heaviest, Ink.state(heaviest), weights[heaviest])),
                new Term("expected", Ink.TEXT, count * weights[heaviest]));
        Draw draw = draws[MULTINOMIAL][d];
        List<Expression> misses = new ArrayList<>();
        for (int l = 0; l < count; l++) {
            misses.add(new Term("copies." + IDS[MULTINOMIAL] + "." + l, Ink.TEXT, draw.copies()[l])
                    .minus(new Term("weight." + l, Ink.state(l), count * weights[l]))
                    .squared());
        }
        view.formula(
                "miss",
                "multinomial $m_{" + (d + 1) + "}$",
                Expression.sum(misses),
                new Term("miss", Ink.TEXT, draw.miss()));
        Expression total = Expression.given(
                        "the sum of the earlier $m$", d == 0 ? 0 : draws[MULTINOMIAL][d - 1].total())
                .plus(new Term("miss", Ink.TEXT, draw.miss()));
        view.formula(
                "variance",
                "multinomial variance",
                total.over(Expression.given("$d$", d + 1)),
                new Term("variance." + IDS[MULTINOMIAL], Ink.ERROR, variance(MULTINOMIAL, d)));
    }
}
