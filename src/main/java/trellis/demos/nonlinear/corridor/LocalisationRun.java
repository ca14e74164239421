package trellis.demos.nonlinear.corridor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demos.nonlinear.NonlinearParameters;
import trellis.math.Matrices;
import trellis.math.Vectors;
import trellis.particle.Corridor;
import trellis.particle.ParticleFilter;
import trellis.particle.ParticleSettings;

/** The robot's walk along the corridor, and what a particle filter believes of it at each step, in cells. */
public final class LocalisationRun {
    public static final int METRES = 24;
    static final double[] DOORS = {3, 7, 12, 16, 18};
    static final double DOOR_WIDTH = 1;
    static final int CELLS_A_METRE = 6;
    static final int CELLS = METRES * CELLS_A_METRE;

    /** Two metres that hold this much of the weight count as a peak. */
    private static final double PEAK = 0.12;

    final String moves;
    final Corridor corridor;
    final double[] truth;
    final double[] seen;
    final DMatrixRMaj shares;

    /** The weight on particles that agree with each reading, before it and after. */
    final DMatrixRMaj agreeing;

    final double[] logLikelihoods;
    private final ParticleFilter filter;

    LocalisationRun(Inputs inputs) {
        moves = NonlinearParameters.MOVES.get(inputs);
        corridor = new Corridor(
                METRES,
                DOORS,
                DOOR_WIDTH,
                NonlinearParameters.SLIP.get(inputs),
                NonlinearParameters.MISREAD.get(inputs),
                Vectors.of(moves.length(), i -> "lwr".indexOf(moves.charAt(i)) - 1));
        var walk = corridor.drive(NonlinearParameters.START.get(inputs), inputs.random("run"));
        truth = walk.states().data;
        seen = walk.observations().data;
        filter = new ParticleFilter(
                corridor,
                walk.observations(),
                new ParticleSettings(NonlinearParameters.PARTICLES.get(inputs)),
                inputs.random("filter"));
        shares = new DMatrixRMaj(truth.length, CELLS);
        agreeing = new DMatrixRMaj(truth.length, 2);
        logLikelihoods = new double[truth.length];
    }

    void filter(int n) {
        filter.predict();
        double[] before = filter.weights();
        filter.update();
        noteAgreement(n, before, filter.weights());
        Matrices.setRow(shares, n, corridor.histogram(filter, CELLS));
        logLikelihoods[n] = filter.logLikelihood();
        filter.resample();
    }

    private void noteAgreement(int n, double[] before, double[] after) {
        double[] positions = filter.particles().data;
        double sumBefore = 0, sumAfter = 0;
        for (int i = 0; i < positions.length; i++) {
            if (corridor.besideDoor(positions[i]) == (seen[n] == 1)) {
                sumBefore += before[i];
                sumAfter += after[i];
            }
        }
        agreeing.set(n, 0, sumBefore);
        agreeing.set(n, 1, sumAfter);
    }

    /** The highest cell of each peak. */
    List<Integer> peaks(int n) {
        double[] left = Matrices.row(shares, n);
        List<Integer> peaks = new ArrayList<>();
        for (int cell = Vectors.argmax(left); left[cell] > 0; cell = Vectors.argmax(left)) {
            if (near(left, cell) >= PEAK) {
                peaks.add(cell);
            }
            Arrays.fill(left, Math.max(0, cell - CELLS_A_METRE), Math.min(CELLS, cell + CELLS_A_METRE + 1), 0);
        }
        return peaks;
    }

    /** The weight within a metre of a cell. */
    static double near(double[] shares, int cell) {
        double sum = 0;
        for (int i = Math.max(0, cell - CELLS_A_METRE); i <= Math.min(CELLS - 1, cell + CELLS_A_METRE); i++) {
            sum += shares[i];
        }
        return sum;
    }
}
