package trellis.fitting.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import trellis.math.Decimals;
import trellis.math.Portable;
import trellis.math.optimise.Bfgs;

/**
 * Finds the cycles of a series in the periodogram of its changes, where a trend leaves no trace. Each cycle that is
 * found is taken out before the next is sought. Evidence is measured as a gain in log likelihood.
 */
public final class CycleDetection {
    public static final int MOST_HARMONICS = 26;

    private static final double DAYS_IN_A_YEAR = 365.25;

    /** Periods that data without dates often have. */
    private static final double[] COMMON = {12, 7, 4, 24, DAYS_IN_A_YEAR / 7, 48, 168, 336, DAYS_IN_A_YEAR};

    /** What AIC charges for a harmonic's two coefficients. */
    private static final double PRICE = 2;

    // The evidence that a period needs grows with the number of others that could have been tried in its place.
    private static final double CALENDAR_EVIDENCE = 3;
    private static final double COMMON_EVIDENCE = 8;

    private static final double FEWEST_CALENDAR_REPEATS = 1.5;
    private static final double FEWEST_REPEATS = 3;
    private static final int FEWEST_STEPS = 8;
    private static final int MOST_STEPS = 1 << 16;

    /** A peak may be any of the first few harmonics of its cycle. */
    private static final int HIGHEST_PEAK_HARMONIC = 7;

    /** A peak within this share of a cycle's frequency only shows that the cycle varies. */
    private static final double FRINGE = 0.2;

    private final List<Cycle> found = new ArrayList<>();
    private final int steps;
    private double[] changes;

    private CycleDetection(double[] changes) {
        this.changes = changes;
        steps = changes.length;
    }

    /**
     * At most two cycles, a calendar's first, or else the shorter.
     *
     * @param season the steps in the calendar's shortest cycle, or 0 if there is no calendar
     * @param trainingShare an unusual period is measured on this much of the series only
     */
    public static List<Cycle> find(double[] values, double season, double trainingShare) {
        double[] changes = changes(Arrays.copyOfRange(values, Math.max(0, values.length - MOST_STEPS), values.length));
        CycleDetection detection = new CycleDetection(changes);
        if (changes.length >= FEWEST_STEPS) {
            detection.search(season, (int) (trainingShare * changes.length));
        }
        detection.found.sort((a, b) -> Double.compare(a.period(), b.period()));
        if (detection.found.size() == 2
                && !isOfCalendar(detection.found.get(0).period(), season)
                && isOfCalendar(detection.found.get(1).period(), season)) {
            Collections.reverse(detection.found);
        }
        return detection.found;
    }

    private void search(double season, int training) {
        for (double period : calendar(season)) {
            if (found.size() < 2 && period >= 2 && steps >= FEWEST_CALENDAR_REPEATS * period) {
                test(period);
            }
        }
        for (int tries = found.size(); tries < 2; tries++) {
            double period = strongestPeriod();
            if (Double.isNaN(period)) {
                period = season == 0 && found.isEmpty() ? likeliest(COMMON, new Periodogram(changes), 0) : period;
            } else if (!isOfCalendar(period, season)) {
                // A period tuned to the held-out steps would seem to forecast them.
                CycleDetection earlier = new CycleDetection(Arrays.copyOf(changes, training));
                earlier.found.addAll(found);
                period = earlier.strongestPeriod();
            }
            if (Double.isNaN(period) || !test(period)) {
                return;
            }
        }
    }

    /** The period of the highest clear peak; NaN if there is none. */
    private double strongestPeriod() {
        Periodogram spectrum = new Periodogram(changes);
        double peak = spectrum.strongestPeak(FEWEST_REPEATS / steps, COMMON_EVIDENCE + Portable.log(steps));
        return Double.isNaN(peak) ? peak : fundamental(peak, spectrum.ratio(peak));
    }

    /** Whether this calendar gives the period, or others often do. */
    public static boolean isOfCalendar(double period, double season) {
        return contains(COMMON, period) || contains(calendar(season), period);
    }

    private static boolean contains(double[] periods, double period) {
        for (double known : periods) {
            if (period == known) {
                return true;
            }
        }
        return false;
    }

    /** A week of days or of working days lies within a year, and a day within a week and a year. */
    private static double[] calendar(double season) {
        if (season == 7 || season == 5) {
            return new double[] {season, season * DAYS_IN_A_YEAR / 7};
        }
        return season > 12 && season == Math.floor(season)
                ? new double[] {season, 7 * season, DAYS_IN_A_YEAR * season}
                : new double[] {season};
    }

