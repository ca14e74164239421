package trellis.demos.hmm.common;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Posterior;
import trellis.math.Portable;
import trellis.math.Vectors;
import trellis.plot.Ink;

/**
 * The arithmetic of one cell of α, β, γ or ξ, on the core's own tables. A cell's term is {@code alpha.k}, {@code
 * beta.k} and so on; the neighbouring step's cells are {@code before.j} and {@code after.j}.
 */
public final class RecursionFormulas {
    /** The three ways of holding α and β. */
    public enum Form {
        RAW,
        SCALED,
        LOG
    }

    public final Lattice lattice;
    public final Form form;
    public final DMatrixRMaj alpha;
    public final DMatrixRMaj gamma;
    public final DMatrixRMaj emissions;
    private final NamedHmm model;
    private final boolean logs;
    private final String suffix;
    private final DMatrixRMaj[] pairs;
    private @Nullable DMatrixRMaj betas;

    public RecursionFormulas(NamedHmm model, Lattice lattice, Form form) {
        this(
                model,
                lattice,
                form,
                form == Form.LOG
                        ? lattice.logAlpha()
                        : form == Form.RAW
                                ? lattice.alpha()
                                : lattice.posterior().filtered());
    }

    /** With a table of α that was computed elsewhere. */
    public RecursionFormulas(NamedHmm model, Lattice lattice, Form form, DMatrixRMaj alpha) {
        this.model = model;
        this.lattice = lattice;
        this.form = form;
        Posterior posterior = lattice.posterior();
        logs = form == Form.LOG;
        suffix = logs ? "-log" : form == Form.SCALED ? "-scaled" : "";
        this.alpha = alpha;
        gamma = logs ? Factors.logs(posterior.smoothed()) : posterior.smoothed();
        emissions = lattice.emissions();
        pairs = new DMatrixRMaj[alpha.numRows];
    }

    /** The table of β. It is the slowest to work out, and some figures never show it. */
    public DMatrixRMaj beta() {
        if (betas == null) {
            betas = logs ? lattice.logBeta() : form == Form.RAW ? lattice.beta() : lattice.scaledBeta();
        }
        return betas;
    }

    /** A symbol as this form writes it, given a name in maths that begins with it. */
    public String written(String symbol, String name) {
        boolean hatted = form == Form.SCALED && "αβ".contains(symbol);
        return logs ? "ln " + name : hatted ? "$" + symbol + "̂" + name.substring(2) : name;
    }

    /** Whether a double holds the scaled numbers around this step. A wild outlier leaves only their logarithms. */
    public boolean isPrintable(int n) {
        boolean printable = true;
        for (int m = n; m < Math.min(n + 2, alpha.numRows); m++) {
            for (int k = 0; k < alpha.numCols; k++) {
                printable &= lattice.scale(m) > 1e-100 && beta().unsafe_get(m, k) < 1e100;
            }
        }
        return printable;
    }

    /** (13.36), (13.37) and (13.59). */
    public void forward(View view, int n, int k) {
        String equation = n == 0 ? "first" : "forward";
        if (view.skipsFormula(equation + suffix)) {
            return;
        }
        List<Expression> arrivals = new ArrayList<>();
        for (int j = 0; j < model.stateCount() && n > 0; j++) {
            arrivals.add(plain(alpha("before", n - 1, j)).times(model.move(j, k)));
        }
        Expression working = emission("emit", n, k).times(n == 0 ? model.start(k) : total(arrivals));
        working = finished(working, n);
        if (form == Form.SCALED && n > 0) {
            working = working.or(Slip.TRANSPOSED, selfScaled(Slip.TRANSPOSED, n, k))
                    .or(Slip.EMISSION_LEFT_OUT, selfScaled(Slip.EMISSION_LEFT_OUT, n, k));
        }
        offer(view, equation, "α", n, k, working, alpha("alpha", n, k));
    }

