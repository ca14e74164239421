package trellis.demos.hmm.learning;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demo.kit.EmHistory;
import trellis.demo.kit.EmTrace;
import trellis.demo.kit.Readouts;
import trellis.demos.hmm.GaussianExample;
import trellis.demos.hmm.HmmParameters;
import trellis.demos.hmm.SliderModel;
import trellis.hmm.BaumWelch;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.Hmm;
import trellis.hmm.Matching;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Filter;
import trellis.math.Fit;
import trellis.math.Learner;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Plot;
import trellis.plot.Scene;

/** One run of Baum-Welch that keeps the model of every iteration. Iteration 0 is the start. */
final class BaumWelchRun {
    private final Sequences data;
    private final EmHistory<Hmm> history;
    private final BaumWelch replay;
    private final List<Hmm> models = new ArrayList<>();
    private double[] trace = {};
    private int[] order = {};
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

    BaumWelchRun(Inputs inputs, Sequences data, Hmm start, double tolerance) {
        this.data = data;
        history = new EmHistory<>(new BaumWelch(data), start, HmmParameters.ITERATIONS.get(inputs), tolerance);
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
    void match(GaussianExample world) {
        if (SliderModel.isLeftToRight(world.inputs())) {
            return;
        }
        order = Matching.toTruth(
                world.truth(), replay.expect(models.get(last())).posterior().smoothed());
        for (int i = 0; i < models.size(); i++) {
            models.set(i, models.get(i).relabel(order));
        }
    }

    /** Which of the start's states is now called k. */
    int original(int k) {
        return order.length == 0 ? k : order[k];
    }

    Hmm model(int iteration) {
        return models.get(Math.min(iteration, last()));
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
        Fit.Status status = history.status();
        return status == Fit.Status.CONVERGED
                ? "converged"
                : status == Fit.Status.DEGENERATE ? "a state collapsed" : "out of iterations";
    }

    /** Labels the transport, and gives the readouts and the sentence that every EM figure has. */
    String report(View view, int iteration, int places) {
        view.labelStep(iteration == 0 ? "the start" : "iteration " + iteration + " of " + last());
        Readouts.logLikelihood(view, trace[iteration]).places(places);
        double gain = iteration == 0 ? 0 : trace[iteration] - trace[iteration - 1];
        view.readout("gain", "Gain in this iteration", gain).as(iteration == 0 ? "–" : Numerals.significant(gain, 3));
        return "After " + iteration + " iterations ln $p(X)$ is " + Numerals.fixed(trace[iteration], places) + "."
                + (iteration == last() ? " EM has ended: " + ending() + "." : "");
    }

    /** The trace up to an iteration. */
    Plot draw(Scene scene, Box box, int iteration, double[] reference) {
        Plot plot = EmTrace.plot(scene, box, "ln $p(X)$", trace, reference);
        EmTrace.draw(plot.pen(BaumWelchFigure.TRACE), trace, iteration);
        if (iteration == last()) {
            plot.scene()
                    .pen(BaumWelchFigure.TRACE)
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

    /** Offers the next M step for the emission's mean, the move to {@code target} and the start of state k. */
    void offer(View view, int iteration, int k, int target, String meanEquation, String meanName) {
        Iteration now = at(iteration);
        Hmm next = now.next();
        if (next == null) {
            return;
        }
        DMatrixRMaj rows = data.rows();
        double weight = 0;
        double moment = 0;
        for (int n = 0; n < rows.numRows; n++) {
            if (!Double.isNaN(rows.unsafe_get(n, 0))) {
                double gamma = now.expected().posterior().smoothed().unsafe_get(n, k);
                weight += gamma;
                moment += gamma * rows.unsafe_get(n, 0);
            }
        }
        Ink ink = Ink.state(k);
        List<Expression> exits = new ArrayList<>();
        double total = 0;
        for (int l = 0; l < next.states(); l++) {
            total += now.expected().moves().unsafe_get(k, l);
            exits.add(
                    new Term("counts." + l, Ink.state(l), now.expected().moves().unsafe_get(k, l)));
        }
        if (weight > 1e-3) {
            view.formula(
                    meanEquation,
                    "next " + meanName,
                    new Term("moment", Ink.OBSERVATION, moment).over(new Term("weight", ink, weight)),
                    new Term("now", ink, next.emission().expectedValues().unsafe_get(k, 0)));
        }
        if (total > 1e-6) {
            view.formula(
                    "learn-moves",
                    "next $A_{" + (k + 1) + (target + 1) + "}$",
                    exits.get(target).over(Expression.sum(exits)),
                    new Term("now", ink, next.transition().unsafe_get(k, target)));
        }
        view.formula(
                "learn-start",
                "next $π_" + (k + 1) + "$",
                new Term("weight", ink, now.expected().starts()[k])
                        .over(Expression.constant(data.timeline().sequences())),
                new Term("now", ink, next.initial()[k]));
    }
}
