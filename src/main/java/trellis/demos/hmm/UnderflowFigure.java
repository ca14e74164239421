package trellis.demos.hmm;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.StateBands;
import trellis.demo.offer.ModelOffer;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.demos.hmm.common.StateStrips;
import trellis.hmm.Hmm;
import trellis.hmm.inference.Lattice;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.Shape;
import trellis.plot.text.Numerals;

/** Raw α leaves the range of a double, while the scaled pass (§13.2.4) carries on. */
final class UnderflowFigure implements Result {
    private static final Layer RAW = new Layer("raw", "Raw $α$, as a double", Ink.ERROR, Layer.Swatch.LINE);
    private static final Layer SCALED = new Layer("scaled", "Product of the $c_n$", Ink.FILTER, Layer.Swatch.DASHED);
    private static final double SMALLEST = Portable.log10(2) * -1074;

    private final NamedHmm model;
    private final HmmData data;

    private final RecursionFormulas raw;
    private final RecursionFormulas scaled;
    /** Σ_k α(z_n = k), as a double holds it. */
    private final double[] sums;
    /** The same in powers of ten, and NaN where it is lost. */
    private final double[] rawPowers;
    /** ln p(x_1..x_n), from the scaling factors. */
    private final double[] logs;

    private final double[] powers;
    /** The first step, from 1, at which the raw sum is 0 or infinite; 0 if there is none. */
    private int lost;

    UnderflowFigure(NamedHmm model, HmmData data) {
        this.model = model;
        this.data = data;
        Lattice lattice = model.hmm().lattice(data.observations());
        raw = new RecursionFormulas(
                model, lattice, RecursionFormulas.Form.RAW, unscaledAlpha(model.hmm(), lattice.emissions()));
        scaled = new RecursionFormulas(model, lattice, RecursionFormulas.Form.SCALED);
        sums = new double[data.steps()];
        rawPowers = new double[sums.length];
        logs = new double[sums.length];
        powers = new double[sums.length];
        for (int n = 0; n < sums.length; n++) {
            for (int k = 0; k < model.stateCount(); k++) {
                sums[n] += raw.alpha.unsafe_get(n, k);
            }
            lost = lost == 0 && (sums[n] == 0 || Double.isInfinite(sums[n])) ? n + 1 : lost;
            // The recursion never comes back from either, though ∞ × 0 can go on to give NaN.
            sums[n] = lost > 0 ? sums[lost - 1] : sums[n];
            rawPowers[n] = lost > 0 ? Double.NaN : Portable.log10(sums[n]);
            logs[n] = (n > 0 ? logs[n - 1] : 0) + lattice.logScale(n);
            powers[n] = logs[n] / Portable.LOG_TEN;
        }
    }

    /** (13.36) and (13.37) just as they are written, in doubles. */
    private static DMatrixRMaj unscaledAlpha(Hmm model, DMatrixRMaj emissions) {
        double[] initial = model.initial();
        DMatrixRMaj transition = model.transition();
        DMatrixRMaj alpha = new DMatrixRMaj(emissions.numRows, emissions.numCols);
        for (int n = 0; n < alpha.numRows; n++) {
            for (int k = 0; k < alpha.numCols; k++) {
                double arriving = n == 0 ? initial[k] : 0;
                for (int j = 0; j < alpha.numCols && n > 0; j++) {
                    arriving += alpha.unsafe_get(n - 1, j) * transition.unsafe_get(j, k);
                }
                alpha.unsafe_set(n, k, emissions.unsafe_get(n, k) * arriving);
            }
        }
        return alpha;
    }

