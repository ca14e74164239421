package trellis.fitting.statistics;

import java.util.Arrays;
import trellis.math.Angles;
import trellis.math.Portable;

/** The power of a series at each frequency, in cycles a step, and the noise against which a peak is judged. */
final class Periodogram {
    /** Zeros are added to this many times the length, so that no peak falls between two frequencies. */
    private static final int PADDING = 4;

    private static final int FEWEST_NEIGHBOURS = 8;
    private static final int MOST_NEIGHBOURS = 40;

    private final int steps;
    private final double[] power;

    /** The series has mean 0 and no gaps. */
    Periodogram(double[] series) {
        steps = series.length;
        int size = Integer.highestOneBit(2 * PADDING * steps - 1);
        double[] real = Arrays.copyOf(series, size);
        double[] imaginary = new double[size];
        transform(real, imaginary);
        power = new double[size];
        int shift = Integer.numberOfLeadingZeros(size) + 1;
        for (int i = 0; i < size; i++) {
            power[Integer.reverse(i) >>> shift] = (real[i] * real[i] + imaginary[i] * imaginary[i]) / steps;
        }
    }

    /** The power as a multiple of the noise. Where there is only noise, it is exponential with mean 1. */
    double ratio(double frequency) {
        return power(frequency) / noise(frequency);
    }

    /** The mean power of the noise, from the median of the neighbours, which a few peaks do not move. */
    double noise(double frequency) {
        int centre = (int) (frequency * steps + 0.5);
        int reach = Math.min(MOST_NEIGHBOURS, Math.max(FEWEST_NEIGHBOURS, centre / 2));
        int from = Math.max(1, centre - reach);
        double[] near = new double[Math.min(steps / 2, centre + reach) - from + 1];
        for (int i = 0; i < near.length; i++) {
            near[i] = power((from + i) / (double) steps);
        }
        return Math.max(Double.MIN_NORMAL, SampleMoments.median(near) / Portable.LOG_TWO);
    }

    /** The frequency of the most powerful peak from {@code lowest} up whose ratio passes the threshold, or NaN. */
    double strongestPeak(double lowest, double threshold) {
        int best = 0;
        for (int i = Math.max(1, (int) Math.ceil(lowest * power.length)); i <= power.length / 2; i++) {
            boolean higher =
                    power[i] >= power[i - 1] && power[i] >= power[i + 1] && (best == 0 || power[i] > power[best]);
            best = higher && ratio(i / (double) power.length) > threshold ? i : best;
        }
        if (best == 0) {
            return Double.NaN;
        }
        // The top of the parabola through the peak and its two neighbours.
        double bend = power[best - 1] - 2 * power[best] + power[best + 1];
        return (best + (power[best - 1] - power[best + 1]) / (2 * bend)) / power.length;
    }

    private double power(double frequency) {
        return power[(int) (frequency * power.length + 0.5)];
    }

    /** The fast Fourier transform, in place. The result's indices have their bits reversed. */
    private static void transform(double[] real, double[] imaginary) {
        for (int half = real.length / 2; half >= 1; half /= 2) {
            double[][] wave = wave(0.5 / half, half);
            for (int start = 0; start < real.length; start += 2 * half) {
                for (int k = 0, i = start, j = start + half; k < half; k++, i++, j++) {
                    double x = real[i] - real[j];
                    double y = imaginary[i] - imaginary[j];
                    real[i] += real[j];
                    imaginary[i] += imaginary[j];
                    real[j] = x * wave[0][k] + y * wave[1][k];
                    imaginary[j] = y * wave[0][k] - x * wave[1][k];
                }
            }
        }
    }

    /** The cosine and the sine of a frequency at each step. */
    static double[][] wave(double frequency, int steps) {
        double cos = Angles.cos(2 * Math.PI * frequency);
        double sin = Angles.sin(2 * Math.PI * frequency);
        double[][] wave = {new double[steps], new double[steps]};
        wave[0][0] = 1;
        for (int n = 1; n < steps; n++) {
            wave[0][n] = wave[0][n - 1] * cos - wave[1][n - 1] * sin;
            wave[1][n] = wave[0][n - 1] * sin + wave[1][n - 1] * cos;
        }
        return wave;
    }
}
