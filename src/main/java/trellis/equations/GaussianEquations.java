package trellis.equations;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.KalmanFilter;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.Linearisation;

/** Equations whose noise is all normal and the same for every state, as the extended and unscented filters take them. */
final class GaussianEquations implements GaussianModel {
    private final EquationModel model;
    private final Equations equations;

    GaussianEquations(EquationModel model) {
        this.model = model;
        equations = model.equations();
        for (Section section : List.of(equations.initial(), equations.transition(), equations.observation())) {
            for (CompiledLine line : section.lines()) {
                Law law = line.law();
                if (law != null && !law.isGaussian()) {
                    throw line.refusal("gives " + line.name() + " a " + law.word()
                            + " law, and the extended and unscented filters need normal or angle laws");
                } else if (law != null && section.varies[line.arguments[1]]) {
                    throw line.refusal("gives " + line.name() + " a deviation that depends on the state,"
                            + " which the extended and unscented filters cannot follow");
                }
            }
        }
    }

    @Override
    public int observationDimension() {
        return model.observationDimension();
    }

    /** The first lines may depend on one another, so they are a curve like any other, from a state that they ignore. */
    @Override
    public KalmanFilter prior(Linearisation method) {
        int size = model.stateDimension();
        KalmanFilter belief = new KalmanFilter(new double[size], new DMatrixRMaj(size, size));
        NoisyCurve start = transitionAt(0);
        belief.predict(method.link(start, 0, belief.mean(), belief.covariance()));
        return belief;
    }

    @Override
    public NoisyCurve transitionAt(int step) {
        return new SectionCurve(model, equations.into(step), new double[model.stateDimension()]).withNoise(step);
    }

    @Override
    public NoisyCurve observationAt(int step, double[] observation) {
        return new SectionCurve(model, equations.observation(), observation).withNoise(step);
    }
}
