package trellis.demos.workbench.equations;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Term;
import trellis.demos.nonlinear.ModelSeries;
import trellis.demos.particle.ModelWorking;
import trellis.demos.particle.ParticleStep;
import trellis.equations.CompiledLine;
import trellis.equations.Law;
import trellis.equations.Section;
import trellis.plot.Ink;
import trellis.plot.text.RichText;

/** A particle's arithmetic in a reader's own equations. */
record EquationWorking(EquationSystem system) implements ModelWorking {
    @Override
    public boolean isMissing(int n) {
        return !system.data.isRead(n);
    }

    @Override
    public String state(int n) {
        return system.data.stateNames.get(system.data.component) + "$_{" + (n + 1) + "}$";
    }

    @Override
    public String likelihood(int n) {
        ModelSeries data = system.data;
        String read = data.readings.numCols > 1 ? "readings" : data.columnNames.within(0, 45, 13);
        return "$p$(" + read + " | " + (data.states.numCols > 1 ? "state" : data.stateNames.within(0, 45, 13)) + ")";
    }

    @Override
    public Expression density(ParticleStep step, int n, int place) {
        LineWorking working = working(observation(), n, step.state(place), "position", Ink.PREDICTION);
        List<CompiledLine> read = read(n);
        Expression product = density(working, read.get(0), n);
        for (CompiledLine line : read.subList(1, read.size())) {
            product = product.times(density(working, line, n));
        }
        return product;
    }

    @Override
    public String densityEquation(int n) {
        List<CompiledLine> read = read(n);
        return read.size() > 1 ? "product-score" : law(read.get(0)).word() + "-score";
    }

    @Override
    public void spellOutDensity(View view, int n) {
        for (CompiledLine line : read(n)) {
            give(view, observation(), line);
            view.given(LineWorking.inWords(law(line)));
        }
    }

    /** The kick is whatever the draw added to the law's centre. A law with no centre has no such formula. */
    @Override
    public void offerMove(View view, ParticleStep step, int n, int place, String subject) {
        Section transition = system.model.equations().transition();
        CompiledLine line = transition.defining(system.data.component);
        Law law = line.law();
        int centre = law == Law.STUDENT ? 1 : 0;
        LineWorking working = working(transition, n, step.stateBefore(place), "origin", Ink.FILTER);
        double kick = step.positions[place] - working.value(line, centre);
        if (Double.isNaN(kick) || law == Law.UNIFORM || (law != null && law.isDiscrete())) {
            return;
        }
        give(view, transition, line);
        Expression drift = working.argument(line, centre, "$f$");
        view.formula(
                law == null ? "exact-move" : "noisy-move",
                subject,
                law == null
                        ? drift
                        : drift.plus(LineWorking.number("", Ink.TEXT, kick).called("$ε$")),
                step.position(place));
    }

    private Expression density(LineWorking working, CompiledLine line, int n) {
        double x = system.data.readings.get(n, line.output());
        String name = system.data.columnNames.get(line.output());
        Term reading = LineWorking.number("reading", Ink.OBSERVATION, x)
                .called(name)
                .observedIn(system.data.readings, n, line.output());
        return working.density(line, reading, name);
    }

    private LineWorking working(Section section, int n, double[] state, String term, Ink ink) {
        return new LineWorking(system.model, section, n, state, system.data.component, term, ink);
    }

    private static void give(View view, Section section, CompiledLine line) {
        view.given(RichText.literal(section.texts().get(section.lines().indexOf(line))));
    }

    /** The lines of the columns that step n has. */
    private List<CompiledLine> read(int n) {
        List<CompiledLine> read = new ArrayList<>();
        for (int d = 0; d < system.data.readings.numCols; d++) {
            if (!Double.isNaN(system.data.readings.get(n, d))) {
                read.add(observation().defining(d));
            }
        }
        return read;
    }

    private Section observation() {
        return system.model.equations().observation();
    }

    private static Law law(CompiledLine column) {
        return Objects.requireNonNull(column.law());
    }
}
