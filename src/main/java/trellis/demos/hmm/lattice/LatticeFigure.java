package trellis.demos.hmm.lattice;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Term;
import trellis.demo.kit.Readouts;
import trellis.demos.hmm.HmmParameters;
import trellis.demos.hmm.SliderModel;
import trellis.demos.hmm.common.HmmNotation;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Viterbi;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.plot.Ink;
import trellis.plot.Numerals;

/** Forward-backward and Viterbi on a few symbols, a cell at a time. */
public final class LatticeFigure implements Result {
    public static final int MOST_SYMBOLS = 8;
    private static final List<RecursionFormulas.Form> FORMS = List.of(RecursionFormulas.Form.values());

    final Hmm model;
    final DMatrixRMaj emission;
    final DMatrixRMaj symbols;
    final RecursionFormulas recursions;
    final Viterbi viterbi;
    final DMatrixRMaj omega;
    final int[] best;
    final int[] argmax;
    final List<LatticeStep> stages;
    private final Factors factors;

    public LatticeFigure(Inputs inputs) {
        emission = HmmParameters.EMISSION.get(inputs);
        model = SliderModel.with(inputs, new Categorical(emission));
        symbols = symbols(inputs);
        factors = model.factors(symbols);
        try {
            recursions =
                    new RecursionFormulas(model, new Lattice(factors), FORMS.get(HmmParameters.FORM.index(inputs)));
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
        stages = LatticeStep.all(best, model.states());
    }

    /** Each state favours one symbol. */
    public static DMatrixRMaj favourites(Inputs inputs) {
        DMatrixRMaj emission = new DMatrixRMaj(HmmParameters.STATES.get(inputs), 3);
        for (int i = 0; i < emission.data.length; i++) {
            emission.data[i] = i / 3 % 3 == i % 3 ? 0.6 : 0.2;
        }
        return emission;
    }

    private DMatrixRMaj symbols(Inputs inputs) {
        String typed = HmmParameters.SYMBOLS.get(inputs);
        if (typed.isEmpty()) {
            if (HmmParameters.LENGTH.get(inputs) > MOST_SYMBOLS) {
                throw new InvalidInput("", "The lattice takes at most " + MOST_SYMBOLS + " steps.");
            }
            return model.sample(HmmParameters.LENGTH.get(inputs), inputs.random("data"))
                    .observations();
        }
        DMatrixRMaj parsed = new DMatrixRMaj(typed.length(), 1);
        for (int n = 0; n < typed.length(); n++) {
            parsed.data[n] = typed.charAt(n) - '0';
        }
        return parsed;
    }

    int symbol(int n) {
        return (int) symbols.data[n];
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
        view.readout("likelihood", "$p(X)$", Portable.exp(logLikelihood)).from("13.42");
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
        int states = model.states();
        DataTable pairs = new DataTable("Moves, from step $n$", "$n$", best.length - 1);
        for (int move = 0; move < states * states; move++) {
            int j = move / states;
            int k = move % states;
            pairs.column(
                    recursions.written("ξ", "$ξ$ ") + (j + 1) + "→" + (k + 1), n -> recursions.pairValue(n + 1, j, k));
        }
        DataTable steps = new DataTable("Steps", "$n$", best.length)
                .given()
                .column("symbol", symbols.data)
                .results()
                .column("$c_n$", recursions.lattice::scale)
                .columns(recursions.written("α", "$α$ #"), recursions.alpha)
                .columns(recursions.written("β", "$β$ #"), recursions.beta)
                .columns(recursions.written("γ", "$γ$ #"), recursions.gamma)
                .columns("$ω$ #", omega)
                .states("Viterbi", best)
                .states("argmax", argmax);
        DataTable tables = SliderModel.table("Model", model, true);
        for (int symbol = 0; symbol < emission.numCols; symbol++) {
            tables.column("emits " + symbol, Matrices.column(emission, symbol));
        }
        return best.length > 1 ? List.of(steps, tables, pairs) : List.of(steps, tables);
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
            case BEST ->
                RecursionFormulas.best(view, model, omega, Portable.log(emission.unsafe_get(k, symbol(n))), n, k);
            case TRACE ->
                view.formula(
                        n == best.length - 1 ? "trace-last" : "trace",
                        "best state $k_" + (n + 1) + "$",
                        new Term("pointer", Ink.TEXT, k + 1),
                        new Term("state", Ink.TEXT, k + 1));
            case COMPARE -> {
                story(view, "argmax", argmax);
                story(view, "Viterbi", best);
            }
        }
    }

    /** (13.10) along a whole path. */
    private void story(View view, String name, int[] path) {
        Expression product = HmmNotation.start(model, path[0]);
        for (int n = 0; n < path.length; n++) {
            product = n == 0 ? product : product.times(HmmNotation.move(model, path[n - 1], path[n]));
            product = product.times(new Term("emit", Ink.OBSERVATION, emission.unsafe_get(path[n], symbol(n))));
        }
        view.formula(
                path == best ? "path-viterbi" : "path-argmax",
                "$p(X, Z)$, " + name,
                product,
                new Term("path." + name, Ink.TEXT, joint(path)));
    }
}
