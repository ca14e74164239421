package trellis.markov;

import trellis.math.Checks;

/**
 * A Dirichlet prior on what follows each context, worth K·pseudoCount observations.
 *
 * @param pseudoCount 0 gives maximum likelihood, under which an unseen context defers to its longest seen ending
 * @param backOff whether the prior is centred on the prediction from one symbol less of context, or is uniform
 */
public record ChainPrior(double pseudoCount, boolean backOff) {
    public static final ChainPrior NONE = new ChainPrior(0, false);

    public ChainPrior {
        Checks.range("smoothing", pseudoCount, 0, 1e9);
    }
}
