package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static trellis.math.Learners.neverFalling;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trellis.fitting.discrete.HiddenModel;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.JavaTree;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.EmissionField;
import trellis.hmm.emission.EmissionField.Values;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Marginal;
import trellis.hmm.emission.ParameterTable;
import trellis.hmm.emission.ParameterTable.Axis;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.emission.Support;
import trellis.hmm.emission.conjugate.EmissionBelief;
import trellis.hmm.inference.Evidence;
import trellis.math.Em;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/** A family that the project has never seen works everywhere, from one class. */
class NewFamilyTest {
    /** One column of waiting times, with a mean for each state. */
    private record Exponential(DMatrixRMaj means) implements Emission {
        static final Family.Kind KIND = new Family.Kind(
                "exponential",
                "exponential",
                "Exponential",
                Support.REAL,
                Family.Size.NONE,
                List.of(EmissionField.byState("means", "Means", Values.POSITIVE, Axis.COLUMNS)),
                file -> new Exponential(file.matrix("means")),
                start -> new Exponential(start.blendedMeans()));

        @Override
        public Family family() {
            return new Family(KIND, 1);
        }

        @Override
        public int states() {
            return means.numRows;
        }

        @Override
        public int columns() {
            return 1;
        }

        @Override
        public double parameters() {
            return states();
        }

        @Override
        public Evidence evidence(Sequences data) {
            return (from, to, into) -> {
                for (int i = 0; i < (to - from) * states(); i++) {
                    double mean = means.get(i % states());
                    into[i] = -data.rows().get(from + i / states()) / mean - Math.log(mean);
                }
            };
        }

        @Override
        public DMatrixRMaj sample(int[] path, Rng noise) {
            return HmmModels.column(Vectors.of(path.length, n -> -means.get(path[n]) * Math.log(noise.uniform())));
        }

        @Override
        public Exponential refit(Sequences data, DMatrixRMaj weights, List<String> warnings) {
            DMatrixRMaj sums = CommonOps_DDRM.multTransA(weights, data.rows(), null);
            return new Exponential(HmmModels.column(
                    Vectors.of(states(), k -> sums.get(k) / Vectors.sum(Matrices.column(weights, k)))));
        }

        @Override
        public Optional<Emission> refitWithFloors(Sequences data, DMatrixRMaj weights, double[] floors) {
            return Optional.empty();
        }

        @Override
        public Optional<EmissionBelief> conjugatePrior(Sequences data, double concentration) {
            return Optional.empty();
        }

        @Override
        public DMatrixRMaj expectedValues() {
            return means.copy();
        }

        @Override
        public Marginal marginal(int state, int column, double[] row) {
            double mean = means.get(state);
            return Marginal.continuous(mean, mean * mean, x -> x < 0 ? 0 : -Math.expm1(-x / mean));
        }

        @Override
        public DMatrixRMaj symbolProbabilities() {
            return new DMatrixRMaj(states(), 0);
        }

        @Override
        public Exponential relabel(int[] order) {
            return new Exponential(StateTables.reorder(means, order));
        }

        @Override
        public List<Object> fieldValues() {
            return List.of(means.copy());
        }

        @Override
        public List<ParameterTable> tables() {
            return List.of(ParameterTable.byState("Mean waits", means.copy()));
        }
    }

    private static final Hmm TRUTH =
            new Hmm(Starts.uniform(2), Starts.sticky(2, 0.95), new Exponential(HmmModels.column(1, 20)));

    @Test
    void itStartsLearnsAndIsWritten() {
        Sequences data = Sequences.single(TRUTH.sample(4000, new Rng(1)).observations());
        Hmm start = Starts.kMeans(TRUTH.emission().family(), 2, data, new Rng(1));
        Hmm fitted = new Em<>(neverFalling(new BaumWelch(data)), start, 100, 1e-6)
                .run()
                .model();
        Hmm learned = fitted.relabel(Matching.byMean(fitted));
        assertEquals(1, learned.emission().expectedValues().get(0), 0.1);
        assertEquals(20, learned.emission().expectedValues().get(1), 2);
        assertEquals(5, new HiddenModel(learned).parameters());
        Map<?, ?> written = (Map<?, ?>) HmmFormat.HMM.write(learned).get("emission");
        assertEquals(List.of("kind", "means"), List.copyOf(written.keySet()));
        assertEquals("exponential", written.get("kind"));
    }

    @Test
    void itIsReadBackFromItsModelFile() {
        Field file = new Field(JavaTree.of(HmmFormat.HMM.write(TRUTH)), "model");
        Emission read = HmmFormat.readEmission(file.get("emission"), Exponential.KIND);
        assertEquals(TRUTH.emission().family(), read.family());
        assertArrayEquals(new double[] {1, 20}, read.expectedValues().data);
    }

    @Test
    void itsFileIsRefusedUntilItIsRegistered() {
        Field file = new Field(JavaTree.of(HmmFormat.HMM.write(TRUTH)), "model");
        assertEquals(
                "model.emission.kind",
                assertThrows(InvalidInput.class, () -> HmmFormat.read(file)).field());
    }

    @Test
    void itHasItsOwnVarianceAndQuantiles() {
        Marginal slow =
                Marginal.mixture(new double[] {0, 1}, k -> TRUTH.emission().marginal(k, 0, new double[] {Double.NaN}));
        assertEquals(400, slow.variance());
        for (double level : new double[] {0.001, 0.5, 0.975, 0.999}) {
            assertEquals(-20 * Math.log1p(-level), slow.quantile(level), 1e-9);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theMarginalsOfEachFamilyDescribeItsSamples(HmmModels.Kind kind) {
        Emission emission = HmmModels.random(kind, 1, 1, false, new Random(4)).emission();
        double[] draws = emission.sample(new int[40_000], new Rng(1)).data;
        Marginal marginal = emission.marginal(0, 0, new double[] {Double.NaN});
        double deviation = Math.sqrt(marginal.variance());
        assertEquals(Arrays.stream(draws).average().orElseThrow(), marginal.mean(), 0.02 * deviation);
        assertEquals(
                Vectors.rmsDifference(draws, Vectors.of(draws.length, n -> marginal.mean()), draws.length),
                deviation,
                0.02 * deviation);
        Arrays.sort(draws);
        assertEquals(draws[36_000], marginal.quantile(0.9), 0.05 * deviation);
    }

    @Test
    void nothingTestsForAFamily() throws IOException {
        String family = "(Categorical|Gaussian|Poisson|Bernoulli|GaussianMixture)";
        Pattern test =
                Pattern.compile("equals\\(Family\\.[A-Z]|instanceof " + family + "\\b|([=!]= |equals\\()" + family
                        + "\\.KIND" + "|(equals\\(|case )\"(categorical|gaussian|poisson|bernoulli|gaussianMixture)\"");
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertFalse(test.matcher(Files.readString(file)).find(), file.toString());
            }
        }
    }
}
