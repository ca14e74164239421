package trellis.demos.nonlinear.corridor;

import static trellis.demos.nonlinear.corridor.LocalisationRun.CELLS;
import static trellis.demos.nonlinear.corridor.LocalisationRun.CELLS_A_METRE;
import static trellis.demos.nonlinear.corridor.LocalisationRun.DOORS;
import static trellis.demos.nonlinear.corridor.LocalisationRun.DOOR_WIDTH;
import static trellis.demos.nonlinear.corridor.LocalisationRun.METRES;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.DataTable;
import trellis.demo.Handle;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.demo.kit.Readouts;
import trellis.demos.nonlinear.DensityHistogram;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.demos.nonlinear.StepwiseFigure;
import trellis.math.Matrices;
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

/** A robot finds its place in a corridor from the spacing of doors that all look alike. */
public final class LocalisationFigure extends StepwiseFigure {
    private static final Layer ROBOT = new Layer("truth", "Robot", Ink.TRUTH, Layer.Swatch.DOT);
    private static final Layer SEEN = new Layer("readings", "Door seen", Ink.OBSERVATION, Layer.Swatch.CROSS);
    private static final Layer BELIEF = new Layer("particles", "Particles’ weight", Ink.FILTER, Layer.Swatch.AREA);
    private static final Axis PLACES = Axis.linear("position, in metres", 0, METRES);

    private final LocalisationRun run;

    public LocalisationFigure(Inputs inputs) {
        run = new LocalisationRun(inputs);
    }

    @Override
    public int steps() {
        return run.truth.length;
    }

    @Override
    protected void filter(int n) {
        run.filter(n);
    }

    @Override
    public void show(View view) {
        Scene scene = view.scene();
        int n = view.step() - 1;
        Box box = scene.box().inset(0, 0, scene.isLow() ? 0 : 52, 0);
        Box[] rows = scene.isLow() ? box.rows(4, 48, 1) : box.rows(4, 70, 1, 2);
        drawCorridor(
                scene.plot(
                        rows[0].inset(0, 18, 0, 0),
                        PLACES.bare(""),
                        Axis.linear("", 0, 1).bare("")),
                n);
        double[] now = Matrices.row(run.shares, n);
        double[] cells = Vectors.of(CELLS, i -> (i + 0.5) / CELLS_A_METRE);
        DensityHistogram histogram = DensityHistogram.of(cells, now, PLACES, CELLS);
        Plot plot = scene.plot(
                rows[1],
                scene.isLow() ? PLACES : PLACES.bare(""),
                Axis.linear(
                        "belief at step " + (n + 1),
                        0,
                        Math.max(1.5, 1.5 * CELLS_A_METRE * Vectors.largest(run.shares.data))));
        Pen pen = plot.pen(BELIEF).term("particles");
        pen.width(1.2).tint(0.4).polygon(histogram.places(), histogram.densities());
        List<Integer> peaks = run.peaks(n);
        for (int cell : peaks) {
            pen.label(
                    cells[cell],
                    now[cell] * CELLS_A_METRE,
                    view.isAsking() ? "" : Numerals.percent(LocalisationRun.near(now, cell)));
        }
        if (!scene.isLow()) {
            drawHistory(scene, rows[2], n);
        }
        String[] buttons = {"← Left", "Wait", "Right →"};
        String[] keys = {"ArrowLeft", "ArrowDown", "ArrowRight"};
        for (int i = 0; i < keys.length; i++) {
            view.button(buttons[i], move(n, "lwr".charAt(i)), keys[i]);
        }
        if (!run.moves.isEmpty()) {
            view.button("Start again", Change.of(NonlinearParameters.MOVES, "").and(Change.lastStep()));
        }
        if (run.moves.replace("w", "").isEmpty()) {
            view.disable(NonlinearParameters.SLIP, "The robot has not moved.");
        }
        view.claim("narrows", run.peaks(0).size() > 1 && run.peaks(steps() - 1).size() == 1);
        report(view, peaks.size(), LocalisationRun.near(now, (int) (run.truth[n] * CELLS_A_METRE)));
    }

    @Override
    public List<DataTable> tables() {
        return List.of(
                new DataTable("Steps", "$n$", steps())
                        .given()
                        .column("move", n -> n == 0 ? Double.NaN : run.corridor.moves()[n - 1])
                        .column("door seen", run.seen)
                        .results()
                        .column("true position", run.truth)
                        .column("ln $p$", run.logLikelihoods),
                new DataTable("Last belief", "cell", CELLS)
                        .column("from", i -> (double) i / CELLS_A_METRE)
                        .column("weight", Matrices.row(run.shares, steps() - 1)));
    }

    /** A move from step n, which replaces any that came after it. */
    private Change move(int n, char letter) {
        return Change.of(NonlinearParameters.MOVES, run.moves.substring(0, n) + letter)
                .and(Change.lastStep());
    }

