package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.hmm.emission.Emission;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.factorial.Gibbs;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.TransitionMatrix;
import trellis.markov.Autoregression;
import trellis.markov.ChainConvergence;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/** A checked model stays as it was checked, a result stays as it was returned, and both may be shared. */
class ModelSafetyTest {
    private static final String MODELS = "trellis.hmm.EveryModel#all";

    /** The parts of models that are distributions. */
    private static final Set<String> DISTRIBUTIONS = Set.of(
            "Hmm.initial",
            "Hmm.transition",
            "Categorical.probabilities",
            "GaussianMixture.weights",
            "SemiMarkov.durations",
            "Autoregressive.initial",
            "Autoregressive.transition",
            "InputOutput.initial",
            "Factorial.initial",
            "Factorial.transitions",
            "SwitchingMean.transition");

    @ParameterizedTest
    @MethodSource(MODELS)
    void noAccessorOrKeptArgumentChangesAModel(EveryModel example) throws ReflectiveOperationException {
        double[] expected = EveryModel.results(example.factors());
        List<Object> arguments = new ArrayList<>();
        Record rebuilt = rebuild(example.model(), 1, arguments);
        arguments.forEach(argument -> scale(argument, Double.NaN));
        assertArrayEquals(expected, EveryModel.results(example.factors()));
        assertArrayEquals(expected, EveryModel.results(example.chain().apply(rebuilt)));
    }

    @ParameterizedTest
    @MethodSource(MODELS)
    void anAcceptedDistributionBehavesAsANormalisedOne(EveryModel example) throws ReflectiveOperationException {
        Record loose = rebuild(example.model(), 1 + 9e-7, new ArrayList<>());
        assertArrayEquals(
                EveryModel.results(example.factors()),
                EveryModel.results(example.chain().apply(loose)),
                1e-10);
    }

    @ParameterizedTest
    @MethodSource(MODELS)
    void factorsGiveTheSameBitsToEveryThread(EveryModel example) throws Exception {
        Factors shared = example.factors();
        assertSameInThreads(EveryModel.results(example.factors()), () -> EveryModel.results(shared));
    }

    @Test
    void aTransitionMatrixAndALearnerMayBeSharedBetweenThreads() throws Exception {
        Random random = new Random(2);
        Hmm model = HmmModels.random(HmmModels.Kind.GAUSSIAN, 20, 1, false, random);
        TransitionMatrix matrix = TransitionMatrix.of(model.transition());
        DMatrixRMaj scores = HmmModels.normals(2000, 20, 1, random);
        Callable<double[]> maxima = () -> Arrays.stream(Matrices.rows(scores))
                .flatMapToDouble(row -> {
                    double[] into = new double[20];
                    matrix.maximise(1, row, into);
                    return Arrays.stream(into);
                })
                .toArray();
        assertSameInThreads(maxima.call(), maxima);

        BaumWelch learner = new BaumWelch(List.of(model.sample(1000, new Rng(1)).observations()));
        Callable<double[]> round =
                () -> learner.improve(model).improved().emission().expectedValues().data;
        assertSameInThreads(round.call(), round);
    }

    @Test
    void aLongForecastStaysADistribution() {
        DMatrixRMaj loose = Matrices.of(2, 2, 0.9000009, 0.1, 0.2, 0.8000009);
        Hmm model = new Hmm(
                new double[] {0.5, 0.5000009}, loose, HmmModels.line(0, 1).emission());
        DMatrixRMaj ahead = model.predict(new double[] {1.0000009, 0}, 200_000);
        assertEquals(1, Vectors.sum(Matrices.row(ahead, 199_999)), 1e-10);
        assertEquals(1, Vectors.sum(model.stationary()), 1e-15);
        ChainConvergence chain = ChainConvergence.of(new double[] {0.5, 0.5000009}, loose, 200);
        assertEquals(0, chain.distances()[199], 1e-14);
    }

