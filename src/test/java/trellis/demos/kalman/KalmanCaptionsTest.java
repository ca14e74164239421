package trellis.demos.kalman;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.demos.ShownClaims;

/** Claims and controls, once a preset's settings have been changed. */
class KalmanCaptionsTest {
    @ParameterizedTest
    @CsvSource({
        "tracking, length=3, soon settle",
        "tracking, gap=9, settled size",
        "smoother, noise=0.05, overshoots",
        "smoother, process=100&noise=2, overshoots",
        "smoother, motion=random, overshoots",
        "smoother, length=8, overshoots",
        "smoother, gap=5&gap-start=21, is tighter",
        "noisy-measurements, noise=0.05, noticed late",
        "noisy-measurements, noise=0.05, each corner late",
        "noisy-measurements, process=100, noticed late",
        "noisy-measurements, noise=0.05, The gain is low",
        "jumpy-object, process=0.03, copies each reading",
        "jumpy-object, noise=20, above 0.9",
        "missing, gap=0, straight on",
        "missing, gap-start=30, straight on",
        "missing, gap=20, restores",
        "nile, iterations=1, most of it is noise",
        "nile, iterations=30&start-process=10, chasing",
        "nile, iterations=1&start-process=10&start-noise=100000, level drops",
        "one-step, readings=1:missing, pulls the mean",
        "mistuned, assumed-noise=1, better than it is",
        "mistuned, assumed-noise=3, seldom inside",
        "mistuned, assumed-noise=3, too many fall outside",
        "mistuned, assumed-noise=1, Set both"
    })
    void aClaimGoesWhenItStopsHolding(String preset, String settings, String words) {
        ShownClaims.assertWithdrawn("kalman", preset, settings, words);
    }

    @ParameterizedTest
    @CsvSource({
        "missing, gap-start=18, gap",
        "missing, gap=0, gap-start",
        "one-step, readings=1:missing, sensor-variance"
    })
    void aControlIsGreyedOnlyWhileItWouldDoNothing(String preset, String settings, String control) {
        ShownClaims.assertGreyed("kalman", preset, settings, control);
    }
}