    /** α̂ with one of those two slips, for a student who divides by their own total and not by the c_n that is given. */
    private Expression selfScaled(Slip slip, int n, int k) {
        DMatrixRMaj moves = model.hmm().transition();
        double[] row = new double[moves.numRows];
        for (int to = 0; to < row.length; to++) {
            for (int j = 0; j < row.length; j++) {
                row[to] += alpha.unsafe_get(n - 1, j)
                        * (slip == Slip.TRANSPOSED
                                ? moves.unsafe_get(to, j) * emissions.unsafe_get(n, to)
                                : moves.unsafe_get(j, to));
            }
        }
        return Expression.constant(row[k] / Vectors.sum(row));
    }

    /** (13.38), (13.39) and (13.62). */
    public void backward(View view, int n, int k) {
        boolean last = n == alpha.numRows - 1;
        String equation = last ? "last" : "backward";
        if (view.skipsFormula(equation + suffix)) {
            return;
        }
        List<Expression> departures = new ArrayList<>();
        for (int j = 0; j < model.stateCount() && !last; j++) {
            Term emission = emission("next", n + 1, j).or(Slip.EMISSION_OF_OTHER_STATE, emissions.unsafe_get(n + 1, k));
            departures.add(model.move(k, j).times(emission).times(plain(beta("after", n + 1, j))));
        }
        Expression working = last ? lifted(Expression.literal(1)) : finished(total(departures), n + 1);
        offer(view, equation, "β", n, k, working, beta("beta", n, k));
    }

    /** Raw α or β as the message from a neighbouring step, whose factor is a move times an emission (13.46–13.52). */
    public void message(View view, int n, int k, int neighbour) {
        if (form != Form.RAW || neighbour < 0 || neighbour == alpha.numRows) {
            return;
        }
        boolean forward = neighbour < n;
        String equation = forward ? "message-forward" : "message-backward";
        if (view.skipsFormula(equation)) {
            return;
        }
        List<Expression> parts = new ArrayList<>();
        for (int j = 0; j < model.stateCount(); j++) {
            int from = forward ? j : k;
            int to = forward ? k : j;
            int entered = Math.max(n, neighbour);
            double move = model.move(from, to).value();
            double emission = emissions.unsafe_get(entered, to);
            parts.add(new Term("factor." + from + "." + to, Ink.state(from), move * emission)
                    .or(Slip.TRANSPOSED, model.move(to, from).value() * emission)
                    .or(Slip.EMISSION_LEFT_OUT, move)
                    .or(Slip.OBSERVATION_BEFORE, move * emissions.unsafe_get(entered - 1, to))
                    .or(Slip.OBSERVATION_AFTER, move * Term.entry(emissions, entered + 1, to))
                    .called("$f_{" + (entered + 1) + "}$(" + model.states().get(from) + ", "
                            + model.states().get(to) + ")")
                    .times(forward ? alpha("before", neighbour, j) : beta("after", neighbour, j)));
        }
        view.formula(
                equation,
                model.cell(forward ? "α" : "β", n, k),
                total(parts),
                forward ? alpha("alpha", n, k) : beta("beta", n, k));
    }

    /** (13.33) and (13.64). */
    public void marginal(View view, int n, int k) {
        Expression both = product(alpha("alpha", n, k), beta("beta", n, k));
        offer(view, "gamma", "γ", n, k, form == Form.SCALED ? both : given(both), cell("gamma", "γ", gamma, n, k));
    }

    /** ξ for every move into step n. It is kept, since pictures and tables ask for it an entry at a time. */
    public DMatrixRMaj pairs(int n) {
        if (pairs[n] == null) {
            pairs[n] = lattice.pair(n);
        }
        return pairs[n];
    }

    /** ξ for the move from j at step n − 1 to k at step n, in this form. */
    public double pairValue(int n, int j, int k) {
        double xi = pairs(n).unsafe_get(j, k);
        return logs ? Portable.log(xi) : xi;
    }

