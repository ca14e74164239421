package trellis.particle;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Poisson;
import trellis.lds.KalmanFilter;
import trellis.lds.KalmanRun;
import trellis.lds.Lds;
import trellis.lds.LdsLearner;
import trellis.lds.LinearGaussian;
import trellis.lds.Output;
import trellis.lds.Parameter;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.nonlinear.Affine;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.GaussianNoise;
import trellis.nonlinear.GridFilter;
import trellis.nonlinear.Growth;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.NonlinearModel;
import trellis.switching.Enumeration;
import trellis.switching.MixtureFilter;
import trellis.switching.RegimeChain;
import trellis.switching.SwitchingHmm;
import trellis.switching.SwitchingLds;
import trellis.switching.SwitchingStateSpace;
import trellis.switching.VariationalSwitching;
import trellis.testing.Call;

/** Models with a continuous state or regimes never change, and nor do results, so callers and threads may share them. */
class SharingTest {
    private static final Lds CART = new Lds(
            Matrices.of(2, 2, 0.9, 1, 0, 0.8),
            Matrices.diagonal(1, 2),
            Matrices.identity(2),
            Matrices.of(2, 2, 2, 1, 1, 2),
            new double[2],
            Matrices.identity(2));
    private static final RegimeChain CHAIN = RegimeChain.independent(0.3, 0.7);
    private static final Corridor CORRIDOR = new Corridor(9, new double[] {2, 5}, 1, 0.1, 0.1, new double[9]);

    static List<Record> models() {
        Hmm counts = new Hmm(new double[] {1}, Matrices.identity(1), new Poisson(Matrices.diagonal(2)));
        return List.of(
                CART,
                NonlinearModel.of(CART),
                new Affine(Matrices.identity(2), new double[2]),
                CHAIN,
                CORRIDOR,
                new SwitchingLds(CHAIN, List.of(CART, CART)),
                new SwitchingStateSpace(CHAIN, List.of(CART, CART)),
                new SwitchingHmm(CHAIN, List.of(counts, counts)));
    }

    static List<Proposal> proposals() {
        return List.of(
                new Bootstrap(NonlinearModel.of(CART)),
                new Bootstrap(Growth.model()),
                new OptimalProposal(NonlinearModel.of(CART)),
                CORRIDOR);
    }