    @Test
    void laterRoundsLeaveAnEarlierResultAlone() {
        Hmm model = HmmModels.line(0, 3);
        BaumWelch learner = new BaumWelch(List.of(model.sample(50, new Rng(1)).observations()));
        Posterior first = learner.expect(model).posterior();
        DMatrixRMaj[] kept = {first.filtered().copy(), first.smoothed().copy()};
        learner.expect(HmmModels.line(1, 2));
        learner.improve(HmmModels.line(1, 2));
        assertArrayEquals(kept[0].data, first.filtered().data);
        assertArrayEquals(kept[1].data, first.smoothed().data);
    }

    @Test
    void laterSweepsLeaveAnEarlierAverageAlone() {
        Hmm chain = HmmModels.line(0, 3);
        DMatrixRMaj[] moves = {chain.transition(), chain.transition()};
        DMatrixRMaj[] levels = {HmmModels.column(0, 3), HmmModels.column(0, 1)};
        Factorial model = new Factorial(Matrices.of(2, 2, 0.5, 0.5, 0.5, 0.5), moves, levels, Matrices.identity(1));
        Gibbs gibbs = new Gibbs(model, model.sample(30, new Rng(1)).observations(), 0, new Rng(2));
        gibbs.sweep();
        DMatrixRMaj[] first = gibbs.marginals();
        double[] kept = first[0].data.clone();
        scale(gibbs.marginals(), Double.NaN);
        gibbs.sweep();
        assertArrayEquals(kept, first[0].data);
        assertEquals(30, Vectors.sum(gibbs.marginals()[0].data), 1e-9);
    }

    @Test
    void whatIsHandedOutIsTheCallersOwn() {
        for (HmmModels.Kind kind : HmmModels.Kind.values()) {
            Hmm model = HmmModels.random(kind, 2, 2, false, new Random(3));
            DMatrixRMaj x = model.sample(20, new Rng(1)).observations();
            Factors factors = model.factors(x);
            Lattice lattice = new Lattice(factors);
            double[] results = EveryModel.results(factors);
            DMatrixRMaj pair = lattice.pair(5);
            Emission emission = model.emission();
            scale(List.of(factors.logInitial(), lattice.posterior().smoothed(), lattice.logEmissions()), Double.NaN);
            scale(
                    List.of(emission.expectedValues(), emission.symbolProbabilities(), emission.fieldValues()),
                    Double.NaN);
            emission.tables().forEach(table -> scale(table.values(), Double.NaN));
            assertArrayEquals(results, EveryModel.results(factors));
            assertArrayEquals(results, EveryModel.results(model.factors(x)));
            assertArrayEquals(pair.data, lattice.pair(5).data);
        }
        double[] coefficients = {0.5};
        Autoregression model = new Autoregression(0, 0, coefficients, 1);
        scale(List.of(coefficients, model.coefficients()), Double.NaN);
        assertEquals(1, model.forecast(new double[] {2}, 1).means()[0]);
    }

    private static void assertSameInThreads(double[] expected, Callable<double[]> work) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            for (Future<double[]> result : threads.invokeAll(Collections.nCopies(32, work))) {
                assertArrayEquals(expected, result.get());
            }
        } finally {
            threads.shutdown();
        }
    }

    /** A model made from what its accessors give, with every distribution times a factor. It keeps the arguments. */
    private static Record rebuild(Record model, double factor, List<Object> kept) throws ReflectiveOperationException {
        RecordComponent[] parts = model.getClass().getRecordComponents();
        Object[] arguments = new Object[parts.length];
        for (int i = 0; i < parts.length; i++) {
            Object value = parts[i].getAccessor().invoke(model);
            if (DISTRIBUTIONS.contains(model.getClass().getSimpleName() + "." + parts[i].getName())) {
                scale(value, factor);
            }
            arguments[i] = value instanceof Record inner ? rebuild(inner, factor, kept) : value;
        }
        kept.add(arguments);
        Class<?>[] types = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
        return model.getClass().getConstructor(types).newInstance(arguments);
    }

    private static void scale(Object value, double factor) {
        if (value instanceof double[] numbers) {
            Arrays.setAll(numbers, i -> numbers[i] * factor);
        } else if (value instanceof DMatrixRMaj matrix) {
            scale(matrix.data, factor);
        } else if (value instanceof Object[] items) {
            scale(List.of(items), factor);
        } else if (value instanceof List<?> items) {
            items.forEach(item -> scale(item, factor));
        }
    }
}
