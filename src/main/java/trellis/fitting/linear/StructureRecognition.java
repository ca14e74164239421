package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.fitting.statistics.Cycle;
import trellis.fitting.statistics.CycleDetection;
import trellis.fitting.statistics.SampleMoments;
import trellis.lds.Lds;
import trellis.math.Angles;
import trellis.math.InvalidInput;
import trellis.math.Portable;

/** A model file holds only matrices, so a structural model is recognised from them. */
final class StructureRecognition {
    private static final double ROUNDING = 1e-12;

    private StructureRecognition() {}

    /** Null if the system has no such structure. */
    static @Nullable StructuralModel recognise(Lds system) {
        Structure structure = likeliest(system);
        if (structure == null || structure.size() * system.observationSize() != system.stateSize()) {
            return null;
        }
        DMatrixRMaj parameters = parameters(structure, system);
        SampleMoments[] anyColumns = new SampleMoments[parameters.numRows];
        Arrays.fill(anyColumns, new SampleMoments(1, 0, 1));
        Lds rebuilt;
        try {
            rebuilt = structure.system(parameters, anyColumns);
        } catch (InvalidInput notStationary) {
            return null;
        }
        boolean same = agree(rebuilt.transition().data, system.transition().data, ROUNDING)
                && agree(rebuilt.processNoise().data, system.processNoise().data, 0)
                && agree(rebuilt.observation().data, system.observation().data, 0)
                && agree(rebuilt.observationNoise().data, system.observationNoise().data, 0)
                && agree(rebuilt.transitionOffset(), system.transitionOffset(), 0)
                && startsApart(system, structure.size());
        return same ? new StructuralModel(system, structure, parameters) : null;
    }

    /** Whether the prior leaves the columns' parts of the state, each of this size, independent. */
    private static boolean startsApart(Lds system, int size) {
        DMatrixRMaj prior = system.initialCovariance();
        for (int i = 0; i < prior.numRows; i++) {
            for (int j = 0; j < i / size * size; j++) {
                if (prior.get(i, j) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The only structure that this system could have, to judge by its first column's part. */
    private static @Nullable Structure likeliest(Lds system) {
        int size = system.stateSize() / system.observationSize();
        DMatrixRMaj transition = system.transition();
        Slope slope = size > 1 && transition.get(0, 1) == 1 ? slope(transition, system.processNoise()) : Slope.NONE;
        List<Cycle> cycles = new ArrayList<>();
        int at = slope == Slope.NONE ? 1 : 2;
        while (at < size) {
            boolean turns = at + 1 < size && transition.get(at + 1, at) < 0;
            if (!turns && transition.get(at, at) != -1) {
                break;
            }
            double angle = turns ? Angles.atan2(transition.get(at, at + 1), transition.get(at, at)) : Math.PI;
            if (!(angle > 1e-15)) {
                return null;
            }
            addHarmonic(cycles, angle);
            at += turns ? 2 : 1;
        }
        return size < at || size - at > 2 || cycles.size() > 2 ? null : new Structure(slope, cycles, size - at);
    }

    private static Slope slope(DMatrixRMaj transition, DMatrixRMaj process) {
        if (process.get(0, 1) != 0) {
            return Slope.VELOCITY;
        }
        return transition.get(1, 1) != 1 ? Slope.DAMPED : process.get(1, 1) == 0 ? Slope.CONSTANT : Slope.WANDERING;
    }

    /** It extends the latest cycle, or begins another. */
    private static void addHarmonic(List<Cycle> cycles, double angle) {
        double period = 2 * Math.PI / angle;
        if (!cycles.isEmpty()) {
            Cycle last = cycles.get(cycles.size() - 1);
            double harmonic = Portable.round(last.period() / period);
            if (harmonic > last.harmonics()
                    && harmonic <= CycleDetection.MOST_HARMONICS
                    && Structure.isSame(harmonic, last.period() / period)) {
                cycles.set(cycles.size() - 1, new Cycle(last.period(), (int) harmonic));
                return;
            }
        }
        // The angle gives a period of 12 with a rounding error.
        double whole = Portable.round(period);
        cycles.add(new Cycle(Math.abs(period - whole) < ROUNDING * whole ? whole : period, 1));
    }

    /** The inverse of {@link Structure#system}. */
    private static DMatrixRMaj parameters(Structure structure, Lds system) {
        DMatrixRMaj transition = system.transition();
        DMatrixRMaj process = system.processNoise();
        DMatrixRMaj parameters = new DMatrixRMaj(system.observationSize(), structure.parameters());
        for (int d = 0; d < parameters.numRows; d++) {
            int at = d * structure.size();
            int level = structure.slope() == Slope.VELOCITY ? at + 1 : at;
            int firstWeight = parameters.numCols - structure.lags();
            parameters.set(d, 0, system.observationNoise().get(d, d));
            parameters.set(d, 1, process.get(level, level));
            if (structure.hasSlopeNoise()) {
                parameters.set(d, 2, process.get(at + 1, at + 1));
            }
            if (structure.slope() == Slope.DAMPED) {
                parameters.set(d, firstWeight - 1, transition.get(at + 1, at + 1));
            }
            at += structure.trendSize();
            for (Structure.Harmonic harmonic : structure.harmonics()) {
                parameters.set(d, structure.seasonNoise(harmonic.cycle()), process.get(at, at));
                at += harmonic.size();
            }
            for (int lag = 0; lag < structure.lags(); lag++) {
                parameters.set(d, structure.seasonNoise(structure.cycles().size()), process.get(at, at));
                parameters.set(d, firstWeight + lag, transition.get(at, at + lag));
            }
        }
        return parameters;
    }

    private static boolean agree(double[] expected, double[] found, double slack) {
        for (int i = 0; i < expected.length; i++) {
            if (Math.abs(expected[i] - found[i]) > slack + ROUNDING * Math.abs(expected[i])) {
                return false;
            }
        }
        return true;
    }
}
