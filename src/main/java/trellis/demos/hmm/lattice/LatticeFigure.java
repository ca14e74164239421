package trellis.demos.hmm.lattice;

import java.util.List;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Formula;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.Computation;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.demos.hmm.common.ViterbiRecursion;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Viterbi;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Portable;
import trellis.plot.text.Numerals;

/** Forward-backward and Viterbi on one sequence, a cell at a time. */
public final class LatticeFigure implements Result {
    /** A number whose logarithm is further from 0 than this is near the limits of a double. */
    private static final double LARGEST_LOG = 600;

    final NamedHmm model;
    final HmmData data;

    /** What setting the symbols to others does; null if they cannot be changed. */
    final @Nullable Function<int[], Change> retype;

    final RecursionFormulas recursions;
    final ViterbiRecursion paths;
    final Viterbi viterbi;
    final int[] best;
    final int[] argmax;
    final LatticeSteps stages;
    private final double bestScore;
    private final double argmaxScore;
    private final DMatrixRMaj logEmissions;
    private final boolean underflows;

    /**
     * Where raw numbers would underflow, α and β are scaled and Viterbi adds logarithms, whatever is asked for.
     *
     * @param products whether Viterbi multiplies probabilities
     * @throws InvalidInput if the model cannot emit these data
     */
    public LatticeFigure(
            NamedHmm model,
            HmmData data,
            RecursionFormulas.Form form,
            boolean products,
            @Nullable Function<int[], Change> retype) {
        this.model = model;
        this.data = data;
        this.retype = retype;
        Factors factors = model.hmm().factors(data.observations());
        Lattice lattice = new Lattice(factors);
        viterbi = new Viterbi(factors);
        best = viterbi.run().path();
        argmax = lattice.posterior().likeliestStates();
        bestScore = factors.logJoint(best);
        argmaxScore = factors.logJoint(argmax);
        logEmissions = lattice.logEmissions();
        underflows = Math.abs(bestScore) > LARGEST_LOG || Math.abs(lattice.logLikelihood()) > LARGEST_LOG;
        for (int n = 0; n < data.steps(); n++) {
            if (Math.abs(lattice.logScale(n)) > LARGEST_LOG) {
                throw new InvalidInput(
                        Checks.at("observations", n), "has a density too extreme to write in the lattice");
            }
        }
        recursions = new RecursionFormulas(model, lattice, underflows ? RecursionFormulas.Form.SCALED : form);
        paths = new ViterbiRecursion(model, Viterbi.scores(factors), logEmissions, products && !underflows);
        stages = new LatticeSteps(best, model.stateCount());
    }

    /** Whether the sequence is too long for raw numbers. */
    public boolean underflows() {
        return underflows;
    }

    /** p(x_n | z_n = k). A missing observation has probability 1. */
    double emission(int n, int k) {
        return recursions.emissions.unsafe_get(n, k);
    }

    double logEmission(int n, int k) {
        return logEmissions.unsafe_get(n, k);
    }

    /** ln p(X, Z) for {@link #best} or {@link #argmax}. */
    double logJoint(int[] path) {
        return path == best ? bestScore : argmaxScore;
    }

    @Override
    public int steps() {
        return stages.count();
    }

    @Override
    public double stepsPerSecond() {
        return 1;
    }

    @Override
    public void show(View view) {
        LatticeStep stage = stages.get(view.step());
        new LatticePicture(view, this, stage).draw();
        explain(view, stage);
        Formula formula = view.formulas().get(0);
        view.describe(stage.phase().meaning(paths.products) + " " + formula.subject() + " is "
                + Numerals.significant(formula.result().value(), 4) + ".");
        view.offerModel(() ->
                model.offer(data.sequences()).computing(Computation.LATTICE).at(stage.n() + 1));
        double logLikelihood = recursions.lattice.logLikelihood();
        view.claim("impossible", argmaxScore == Double.NEGATIVE_INFINITY);
        if (!underflows) {
            view.readout("likelihood", "$p(X)$", Portable.exp(logLikelihood)).from("13.42");
        }
        Readouts.logLikelihood(view, logLikelihood).places(3);
        view.readout("viterbiScore", "ln $p(X, Z)$, Viterbi", bestScore)
                .places(3)
                .from("13.70");
        view.readout("argmaxScore", "ln $p(X, Z)$, argmax", argmaxScore)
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
        names.addColumns(steps, recursions.written("β", "$β$"), recursions.beta());
        names.addColumns(steps, recursions.written("γ", "$γ$"), recursions.gamma);
        names.addColumns(steps, "$" + paths.symbol + "$", paths.scores);
        names.addSequence(steps, "Viterbi", best);
        names.addSequence(steps, "argmax", argmax);
        DataTable parameters = model.table("Model", true);
        return best.length > 1 ? List.of(steps, parameters, pairs) : List.of(steps, parameters);
    }

    /** Whether ln p(X) stands in for the product of every c_n. */
    boolean sumsLogScales() {
        return comparesLogs() && recursions.form == RecursionFormulas.Form.SCALED;
    }

    /** Whether a product along the whole sequence is too long or too small to write. */
    boolean comparesLogs() {
        return stages.isLong() || underflows;
    }

    private void explain(View view, LatticeStep stage) {
        int n = stage.n();
        int k = stage.k();
        switch (stage.phase()) {
            case FORWARD -> {
                recursions.forward(view, n, k);
                recursions.message(view, n, k, n - 1);
            }
            case TOTAL -> {
                if (sumsLogScales()) {
                    recursions.lastScale(view);
                } else {
                    recursions.likelihood(view);
                }
            }
            case BACKWARD -> {
                recursions.backward(view, n, k);
                recursions.message(view, n, k, n + 1);
            }
            case STATES -> recursions.marginal(view, n, k);
            case PAIRS -> recursions.pair(view, n, stage.j(), k);
            case BEST -> paths.best(view, n, k);
            case TRACE -> paths.traceBack(view, n, best);
            case COMPARE -> {
                PathFormulas whole = new PathFormulas(this, model);
                if (comparesLogs()) {
                    whole.jointStep(view, "Viterbi", best, n);
                    whole.jointStep(view, "argmax", argmax, n);
                } else {
                    whole.joint(view, "argmax", argmax);
                    whole.joint(view, "Viterbi", best);
                }
            }
        }
    }
}
