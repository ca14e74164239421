package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.lds.LdsModels.assertClose;
import static trellis.lds.LdsModels.plain;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.format.Field;
import trellis.format.JavaTree;
import trellis.format.LdsFormat;
import trellis.format.LdsSchedule;
import trellis.format.ModelFile;
import trellis.math.Matrices;
import trellis.math.Rng;

/** Files whose entries vary, and draws from the posterior, against the dense joint Gaussian. */
class VaryingModelTest {
    private static final int STEPS = 9;
    private static final Map<String, Object> FILE = Map.of(
            "kind", "lds",
            "names", Map.of("inputs", List.of("dt", "x")),
            "constants", Map.of("q", 0.3),
            "transition", new Object[][] {{1, "dt"}, {0, "cos(n)"}},
            "control", new Object[][] {{0, "1/dt"}, {2, 0}},
            "processNoise", new Object[][] {{"q*dt^2", "q*dt"}, {"q*dt", "q"}},
            "observation", new Object[][] {{1, "x"}, {0, 1}},
            "observationNoise", new Object[][] {{"1/n", 0}, {0, 2}},
            "initialMean", List.of("x", "n"),
            "initialCovariance", new Object[][] {{"10*q", 0}, {0, 1}});

    private final DMatrixRMaj inputs = inputs();

    @Test
    void everyEntryMayVary() {
        LdsSchedule schedule = LdsFormat.TEMPLATE.read(field(FILE)).over(inputs);
        DMatrixRMaj x = LdsModels.withGaps(
                schedule.stateSpace().sample(STEPS, new Rng(1)).observations(), 0.3, new Rng(2));
        assertSmooths(this::byHand, schedule.stateSpace(), x);
        assertSmooths(schedule::at, schedule.stateSpace(), x);

        Forecast forecast = Kalman.forecast(schedule.stateSpace(), Matrices.of(6, 2, x.data), 3);
        DenseJoint joint = new DenseJoint(this::byHand, STEPS);
        for (int n = 0; n < 6; n++) {
            joint.observe(x, n);
        }
        assertClose(
                plain(joint.mean(joint.reading(8), 2)),
                LdsModels.column(forecast.observations().mean(2)),
                1e-10);
    }

    @Test
    void gainsAreReusedWhileOnlyTheOffsetsVary() {
        Lds base = LdsModels.scalar(0.5, 1, 0.01, 0, 1);
        LinearGaussian dynamics = base.dynamics();
        LinearGaussian sensor = base.sensor();
        StateSpace model = new StateSpace(base.prior(), n -> dynamics.withOffset(new double[] {n}), n -> sensor);
        DMatrixRMaj x = model.sample(20, new Rng(3)).observations();
        KalmanRun run = new KalmanRun(model, x);
        run.run();
        assertTrue(run.filter().belief.reused());
        assertSmooths(
                n -> new Lds(
                        base.transition(),
                        base.processNoise(),
                        base.observation(),
                        base.observationNoise(),
                        base.initialMean(),
                        base.initialCovariance(),
                        new double[] {n},
                        new double[1]),
                model,
                x);
    }

