package trellis.demos.hmm.lattice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.WorkbenchLink;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Term;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.Readouts;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Viterbi;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Portable;
import trellis.plot.Ink;
import trellis.plot.Numerals;

/** Forward-backward and Viterbi on a sequence of symbols, a cell at a time. */
public final class LatticeFigure implements Result {
    final NamedHmm model;

    /** From 0, with −1 where one is missing. */
    final int[] symbols;

    /** What setting the symbols to others does; null if they cannot be changed. */
    final @Nullable Function<int[], Change> retype;

    final RecursionFormulas recursions;
    final Viterbi viterbi;
    final DMatrixRMaj omega;
    final int[] best;
    final int[] argmax;
    final List<LatticeStep> stages;
    private final HmmData data;
    private final Factors factors;

    /** @throws InvalidInput if the model cannot emit these symbols */
    public LatticeFigure(
            NamedHmm model, HmmData data, RecursionFormulas.Form form, @Nullable Function<int[], Change> retype) {
        this.model = model;
        this.data = data;
        this.retype = retype;
        symbols = data.symbols();
        factors = model.hmm().factors(data.observations());
        try {
            recursions = new RecursionFormulas(model, new Lattice(factors), form);
        } catch (InvalidInput impossible) {
            String field = impossible.field();
            int step = (int) Decimals.parse(field.substring(field.indexOf('[') + 1, field.indexOf(']'))) + 1;
            throw new InvalidInput(
                    "",
                    "These symbols are impossible: no state that can be reached at step " + step
                            + " emits its symbol.");
        }
        viterbi = new Viterbi(factors);
        best = viterbi.run().path();
        omega = Viterbi.scores(factors);
        argmax = recursions.lattice.posterior().likeliestStates();
        stages = LatticeStep.all(best, model.stateCount());
    }

    /** p(x_n | z_n = k), as the model's table has it. A missing symbol has probability 1. */
    double emission(int n, int k) {
        return symbols[n] < 0 ? 1 : model.hmm().emission().symbolProbabilities().unsafe_get(k, symbols[n]);
    }

    /** p(X, Z). */
    double joint(int[] path) {
        return Portable.exp(factors.logJoint(path));
    }

    @Override
    public int steps() {
        return stages.size();
    }

    @Override
    public double stepsPerSecond() {
        return 1;
    }

    @Override
    public void show(View view) {
        LatticeStep stage = stages.get(view.step() - 1);
        new LatticePicture(view, this, stage).draw();
        explain(view, stage);
        Formula formula = view.formulas().get(0);
        view.describe(stage.phase().meaning + " " + formula.subject() + " is "
                + Numerals.significant(formula.result().value(), 4) + ".");
        double logLikelihood = recursions.lattice.posterior().logLikelihood();
        view.claim("impossible", factors.logJoint(argmax) == Double.NEGATIVE_INFINITY);
        view.readout("likelihood", "$p(X)$", Portable.exp(logLikelihood)).from("13.42");
        view.offerModel(() -> WorkbenchLink.of(model.hmm(), data.sequences()));
        Readouts.logLikelihood(view, logLikelihood).places(3);
        view.readout("viterbiScore", "ln $p(X, Z)$, Viterbi", factors.logJoint(best))
                .places(3)
                .from("13.70");
        view.readout("argmaxScore", "ln $p(X, Z)$, argmax", factors.logJoint(argmax))
                .places(3)
                .from("13.10");
    }

    @Override
    public List<DataTable> tables() {
        CategoryNames names = model.states();
        int states = model.stateCount();
        DataTable pairs = new DataTable("Moves, from step $n$", "$n$", best.length - 1);
        for (int move = 0; move < states * states; move++) {
            int j = move / states;
            int k = move % states;
            pairs.column(
                    recursions.written("ξ", "$ξ$ ") + names.get(j) + "→" + names.get(k),
                    n -> recursions.pairValue(n + 1, j, k));
        }
        DataTable steps = data.table(model).column("$c_n$", recursions.lattice::scale);
        names.addColumns(steps, recursions.written("α", "$α$"), recursions.alpha);
        names.addColumns(steps, recursions.written("β", "$β$"), recursions.beta);
        names.addColumns(steps, recursions.written("γ", "$γ$"), recursions.gamma);
        names.addColumns(steps, "$ω$", omega);
        names.addSequence(steps, "Viterbi", best);
        names.addSequence(steps, "argmax", argmax);
        DataTable parameters = model.table("Model", true);
        return best.length > 1 ? List.of(steps, parameters, pairs) : List.of(steps, parameters);
    }

    private void explain(View view, LatticeStep stage) {
        int n = stage.n();
        int k = stage.k();
        switch (stage.phase()) {
            case FORWARD -> {
                recursions.forward(view, n, k);
                recursions.message(view, n, k, n - 1);
            }
            case TOTAL -> recursions.likelihood(view);
            case BACKWARD -> {
                recursions.backward(view, n, k);
                recursions.message(view, n, k, n + 1);
            }
            case STATES -> recursions.marginal(view, n, k);
            case PAIRS -> recursions.pair(view, n, stage.j(), k);
            case BEST -> RecursionFormulas.best(view, model, omega, Portable.log(emission(n, k)), n, k);
            case TRACE -> traceBack(view, n);
            case COMPARE -> {
                offerJoint(view, "argmax", argmax);
                offerJoint(view, "Viterbi", best);
            }
        }
    }

    /** (13.70) at the last step, and before it the comparison that set the back-pointer (13.71). */
    private void traceBack(View view, int n) {
        boolean last = n == best.length - 1;
        List<Expression> scores = new ArrayList<>();
        for (int j = 0; j < model.stateCount(); j++) {
            Term score = HmmNotation.log("omega." + j, Ink.state(j), omega.unsafe_get(n, j))
                    .called(model.cell("ω", n, j));
            scores.add(last ? score : score.plus(model.move(j, best[n + 1]).in("ln")));
        }
        view.formula(
                last ? "trace-last" : "trace",
                "best state $k_{" + (n + 1) + "}$",
                Expression.argmax(scores),
                new Term("state", Ink.TEXT, best[n] + 1));
    }

    /** (13.10) along a whole path. */
    private void offerJoint(View view, String name, int[] path) {
        Expression product = model.start(path[0]);
        for (int n = 0; n < path.length; n++) {
            product = n == 0 ? product : product.times(model.move(path[n - 1], path[n]));
            product = product.times(
                    new Term("emit", Ink.OBSERVATION, emission(n, path[n])).called(model.emission(n, path[n])));
        }
        view.formula(
                path == best ? "path-viterbi" : "path-argmax",
                "$p(X, Z)$, " + name,
                product,
                new Term("path." + name, Ink.TEXT, joint(path)));
    }
}
