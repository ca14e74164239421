package trellis.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.testing.Call;

/**
 * Limits are checked before the work. Work shows in the memory that it allocates, which needs no clock. That no table is
 * forgotten follows from {@link Results#reserve}: every example would fail if one were.
 */
class LimitsTest {
    private static final List<String> SIZES = List.of(
            "steps", "horizon", "count", "particles", "cells", "sweeps", "iterations", "states", "order", "longest");
    private static final long LITTLE = 8_000_000;

    static Stream<Arguments> sizedCalls() {
        return Call.examples().stream()
                .flatMap(call -> SIZES.stream().filter(call.input()::has).map(size -> Arguments.of(call, size)));
    }

    @ParameterizedTest
    @MethodSource("sizedCalls")
    void aHugeSizeIsRefusedBeforeAnyWork(Call example, String size) {
        assertRefusedAtOnce(example.with(size, 2_000_000_000).with("flat", true));
        // Without the flat form, the limit on lists comes first.
        for (int value : new int[] {21_000_000, 100_000_000}) {
            assertRefusedAtOnce(example.with(size, value).with("flat", false));
        }
    }

    @Test
    void manyPathsOfOneStepAreRefused() {
        Call paths = example("hmm.samplePaths");
        Call oneStep = paths.with("observations", List.of(paths.input().at("/observations/0")));
        assertEquals(
                "flat", assertRefusedAtOnce(oneStep.with("count", 100_000_000).with("flat", false)));
    }

    @Test
    void aBadOptionIsRefusedBeforeTheAnnealing() {
        Call call = example("switching.variational");
        Call longer =
                call.with("observations", Collections.nCopies(2000, call.input().at("/observations/0")));
        assertEquals("iterations", assertRefusedAtOnce(longer.with("iterations", -1)));
    }

    /** A regime that is entered once and never left adds only one component a step. */
    @Test
    void slowlyGrowingMixturesAreRefusedAtTheStart() throws IOException {
        String regime = """
                {"kind": "lds", "transition": [[1]], "processNoise": [[1]], "observation": [[1]],
                 "observationNoise": [[1]], "initialMean": [0], "initialCovariance": [[1]]}""";
        for (String op : List.of("switching.filter", "switching.smooth")) {
            Call call = new Call(op, Call.JSON.readTree("""
                    {"op": "%s", "input": {"model": {"kind": "switchingLds", "initial": [1, 0],
                     "transition": [[0.9, 0.1], [0, 1]], "regimes": [%s, %s]}}}""".formatted(op, regime, regime)));
            assertEquals("observations[16384]", assertRefusedAtOnce(call.with("observations", new double[16_400][1])));
        }
    }

    private static Call example(String op) {
        return Call.examples().stream()
                .filter(call -> call.op().equals(op))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the field at fault. The first run loads the classes. */
    private static String assertRefusedAtOnce(Call call) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertTrue(call.run().has("refused"), call.name());
        long before = threads.getCurrentThreadAllocatedBytes();
        JsonNode result = call.run();
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        assertTrue(allocated < LITTLE, call + " allocated " + allocated + " bytes before " + result);
        return result.get("field").asText();
    }
}
