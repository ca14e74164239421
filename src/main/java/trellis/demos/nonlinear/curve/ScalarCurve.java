package trellis.demos.nonlinear.curve;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.nonlinear.Curve;

/** e^z, z² or 2 sin z, by the position of an option of {@link NonlinearParameters#CURVE}. */
record ScalarCurve(int option) implements Curve {
    @Override
    public int inputs() {
        return 1;
    }

    @Override
    public int outputs() {
        return 1;
    }

    @Override
    public void apply(int step, DMatrixRMaj points, DMatrixRMaj values) {
        for (int i = 0; i < points.numRows; i++) {
            double z = points.data[i];
            values.data[i] = option == 0 ? Portable.exp(z) : option == 1 ? z * z : 2 * Angles.sin(z);
        }
    }

    @Override
    public DMatrixRMaj jacobian(int step, double[] point) {
        double z = point[0];
        return Matrices.diagonal(option == 0 ? Portable.exp(z) : option == 1 ? 2 * z : 2 * Angles.cos(z));
    }
}
