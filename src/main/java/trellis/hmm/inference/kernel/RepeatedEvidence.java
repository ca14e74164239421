package trellis.hmm.inference.kernel;

import trellis.hmm.inference.Evidence;

/** Evidence for a chain in which each state of another is split into several in a row, all of which emit alike. */
public final class RepeatedEvidence implements Evidence {
    private final Evidence source;
    private final int states;
    private final int copies;

    public RepeatedEvidence(Evidence source, int states, int copies) {
        this.source = source;
        this.states = states;
        this.copies = copies;
    }

    @Override
    public void logLikelihoods(int from, int to, double[] into) {
        double[] logs = new double[(to - from) * states];
        source.logLikelihoods(from, to, logs);
        repeat(logs, to - from, into);
    }

    @Override
    public void fill(int from, int to, Likelihoods block) {
        Likelihoods few = new Likelihoods(to - from, states);
        source.fill(from, to, few);
        repeat(few.relative, to - from, block.relative);
        System.arraycopy(few.logLargest, 0, block.logLargest, 0, to - from);
    }

    private void repeat(double[] values, int rows, double[] into) {
        for (int i = 0, at = 0; i < rows * states; i++) {
            double value = values[i];
            for (int end = at + copies; at < end; at++) {
                into[at] = value;
            }
        }
    }
}
