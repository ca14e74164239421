package trellis.demos.hmm.learning;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.EmHistory;
import trellis.demo.kit.EmTrace;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.ModelOffer;
import trellis.demos.hmm.common.NamedHmm;
import trellis.format.HmmFormat;
import trellis.hmm.BaumWelch;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.Hmm;
import trellis.hmm.Matching;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Filter;
import trellis.math.Fit;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** One run of Baum-Welch that keeps the model of every iteration. Iteration 0 is the start. */
final class BaumWelchRun {
    /** EM has converged once an iteration gains less than this. */
    static final double TOLERANCE = 1e-3;

    private static final Layer TRACE = new Layer("trace", "ln $p(X)$", Ink.FILTER, Layer.Swatch.LINE);

    private final NamedHmm start;
    private final Sequences data;
    private final EmHistory<Hmm> history;
    private final BaumWelch replay;
    private final List<Hmm> models = new ArrayList<>();
    private double[] trace = {};
    private int[] order = {};

    /** Which models have been put in that order. Each is, when first asked for. */
    private boolean[] renamed = {};

    private @Nullable Iteration shown;

    /**
     * An iteration's model, its E step, and the model that the M step makes from that.
     *
     * @param next null if the M step has no sound answer
     */
    record Iteration(
            int number,
            Hmm model,
            ExpectedCounts expected,
            @Nullable Hmm next) {}

    BaumWelchRun(NamedHmm start, Sequences data, int iterations, double tolerance) {
        this.start = start;
        this.data = data;
        history = new EmHistory<>(new BaumWelch(data), start.hmm(), iterations, tolerance);
        replay = new BaumWelch(data);
    }

    /** Runs a round, and says whether another is left. */
    boolean advance() {
        history.advance();
        if (!history.finished()) {
            return true;
        }
        models.addAll(history.models());
        trace = history.trace().length > 0
                ? history.trace()
                : new double[] {Filter.logLikelihood(models.get(0).factors(data))};
        return false;
    }

    double progress() {
        return history.progress();
    }

    /** ln p(X) at each iteration, once the run has ended. */
    double[] trace() {
        return trace;
    }

    int last() {
        return trace.length - 1;
    }

    /** Renames the states so that the last model's play the true ones. Left to right, their order names them. */
    void match(int[] truth) {
        if (start.leftToRight() || truth.length == 0) {
            return;
        }
        renamed = new boolean[models.size()];
        order = Matching.toTruth(
                truth, replay.expect(models.get(last())).posterior().smoothed());
    }

    /** Which of the start's states is now called k. */
    int original(int k) {
        return order.length == 0 ? k : order[k];
    }

    Hmm model(int iteration) {
        int at = Math.min(iteration, last());
        if (order.length > 0 && !renamed[at]) {
            models.set(at, models.get(at).relabel(order));
            renamed[at] = true;
        }
        return models.get(at);
    }

    NamedHmm named(int iteration) {
        return start.with(model(iteration));
    }

    ModelOffer offer(int iteration) {
        return named(iteration).offer(data).learnedFrom(HmmFormat.HMM.write(model(0)), iteration);
    }

    boolean hasConverged() {
        return history.status() == Fit.Status.CONVERGED;
    }

    /** Repeats one round: keeping every round's γ would take too much memory. */
    Iteration at(int iteration) {
        if (shown == null || shown.number() != iteration) {
            Hmm model = model(iteration);
            ExpectedCounts expected = replay.expect(model);
            Hmm next;
            try {
                next = replay.maximise(model, expected).improved();
            } catch (Learner.Degenerate collapsed) {
                next = null;
            }
            shown = new Iteration(iteration, model, expected, next);
        }
        return shown;
    }

    /** How the run ended, in a few words. */
    String ending() {
        return hasConverged()
                ? "converged"
                : history.status() == Fit.Status.DEGENERATE ? "a state collapsed" : "out of iterations";
    }

    /** Labels the transport, and gives the readouts and the sentence that every EM figure has. */
    String report(View view, int iteration, int places) {
        view.labelStep(iteration == 0 ? "the start" : "iteration " + iteration + " of " + last());
        view.offerModel(() -> offer(iteration));
        Readouts.logLikelihood(view, trace[iteration]).places(places);
        double gain = iteration == 0 ? 0 : trace[iteration] - trace[iteration - 1];
        view.readout("gain", "Gain in this iteration", gain).as(iteration == 0 ? "–" : Numerals.significant(gain, 3));
        return "After " + iteration + " iterations ln $p(X)$ is " + Numerals.fixed(trace[iteration], places) + "."
                + (iteration == last() ? " EM has ended: " + ending() + "." : "");
    }

    /** The trace up to an iteration. */
    Plot draw(Scene scene, Box box, int iteration, double[] reference) {
        Plot plot = EmTrace.plot(scene, box, "ln $p(X)$", trace, reference);
        EmTrace.draw(plot.pen(TRACE), trace, iteration);
        if (iteration == last()) {
            plot.scene()
                    .pen(TRACE)
                    .end()
                    .textIfRoom(plot.area().right(), plot.area().top() - 13, ending());
        }
        return plot;
    }

    DataTable table() {
        return new DataTable("EM", "step", trace.length)
                .column("iteration", row -> row)
                .column("ln $p(X)$", trace);
    }

    /** Offers the next M step for state k's mean of one column. */
    void offerMean(View view, int iteration, int k, int column, String equation, String name) {
        Iteration now = at(iteration);
        Hmm next = now.next();
        if (next == null) {
            return;
        }
        DMatrixRMaj rows = data.rows();
        double weight = 0;
        double moment = 0;
        for (int n = 0; n < rows.numRows; n++) {
            if (!Double.isNaN(rows.unsafe_get(n, column))) {
                double gamma = now.expected().posterior().smoothed().unsafe_get(n, k);
                weight += gamma;
                moment += gamma * rows.unsafe_get(n, column);
            }
        }
        if (weight > 1e-3) {
            view.formula(
                    equation,
                    "next " + name,
                    new Term("moment." + k + "." + column, Ink.OBSERVATION, moment)
                            .normalisedBy(new Term("weight", Ink.state(k), weight)),
                    new Term(
                            "now",
                            Ink.state(k),
                            next.emission().expectedValues().unsafe_get(k, column)));
        }
    }

    /** Offers the next M step for the move from state j to state k (13.19), and for the start in j (13.124). */
    void offerMove(View view, int iteration, int j, int k) {
        Iteration now = at(iteration);
        Hmm next = now.next();
        if (next == null) {
            return;
        }
        CategoryNames names = start.states();
        double[] counts = Matrices.row(now.expected().moves(), j);
        if (Vectors.sum(counts) > 1e-6 && !view.skipsFormula("learn-moves")) {
            List<Expression> exits = new ArrayList<>();
            for (int l = 0; l < counts.length; l++) {
                exits.add(new Term("counts." + j + "." + l, Ink.state(l), counts[l])
                        .called("Σ $ξ$(" + names.get(j) + " → " + names.get(l) + ")"));
            }
            view.formula(
                    "learn-moves",
                    "next " + names.entry("A", j, k),
                    exits.get(k).normalisedBy(Expression.sum(exits)),
                    new Term("now", Ink.state(j), next.transition().unsafe_get(j, k)));
        }
        view.formula(
                "learn-start",
                "next " + names.entry("π", j),
                new Term("weight", Ink.state(j), now.expected().starts()[j])
                        .over(Expression.given("$R$", data.timeline().sequences())),
                new Term("now", Ink.state(j), next.initial()[j]));
    }
}
