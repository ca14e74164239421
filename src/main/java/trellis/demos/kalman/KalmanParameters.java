package trellis.demos.kalman;

import java.util.List;
import trellis.demo.Inputs;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Edits;
import trellis.demo.parameter.Grid;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Real;
import trellis.demo.parameter.Slider;
import trellis.demo.parameter.Track;
import trellis.demo.parameter.Whole;
import trellis.demos.kalman.tracking.TrackingModel;

/** The parameters of all the demo's figures. */
public final class KalmanParameters {
    private static final double LOG = Slider.LOGARITHMIC;

    public static final Choice MOTION = new Choice(
            new Name("motion", "True motion", "Whether the track is drawn from the model or turns scripted corners."),
            "random",
            "Random",
            "corners",
            "Corners");
    public static final Whole LENGTH =
            new Whole(new Name("length", "Steps $N$", "How many steps are sampled."), 2, 400, 12);
    public static final Real PROCESS = new Real(
            new Name(
                    "process",
                    "Process noise $q$",
                    "The variance that the velocity gains in a step. Along each axis $Γ$ is $q$ times [[⅓, ½], [½, 1]]."),
            0.0001,
            100,
            LOG,
            0.05);
    public static final Real NOISE = new Real(
            new Name("noise", "Sensor noise $σ$", "The deviation of a reading from the truth, so that $Σ = σ^2I$."),
            0.05,
            20,
            LOG,
            0.8);
    public static final Real ASSUMED_PROCESS = new Real(
            new Name(
                    "assumed-process",
                    "Assumed $q$ ÷ true $q$",
                    "The filter believes in this multiple of the process noise."),
            0.01,
            100,
            LOG,
            1);
    public static final Real ASSUMED_NOISE = new Real(
            new Name(
                    "assumed-noise",
                    "Assumed $σ$ ÷ true $σ$",
                    "The filter believes in this multiple of the sensor noise."),
            0.1,
            10,
            LOG,
            1);
    public static final Real PRIOR_WIDTH = new Real(
            new Name("prior-width", "Prior width", "The deviation of the first position, before any reading."),
            0.1,
            100,
            LOG,
            2);
    public static final Grid PRIOR_CENTRE = new Grid(
            new Name("prior-centre", "Prior centre", "The first position that the filter expects."),
            -1000,
            1000,
            TrackingModel::priorCentre);
    public static final Grid PRIOR_SHAPE = new Grid(
            new Name(
                    "prior-shape",
                    "Prior width, lean, height",
                    "The Cholesky factor of the first position’s covariance. A width or height under 0.05 counts as 0.05."),
            -1000,
            1000,
            TrackingModel::priorShape,
            PRIOR_WIDTH);
    public static final Whole GAP =
            new Whole(new Name("gap", "Gap length", "How many readings in a row are missing."), 0, 400, 0);
    public static final Whole GAP_START = new Whole(
            new Name("gap-start", "Gap starts at", "The step of the gap’s first missing reading."), 1, 400, 6);
    public static final Choice AXIS = new Choice(
            new Name("axis", "Worked axis", "The coordinate that the formulas and the charts over time follow."),
            "east",
            "East",
            "north",
            "North");
    public static final Track TRACK =
            new Track(new Name("track", "Drawn track", "Where the pointer was at each step."), 400);

    public static final Real MEAN =
            new Real(new Name("mean", "Last mean $μ_{n−1}$", "The estimate before the one step."), -2, 2, 0.05, 0);
    public static final Real VARIANCE = new Real(
            new Name("variance", "Last variance $V_{n−1}$", "The variance before the one step."), 0.02, 4, 0.01, 0.3);
    public static final Real DRIFT = new Real(
            new Name("drift", "Drift $a$", "How far the state is expected to move in the one step."), -2, 2, 0.05, 1);
    public static final Real PROCESS_VARIANCE = new Real(
            new Name("process-variance", "Process noise $Γ$", "The variance that the one step adds."),
            0,
            4,
            0.01,
            0.64);
    public static final Real SENSOR_VARIANCE = new Real(
            new Name("sensor-variance", "Sensor noise $Σ$", "The variance of the one reading."), 0.02, 4, 0.01, 0.36);

    public static final Whole ITERATIONS =
            new Whole(new Name("iterations", "EM iterations", "How many rounds of EM are run."), 1, 1000, 60);
    public static final Real START_PROCESS = new Real(
            new Name(
                    "start-process",
                    "Starting $Γ$",
                    "EM’s first guess at the variance of the Nile’s yearly change of level."),
            10,
            100_000,
            LOG,
            20_000);
    public static final Real START_NOISE = new Real(
            new Name(
                    "start-noise",
                    "Starting $Σ$",
                    "EM’s first guess at the variance of the Nile’s flow about its level."),
            10,
            100_000,
            LOG,
            2000);
    public static final Real PERIOD = new Real(
            new Name("period", "True period", "The steps in one swing of the oscillator that EM learns."),
            4,
            40,
            1,
            16);
    public static final Whole SELECTED = new Whole(
            new Name(
                    "selected",
                    "Reading to edit",
                    "Which reading the keyboard moves while the steps are EM’s iterations."),
            1,
            400,
            1);

    public static final Edits READINGS = new Edits(
            new Name("readings", "Edited readings", "Readings that were moved or removed by hand."),
            1e6,
            Inputs.SEED,
            MOTION,
            TRACK);

    static final List<DemoParameter> ALL = List.of(
            MOTION,
            LENGTH,
            PROCESS,
            NOISE,
            ASSUMED_PROCESS,
            ASSUMED_NOISE,
            PRIOR_WIDTH,
            PRIOR_CENTRE,
            PRIOR_SHAPE,
            GAP,
            GAP_START,
            AXIS,
            TRACK,
            MEAN,
            VARIANCE,
            DRIFT,
            PROCESS_VARIANCE,
            SENSOR_VARIANCE,
            ITERATIONS,
            START_PROCESS,
            START_NOISE,
            PERIOD,
            SELECTED,
            READINGS);

    private KalmanParameters() {}
}
