package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.fitting.statistics.Cycle;
import trellis.fitting.statistics.SampleMoments;
import trellis.lds.Lds;
import trellis.math.Angles;
import trellis.math.Matrices;

/**
 * A structural model of one column: a level, any slope, a pair for each harmonic of each cycle, which turns once in its
 * own period, and an autoregression for swings that die away. The state holds them in that order.
 *
 * <p>Its parameters are the variances of the {@link #noises}, then any damping, then the autoregression's weights.
 *
 * @param lags the order of the autoregression, from 0 to 2
 */
public record Structure(Slope slope, List<Cycle> cycles, int lags) {
    /** The prior's variance as a multiple of the column's: wide enough to say nothing. */
    static final double DIFFUSE = 1e7;

    /** The radians that a harmonic turns in a step, and the index of its cycle. */
    record Harmonic(double angle, int cycle) {
        /** A harmonic of two steps only changes sign, and needs no partner. */
        int size() {
            return isSame(angle, Math.PI) ? 1 : 2;
        }
    }

    public static Structure of(Plan plan) {
        List<Cycle> cycles = new ArrayList<>();
        if (plan.kind() == ModelKind.SEASON) {
            addCycle(cycles, plan.get(Setting.PERIOD), plan.whole(Setting.HARMONICS));
            addCycle(cycles, plan.get(Setting.SECOND_PERIOD), plan.whole(Setting.SECOND_HARMONICS));
        }
        if (plan.kind() == ModelKind.VELOCITY) {
            return new Structure(Slope.VELOCITY, cycles, 0);
        }
        Slope slope = plan.kind() == ModelKind.LEVEL
                ? Slope.NONE
                : Arrays.asList(Slope.values()).get(plan.whole(Setting.SLOPE));
        return new Structure(slope, cycles, plan.whole(Setting.NOISE_LAGS));
    }

    private static void addCycle(List<Cycle> cycles, double period, int harmonics) {
        if (period >= 2) {
            cycles.add(new Cycle(period, Math.min(harmonics, (int) (period / 2))));
        }
    }

    static boolean isSame(double angle, double other) {
        return Math.abs(angle - other) < 1e-10 * angle;
    }

    public ModelKind kind() {
        return !cycles.isEmpty()
                ? ModelKind.SEASON
                : slope == Slope.NONE
                        ? ModelKind.LEVEL
                        : slope == Slope.VELOCITY ? ModelKind.VELOCITY : ModelKind.TREND;
    }

    /** What each variance belongs to. */
    public List<String> noises() {
        List<String> noises =
                new ArrayList<>(Arrays.asList("observation", slope == Slope.VELOCITY ? "acceleration" : "level"));
        if (hasSlopeNoise()) {
            noises.add("slope");
        }
        for (int c = 0; c < cycles.size(); c++) {
            noises.add(seasonName(c));
        }
        if (lags > 0) {
            noises.add("autoregression");
        }
        return noises;
    }

    static String seasonName(int cycle) {
        return cycle == 0 ? "season" : "second season";
    }

    boolean hasSlopeNoise() {
        return slope == Slope.DAMPED || slope == Slope.WANDERING;
    }

    int parameters() {
        return noises().size() + (slope == Slope.DAMPED ? 1 : 0) + lags;
    }

    /** Where a cycle's variance stands among the parameters. The autoregression's follows the last. */
    int seasonNoise(int cycle) {
        return (hasSlopeNoise() ? 3 : 2) + cycle;
    }

    /** A harmonic that both cycles have belongs to the first. */
    List<Harmonic> harmonics() {
        List<Harmonic> harmonics = new ArrayList<>();
        for (int c = 0; c < cycles.size(); c++) {
            for (int j = 1; j <= cycles.get(c).harmonics(); j++) {
                double angle = 2 * Math.PI * j / cycles.get(c).period();
                boolean shared = false;
                for (Harmonic earlier : harmonics) {
                    shared |= isSame(angle, earlier.angle());
                }
                if (!shared) {
                    harmonics.add(new Harmonic(angle, c));
                }
            }
        }
        return harmonics;
    }

    /** The components of the level and the slope. */
    int trendSize() {
        return slope == Slope.NONE ? 1 : 2;
    }

