package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.testing.Call;

/**
 * Huge predictions, and tiny and huge units. The expected values are the book's covariance recursions, worked to 420 or more
 * digits and kept for the listed steps.
 */
class ExtremeScalesTest {
    static List<Call> calls() {
        List<Call> calls = new ArrayList<>();
        for (JsonNode json : Call.read(Path.of("src", "test", "resources", "extreme-scales.json"))) {
            calls.add(new Call(json.get("name").asText(), json));
        }
        return calls;
    }

    static List<Call> linearCalls() {
        return calls().stream().filter(call -> call.op().equals("lds.smooth")).toList();
    }

    @ParameterizedTest
    @MethodSource("calls")
    void agreesWithHighPrecision(Call call) {
        assertAgrees(call);
    }

    @ParameterizedTest
    @MethodSource("linearCalls")
    void soDoesEveryFilterThatIsBuiltOnKalmans(Call call) {
        assertAgrees(as("nonlinear.filter", call).with("method", "extended"));
        assertAgrees(as("nonlinear.filter", call).with("method", "unscented"));
        JsonNode model = call.input().get("model");
        if (model.at("/observationNoise/0/0").asDouble() > 0) {
            Call twins = call.with(
                    "model",
                    Map.of("kind", "mixturePrior", "weights", List.of(0.25, 0.75), "regimes", List.of(model, model)));
            assertAgrees(as("switching.filter", twins).with("method", "exact"));
            assertAgrees(as("switching.filter", twins).with("method", "collapse"));
            assertAgrees(as("switching.smooth", twins));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 40, 200})
    void aSplitMeanSurvivesTheRefillingOfTheTape(int tapeNumbers) {
        double[] values = new double[63];
        Arrays.fill(values, Double.NaN);
        values[0] = 1.3;
        values[61] = 5.3;
        StateSpace model = LdsModels.scalar(2, 1, 1, 0, 1).stateSpace();
        DMatrixRMaj x = LdsModels.column(values);
        Posterior whole = new KalmanRun(model, x, Output.values()).run();
        Posterior pieces = new KalmanRun(model, x, tapeNumbers, Output.values()).run();
        assertEquals(5.3, whole.filtered().mean(61)[0], 1e-14);
        LdsModels.assertClose(whole.smoothed().means(), pieces.smoothed().means(), 1e-14);
    }

    /** The sum of the two components is a random walk, and their difference doubles unseen. */
    private static Lds unseenGrowth() {
        return new Lds(
                Matrices.of(2, 2, 1.5, -0.5, -0.5, 1.5),
                Matrices.diagonal(1, 3),
                Matrices.of(1, 2, 1, 1),
                Matrices.diagonal(1),
                new double[2],
                Matrices.diagonal(1, 1));
    }

    private static DMatrixRMaj readingsAroundGap(int gap) {
        double[] values = new double[gap + 2];
        Arrays.fill(values, Double.NaN);
        values[0] = 1.3;
        values[gap + 1] = 5.3;
        return LdsModels.column(values);
    }

    @Test
    void unseenGrowthIsRightUntilItIsRefusedWithItsStep() {
        Lds sum = LdsModels.scalar(1, 4, 1, 0, 2);
        for (int gap = 0; gap < 120; gap++) {
            DMatrixRMaj x = readingsAroundGap(gap);
            try {
                assertEquals(
                        Kalman.infer(sum, x).logLikelihood(),
                        Kalman.infer(unseenGrowth(), x).logLikelihood(),
                        1e-7);
            } catch (InvalidInput refusal) {
                assertTrue(gap > 25, "refused after a gap of " + gap);
                assertEquals("observations[" + (gap + 1) + "]", refusal.field());
                assertTrue(refusal.getMessage().endsWith(KalmanFilter.SWAMPED));
            }
        }
    }

    @Test
    void soAreItsForecastsAndTheReadingsThatItFillsIn() {
        DMatrixRMaj one = LdsModels.column(1.3);
        assertEquals(
                2.0 / 3 + 81,
                Kalman.forecast(unseenGrowth(), one, 20).observations().variance(19, 0),
                1e-7);
        assertEquals(
                "horizon",
                assertThrows(InvalidInput.class, () -> Kalman.forecast(unseenGrowth(), one, 70))
                        .field());
        DMatrixRMaj unfinished = readingsAroundGap(70);
        unfinished.set(71, Double.NaN);
        for (Output output : List.of(Output.INNOVATIONS, Output.SMOOTHED_SIGNALS)) {
            assertThrows(InvalidInput.class, () -> Kalman.infer(unseenGrowth(), unfinished, output));
        }
    }

    @Test
    void tinyVariancesAreNotZero() {
        Posterior posterior =
                Kalman.smooth(LdsModels.scalar(1, 1e-300, 1e-300, 0, 1e-300), LdsModels.column(1e-150, 2e-150));
        assertEquals(
                300 * Math.log(10) - Math.log(2 * Math.PI) - Math.log(5) / 2 - 0.7, posterior.logLikelihood(), 1e-11);
        assertEquals(0.8e-150, posterior.smoothed().mean(0)[0], 1e-164);
    }

    private static Call as(String op, Call call) {
        ObjectNode json = call.json().deepCopy();
        return new Call(op, json.put("op", op));
    }

    private static void assertAgrees(Call call) {
        JsonNode expected = call.json().get("expected");
        JsonNode actual = call.run();
        assertFalse(actual.has("refused"), actual::toString);
        double logLikelihood = expected.get("logLikelihood").asDouble();
        assertEquals(
                logLikelihood, actual.get("logLikelihood").asDouble(), 1e-10 * Math.abs(logLikelihood), call.name());
        for (String pass : List.of("filtered", "smoothed")) {
            for (int s = 0;
                    actual.has(pass + "Means") && s < call.json().get("steps").size();
                    s++) {
                int n = call.json().get("steps").get(s).asInt();
                assertGaussian(
                        call + ", " + pass + " at " + n,
                        expected.get(pass + "Means").get(s),
                        expected.get(pass + "Covariances").get(s),
                        actual.get(pass + "Means").get(n),
                        actual.get(pass + "Covariances").get(n));
            }
        }
    }

    private static void assertGaussian(
            String where, JsonNode mean, JsonNode covariance, JsonNode actualMean, JsonNode actualCovariance) {
        for (int i = 0; i < mean.size(); i++) {
            double centre = mean.get(i).asDouble();
            assertEquals(
                    centre, actualMean.get(i).asDouble(), 1e-10 * (Math.abs(centre) + deviation(covariance, i)), where);
            for (int j = 0; j < mean.size(); j++) {
                double tolerance = 1e-10 * deviation(covariance, i) * deviation(covariance, j);
                assertEquals(
                        covariance.get(i).get(j).asDouble(),
                        actualCovariance.get(i).get(j).asDouble(),
                        tolerance,
                        where);
            }
        }
    }

    private static double deviation(JsonNode covariance, int i) {
        return Math.sqrt(Math.abs(covariance.get(i).get(i).asDouble()));
    }
}
