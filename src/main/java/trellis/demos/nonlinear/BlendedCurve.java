package trellis.demos.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.nonlinear.Affine;
import trellis.nonlinear.Curve;

/** A share {@code bend} of a curve and the rest of a line through the origin. No output counts as an angle. */
public record BlendedCurve(Curve curve, DMatrixRMaj line, double bend) implements Curve {
    @Override
    public int inputs() {
        return curve.inputs();
    }

    @Override
    public int outputs() {
        return curve.outputs();
    }

    @Override
    public void apply(int step, DMatrixRMaj points, DMatrixRMaj values) {
        curve.apply(step, points, values);
        if (bend < 1) {
            DMatrixRMaj straight = new DMatrixRMaj(values.numRows, values.numCols);
            new Affine(line, new double[outputs()]).apply(step, points, straight);
            blend(values, straight);
        }
    }

    @Override
    public DMatrixRMaj jacobian(int step, double[] point) {
        return blend(new DMatrixRMaj(curve.jacobian(step, point)), line);
    }

    private DMatrixRMaj blend(DMatrixRMaj curved, DMatrixRMaj straight) {
        for (int i = 0; i < curved.getNumElements(); i++) {
            curved.data[i] = bend * curved.data[i] + (1 - bend) * straight.data[i];
        }
        return curved;
    }
}
