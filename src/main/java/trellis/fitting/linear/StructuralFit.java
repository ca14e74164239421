package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.DataChecks;
import trellis.fitting.FitRun;
import trellis.fitting.Model;
import trellis.fitting.Observed;
import trellis.fitting.statistics.SampleMoments;
import trellis.math.Angles;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.optimise.Bfgs;

/**
 * Maximises a structure's likelihood by BFGS, for each column apart. Only the ratios of the variances are searched for,
 * since their common scale has a closed form.
 *
 * <p>A standard deviation is the sinh of its coordinate, in units of the least deviation that would matter. That is like a
 * logarithm for large ones, but 0 is an ordinary point, where a logarithm has a plateau on which a search can stall.
 */
public final class StructuralFit implements Learner<DMatrixRMaj> {
    public static final int MOST_STATES = 96;

    /** The least noise, as a share of the column's variance: a series that follows the model exactly has this much. */
    private static final double LEAST_SCALE = 1e-12;

    /** A large model stops at a gain in log likelihood that no forecast would show. */
    private static final double LARGE_TOLERANCE = 0.2;

    private static final double LEAST_RATIO = 1e-24;

    /** Deviations of the observation, level and slope, in which each in turn explains the most. */
    private static final double[][] STARTS = {
        {1, 0.3, 0.003}, {0.2, 0.2, 1}, {0.2, 1, 0.01}, {1, 0.02, 0.0001}, {1, 0.3, 0.1}
    };

    private static final double[] SEASON_STARTS = {0.003, 0.05};

    private final Structure structure;
    private final SampleMoments[] moments;
    private final Bfgs[] searches;

    /** For each column, its sequences in units of its deviation. */
    private final List<List<DMatrixRMaj>> columns = new ArrayList<>();

    /** For each noise, the least deviation that would matter, as a share of the largest. */
    private final double[] units;

    private record Likelihood(double logLikelihood, double scale) {}

    private StructuralFit(Observed data, Structure structure) {
        this.structure = structure;
        moments = SampleMoments.of(data);
        searches = new Bfgs[moments.length];
        for (int d = 0; d < moments.length; d++) {
            int column = d;
            DataChecks.requireSteps(
                    moments[d].count(), structure.size() * data.sequences().size() + 2);
            columns.add(data.column(d, moments[d]::standard));
            searches[d] = new Bfgs(point -> likelihood(column, point).logLikelihood());
        }
        // Noise in the level or a season adds up over the steps, and noise in the slope adds up twice.
        double steps = data.steps() / (double) data.sequences().size();
        units = new double[structure.noises().size()];
        Arrays.fill(units, Math.min(0.3, 5 / steps));
        units[0] = 0.3;
        if (structure.hasSlopeNoise() || structure.slope() == Slope.VELOCITY) {
            units[structure.hasSlopeNoise() ? 2 : 1] = Math.min(0.1, 25 / (steps * steps));
        }
        if (structure.lags() > 0) {
            units[units.length - 1] = 0.3;
        }
    }

    /** The first start is the likeliest of a few typical ones. The next are those in turn, and the rest are random. */
    public static FitRun start(Observed data, Structure structure, int restart, Rng rng, double tolerance) {
        int states = structure.size() * data.columns();
        DataChecks.limit(states, MOST_STATES, "state components over all the columns");
        DataChecks.requireRoom(data, states + data.columns() * data.columns());
        StructuralFit fit = new StructuralFit(data, structure);
        DMatrixRMaj points = new DMatrixRMaj(data.columns(), structure.parameters());
        for (int d = 0; d < points.numRows; d++) {
            double[] point = restart == 0
                    ? fit.likeliestStart(d)
                    : fit.point(STARTS[restart % STARTS.length], SEASON_STARTS[restart % 2]);
            for (int i = 0; i < point.length && restart > STARTS.length; i++) {
                point[i] += rng.gaussian();
            }
            Matrices.setRow(points, d, point);
        }
        return FitRun.of(
                fit, points, structure.isLarge() ? Math.max(LARGE_TOLERANCE, tolerance) : tolerance, fit::model);
    }