    private void drawCorridor(Plot plot, int n) {
        plot.pen(Ink.RULE).tint(0.5).rect(0, 0, METRES, 1);
        for (double door : DOORS) {
            plot.pen(Ink.MUTED).width(1.2).hollow().rect(door - DOOR_WIDTH / 2, 0, door + DOOR_WIDTH / 2, 0.85);
            plot.pen(Ink.MUTED).dot(door + 0.3 * DOOR_WIDTH, 0.5, 1.5);
        }
        plot.pen(Ink.MUTED).width(1.5).horizontal(0);
        double radius = plot.area().height() / 7;
        plot.pen(ROBOT)
                .width(1.5)
                .segment(run.truth[n], 0.2, run.truth[n], 0.55)
                .dot(run.truth[n], 0.17, radius)
                .dot(run.truth[n], 0.55, 2);
        double middle =
                Math.min(plot.x().pixel(run.truth[n]), plot.scene().box().right() - 40);
        plot.scene().pen(SEEN).text(middle, plot.area().top() - 9, run.seen[n] == 1 ? "sees a door" : "sees wall");
        Box area = plot.area();
        double robot = plot.x().pixel(run.truth[n]);
        Handle.over(plot.scene(), area.inset(0, 0, area.right() - robot, 0), "Drive left")
                .press(move(n, 'l'))
                .pointerOnly();
        Handle.over(plot.scene(), area.inset(robot - area.left(), 0, 0, 0), "Drive right")
                .press(move(n, 'r'))
                .pointerOnly();
    }

    /** A row for each step, downward. Each is shaded against its own peak. */
    private void drawHistory(Scene scene, Box box, int n) {
        int rows = Math.max(steps(), 8);
        Plot plot = scene.plot(
                box, PLACES, Axis.whole("belief at each step $n$", -rows, -1).named(value -> Numerals.count(-value)));
        DMatrixRMaj shades = new DMatrixRMaj(CELLS, n + 1);
        for (int m = 0; m <= n; m++) {
            double highest = Vectors.largest(Matrices.row(run.shares, m));
            for (int i = 0; i < CELLS; i++) {
                shades.set(i, m, run.shares.get(m, i) / highest);
            }
        }
        plot.pen(BELIEF).tint(0.85).heat(shades, 0, -0.5, METRES, -n - 1.5);
        double[] downward = Vectors.of(n + 1, m -> -m - 1);
        plot.pen(ROBOT).width(1.2).line(run.truth, downward);
        double[] doors = Vectors.of(n + 1, m -> run.seen[m] == 1 ? run.truth[m] : Double.NaN);
        plot.pen(SEEN).ink(Ink.PAPER).dots(doors, downward, 6.5);
        plot.pen(SEEN).term("reading").shape(Shape.CROSS).dots(doors, downward, 4);
        for (int m = 0, most = CELLS; m <= n; m++) {
            List<Integer> peaks = run.peaks(m);
            if (!peaks.isEmpty() && peaks.size() < most) {
                most = peaks.size();
                scene.pen(Ink.FILTER)
                        .size(13)
                        .start()
                        .textIfRoom(
                                plot.area().right() + 6,
                                plot.y().pixel(-m - 1),
                                most + (most == 1 ? " peak" : " peaks"));
            }
        }
    }

    private void report(View view, int peaks, double found) {
        int n = view.step() - 1;
        view.readout("peaks", "Peaks", peaks).places(0);
        view.readout("nearTruth", "Weight within 1 m of robot", found)
                .as(Numerals.percent(found))
                .in(Ink.FILTER);
        Readouts.logLikelihood(view, run.logLikelihoods[n]);
        Expression right = new Term("before", Ink.PREDICTION, run.agreeing.get(n, 0))
                .called("$W$ before")
                .times(new Term("reading", Ink.OBSERVATION, 1 - run.corridor.sensorError()).called("1 − $ε$"));
        Expression wrong = new Term("before", Ink.PREDICTION, Math.max(0, 1 - run.agreeing.get(n, 0)))
                .called("1 − $W$")
                .times(new Term("reading", Ink.OBSERVATION, run.corridor.sensorError()).called("$ε$"));
        view.formula(
                "doors",
                run.seen[n] == 1 ? "$W$, at doors" : "$W$, along the wall",
                right.over(right.plus(wrong)).or(Slip.WEIGHTS_NOT_NORMALISED, right),
                InferenceMethod.PARTICLES.term(run.agreeing.get(n, 1)));
        view.describe("At step " + (n + 1) + " the robot is at " + Numerals.fixed(run.truth[n], 1) + " metres and sees "
                + (run.seen[n] == 1 ? "a door" : "wall") + ". Peaks in the belief: " + peaks + ", with "
                + Numerals.percent(found) + " of the weight within a metre of the robot.");
    }
}
