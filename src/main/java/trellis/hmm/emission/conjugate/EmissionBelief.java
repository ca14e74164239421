package trellis.hmm.emission.conjugate;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Evidence;

/** A conjugate distribution over an emission's parameters, which remembers its prior. */
public interface EmissionBelief {
    /** E ln p(x_n | z_n = k). */
    Evidence evidence(Sequences data);

    /** The prior, updated by data weighted by γ. */
    EmissionBelief given(Sequences data, DMatrixRMaj gamma);

    /** The Kullback-Leibler divergence from the prior. */
    double divergence();

    /** The emission at the mean of the parameters. */
    Emission typical();
}