    @ParameterizedTest
    @MethodSource("models")
    void neitherAnArgumentNorAnAccessorCanChangeAModel(Record original) throws ReflectiveOperationException {
        JsonNode before = contents(original);
        RecordComponent[] components = original.getClass().getRecordComponents();
        Object[] arguments = new Object[components.length];
        for (int i = 0; i < arguments.length; i++) {
            Object part = components[i].getAccessor().invoke(original);
            arguments[i] = part instanceof List<?> list ? new ArrayList<>(list) : part;
        }
        Object model = original.getClass()
                .getConstructor(
                        Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                .newInstance(arguments);
        for (int i = 0; i < arguments.length; i++) {
            spoil(arguments[i]);
            spoil(components[i].getAccessor().invoke(model));
        }
        assertEquals(before, contents(model));
        assertEquals(before, contents(original));
    }

    @Test
    void linksAndNoisesKeepNoArgument() {
        DMatrixRMaj matrix = Matrices.identity(2);
        double[] offset = {1, 2};
        LinearGaussian link = new LinearGaussian(matrix, offset, matrix);
        GaussianNoise noise = new GaussianNoise("noise", matrix);
        Affine line = new Affine(matrix, offset);
        List.of(matrix, offset, line.jacobian(0, offset)).forEach(SharingTest::spoil);
        assertArrayEquals(
                new double[] {2, 3}, new KalmanFilter(new double[] {1, 1}, Matrices.identity(2)).observationMean(link));
        assertArrayEquals(new double[] {2, 3}, line.at(0, 1, 1));
        assertEquals(
                -Math.log(2 * Math.PI) / 2,
                noise.expectedLogDensity(new double[] {0, Double.NaN}, new double[2], new DMatrixRMaj(2, 2)),
                1e-15);
    }

    @Test
    void laterWorkLeavesEveryResultAlone() throws ReflectiveOperationException {
        DMatrixRMaj x = CART.sample(6, new Rng(1)).observations();
        ParticleFilter particles =
                new ParticleFilter(new Bootstrap(NonlinearModel.of(CART)), x, new ParticleSettings(20), new Rng(2));
        GaussianFilter extended = new GaussianFilter(NonlinearModel.of(CART), Linearisation.EXTENDED);
        MixtureFilter mixture =
                new MixtureFilter(new SwitchingLds(CHAIN, List.of(CART, CART)), MixtureFilter.Method.COLLAPSE);
        GridFilter grid = new GridFilter(Growth.model(), -45, 45, 300);
        KalmanRun run = new KalmanRun(CART.stateSpace(), x, Output.values());
        Enumeration enumeration = new Enumeration(new SwitchingLds(CHAIN, List.of(CART, CART)), x);
        LdsLearner learner = new LdsLearner(List.of(x), List.of(Parameter.TRANSITION));
        VariationalSwitching variational =
                new VariationalSwitching(new SwitchingStateSpace(CHAIN, List.of(CART, CART)), x);
        Lds fitted = CART;
        var q = variational.evenStart();
        List<Object> results = new ArrayList<>();
        List<JsonNode> asReturned = new ArrayList<>();
        for (int n = 0; n < 3; n++) {
            particles.advance();
            fitted = learner.improve(fitted).improved();
            q = variational.improve(q).improved();
            results.add(List.of(
                    particles.particles(),
                    particles.parents(),
                    particles.logFactors(),
                    particles.weights(),
                    particles.estimates(),
                    extended.run(x),
                    extended.mean(),
                    extended.gain(),
                    mixture.run(x),
                    mixture.components(),
                    grid.run(Matrices.of(1, 1, 2 + n)),
                    grid.densities(),
                    run.run(),
                    enumeration.run(),
                    fitted,
                    q));
            asReturned.add(contents(results.get(n)));
        }
        assertEquals(Call.JSON.valueToTree(asReturned), contents(results));
    }

    @ParameterizedTest
    @MethodSource("proposals")
    void fourThreadsOnOneProposalGetWhatOneThreadGets(Proposal proposal) throws Exception {
        DMatrixRMaj x = new DMatrixRMaj(10, proposal.observationDimension());
        List<Callable<Double>> runs = new ArrayList<>();
        for (int seed = 0; seed < 32; seed++) {
            int own = seed;
            runs.add(() -> new ParticleFilter(proposal, x, new ParticleSettings(1500 + own), new Rng(own))
                    .run()
                    .logLikelihood());
        }
        ExecutorService threads = Executors.newFixedThreadPool(4);
        List<Future<Double>> shared = threads.invokeAll(runs);
        threads.shutdown();
        for (int i = 0; i < runs.size(); i++) {
            assertEquals(runs.get(i).call(), shared.get(i).get());
        }
    }

    private static void spoil(Object part) {
        if (part instanceof double[] values) {
            Arrays.fill(values, Double.NaN);
        } else if (part instanceof DMatrixRMaj matrix) {
            matrix.fill(Double.NaN);
        } else if (part instanceof ArrayList<?> list) {
            list.clear();
        }
    }

    /** A copy of every number that can be reached. */
    private static JsonNode contents(Object value) throws ReflectiveOperationException {
        List<JsonNode> parts = new ArrayList<>();
        if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                parts.add(contents(component.getAccessor().invoke(value)));
            }
        } else if (value instanceof List<?> items) {
            for (Object item : items) {
                parts.add(contents(item));
            }
        } else {
            return Call.JSON.valueToTree(value instanceof DMatrixRMaj matrix ? matrix.data : value);
        }
        return Call.JSON.valueToTree(parts);
    }
}