    /** (13.43) and (13.65). */
    public void pair(View view, int n, int j, int k) {
        Expression link = lifted(model.move(j, k).times(emission("emit", n, k)));
        Expression all = product(product(alpha("before", n - 1, j), link), beta("beta", n, k));
        String name = "$ξ(z_{" + n + "}$ = " + model.states().get(j) + ", $z_{" + (n + 1) + "}$ = "
                + model.states().get(k) + ")";
        view.formula(
                "pair" + suffix,
                written("ξ", name),
                form == Form.SCALED ? all.normalisedBy(scale(n)) : given(all),
                term("pair", Ink.SMOOTHER, pairValue(n, j, k)));
    }

    /** (13.42) and (13.63), for the whole sequence. */
    public void likelihood(View view) {
        int last = alpha.numRows - 1;
        List<Expression> ends = new ArrayList<>();
        for (int k = 0; k < model.stateCount(); k++) {
            ends.add(plain(alpha("alpha", last, k)));
        }
        Expression scales = scale(0);
        for (int n = 1; n <= last && form == Form.SCALED; n++) {
            scales = scales.times(scale(n));
        }
        view.formula(
                "likelihood" + suffix,
                written("p", "$p(X)$"),
                form == Form.SCALED ? scales : lifted(Expression.sum(ends)),
                evidence());
    }

    /** (13.63) for a sequence too long to write every c_n. */
    public void lastScale(View view) {
        int last = alpha.numRows - 1;
        double logLikelihood = lattice.logLikelihood();
        view.formula(
                "running",
                "ln $p(X)$",
                HmmNotation.log("before", Ink.TEXT, logLikelihood - lattice.logScale(last))
                        .called("ln $p(x_1, …, x_{" + last + "})$")
                        .plus(scale(last).in("ln")),
                HmmNotation.log("evidence", Ink.TEXT, logLikelihood));
    }

    /** p(X), or its logarithm. */
    public Term evidence() {
        double logLikelihood = lattice.logLikelihood();
        return term("evidence", Ink.TEXT, logs ? logLikelihood : Portable.exp(logLikelihood));
    }

    private void offer(View view, String equation, String symbol, int n, int k, Expression working, Term result) {
        view.formula(equation + suffix, written(symbol, model.cell(symbol, n, k)), working, result);
    }

    private Term cell(String name, String symbol, DMatrixRMaj table, int n, int k) {
        return term(name + "." + k, Ink.state(k), table.unsafe_get(n, k))
                .called(written(symbol, model.cell(symbol, n, k)))
                .inSeries(table, n, k);
    }

    private Term alpha(String name, int n, int k) {
        return cell(name, "α", alpha, n, k);
    }

    private Term beta(String name, int n, int k) {
        return cell(name, "β", beta(), n, k);
    }

    private Term term(String name, Ink ink, double value) {
        return logs ? HmmNotation.log(name, ink, value) : new Term(name, ink, value);
    }

    private Term emission(String name, int n, int k) {
        return model.emission(name, emissions, n, k);
    }

    private static Expression total(List<Expression> parts) {
        return Expression.sum(parts).or(Slip.MAXIMUM_FOR_SUM, Expression.max(parts));
    }

    private Term scale(int n) {
        return new Term("scale." + n, Ink.TEXT, lattice.scale(n)).called("$c_{" + (n + 1) + "}$");
    }

    /** A value of this form as a plain number. */
    private Expression plain(Expression value) {
        return logs ? value.in("exp") : value;
    }

    /** A plain number in this form. */
    private Expression lifted(Expression value) {
        return logs ? value.in("ln") : value;
    }

    private Expression finished(Expression value, int n) {
        return form == Form.SCALED ? value.normalisedBy(scale(n)) : lifted(value);
    }

    private Expression product(Expression left, Expression right) {
        return logs ? left.plus(right) : left.times(right);
    }

    private Expression given(Expression joint) {
        return logs ? joint.minus(evidence()).or(Slip.NOT_NORMALISED, joint) : joint.normalisedBy(evidence());
    }
}
