package trellis.demos.kalman.em;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Angles;

/** The larger eigenvalue of a 2×2 matrix, or the upper one of a complex pair. */
record Eigenvalue(double real, double imaginary) {
    static Eigenvalue of(DMatrixRMaj a) {
        double middle = (a.get(0, 0) + a.get(1, 1)) / 2;
        double discriminant = middle * middle - determinant(a);
        double root = Math.sqrt(Math.abs(discriminant));
        return discriminant < 0
                ? new Eigenvalue(middle, root)
                : new Eigenvalue(middle < 0 ? middle - root : middle + root, 0);
    }

    static double determinant(DMatrixRMaj a) {
        return a.get(0, 0) * a.get(1, 1) - a.get(0, 1) * a.get(1, 0);
    }

    double size() {
        return Math.sqrt(real * real + imaginary * imaginary);
    }

    /** The steps in one swing; infinite if there is none. */
    double period() {
        return 2 * Math.PI / Angles.atan2(imaginary, real);
    }
}
