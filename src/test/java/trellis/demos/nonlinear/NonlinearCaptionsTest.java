package trellis.demos.nonlinear;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.demos.ShownClaims;

/** Claims and controls, once a preset's settings have been changed. */
class NonlinearCaptionsTest {
    @ParameterizedTest
    @CsvSource({
        "through-a-curve, bend=0, skewed",
        "through-a-curve, curve=sine&mean=0, skewed",
        "through-a-curve, deviation=0.05, tangent misses",
        "through-a-curve, curve=sine&mean=1.5&deviation=1.5, all but hit",
        "growth, bend=0, two peaks",
        "growth, bend=0.5, cannot tell",
        "growth, particles=10&seed=1, keep both",
        "pendulum, interval=20, so narrow",
        "pendulum, particles=10, so narrow",
        "range-bearing, length=3, bearing jumps",
        "range-bearing, length=3, thrown far off",
        "mixture-prior, spread=0, three places",
        "outliers, wild=0, doubles",
        "outliers, wild=0, chases",
        "outliers, wildness=1, Kalman believes it",
        "switching, length=40, too sure",
        "switching, step=1&anneal=0, answer is too sure",
        "corridor, misread=0.5, rules out",
        "corridor, moves=ww, rules out",
        "switching-hmm, noise=3, nearly certain"
    })
    void aClaimGoesWhenItStopsHolding(String preset, String settings, String words) {
        ShownClaims.assertWithdrawn("nonlinear", preset, settings, words);
    }

    @ParameterizedTest
    @CsvSource({"through-a-curve, bend=0, curve", "outliers, wild=0, wildness", "corridor, moves=w, slip"})
    void aControlIsGreyedOnlyWhileItWouldDoNothing(String preset, String settings, String control) {
        ShownClaims.assertGreyed("nonlinear", preset, settings, control);
    }
}