    /** The components of the state. */
    public int size() {
        int size = trendSize() + lags;
        for (Harmonic harmonic : harmonics()) {
            size += harmonic.size();
        }
        return size;
    }

    /** The components that have a diffuse prior. */
    public int unknownAtStart() {
        return size() - lags;
    }

    /** Whether the state is so large that a fit should make few passes over the data. */
    public boolean isLarge() {
        return size() > 26;
    }

    /** Whether a plan of any kind names such a structure. */
    public static boolean isLarge(Plan plan) {
        return plan.kind() == ModelKind.SEASON && of(plan).isLarge();
    }

    /** The sum of the variances. */
    double totalNoise(double[] parameters) {
        double sum = 0;
        for (int i = noises().size() - 1; i >= 0; i--) {
            sum += parameters[i];
        }
        return sum;
    }

    double damping(double[] parameters) {
        return slope == Slope.DAMPED ? parameters[parameters.length - lags - 1] : 1;
    }

    double[] weights(double[] parameters) {
        return Arrays.copyOfRange(parameters, parameters.length - lags, parameters.length);
    }

    /** Γ for the level and the slope, by rows. */
    double[] trendNoise(double[] parameters) {
        double level = parameters[1];
        if (slope == Slope.VELOCITY) {
            // White-noise acceleration, integrated over one step.
            return new double[] {level / 3, level / 2, level / 2, level};
        }
        return slope == Slope.NONE
                ? new double[] {level}
                : new double[] {level, 0, 0, hasSlopeNoise() ? parameters[2] : 0};
    }

    /** The stationary covariance of the autoregression's components, by rows. */
    double[] autoregressionPrior(double[] parameters) {
        double[] weights = Arrays.copyOf(weights(parameters), 2);
        double correlation = weights[0] / (1 - weights[1]);
        double variance = parameters[seasonNoise(cycles.size())]
                / ((1 - correlation * correlation) * (1 - weights[1] * weights[1]));
        return lags == 1
                ? new double[] {variance}
                : new double[] {variance, correlation * variance, correlation * variance, variance};
    }

    /** The model of independent columns, each with a row of parameters. */
    Lds system(DMatrixRMaj parameters, SampleMoments... columns) {
        int size = size();
        int m = size * columns.length;
        DMatrixRMaj transition = new DMatrixRMaj(m, m);
        DMatrixRMaj process = new DMatrixRMaj(m, m);
        DMatrixRMaj observation = new DMatrixRMaj(columns.length, m);
        DMatrixRMaj prior = new DMatrixRMaj(m, m);
        double[] means = new double[columns.length];
        for (int d = 0; d < columns.length; d++) {
            double[] row = Matrices.row(parameters, d);
            int at = d * size;
            means[d] = columns[d].mean();
            for (int i = at; i < at + size; i++) {
                prior.set(i, i, DIFFUSE * columns[d].variance());
            }
            observation.set(d, at, 1);
            place(transition, at, slope == Slope.NONE ? new double[] {1} : new double[] {1, 1, 0, damping(row)});
            place(process, at, trendNoise(row));
            at += trendSize();
            for (Harmonic harmonic : harmonics()) {
                double cos = Angles.cos(harmonic.angle());
                double sin = Angles.sin(harmonic.angle());
                observation.set(d, at, 1);
                place(transition, at, harmonic.size() == 1 ? new double[] {-1} : new double[] {cos, sin, -sin, cos});
                for (int end = at + harmonic.size(); at < end; at++) {
                    process.set(at, at, row[seasonNoise(harmonic.cycle())]);
                }
            }
            if (lags > 0) {
                double[] weights = weights(row);
                observation.set(d, at, 1);
                place(transition, at, lags == 1 ? weights : new double[] {weights[0], weights[1], 1, 0});
                process.set(at, at, row[seasonNoise(cycles.size())]);
                place(prior, at, autoregressionPrior(row));
            }
        }
        return new Lds(
                transition,
                process,
                observation,
                Matrices.diagonal(Matrices.column(parameters, 0)),
                new double[m],
                prior,
                new double[m],
                means);
    }

    /** Puts a block of 1×1 or 2×2 on the diagonal. */
    private static void place(DMatrixRMaj matrix, int at, double[] block) {
        for (int i = 0; i < block.length; i++) {
            matrix.set(at + i / 2, at + i % 2, block[i]);
        }
    }
}
