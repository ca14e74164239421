package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.fitting.Analysis;
import trellis.fitting.ModelKind;
import trellis.fitting.statistics.SampleMoments;
import trellis.lds.Lds;
import trellis.math.Matrices;

/** A fitted {@link Structure}, whose state has parts with names. */
public final class StructuralModel extends LinearModel {

    private static final double ROUNDING = 1e-12;

    private final Structure structure;
    private final DMatrixRMaj variances;

    StructuralModel(Lds system, Structure structure, DMatrixRMaj variances) {
        super(system);
        this.structure = structure;
        this.variances = variances;
    }

    public Structure structure() {
        return structure;
    }

    /** A row for each column of the data, and a column for each of {@link Structure#noises}. */
    public DMatrixRMaj variances() {
        return variances;
    }

    /** A model file holds only matrices, so a structure is known by them. Null if they have none. */
    static @Nullable StructuralModel recognise(Lds system) {
        Structure structure = Structure.likeliest(system);
        boolean periodic = structure.harmonics() == 0 || (structure.period() >= 2 && structure.period() < 1e15);
        if (!periodic || structure.size() * system.observationSize() != system.stateSize()) {
            return null;
        }
        DMatrixRMaj variances = structure.variances(system);
        SampleMoments[] anyColumns = new SampleMoments[variances.numRows];
        Arrays.fill(anyColumns, new SampleMoments(1, 0, 1));
        Lds rebuilt = structure.system(variances, anyColumns);
        boolean same = agree(rebuilt.transition().data, system.transition().data, ROUNDING)
                && agree(rebuilt.processNoise().data, system.processNoise().data, 0)
                && agree(rebuilt.observation().data, system.observation().data, 0)
                && agree(rebuilt.observationNoise().data, system.observationNoise().data, 0)
                && agree(rebuilt.transitionOffset(), system.transitionOffset(), 0);
        return same ? new StructuralModel(system, structure, variances) : null;
    }

    private static boolean agree(double[] expected, double[] found, double slack) {
        for (int i = 0; i < expected.length; i++) {
            if (Math.abs(expected[i] - found[i]) > slack + ROUNDING * Math.abs(expected[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public double parameters() {
        return variances.getNumElements();
    }

    @Override
    List<Analysis.Part> parts(DMatrixRMaj states) {
        List<Analysis.Part> parts = new ArrayList<>();
        int size = structure.size();
        for (int d = 0; d < variances.numRows && size > 1; d++) {
            if (size > 2) {
                double[] level = Matrices.column(states, d * size);
                double[] season = new double[level.length];
                for (int n = 0; n < level.length; n++) {
                    level[n] += system.observationOffset()[d];
                    for (int i = 2; i < size; i += 2) {
                        season[n] += states.unsafe_get(n, d * size + i);
                    }
                }
                parts.add(new Analysis.Part("level", d, level));
                parts.add(new Analysis.Part("season", d, season));
            }
            String rate = structure.kind() == ModelKind.VELOCITY ? "velocity" : "slope";
            parts.add(new Analysis.Part(rate, d, Matrices.column(states, d * size + 1)));
        }
        return parts;
    }
}
