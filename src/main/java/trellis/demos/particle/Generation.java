package trellis.demos.particle;

import java.util.Arrays;
import java.util.function.Consumer;
import trellis.particle.ParticleEstimates;
import trellis.particle.ParticleFilter;
import trellis.plot.Axis;

/**
 * One step of a filter, as much of it as a picture needs. Every phase is binned as it passes. The particles themselves
 * are kept only if they are few; otherwise each of their arrays holds the heaviest alone.
 */
final class Generation {
    static final int MOST_KEPT = 500;
    static final int BINS = 100;

    /** The density of weight in equal bins along the state axis, after each phase. */
    final double[] predicted;

    final double[] weighted;
    final double[] renewed;

    /** Where each particle stood before it moved. */
    final double[] origins;

    final double[] positions;

    /** The weights before the reading. */
    final double[] carried;

    final double[] logFactors;
    final double[] weights;

    /** The parent in this generation of each particle of the next. Empty unless all are kept. */
    final int[] parents;

    final int count;

    /** The heaviest particle's place in the arrays. */
    final int heaviest;

    final boolean resampled;
    final double mean;
    final double effectiveSize;
    final double logLikelihood;
    final double weightAboveZero;

    private final int firstKept;

    /** Takes the filter's next step, and lets {@code watcher} see it once it is weighted. */
    Generation(ParticleFilter filter, Axis states, Consumer<ParticleFilter> watcher) {
        double[] before = filter.particles().data.clone();
        count = before.length;
        filter.predict();
        double[] at = filter.particles().data;
        double[] old = filter.weights();
        predicted = binned(states, at, old);

        filter.update();
        watcher.accept(filter);
        double[] now = filter.weights();
        weighted = binned(states, at, now);
        int best = 0;
        double above = 0;
        for (int i = 0; i < count; i++) {
            best = now[i] > now[best] ? i : best;
            above += at[i] > 0 ? now[i] : 0;
        }
        weightAboveZero = above;
        firstKept = count <= MOST_KEPT ? 0 : best;
        heaviest = best - firstKept;
        origins = kept(before);
        positions = kept(at);
        carried = kept(old);
        logFactors = kept(filter.logFactors());
        weights = kept(now);
        ParticleEstimates estimates = filter.estimates();
        mean = estimates.filteredMeans().data[filter.step()];
        logLikelihood = estimates.logLikelihood();
        effectiveSize = filter.effectiveSampleSize();

        resampled = filter.resample();
        renewed = resampled ? binned(states, filter.particles().data, filter.weights()) : weighted;
        parents = count <= MOST_KEPT ? filter.parents().clone() : new int[0];
    }

    /** The number, from 1, of the particle at this place in the arrays. */
    int number(int place) {
        return firstKept + place + 1;
    }

    double largestWeight() {
        return weights[heaviest];
    }

    private double[] kept(double[] values) {
        return Arrays.copyOfRange(values, firstKept, count <= MOST_KEPT ? count : firstKept + 1);
    }

    private static double[] binned(Axis states, double[] at, double[] weights) {
        double[] densities = new double[BINS];
        double low = states.min();
        double perUnit = BINS / (states.max() - low);
        for (int i = 0; i < at.length; i++) {
            double bin = (at[i] - low) * perUnit;
            if (bin >= 0 && bin < BINS) {
                densities[(int) bin] += weights[i] * perUnit;
            }
        }
        return densities;
    }
}
