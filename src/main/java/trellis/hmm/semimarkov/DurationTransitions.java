package trellis.hmm.semimarkov;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.TransitionMatrix;
import trellis.hmm.inference.Transitions;

/** The moves of (state, age): a visit either grows a step older, or ends and gives way to a new one. */
final class DurationTransitions implements Transitions {

    /** For each (state, age): p(the visit ends here | it has lasted this long). */
    final double[] ending;

    final TransitionMatrix between;
    private final int longest;
    private final double[] lasting;
    private final double[] logEnding;
    private final double[] logLasting;
    private final DMatrixRMaj logBetween;

    // Scratch space, with a number for each state. Viterbi's are logarithms.
    private final double[] leaving;
    private final double[] entering;
    private final double[] onward;
    private final double[] logLeaving;
    private final double[] logEntering;

    DurationTransitions(SemiMarkov model) {
        longest = model.longest();
        between = TransitionMatrix.of(model.visits().transition());
        logBetween = Factors.logs(model.visits().transition());

        double[] survival = new double[model.states() * longest];
        ending = new double[survival.length];
        lasting = new double[survival.length];
        double[] durations = model.durations().data;
        for (int i = survival.length - 1; i >= 0; i--) {
            double later = i % longest == longest - 1 ? 0 : survival[i + 1];
            survival[i] = later + durations[i];
            if (survival[i] > 0) {
                ending[i] = durations[i] / survival[i];
                lasting[i] = later / survival[i];
            }
        }
        logEnding = Factors.logs(ending);
        logLasting = Factors.logs(lasting);
        leaving = new double[between.states()];
        entering = new double[leaving.length];
        onward = new double[leaving.length];
        logLeaving = new double[leaving.length];
        logEntering = new double[leaving.length];
    }

    private DurationTransitions(DurationTransitions shared) {
        longest = shared.longest;
        between = shared.between.forRun();
        logBetween = shared.logBetween;
        ending = shared.ending;
        lasting = shared.lasting;
        logEnding = shared.logEnding;
        logLasting = shared.logLasting;
        leaving = new double[between.states()];
        entering = new double[leaving.length];
        onward = new double[leaving.length];
        logLeaving = new double[leaving.length];
        logEntering = new double[leaving.length];
    }

    @Override
    public Transitions forRun() {
        return new DurationTransitions(this);
    }

    @Override
    public int states() {
        return ending.length;
    }

    /** For each state, the weight in {@code from} of the visits that end. The array is reused. */
    double[] leaving(double[] from) {
        for (int j = 0, i = 0; j < leaving.length; j++) {
            double sum = 0;
            for (int end = i + longest; i < end; i++) {
                sum += from[i] * ending[i];
            }
            leaving[j] = sum;
        }
        return leaving;
    }

    /** For each state, the entry of {@code next} for a new visit. The array is reused. */
    double[] entering(double[] next) {
        for (int k = 0; k < entering.length; k++) {
            entering[k] = next[k * longest];
        }
        return entering;
    }

    /** For each state j, Σ_k A_jk times the entry of {@code next} for a new visit to k. The array is reused. */
    double[] onward(double[] next) {
        between.backward(0, entering(next), onward);
        return onward;
    }

    @Override
    public void forward(int step, double[] from, double[] into) {
        for (int i = 1; i < into.length; i++) {
            into[i] = from[i - 1] * lasting[i - 1];
        }
        between.forward(step, leaving(from), entering);
        begin(entering, into);
    }

    @Override
    public void backward(int step, double[] next, double[] into) {
        double[] onward = onward(next);
        for (int j = 0, i = 0; j < onward.length; j++, i++) {
            for (int last = i + longest - 1; i < last; i++) {
                into[i] = ending[i] * onward[j] + lasting[i] * next[i + 1];
            }
            into[i] = ending[i] * onward[j];
        }
    }

    @Override
    public void maximise(int step, double[] logFrom, double[] into) {
        for (int i = 1; i < into.length; i++) {
            into[i] = logFrom[i - 1] + logLasting[i - 1];
        }
        for (int j = 0, i = 0; j < leaving.length; j++) {
            double best = Double.NEGATIVE_INFINITY;
            for (int end = i + longest; i < end; i++) {
                double score = logFrom[i] + logEnding[i];
                best = score > best ? score : best;
            }
            logLeaving[j] = best;
        }
        between.maximise(step, logLeaving, logEntering);
        begin(logEntering, into);
    }

    @Override
    public int predecessors(int step, int state, int[] sources, double[] logWeights) {
        if (state % longest > 0) {
            sources[0] = state - 1;
            logWeights[0] = logLasting[state - 1];
            return lasting[state - 1] > 0 ? 1 : 0;
        }
        int count = 0;
        for (int i = 0; i < ending.length; i++) {
            double log = logEnding[i] + logBetween.unsafe_get(i / longest, state / longest);
            if (log > Double.NEGATIVE_INFINITY) {
                sources[count] = i;
                logWeights[count++] = log;
            }
        }
        return count;
    }

    private void begin(double[] entering, double[] into) {
        for (int k = 0; k < entering.length; k++) {
            into[k * longest] = entering[k];
        }
    }
}
