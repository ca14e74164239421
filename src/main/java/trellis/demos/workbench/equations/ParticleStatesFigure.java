package trellis.demos.workbench.equations;

import java.util.List;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.kit.Band;
import trellis.demo.kit.Readouts;
import trellis.demo.offer.Computation;
import trellis.demos.nonlinear.FilterRun;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.ModelSeries;
import trellis.demos.nonlinear.TimePlots;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ParticleFormulas;
import trellis.demos.particle.ParticleStep;
import trellis.lds.GaussianSeries;
import trellis.math.Vectors;
import trellis.particle.ParticleSmoother;
import trellis.plot.Axis;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;

/** Each state over time as the particle filter and the particle smoother see it, above the readings. */
final class ParticleStatesFigure implements Result {
    private static final InferenceMethod FILTER =
            new InferenceMethod(new Layer("filter", "Filter", Ink.FILTER, Layer.Swatch.LINE_IN_BAND));
    private static final InferenceMethod SMOOTHER =
            new InferenceMethod(new Layer("smoother", "Smoother", Ink.SMOOTHER, Layer.Swatch.LINE_IN_BAND));

    private static final double LOWEST_PLOT = 72;
    private static final double READINGS_SHARE = 0.7;

    /** Paths times steps, so that a long series is smoothed as quickly as a short one. */
    private static final int PATH_STEPS = 100_000;

    /** Below this many particles at a step, the smoother's band is not to be trusted. */
    private static final int FEW = 10;

    private final LoopQueue work = new LoopQueue();
    private final EquationSystem system;
    private final ModelSeries data;
    private final ParticleSurvey survey;
    private final FilterRun smoothed;

    /** How many particles the smoother's paths pass through at each step. */
    private final double[] distinct;

    ParticleStatesFigure(EquationSystem system) {
        this.system = system;
        data = system.data;
        smoothed = new FilterRun(SMOOTHER, data);
        distinct = new double[data.length];
        int paths = Math.max(30, Math.min(300, PATH_STEPS / data.length));
        ParticleSmoother smoother = new ParticleSmoother(
                system.model, data.length, system.particles(), paths, system.inputs.random("filter"));
        survey = new ParticleSurvey(system, FILTER, work, smoother::record);
        work.add(data.length, n -> smoother.advance());
        work.add(1, once -> keep(smoother));
    }

    @Override
    public boolean advance() {
        return EquationSystem.reworded(work::advance);
    }

    @Override
    public double progress() {
        return work.progress();
    }

    @Override
    public int steps() {
        return data.length;
    }

    @Override
    public void show(View view) {
        int n = view.step() - 1;
        TimePlots.legend(view.scene(), FILTER, SMOOTHER);
        draw(view);
        system.limitControls(view);
        view.offerModel(() -> system.offer(Computation.PARTICLES, system.particles())
                .at(n + 1)
                .with("smoothed", true));
        ParticleStep now = survey.run.at(n);
        ParticleFormulas formulas =
                new ParticleFormulas(view, new EquationWorking(system), survey.run, n, now.heaviest);
        formulas.likelihood();
        formulas.weight();
        formulas.mean();
        formulas.logLikelihood();

        Readouts.logLikelihood(view, now.logLikelihood);
        view.readout("effectiveSize", "Effective size", now.effectiveSize)
                .places(0)
                .in(Ink.FILTER);
        if (data.knowsTruth()) {
            double filterError = survey.filtered.distance(data.states, n + 1, 1);
            double smootherError = smoothed.distance(data.states, n + 1, 1);
            view.readout("filterError", "RMS error, filter", filterError).in(Ink.FILTER);
            view.readout("smootherError", "RMS error, smoother", smootherError).in(Ink.SMOOTHER);
        }
        view.claim(
                "closer",
                survey.filtered.distance(data.states, steps(), 1) > smoothed.distance(data.states, steps(), 1));
        view.claim(
                "narrower",
                smoothed.bell(0).deviation() < survey.filtered.bell(0).deviation() / 2);
        view.describe("At step " + (n + 1) + " the filter puts " + data.stateNames.get(data.component) + " at "
                + belief(survey.filtered, n) + ", and the smoother at " + belief(smoothed, n) + ".");
    }

    @Override
    public List<DataTable> tables() {
        DataTable table = survey.run.addWeightsTo(smoothed.addTo(survey.filtered.addTo(data.table())));
        return List.of(table.column("particles on the smoother’s paths", distinct));
    }

    private void keep(ParticleSmoother smoother) {
        GaussianSeries series = smoother.smoothed();
        for (int n = 0; n < data.length; n++) {
            smoothed.keep(n, series.mean(n), series.covariance(n), Double.NaN);
            distinct[n] = smoother.distinctParticles(n);
        }
    }

    /** As many plots as have room: the states around the followed one, and then the readings. */
    private void draw(View view) {
        Scene scene = view.scene();
        Box box = scene.box().inset(0, 0, 0, Scene.FOOT);
        int allStates = data.states.numCols;
        int perColumn = Math.max(1, (int) (box.height() / LOWEST_PLOT));
        int columns = !scene.isNarrow() && allStates + data.readings.numCols > Math.min(4, perColumn) ? 2 : 1;
        int room = columns * perColumn;
        int states = Math.min(allStates, Math.max(1, room - 1));
        int plots = Math.min(room, states + data.readings.numCols);
        int first = Math.min(data.component / states * states, allStates - states);
        int rows = (plots + columns - 1) / columns;
        Box[] sides = box.columns(8, Vectors.of(columns, c -> 1));
        double[] heights = Vectors.of(rows, r -> columns == 1 && r >= states ? READINGS_SHARE : 1);
        for (int k = 0; k < plots; k++) {
            boolean lowest = k + columns >= plots;
            Box where = sides[k % columns].rows(4, heights)[k / columns].inset(0, 0, 0, lowest ? -Scene.FOOT : 0);
            Axis time = TimePlots.time(data.length, lowest);
            if (k < states) {
                drawState(view, scene.plot(where, time, survey.axis(system.state(first + k), first + k, 1)), first + k);
            } else {
                int d = k - states;
                data.draw(view, scene.plot(where, time, Axis.covering(system.column(d) + ", read", data.extent(d))), d);
            }
        }
    }

    private void drawState(View view, Plot plot, int state) {
        TimePlots.cursor(plot, view.step());
        data.drawTruth(plot, state, view.step());
        String term = state == data.component ? "mean" : "";
        Band.of(survey.filtered.beliefs, state).draw(FILTER.pen(plot).term(term), view.step());
        Band.of(smoothed.beliefs, state).draw(SMOOTHER.pen(plot), view.step());
        int merged = 0;
        while (merged < data.length - 1 && distinct[merged] < FEW) {
            merged++;
        }
        if (merged > 0 && state == data.component && view.scene().isOn(SMOOTHER.layer())) {
            TimePlots.remark(plot, Ink.SMOOTHER, "paths merge up to step " + merged + ": band too thin");
        }
    }

    private static String belief(FilterRun run, int n) {
        return Numerals.significant(run.bell(n).mean(), 3) + " ± "
                + Numerals.significant(run.bell(n).deviation(), 2);
    }
}
