package trellis.fitting.discrete;

import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Model;
import trellis.hmm.autoregressive.SwitchingMean;

/** Hamilton's model: one autoregression about a mean that depends on the state. */
public final class SwitchingMeanModel extends AutoregressiveModel {
    private final SwitchingMean model;

    public SwitchingMeanModel(SwitchingMean model) {
        super(model.chain());
        this.model = model;
    }

    @Override
    public Object core() {
        return model;
    }

    /** It always starts from the states' shares in the long run. */
    @Override
    public Model forNewData() {
        return this;
    }

    @Override
    DMatrixRMaj transition() {
        return model.transition();
    }

    @Override
    int states() {
        return model.means().length;
    }

    @Override
    public double parameters() {
        return states() * states() + model.coefficients().length + 1;
    }
}
