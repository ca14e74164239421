package trellis.switching;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Evidence;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.TransitionMatrix;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * The switching HMM (§13.3.3): several HMMs run side by side, independently, and the regime says which one emits at each
 * step. Inference is exact, on the chain whose state is the regime together with every HMM's state.
 */
public record SwitchingHmm(RegimeChain chain, List<Hmm> systems) {
    /** A draw of the regimes, of the states with a column for each HMM, and of the observations. */
    public record Sample(int[] regimes, DMatrixRMaj states, DMatrixRMaj observations) {}

    /**
     * A row a step in each table.
     *
     * @param logLikelihood ln p(X)
     * @param regimes p(s_n | X)
     * @param states p(z_n | X) for each HMM in turn, side by side
     * @param joint the same for every joint state, in which the first HMM's state changes fastest and the regime slowest
     */
    public record Posterior(double logLikelihood, DMatrixRMaj regimes, DMatrixRMaj states, DMatrixRMaj joint) {}

    public SwitchingHmm {
        systems = List.copyOf(systems);
        Checks.length("systems", systems.size(), chain.size());
        double joint = chain.size();
        for (int k = 0; k < systems.size(); k++) {
            var emission = systems.get(k).emission();
            var first = systems.get(0).emission();
            if (emission.getClass() != first.getClass() || emission.columns() != first.columns()) {
                throw new InvalidInput(
                        Checks.at("systems", k) + ".emission", "must have the kind and the columns of the first");
            }
            joint *= systems.get(k).states();
        }
        if (joint > Hmm.MOST_STATES) {
            throw new InvalidInput(
                    "systems", "have, with the regime, more than the limit of " + Hmm.MOST_STATES + " joint states");
        }
    }

    /** The states of all the systems, side by side. */
    public int totalStates() {
        int total = 0;
        for (Hmm system : systems) {
            total += system.states();
        }
        return total;
    }

    public Sample sample(int steps, Rng rng) {
        Checks.fits(
                "steps",
                (double) steps
                        * Math.max(systems.size(), systems.get(0).emission().columns()));
        int[] regimes = chain.sample(steps, rng);
        DMatrixRMaj observations =
                new DMatrixRMaj(steps, systems.get(0).emission().columns());
        DMatrixRMaj states = new DMatrixRMaj(steps, systems.size());
        for (int k = 0; k < systems.size(); k++) {
            Hmm.Sample own = systems.get(k).sample(steps, rng.stream(k));
            for (int n = 0; n < steps; n++) {
                states.unsafe_set(n, k, own.states()[n]);
                if (regimes[n] == k) {
                    Matrices.setRow(observations, n, Matrices.row(own.observations(), n));
                }
            }
        }
        return new Sample(regimes, states, observations);
    }

    public Posterior smooth(DMatrixRMaj observations) {
        var joint = new ForwardBackward(factors(observations)).run();
        int[][] digits = digits();
        DMatrixRMaj states = new DMatrixRMaj(observations.numRows, totalStates());
        DMatrixRMaj regimes = new DMatrixRMaj(observations.numRows, chain.size());
        for (int k = 0, offset = 0;
                k < systems.size();
                offset += systems.get(k++).states()) {
            addMarginal(joint.smoothed(), digits[k], states, offset);
        }
        addMarginal(joint.smoothed(), digits[systems.size()], regimes, 0);
        return new Posterior(joint.logLikelihood(), regimes, states, joint.smoothed());
    }

    private Factors factors(DMatrixRMaj observations) {
        int[][] digits = digits();
        int count = digits[0].length;
        double[] logInitial = new double[count];
        DMatrixRMaj logTransition = new DMatrixRMaj(count, count);
        for (int k = 0; k < digits.length; k++) {
            boolean regime = k == systems.size();
            double[] start =
                    Factors.logs(regime ? chain.initial() : systems.get(k).initial());
            DMatrixRMaj moves =
                    Factors.logs(regime ? chain.transition() : systems.get(k).transition());
            for (int i = 0; i < count; i++) {
                logInitial[i] += start[digits[k][i]];
                for (int j = 0; j < count; j++) {
                    logTransition.data[i * count + j] += moves.unsafe_get(digits[k][i], digits[k][j]);
                }
            }
        }
        Sequences data = Sequences.single(observations);
        return new Factors(logInitial, TransitionMatrix.ofLogs(logTransition), evidence(data, digits), data.timeline());
    }

    private Evidence evidence(Sequences data, int[][] digits) {
        int[] regimes = digits[systems.size()];
        List<Evidence> parts = new ArrayList<>();
        for (Hmm system : systems) {
            parts.add(system.emission().evidence(data));
        }
        return (from, to, into) -> {
            for (int k = 0; k < parts.size(); k++) {
                int states = systems.get(k).states();
                double[] own = new double[(to - from) * states];
                parts.get(k).logLikelihoods(from, to, own);
                for (int i = 0; i < regimes.length; i++) {
                    for (int n = 0; regimes[i] == k && n < to - from; n++) {
                        into[n * regimes.length + i] = own[n * states + digits[k][i]];
                    }
                }
            }
        };
    }

    /** For each HMM and then for the regime, its value in each joint state. */
    private int[][] digits() {
        int count = chain.size();
        for (Hmm system : systems) {
            count *= system.states();
        }
        int[][] digits = new int[systems.size() + 1][count];
        for (int k = 0, place = 1; k < digits.length; k++) {
            int base = k < systems.size() ? systems.get(k).states() : chain.size();
            for (int i = 0; i < count; i++) {
                digits[k][i] = i / place % base;
            }
            place *= base;
        }
        return digits;
    }

    private static void addMarginal(DMatrixRMaj joint, int[] digit, DMatrixRMaj into, int offset) {
        for (int n = 0; n < joint.numRows; n++) {
            for (int i = 0; i < digit.length; i++) {
                into.data[n * into.numCols + offset + digit[i]] += joint.unsafe_get(n, i);
            }
        }
    }
}