    /** Keeps the cycle if its best number of harmonics has enough evidence, against the noise that is left. */
    private boolean test(double period) {
        double[] rest = changes.clone();
        double[] powers = remove(period, rest);
        Periodogram spectrum = new Periodogram(rest);
        // Taking the harmonics out took a share of the noise with them.
        double kept = Math.max(0.5, 1 - period / steps);
        double evidence = 0;
        double most = CALENDAR_EVIDENCE;
        int harmonics = 0;
        for (int j = 1; j <= powers.length; j++) {
            evidence += isFound(j / period) ? 0 : kept * kept * powers[j - 1] / spectrum.noise(j / period) - PRICE;
            harmonics = evidence > most ? j : harmonics;
            most = Math.max(most, evidence);
        }
        if (harmonics > 0) {
            found.add(new Cycle(period, harmonics));
            changes = rest;
        }
        return harmonics > 0;
    }

    /** Subtracts each harmonic by least squares, and gives its power. */
    private double[] remove(double period, double[] series) {
        double[] powers = new double[harmonics(period)];
        for (int j = 1; j <= powers.length; j++) {
            for (double[] wave : Periodogram.wave(j / period, steps)) {
                double length = Bfgs.dot(wave, wave);
                double weight = length > 1e-6 ? Bfgs.dot(wave, series) / length : 0;
                powers[j - 1] += weight * weight * length / 2;
                for (int n = 0; n < steps; n++) {
                    series[n] -= weight * wave[n];
                }
            }
        }
        return powers;
    }

    /** The period of a peak, or the multiple of it whose other harmonics are there too. NaN for a cycle's fringe. */
    private double fundamental(double frequency, double ratio) {
        for (Cycle cycle : found) {
            if (isFound(frequency) || Math.abs(frequency * cycle.period() - 1) < FRINGE) {
                return Double.NaN;
            }
        }
        double doubt = 1.5 / (steps * Math.sqrt(ratio));
        double[] multiples = new double[HIGHEST_PEAK_HARMONIC];
        for (int j = 1; j <= multiples.length; j++) {
            multiples[j - 1] = rounded(j / frequency, doubt / j);
        }
        double[] rest = changes.clone();
        remove(multiples[0], rest);
        double longer = likeliest(multiples, new Periodogram(rest), frequency);
        // A longer one has more harmonics than a cycle may, and is left to be found as a second cycle.
        return longer <= 2 * MOST_HARMONICS + 1 ? longer : multiples[0];
    }

    /** A common or whole period whose frequency is within the doubt, or else the period to five digits. */
    private static double rounded(double period, double doubt) {
        for (double common : COMMON) {
            if (Math.abs(1 / period - 1 / common) < doubt) {
                return common;
            }
        }
        double whole = Portable.round(period);
        return Math.abs(1 / period - 1 / whole) < doubt / 3 ? whole : Decimals.parse(Decimals.significant(period, 5));
    }

    /** The period with the most evidence apart from the multiples of {@code known}; NaN if none has enough. */
    private double likeliest(double[] periods, Periodogram spectrum, double known) {
        double best = Double.NaN;
        double most = COMMON_EVIDENCE;
        for (double period : periods) {
            double evidence = 0;
            for (int j = 1; j <= harmonics(period) && steps >= FEWEST_REPEATS * period; j++) {
                boolean counted = isFound(j / period) || (known > 0 && isMultiple(j / period, known));
                evidence += counted ? 0 : spectrum.ratio(j / period) - PRICE;
                best = evidence > most ? period : best;
                most = Math.max(most, evidence);
            }
        }
        return best;
    }

    private boolean isFound(double frequency) {
        for (Cycle cycle : found) {
            if (frequency * cycle.period() < MOST_HARMONICS + 0.5 && isMultiple(frequency, 1 / cycle.period())) {
                return true;
            }
        }
        return false;
    }

    /** To the resolution of a series of this length. */
    private boolean isMultiple(double frequency, double of) {
        return Math.abs(frequency - Math.max(1, Portable.round(frequency / of)) * of) < 1.0 / steps;
    }

    private static int harmonics(double period) {
        return Math.min(MOST_HARMONICS, (int) (period / 2));
    }

    /** From each step to the next, less their mean. The change across a gap is shared among its steps. */
    private static double[] changes(double[] values) {
        double[] changes = new double[values.length];
        int count = 0;
        for (int n = 0, last = -1; n < values.length; n++) {
            if (!Double.isNaN(values[n])) {
                for (int i = last; i < n && last >= 0; i++) {
                    changes[count++] = (values[n] - values[last]) / (n - last);
                }
                last = n;
            }
        }
        changes = Arrays.copyOf(changes, count);
        SampleMoments moments = SampleMoments.of(changes);
        // Changes that differ only by rounding have no cycles.
        boolean steady = !(moments.deviation() > 1e-9 * Math.abs(moments.mean()));
        for (int n = 0; n < count; n++) {
            changes[n] = moments.standard(changes[n]);
        }
        return steady ? new double[0] : changes;
    }
}