    @Override
    public int steps() {
        return sums.length;
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int count = view.step();
        int n = count - 1;
        Box[] rows = scene.box().rows(8, 1, scene.isLow() ? 38 : 80);
        Axis time = Axis.steps(steps());
        Axis height = Axis.covering("$p(x_1, …, x_n)$, the sum of $α(z_n)$", powers, new double[] {0, 1.1 * SMALLEST});
        Plot plot = scene.plot(
                rows[0],
                time.bare(""),
                height.named(power -> power == 0 ? "1" : "$10^{" + Numerals.fixed(power, 0) + "}$"));
        double down = 1 / -plot.y().perUnit();
        plot.pen(Ink.MUTED).tint(0.1).rect(0.5, SMALLEST, steps() + 0.5, height.min());
        double[] steps = Vectors.oneTo(count);
        plot.pen(SCALED).width(2).dashed().line(steps, powers).width(0).dot(count, powers[n], 4.5);
        plot.pen(RAW).width(3).line(steps, rawPowers);
        if (lost > 0 && lost <= count && powers[n] < SMALLEST - 60 * down && !scene.isLow()) {
            plot.pen(SCALED)
                    .bold()
                    .end()
                    .textIfRoom(count - 80 / plot.x().perUnit(), powers[n] + 6 * down, "scaled, it carries on");
        }
        if (lost > 0 && lost <= count) {
            double edge = sums[n] == 0 ? SMALLEST : powers[lost - 1];
            Pen pen = plot.pen(RAW);
            pen.width(3).segment(lost, edge, count, edge);
            pen.shape(Shape.CROSS).dot(lost, edge, 7);
            double middle = Math.max(0.3 * steps(), Math.min(0.7 * steps(), (lost + steps()) / 2.0));
            pen.bold()
                    .halo()
                    .textIfRoom(
                            middle,
                            edge + 14 * down,
                            "raw $α$ is " + (sums[n] == 0 ? "0" : "∞") + " from step " + lost);
        }
        plot.pen(Ink.MUTED)
                .start()
                .halo()
                .textIfRoom(plot.x().value(plot.area().left() + 6), SMALLEST - 19 * down, "too small for a double");
        Plot strip = scene.lane(rows[1], time, "$α̂$");
        StateBands.draw(
                strip,
                StateStrips.ALPHA,
                Matrices.of(count, model.stateCount(), Arrays.copyOf(scaled.alpha.data, count * model.stateCount())));
        Handle.scrub(plot);
        Handle.scrub(strip);

        int k = Vectors.argmax(Matrices.row(scaled.alpha, n));
        if (scaled.isPrintable(n)) {
            scaled.forward(view, n, k);
        }
        // Just short of the limits a double has too few digits for the arithmetic to be checked.
        double before = sums[Math.max(0, n - 1)];
        if (raw.alpha.unsafe_get(n, k) == 0 ? before == 0 : Math.min(before, sums[n]) > 1e-300 && sums[n] < 1e300) {
            raw.forward(view, n, k);
        }
        view.formula(
                "running",
                "ln $p$ of steps 1 to " + count,
                HmmNotation.log("", Ink.TEXT, n > 0 ? logs[n - 1] : 0)
                        .called("ln $p$ up to step " + n)
                        .plus(HmmNotation.log("scale", Ink.TEXT, raw.lattice.logScale(n))),
                HmmNotation.log("now", Ink.FILTER, logs[n]));
        view.claim("underflows", lost > 0 && sums[lost - 1] == 0);
        view.readout("rawSum", "Raw sum of $α(z_n)$", sums[n]).in(Ink.ERROR).from("13.42");
        view.offerModel(() -> ModelOffer.of(model.hmm(), data.rows(0, count)));
        view.readout("logLikelihood", "Sum of ln $c_n$", logs[n])
                .places(2)
                .in(Ink.FILTER)
                .from("13.63");
        view.readout("lostAt", "Raw $α$ fails at step", lost).as(lost > 0 ? Numerals.count(lost) : "never");
        view.describe("At step " + count + " raw $α$ sums to " + Numerals.significant(sums[n], 3)
                + ", and the scaled pass gives a log likelihood of " + Numerals.fixed(logs[n], 1) + ".");
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                data.table(model)
                        .column("raw sum of $α$", sums)
                        .column("$c_n$", raw.lattice::scale)
                        .column("sum of ln $c_n$", logs)
                        .columns("$α̂$ #", scaled.alpha),
                model.table("Model", true));
    }
}
