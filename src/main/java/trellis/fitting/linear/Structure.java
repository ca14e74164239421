package trellis.fitting.linear;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.fitting.statistics.SampleMoments;
import trellis.lds.Lds;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;

/**
 * A linear model of one column in which only some variances are unknown. The state is the level, then any slope, then
 * a pair for each harmonic of the season, which turns once in its own period.
 */
public record Structure(ModelKind kind, double period, int harmonics) {
    /** The prior's variance as a multiple of the column's: wide enough to say nothing. */
    private static final double DIFFUSE = 1e7;

    public static Structure of(Plan plan) {
        double period = plan.get(Setting.PERIOD);
        int harmonics = plan.kind() == ModelKind.SEASON ? plan.whole(Setting.HARMONICS) : 0;
        return new Structure(plan.kind(), period, Math.min(harmonics, (int) (period / 2)));
    }

    /** The only structure that this system could have, to judge by its first column's part. */
    static Structure likeliest(Lds system) {
        int size = system.stateSize() / system.observationSize();
        DMatrixRMaj turn = system.transition();
        if (size <= 2) {
            boolean tied = size == 2 && system.processNoise().get(0, 1) != 0;
            return new Structure(
                    size < 2 ? ModelKind.LEVEL : tied ? ModelKind.VELOCITY : ModelKind.TREND, Double.NaN, 0);
        }
        double period = size % 2 == 1 ? size - 1 : 2 * Math.PI / Angles.atan2(turn.get(2, 3), turn.get(2, 2));
        // The angle gives a period of 12 as a hair more or less.
        double whole = Portable.round(period);
        return new Structure(
                ModelKind.SEASON, Math.abs(period - whole) < 1e-12 * whole ? whole : period, (size - 1) / 2);
    }

    /** The inverse of {@link #system}, for a system of this size. */
    DMatrixRMaj variances(Lds system) {
        DMatrixRMaj variances = new DMatrixRMaj(system.observationSize(), noises().size());
        for (int d = 0; d < variances.numRows; d++) {
            variances.set(d, 0, system.observationNoise().get(d, d));
            for (int i = 1; i < variances.numCols; i++) {
                int at = d * size() + (kind == ModelKind.VELOCITY ? 1 : i - 1);
                variances.set(d, i, system.processNoise().get(at, at));
            }
        }
        return variances;
    }

    /** What each variance belongs to. */
    public List<String> noises() {
        return switch (kind) {
            case LEVEL -> Arrays.asList("observation", "level");
            case VELOCITY -> Arrays.asList("observation", "acceleration");
            case TREND -> Arrays.asList("observation", "level", "slope");
            default -> Arrays.asList("observation", "level", "slope", "season");
        };
    }

    /** A harmonic of two steps only changes sign, and needs no partner. */
    int size() {
        return kind == ModelKind.LEVEL ? 1 : 2 + 2 * harmonics - (2 * harmonics == period ? 1 : 0);
    }

    /** The model of independent columns, each with a row of variances. */
    Lds system(DMatrixRMaj variances, SampleMoments... columns) {
        int size = size();
        int m = size * columns.length;
        DMatrixRMaj transition = Matrices.identity(m);
        DMatrixRMaj process = new DMatrixRMaj(m, m);
        DMatrixRMaj observation = new DMatrixRMaj(columns.length, m);
        double[] prior = new double[m];
        double[] means = new double[columns.length];
        for (int d = 0, at = 0; d < columns.length; d++, at += size) {
            double[] noise = Matrices.row(variances, d);
            means[d] = columns[d].mean();
            Arrays.fill(prior, at, at + size, DIFFUSE * columns[d].variance());
            observation.set(d, at, 1);
            process.set(at, at, noise[1]);
            if (kind == ModelKind.VELOCITY) {
                // White-noise acceleration, integrated over one step.
                place(process, at, noise[1] / 3, noise[1] / 2, noise[1] / 2, noise[1]);
            } else if (size > 1) {
                process.set(at + 1, at + 1, noise[2]);
            }
            if (size > 1) {
                transition.set(at, at + 1, 1);
            }
            for (int i = 2; i < size; i++) {
                process.set(at + i, at + i, noise[3]);
                if (i % 2 == 0) {
                    observation.set(d, at + i, 1);
                    transition.set(at + i, at + i, -1);
                } else {
                    double angle = Math.PI * (i - 1) / period;
                    double cos = Angles.cos(angle);
                    place(transition, at + i - 1, cos, Angles.sin(angle), -Angles.sin(angle), cos);
                }
            }
        }
        return new Lds(
                transition,
                process,
                observation,
                Matrices.diagonal(Matrices.column(variances, 0)),
                new double[m],
                Matrices.diagonal(prior),
                new double[m],
                means);
    }

    private static void place(DMatrixRMaj matrix, int at, double... block) {
        for (int i = 0; i < 4; i++) {
            matrix.set(at + i / 2, at + i % 2, block[i]);
        }
    }
}