    /** Offsets only move the state and the readings, so taking them off the data must give the same likelihood. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 1e8, 1e16})
    void offsetsVaryWhileTheBeliefIsVeryWide(double prior) {
        // The second component is never read, and so stays as wide as its prior.
        Lds base = new Lds(
                Matrices.identity(2),
                Matrices.diagonal(0.1, 0),
                Matrices.of(1, 2, 1, 0),
                Matrices.diagonal(1),
                new double[2],
                Matrices.diagonal(prior, prior));
        LinearGaussian dynamics = base.dynamics();
        LinearGaussian sensor = base.sensor();
        StateSpace varying = new StateSpace(
                base.prior(),
                n -> dynamics.withOffset(new double[] {n, 0}),
                n -> sensor.withOffset(new double[] {100 - 7 * n}));
        DMatrixRMaj plain = Matrices.of(8, 1, Double.NaN, Double.NaN, Double.NaN, 0.4, -1, Double.NaN, 0.7, 2);
        DMatrixRMaj moved = plain.copy();
        for (int n = 0; n < 8; n++) {
            moved.add(n, 0, n * (n + 1) / 2.0 + 100 - 7 * n);
        }
        Posterior expected = Kalman.smooth(base, plain);
        Posterior actual = new KalmanRun(varying, moved, Output.values()).run();
        assertEquals(expected.logLikelihood(), actual.logLikelihood(), 1e-9);
        for (int n = 0; n < 8; n++) {
            assertEquals(
                    expected.smoothed().mean(n)[0] + n * (n + 1) / 2.0,
                    actual.smoothed().mean(n)[0],
                    1e-9);
        }
    }

    @Test
    void aFileThatVariesIsWrittenAsItWasRead() {
        Map<String, Object> written = ModelFile.read(field(FILE)).write();
        assertEquals(List.of("x", "n"), written.get("initialMean"));
        assertEquals(written, ModelFile.read(field(written)).write());
    }

    @Test
    void pathsHaveTheJointPosterior() {
        Rng rng = new Rng(5);
        int count = 4000;
        Lds general = LdsModels.general(2, 1, rng);
        for (Lds model : List.of(
                general,
                LdsModels.withRanks(3, 2, 1, 1, 3, rng),
                LdsModels.withRanks(2, 1, 0, 1, 2, rng),
                LdsModels.scaled(general, Parameter.INITIAL_COVARIANCE, 1e24))) {
            int m = model.stateSize();
            DMatrixRMaj x = model.sample(5, rng.stream(m)).observations();
            x = model.initialCovariance().get(0) > 1e9 ? general.sample(5, rng).observations() : x;
            x.set(2, 0, Double.NaN);
            DenseJoint joint = new DenseJoint(n -> model, 5);
            for (int n = 0; n < 5; n++) {
                joint.observe(x, n);
            }
            DMatrixRMaj paths = Kalman.samplePaths(model.stateSpace(), x, count, new Rng(6));
            assertClose(paths, Kalman.samplePaths(model.stateSpace(), x, count, new Rng(6), 70), 1e-9);
            assertArrayEquals(Matrices.row(paths, 0), Kalman.samplePaths(model.stateSpace(), x, 1, new Rng(6)).data);
            for (int i = 0; i < 5 * m; i++) {
                for (int j = 0; j <= i; j++) {
                    int a = joint.state(i / m) + i % m;
                    int b = joint.state(j / m) + j % m;
                    double meanA = joint.mean(a, 1).getEntry(0, 0);
                    double meanB = joint.mean(b, 1).getEntry(0, 0);
                    double sum = 0;
                    for (int path = 0; path < count; path++) {
                        sum += (paths.get(path, i) - meanA) * (paths.get(path, j) - meanB);
                    }
                    double scale =
                            Math.sqrt(Math.abs(joint.covariance(a, 1, a, 1).getEntry(0, 0)
                                    * joint.covariance(b, 1, b, 1).getEntry(0, 0)));
                    assertEquals(joint.covariance(a, 1, b, 1).getEntry(0, 0), sum / count, 0.09 * scale + 1e-9);
                }
            }
        }
    }

    private static void assertSmooths(IntFunction<Lds> expected, StateSpace model, DMatrixRMaj x) {
        Posterior posterior = new KalmanRun(model, x, Output.values()).run();
        DenseJoint joint = new DenseJoint(expected, x.numRows);
        for (int n = 0; n < x.numRows; n++) {
            assertEquals(joint.observe(x, n), posterior.logNormalizers()[n], 1e-10);
        }
        int m = model.prior().outputs();
        for (int n = 0; n < x.numRows; n++) {
            int z = joint.state(n);
            assertClose(
                    plain(joint.mean(z, m)),
                    LdsModels.column(posterior.smoothed().mean(n)),
                    1e-10);
            assertClose(
                    plain(joint.covariance(z, m, z, m)), posterior.smoothed().covariance(n), 1e-10);
        }
    }

    private Lds byHand(int step) {
        double dt = step == 0 ? 1 : inputs.get(step, 0);
        double x = inputs.get(step, 1);
        return new Lds(
                Matrices.of(2, 2, 1, dt, 0, Math.cos(step + 1)),
                Matrices.of(2, 2, 0.3 * dt * dt, 0.3 * dt, 0.3 * dt, 0.3),
                Matrices.of(2, 2, 1, x, 0, 1),
                Matrices.diagonal(1.0 / (step + 1), 2),
                new double[] {x, 1},
                Matrices.diagonal(3, 1),
                new double[] {x / dt, 2 * dt},
                new double[2]);
    }

    /** No time passes before the first step, so its dt is missing. */
    private static DMatrixRMaj inputs() {
        Rng rng = new Rng(4);
        DMatrixRMaj inputs = new DMatrixRMaj(STEPS, 2);
        for (int n = 0; n < STEPS; n++) {
            Matrices.setRow(inputs, n, new double[] {n == 0 ? Double.NaN : 0.2 + rng.uniform(), rng.gaussian()});
        }
        return inputs;
    }

    private static Field field(Object file) {
        return new Field(JavaTree.of(file), "model");
    }
}
