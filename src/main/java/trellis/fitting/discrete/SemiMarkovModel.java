package trellis.fitting.discrete;

import trellis.fitting.Model;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.semimarkov.SemiMarkov;

/** A hidden semi-Markov model, whose visits have a gamma law of lengths. */
public final class SemiMarkovModel extends HiddenModel {
    public static final int LONGEST_VISIT = 2000;

    private final SemiMarkov model;

    public SemiMarkovModel(SemiMarkov model) {
        super(model.visits());
        this.model = model;
    }

    @Override
    public Object core() {
        return model;
    }

    @Override
    Factors factors(Sequences data) {
        return model.factors(data);
    }

    @Override
    public double[] visits() {
        return model.meanDurations();
    }

    @Override
    public Model forNewData() {
        return new SemiMarkovModel(new SemiMarkov((Hmm) super.forNewData().core(), model.durations()));
    }

    /** Each state loses its chance of staying, and gains the two parameters of its law. */
    @Override
    public double parameters() {
        return super.parameters() + states();
    }
}
