package trellis.api.nonlinear;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.testing.Call;

class VaryingLdsTest {
    private static final String CALL = """
            {"op": "%s", "input": {%s
             "model": {"kind": "lds", "names": {"inputs": ["push", "dt"]}, "control": [[1, 0]],
              "transition": [["exp(-dt)"]], "processNoise": [["dt"]], "observation": [["1 + n/4"]],
              "observationNoise": [[0.5]], "initialMean": [0], "initialCovariance": [[1]]},
             "inputs": [[0, 1], [2, 0.3], [-1, 2], [0.5, 0.1]], "observations": [[0.4], [3.1], [null], [0.2]]}}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nonlinear.filter | "method": "unscented",                                 | filteredMeans | 1e-12
            nonlinear.grid   | "grid": {"from": -9, "to": 9, "points": 201},          | filteredMeans | 1e-6
            particle.filter  | "particles": 20000, "seed": 1,                         | filteredMeans | 0.04
            particle.smooth  | "particles": 5000, "seed": 1, "proposal": "optimal",   | smoothedMeans | 0.05
            """)
    void everyFilterAgreesWithKalman(String op, String options, String result, double tolerance) throws IOException {
        JsonNode exact = new Call("", Call.JSON.readTree(CALL.formatted("lds.smooth", ""))).run();
        JsonNode found = new Call("", Call.JSON.readTree(CALL.formatted(op, options))).run();
        assertEquals(
                exact.get("logLikelihood").asDouble(),
                found.get("logLikelihood").asDouble(),
                2 * tolerance);
        for (int n = 0; n < 4; n++) {
            assertEquals(
                    exact.get(result).get(n).get(0).asDouble(),
                    found.get(result).get(n).get(0).asDouble(),
                    tolerance);
        }
    }
}
