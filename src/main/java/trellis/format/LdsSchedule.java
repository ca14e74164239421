package trellis.format;

import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.Lds;
import trellis.lds.LinearGaussian;
import trellis.lds.StateSpace;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.InvalidInput;
import trellis.math.Matrices;

/**
 * An {@link LdsTemplate} with its inputs: a system for each step, worked out when it is asked for. Steps count from 0
 * here, and from 1 in expressions and messages. No move leads into the first step, so its dynamics are never evaluated.
 */
public final class LdsSchedule {
    private final LdsTemplate model;
    private final DMatrixRMaj inputs;

    LdsSchedule(LdsTemplate model, DMatrixRMaj inputs) {
        this.model = model;
        this.inputs = inputs;
    }

    /** The move into a step, with B u in its offset, and that step's sensor. At step 0 the state stands still. */
    public Lds at(int step) {
        int m = model.stateSize();
        boolean moves = step > 0;
        return new Lds(
                moves ? values(model.transition, step) : Matrices.identity(m),
                moves ? covariance(model.processNoise, step) : new DMatrixRMaj(m, m),
                values(model.observation, step),
                covariance(model.observationNoise, step),
                values(model.initialMean, 0).data,
                covariance(model.initialCovariance, 0),
                moves ? drift(step) : new double[m],
                values(model.observationOffset, step).data);
    }

    /** B at a step after the first. It has no columns if the model has no {@code control}. */
    public DMatrixRMaj control(int step) {
        return values(model.control, step).copy();
    }

    /** The file's own offset at a step after the first, without B u. */
    public double[] transitionOffset(int step) {
        return values(model.transitionOffset, step).data.clone();
    }

    /** The chain for the Kalman filter. A link that never changes is one object, so that its gains are reused. */
    public StateSpace stateSpace() {
        return new StateSpace(
                LinearGaussian.prior(values(model.initialMean, 0).data, covariance(model.initialCovariance, 0)),
                links(model.transition, model.processNoise, model.transitionOffset, model.hasControl()),
                links(model.observation, model.observationNoise, model.observationOffset, false));
    }

    private IntFunction<LinearGaussian> links(
            VaryingMatrix map, VaryingMatrix noise, VaryingMatrix offset, boolean controlled) {
        IntFunction<double[]> offsets = step -> controlled ? drift(step) : values(offset, step).data;
        if (map.varies() || noise.varies()) {
            return step -> new LinearGaussian(values(map, step), offsets.apply(step), covariance(noise, step));
        }
        LinearGaussian link = new LinearGaussian(map.fixed(), offset.fixed().data, noise.fixed());
        return controlled || offset.varies() ? step -> link.withOffset(offsets.apply(step)) : step -> link;
    }

    /** B u + offset. */
    private double[] drift(int step) {
        double[] drift = transitionOffset(step);
        DMatrixRMaj control = values(model.control, step);
        try {
            for (int i = 0; i < drift.length; i++) {
                for (int j = 0; j < control.numCols; j++) {
                    double weight = control.unsafe_get(i, j);
                    drift[i] += weight == 0 ? 0 : weight * LdsTemplate.input(inputs, step, j, model.control);
                }
                if (!Double.isFinite(drift[i])) {
                    throw new InvalidInput(Checks.at(model.control.path(), i), "overflows when it meets the inputs");
                }
            }
        } catch (InvalidInput fault) {
            throw atStep(fault, step);
        }
        return drift;
    }

    private DMatrixRMaj values(VaryingMatrix part, int step) {
        try {
            return model.evaluate(part, step, inputs);
        } catch (InvalidInput fault) {
            throw atStep(fault, step);
        }
    }

    private DMatrixRMaj covariance(VaryingMatrix part, int step) {
        DMatrixRMaj covariance = values(part, step);
        try {
            if (part.varies()) {
                Covariances.factor("", covariance);
            }
        } catch (InvalidInput fault) {
            throw atStep(fault.within(part.path()), step);
        }
        return covariance;
    }

    private static InvalidInput atStep(InvalidInput fault, int step) {
        return new InvalidInput(fault.field(), fault.problem() + ", at step " + (step + 1));
    }
}
