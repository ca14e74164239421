package trellis.switching;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Timeline;
import trellis.hmm.inference.TransitionMatrix;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * The Markov chain of regimes s_n.
 *
 * @param initial p(s_1 = k)
 * @param transition p(s_n = k | s_{n−1} = j), in row j
 */
public record RegimeChain(double[] initial, DMatrixRMaj transition) {
    public RegimeChain {
        initial = checkedWeights("initial", initial);
        Checks.shape("transition", transition, initial.length, initial.length);
        transition = Checks.rowDistributions("transition", transition);
    }

    /** A regime drawn once and kept, as for a mixture prior. */
    public static RegimeChain fixed(double... weights) {
        checkedWeights("weights", weights);
        return new RegimeChain(weights, Matrices.identity(weights.length));
    }

    /** A regime drawn afresh at each step, as for mixture emissions. */
    public static RegimeChain independent(double... weights) {
        checkedWeights("weights", weights);
        DMatrixRMaj transition = new DMatrixRMaj(weights.length, weights.length);
        for (int j = 0; j < weights.length; j++) {
            Matrices.setRow(transition, j, weights);
        }
        return new RegimeChain(weights, transition);
    }

    @Override
    public DMatrixRMaj transition() {
        return new DMatrixRMaj(transition);
    }

    @Override
    public double[] initial() {
        return initial.clone();
    }

    public int size() {
        return initial.length;
    }

    int[] sample(int steps, Rng rng) {
        Hmm seen = new Hmm(initial, transition, new Categorical(Matrices.identity(size())));
        return seen.sample(steps, rng.stream("regimes")).states();
    }

    /** Forward-backward with these scores, a row a step, in place of the emissions' logarithms. */
    Posterior smooth(DMatrixRMaj logScores) {
        Timeline timeline = Timeline.single(logScores.numRows);
        return new ForwardBackward(new Factors(
                        Factors.logs(initial), TransitionMatrix.of(transition), Evidence.of(logScores), timeline))
                .run();
    }

    private static double[] checkedWeights(String field, double[] weights) {
        Checks.range(field + ".length", weights.length, 1, Hmm.MOST_STATES);
        return Checks.distribution(field, weights);
    }
}