    private double[] likeliestStart(int column) {
        double[] best = point(STARTS[0], SEASON_STARTS[0]);
        double highest = Double.NEGATIVE_INFINITY;
        for (double[] trend : STARTS) {
            for (int i = 0; i < (structure.cycles().isEmpty() ? 1 : SEASON_STARTS.length); i++) {
                double[] point = point(trend, SEASON_STARTS[i]);
                double height = likelihood(column, point).logLikelihood();
                best = height > highest ? point : best;
                highest = height > highest ? height : highest;
            }
        }
        return best;
    }

    private double[] point(double[] trend, double season) {
        double[] point = new double[structure.parameters()];
        for (int i = 0; i < units.length; i++) {
            double deviation = i < structure.seasonNoise(0) ? trend[i] : season;
            if (structure.lags() > 0) {
                // The autoregression starts with the swings that the level would otherwise follow.
                deviation = i == units.length - 1 ? Math.max(0.5, trend[1]) : i == 1 ? deviation / 5 : deviation;
            }
            double sinh = Math.max(0.5, deviation / units[i]);
            point[i] = Portable.log(sinh + Math.sqrt(1 + sinh * sinh));
        }
        if (structure.lags() > 0) {
            point[point.length - structure.lags()] = 1;
        }
        return point;
    }

    @Override
    public Round<DMatrixRMaj> improve(DMatrixRMaj points) {
        DMatrixRMaj improved = points.copy();
        double logLikelihood = 0;
        for (int d = 0; d < searches.length; d++) {
            Round<double[]> round = searches[d].improve(Matrices.row(points, d));
            Matrices.setRow(improved, d, round.improved());
            logLikelihood += round.logLikelihood() - moments[d].count() * Portable.log(moments[d].deviation());
        }
        return new Round<>(logLikelihood, improved, new ArrayList<>());
    }

    /** ln p of a standardised column at the best scale, under the diffuse prior of {@link Structure#system}. */
    private Likelihood likelihood(int column, double[] point) {
        Innovations innovations = Innovations.of(structure, parameters(point, 1), columns.get(column));
        double scale = Math.max(LEAST_SCALE, innovations.scale());
        return new Likelihood(innovations.logLikelihood(scale), scale);
    }

    /** With variances that sum to {@code scale}, a damping from 0.4 to 0.98, and a stationary autoregression. */
    private double[] parameters(double[] point, double scale) {
        double[] parameters = new double[point.length];
        double sum = 0;
        for (int i = 0; i < units.length; i++) {
            double deviation = units[i] * (Portable.exp(point[i]) - Portable.exp(-point[i])) / 2;
            parameters[i] = deviation * deviation + LEAST_RATIO;
            sum += parameters[i];
        }
        for (int i = 0; i < point.length; i++) {
            parameters[i] = i < units.length ? parameters[i] * scale / sum : 0.98 * Angles.sin(point[i]);
        }
        if (structure.slope() == Slope.DAMPED) {
            double fading = (1 - Angles.sin(point[units.length])) / 2;
            parameters[units.length] = 0.98 - 0.58 * fading * fading;
        }
        if (structure.lags() == 2) {
            // From partial autocorrelations to weights.
            parameters[point.length - 2] *= 1 - parameters[point.length - 1];
        }
        return parameters;
    }

    private Model model(DMatrixRMaj points) {
        DMatrixRMaj parameters = points.copy();
        for (int d = 0; d < points.numRows; d++) {
            double[] point = Matrices.row(points, d);
            Matrices.setRow(
                    parameters, d, parameters(point, likelihood(d, point).scale() * moments[d].variance()));
        }
        return new StructuralModel(structure.system(parameters, moments), structure, parameters);
    }
}
