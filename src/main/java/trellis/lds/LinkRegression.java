package trellis.lds;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.kernel.FactoredLink;
import trellis.lds.kernel.Householder;
import trellis.lds.kernel.SquareRoots;
import trellis.lds.kernel.Triangles;
import trellis.math.Matrices;

/**
 * The M step for one link y = W z + offset + noise (13.110–13.116): least squares of the present model's residuals
 * on z. The expected moments are kept as a triangular factor and never formed, so nothing cancels, however far the
 * data lie from zero, and the new noise is positive semi-definite by construction.
 */
final class LinkRegression {
    /** Columns gathered for each fold. */
    private static final int BATCH = 32;

    /** In a column's own scale: a standard deviation that a covariance matrix is too coarse to hold. */
    private static final double UNRESOLVED = 1e-7;

    final FactoredLink link;

    /** The size of z, or 0 when W is not being learned. */
    private final int inputs;

    private final int outputs;
    private final int size;
    private final double[] batch;
    private final double[] noFloors;
    private double[] lower;
    private int gathered;
    private int count;

    /** The posterior factor of z and the residual, shared by the last {@link #repeats} steps. */
    private DMatrixRMaj inputFactor = new DMatrixRMaj(0, 0);

    private DMatrixRMaj residualFactor = new DMatrixRMaj(0, 0);
    private int repeats;

    LinkRegression(FactoredLink link, int inputs) {
        this.link = link;
        this.inputs = inputs;
        outputs = link.matrix.numRows;
        size = inputs + outputs;
        batch = new double[size * BATCH];
        noFloors = new double[size];
        lower = new double[size * size];
    }

    /** Sets the factor for the steps added from now on. Sources that z does not reach come last, and it omits them. */
    void setFactor(DMatrixRMaj input, DMatrixRMaj residual) {
        gatherFactor();
        inputFactor.setTo(input);
        residualFactor = residual;
    }

    /** Adds a step with these posterior means. */
    void add(double[] input, double[] residual) {
        for (int i = 0; i < inputs; i++) {
            batch[i * BATCH + gathered] = input[i];
        }
        for (int i = 0; i < outputs; i++) {
            batch[(inputs + i) * BATCH + gathered] = residual[i];
        }
        nextColumn();
        repeats++;
        count++;
    }

    /** Ends the E step. */
    void finish() {
        gatherFactor();
        foldBatch();
        // Folding again, with floors, finds the inputs that the others determine.
        double[] floors = SquareRoots.deviations(Matrices.of(size, size, lower));
        for (int i = 0; i < size; i++) {
            floors[i] *= Triangles.ROUNDING;
        }
        double[] moments = lower;
        lower = new double[size * size];
        Householder.fold(lower, size, moments, size, size, floors);
    }

    int count() {
        return count;
    }

    /** Whether the data say nothing about some direction of z, in which W is then left as it was. */
    boolean undetermined() {
        for (int i = 0; i < inputs; i++) {
            if (lower[i * size + i] == 0) {
                return true;
            }
        }
        return false;
    }

    /** The new W, row-major, given the present one. */
    double[] improved(double[] weights) {
        double[] improved = weights.clone();
        double[] change = Triangles.coefficients(lower, size, inputs, outputs).data;
        for (int i = 0; i < change.length; i++) {
            improved[i] += change[i];
        }
        return improved;
    }

    /** The mean outer product of the residuals about the new W. */
    DMatrixRMaj noise() {
        return SquareRoots.covariance(noiseFactor());
    }

    /**
     * The last output that is left with no noise of its own, if there are more of those than the link had; else −1.
     *
     * @param resolutions for each output, the deviation that is lost in the rounding of its values
     */
    int collapsed(double[] resolutions) {
        DMatrixRMaj factor = noiseFactor();
        double[] deviations = SquareRoots.deviations(factor);
        int lost = 0;
        int last = -1;
        for (int i = 0; i < outputs; i++) {
            if (factor.data[i * outputs + i] <= Math.max(resolutions[i], UNRESOLVED * deviations[i])) {
                lost++;
                last = link.noiseDeviations[i] > 0 ? i : last;
            }
        }
        return lost > outputs - link.noiseFactor.numCols ? last : -1;
    }

    /** Whether the new noise is zero, beside the present one, in a direction where that is not. */
    boolean losesRank() {
        double[] resolutions = new double[outputs];
        for (int i = 0; i < outputs; i++) {
            resolutions[i] = Triangles.ROUNDING * link.noiseDeviations[i];
        }
        return collapsed(resolutions) >= 0;
    }

    private DMatrixRMaj noiseFactor() {
        DMatrixRMaj factor = new DMatrixRMaj(outputs, outputs);
        double root = Math.sqrt(count);
        for (int i = 0; i < outputs; i++) {
            for (int k = 0; k <= i; k++) {
                factor.data[i * outputs + k] = lower[(inputs + i) * size + inputs + k] / root;
            }
        }
        return factor;
    }

    private void gatherFactor() {
        double weight = Math.sqrt(repeats);
        int reached = inputFactor.numCols;
        int sources = repeats == 0 ? 0 : residualFactor.numCols;
        for (int k = 0; k < sources; k++) {
            for (int i = 0; i < inputs; i++) {
                batch[i * BATCH + gathered] = k < reached ? weight * inputFactor.data[i * reached + k] : 0;
            }
            for (int i = 0; i < outputs; i++) {
                batch[(inputs + i) * BATCH + gathered] = weight * residualFactor.data[i * sources + k];
            }
            nextColumn();
        }
        repeats = 0;
    }

    private void nextColumn() {
        if (++gathered == BATCH) {
            foldBatch();
        }
    }

    private void foldBatch() {
        for (int i = 0; i < size; i++) {
            // An output with no noise has no residual: what was computed for it is rounding, and zeros stay zero.
            boolean noiseless = i >= inputs && link.noiseDeviations[i - inputs] == 0;
            Arrays.fill(batch, i * BATCH + (noiseless ? 0 : gathered), (i + 1) * BATCH, 0);
        }
        Householder.fold(lower, size, batch, BATCH, size, noFloors);
        gathered = 0;
    }
}
