package trellis.demos.workbench.linear;

import java.util.List;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demos.workbench.NameChoice;

/** What a reader can set in the views of a linear model. */
final class LinearParameters {
    static final NameChoice FOLLOW = new NameChoice(
            new Name("follow", "State", "The state of a linear model whose numbers the formulas show."),
            1,
            LinearNames::states);
    static final NameChoice ACROSS = new NameChoice(
            new Name("across", "Across", "The state along the plane’s horizontal axis."), 1, LinearNames::states);
    static final NameChoice UP = new NameChoice(
            new Name("up", "Up", "The state along the plane’s vertical axis. The formulas follow it."),
            2,
            LinearNames::states);
    static final NameChoice SENSOR = new NameChoice(
            new Name("sensor", "Sensor", "The column of the readings whose innovation and gain are shown."),
            1,
            LinearNames::sensors);
    static final Choice PLOT = new Choice(
            new Name(
                    "plot",
                    "Plot",
                    "Each state’s values, their distance from the truth or the smoother, or their variances."),
            "values",
            "Values",
            "errors",
            "Errors",
            "variances",
            "Variances");
    static final Choice LINE = new Choice(
            new Name("line", "Equation", "Which of the step’s six equations is worked out."),
            "predict",
            "Predicted mean $m$",
            "spread",
            "Predicted covariance $P$",
            "expect",
            "Reading’s covariance $S$",
            "gain",
            "Gain $K$",
            "mean",
            "New mean $μ$",
            "variance",
            "New covariance $V$");

    static final List<DemoParameter> ALL = List.of(FOLLOW, ACROSS, UP, SENSOR, PLOT, LINE);

    private LinearParameters() {}
}
