package trellis.markov;

import java.util.Arrays;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * x_n − centre = offset + Σ coefficients[i − 1] (x_{n−i} − centre) + N(0, variance). Measuring from a centre near the
 * data keeps the digits that an intercept would lose far from zero.
 */
public record Autoregression(double centre, double offset, double[] coefficients, double variance) {
    public static final int HIGHEST_ORDER = 200;
    public static final int LONGEST_FORECAST = 100_000;

    /** The mean and variance of p(x_{N+h} | x_1..x_N) for h from 1, taking the parameters as known. */
    public record Forecast(double[] means, double[] variances) {}

    public Autoregression {
        coefficients = coefficients.clone();
        Checks.range("centre", centre, -Double.MAX_VALUE, Double.MAX_VALUE);
        Checks.range("offset", offset, -Double.MAX_VALUE, Double.MAX_VALUE);
        Checks.range("coefficients.length", coefficients.length, 0, HIGHEST_ORDER);
        Checks.finite("coefficients", coefficients);
        Checks.range("variance", variance, 0, Double.MAX_VALUE);
    }

    @Override
    public double[] coefficients() {
        return coefficients.clone();
    }

    /** The constant of the usual form, x_n = intercept + Σ a_i x_{n−i} + noise. */
    public double intercept() {
        double kept = 1;
        for (double coefficient : coefficients) {
            kept -= coefficient;
        }
        return offset + centre * kept;
    }

    /** A series whose values before the first are the centre. A longer draw from the same seed extends a shorter one. */
    public double[] sample(int length, Rng rng) {
        Checks.range("length", length, 0, Checks.LARGEST_ARRAY);
        double[] series = new double[length];
        double[] lags = new double[coefficients.length + 1];
        for (int n = 0; n < length; n++) {
            System.arraycopy(lags, 0, lags, 1, coefficients.length);
            lags[0] = offset + weighted(lags) + Math.sqrt(variance) * rng.gaussian();
            series[n] = centre + lags[0];
        }
        return series;
    }

    /** Each value less its prediction from the M before it; NaN where any of them is missing. */
    public double[] residuals(double[] series) {
        double[] residuals = new double[series.length];
        for (int n = 0; n < series.length; n++) {
            residuals[n] = n < coefficients.length ? Double.NaN : series[n] - centre - offset;
            for (int i = 0; i < Math.min(n, coefficients.length); i++) {
                residuals[n] -= coefficients[i] * (series[n - 1 - i] - centre);
            }
        }
        return residuals;
    }

    /** Starts from the last M values in a row, and conditions on whatever was observed after them. */
    public Forecast forecast(double[] series, int steps) {
        Checks.observations("observations", Matrices.of(series.length, 1, series), 1);
        Checks.range("steps", steps, 1, LONGEST_FORECAST);
        int order = coefficients.length;
        int start = endOfLastRun(series, order);
        // The newest value and the M before it, newest first.
        double[] mean = new double[order + 1];
        double[][] covariance = new double[order + 1][order + 1];
        for (int i = 0; i < order; i++) {
            mean[i] = series[start - 1 - i] - centre;
        }
        Forecast forecast = new Forecast(new double[steps], new double[steps]);
        for (int n = start; n < series.length + steps; n++) {
            predict(mean, covariance);
            if (n >= series.length) {
                if (!Double.isFinite(mean[0] + covariance[0][0])) {
                    throw new InvalidInput("steps", "is too far ahead: this model explodes beyond the largest number");
                }
                forecast.means[n - series.length] = centre + mean[0];
                forecast.variances[n - series.length] = covariance[0][0];
            } else if (!Double.isNaN(series[n])) {
                update(mean, covariance, series[n] - centre);
            }
        }
        return forecast;
    }

    private static int endOfLastRun(double[] series, int order) {
        int end = series.length;
        for (int n = end - 1; n >= 0 && n >= end - order; n--) {
            end = Double.isNaN(series[n]) ? n : end;
        }
        if (end < order) {
            throw new InvalidInput("observations", "must have " + order + " values in a row to forecast from");
        }
        return end;
    }

    private void predict(double[] mean, double[][] covariance) {
        int order = coefficients.length;
        System.arraycopy(mean, 0, mean, 1, order);
        for (int i = order; i > 0; i--) {
            System.arraycopy(covariance[i - 1], 0, covariance[i], 1, order);
        }
        mean[0] = offset + weighted(mean);
        for (int i = 1; i <= order; i++) {
            covariance[0][i] = weighted(covariance[i]);
            covariance[i][0] = covariance[0][i];
        }
        covariance[0][0] = variance + weighted(covariance[0]);
    }

    private static void update(double[] mean, double[][] covariance, double observed) {
        double[] newest = covariance[0];
        for (int i = 1; i < mean.length && newest[0] > 0; i++) {
            double gain = newest[i] / newest[0];
            mean[i] += gain * (observed - mean[0]);
            for (int j = 0; j < mean.length; j++) {
                covariance[i][j] -= gain * newest[j];
            }
        }
        mean[0] = observed;
        Arrays.fill(newest, 0);
    }

    private double weighted(double[] lags) {
        double sum = 0;
        for (int i = 0; i < coefficients.length; i++) {
            sum += coefficients[i] * lags[i + 1];
        }
        return sum;
    }
}
