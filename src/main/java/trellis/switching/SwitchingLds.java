package trellis.switching;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.Lds;
import trellis.math.Checks;
import trellis.math.Covariances;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.Affine;
import trellis.nonlinear.GaussianNoise;

/**
 * One continuous state, whose prior, dynamics and sensor at each step are those of that step's regime. A mixture prior
 * is a {@link RegimeChain#fixed} chain over systems that differ in their prior; mixture emissions are an {@link
 * RegimeChain#independent} chain over systems that differ in their sensor.
 */
public record SwitchingLds(RegimeChain chain, List<Lds> regimes) {
    /** A draw of the regimes, states and observations. */
    public record Sample(int[] regimes, DMatrixRMaj states, DMatrixRMaj observations) {}

    public SwitchingLds {
        regimes = List.copyOf(regimes);
        checkSensors("regimes", regimes, chain);
        for (int k = 1; k < regimes.size(); k++) {
            int size = regimes.get(0).stateSize();
            Checks.shape(Checks.at("regimes", k) + ".transition", regimes.get(k).transition(), size, size);
        }
    }

    public int stateSize() {
        return regimes.get(0).stateSize();
    }

    public int observationSize() {
        return regimes.get(0).observationSize();
    }

    /** Each step's two noises have their own streams, so that a change of regime or noise level rescales the draws. */
    public Sample sample(int steps, Rng rng) {
        Checks.fits("steps", (double) steps * Math.max(stateSize(), observationSize()));
        int[] path = chain.sample(steps, rng);
        Sample sample =
                new Sample(path, new DMatrixRMaj(steps, stateSize()), new DMatrixRMaj(steps, observationSize()));
        List<GaussianNoise> processNoises = new ArrayList<>();
        List<GaussianNoise> observationNoises = new ArrayList<>();
        List<Affine> transitions = new ArrayList<>();
        List<Affine> sensors = new ArrayList<>();
        for (Lds regime : regimes) {
            transitions.add(new Affine(regime.transition(), regime.transitionOffset()));
            sensors.add(new Affine(regime.observation(), regime.observationOffset()));
            processNoises.add(new GaussianNoise("processNoise", regime.processNoise()));
            observationNoises.add(new GaussianNoise("observationNoise", regime.observationNoise()));
        }
        Rng moves = rng.stream("states");
        Rng errors = rng.stream("noise");
        Lds first = regimes.get(path[0]);
        double[] z = new GaussianNoise("initialCovariance", first.initialCovariance())
                .around(first.initialMean(), moves.stream(0));
        for (int n = 0; n < steps; n++) {
            if (n > 0) {
                double[] mean = transitions.get(path[n]).at(n, z);
                z = processNoises.get(path[n]).around(mean, moves.stream(n));
            }
            double[] signal = sensors.get(path[n]).at(n, z);
            Matrices.setRow(sample.states, n, z);
            Matrices.setRow(
                    sample.observations, n, observationNoises.get(path[n]).around(signal, errors.stream(n)));
        }
        Checks.overflow("steps", sample.observations);
        Checks.overflow("steps", sample.states);
        return sample;
    }

    /** Regimes are weighed by comparing densities, so all must read the same columns, with noise in each direction. */
    static void checkSensors(String field, List<Lds> systems, RegimeChain chain) {
        Checks.length(field, systems.size(), chain.size());
        int size = systems.get(0).observationSize();
        for (int k = 0; k < systems.size(); k++) {
            String path = Checks.at(field, k) + ".observationNoise";
            DMatrixRMaj noise = systems.get(k).observationNoise();
            Checks.shape(path, noise, size, size);
            if (Covariances.factor(path, noise).numCols < size) {
                throw new InvalidInput(path, "is singular, so it has no density by which to weigh this regime");
            }
        }
    }
}
