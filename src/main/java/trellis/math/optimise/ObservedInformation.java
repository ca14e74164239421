package trellis.math.optimise;

import java.util.ArrayList;
import java.util.List;
import trellis.math.Vectors;

/**
 * Standard errors from the Hessian of a log likelihood at its peak. The Hessian is measured by central differences
 * along directions that make it diagonal, each at its own scale, so that a narrow ridge loses no digits.
 */
public final class ObservedInformation {
    private static final int PASSES = 4;

    /** A parameter counts as at an edge if that is within this many steps: about 0.03 standard errors. */
    private static final double ROOM = 8;

    /** A step from the peak, and the second difference along it. */
    private record Direction(double[] step, double bend) {}

    private final Objective objective;
    private final double[] peak;
    private final double value;
    private final double[] steps;
    private final boolean[] undetermined;
    private final List<Direction> directions = new ArrayList<>();
    private int measured;

    public ObservedInformation(Objective objective, double[] peak) {
        this.objective = objective;
        this.peak = peak.clone();
        value = objective.at(peak);
        steps = new double[peak.length];
        undetermined = new boolean[peak.length];
    }

    /** Takes in one more parameter, and says whether there is another. */
    public boolean advance() {
        if (measured < peak.length) {
            int i = measured++;
            double step = objective.differenceStep(peak, value, i);
            boolean cramped =
                    step > 0 && !Double.isFinite(bend(Objective.with(new double[peak.length], i, step), ROOM));
            steps[i] = cramped ? 0 : step;
            undetermined[i] = !(steps[i] > 0);
            if (steps[i] > 0) {
                addDirection(i);
            }
        }
        return measured < peak.length;
    }

    /** Whether a parameter is at the end of its range, or of the values that the model allows. */
    public boolean atEdge(int i) {
        return steps[i] == 0;
    }

    /** NaN for a parameter that is at an edge, which the others take as fixed, or that the data do not determine. */
    public double[] standardErrors() {
        return Vectors.of(peak.length, i -> {
            double variance = 0;
            for (Direction direction : directions) {
                double share = direction.step[i] / steps[i];
                variance += share * share / direction.bend;
            }
            return undetermined[i] ? Double.NaN : steps[i] * Math.sqrt(variance);
        });
    }

    /** Gram-Schmidt: parameter i moves, and the earlier ones make up for it as well as they can. */
    private void addDirection(int i) {
        double[] step = Objective.with(new double[peak.length], i, steps[i]);
        double alone = bend(step, 1);
        double bend = alone;
        for (int pass = 0; pass < PASSES && (pass == 0 || Math.abs(bend) < alone / 4); pass++) {
            double[] longer = combined(step, Math.min(30, Math.sqrt(Math.abs(alone / bend))), step, 0);
            if (!Double.isFinite(bend(longer, 1))) {
                break;
            }
            step = longer;
            for (Direction earlier : directions) {
                double cross =
                        bend(combined(step, 1, earlier.step, 1), 0.5) - bend(combined(step, 1, earlier.step, -1), 0.5);
                step = combined(step, 1, earlier.step, -cross / earlier.bend);
            }
            bend = bend(step, 1);
        }
        // Along a curved ridge, a straight step falls away too, but not as a parabola.
        if (alone > 0 && bend >= alone / 4 && Math.abs(4 * bend(step, 0.5) / bend - 1) < 0.05) {
            directions.add(new Direction(step, bend));
            return;
        }
        for (int j = 0; j <= i; j++) {
            undetermined[j] |= !(Math.abs(step[j] / steps[j]) < 0.02 * Math.abs(step[i] / steps[i]));
        }
    }

    private double bend(double[] step, double length) {
        return 2 * value
                - objective.at(combined(peak, 1, step, length))
                - objective.at(combined(peak, 1, step, -length));
    }

    private static double[] combined(double[] first, double times, double[] second, double weight) {
        return Vectors.of(first.length, k -> times * first[k] + weight * second[k]);
    }
}
