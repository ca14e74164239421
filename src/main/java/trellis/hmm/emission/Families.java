package trellis.hmm.emission;

import java.util.List;

/** The register of emission families. It stands apart so that a page's script holds only the families that it uses. */
public final class Families {
    /** Every kind that model files, operations and menus know. */
    public static final List<Family.Kind> KINDS =
            List.of(Categorical.KIND, Gaussian.KIND, Poisson.KIND, Bernoulli.KIND, GaussianMixture.KIND);

    private Families() {}
}
