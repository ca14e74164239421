package trellis.fitting;

import java.util.Arrays;
import java.util.List;
import trellis.fitting.statistics.CycleDetection;
import trellis.plot.text.RichText;

/** The numbers that shape a fit. The keys stand in links. */
public enum Setting {
    STATES("states", "States $K$", 1, 20),
    ORDER("order", "Order $M$", 0, 10),
    DIMENSION("dimension", "Dimension $M$", 1, 12),
    LAGS("lags", "Earlier steps", 1, 24),
    COMPONENTS("components", "Gaussians in a state", 1, 8),
    PERIOD("period", "Steps in a cycle", 2, 100_000),
    HARMONICS("harmonics", "Harmonics", 1, CycleDetection.MOST_HARMONICS),
    SECOND_PERIOD("second-period", "Steps in a second cycle", 0, 100_000),
    SECOND_HARMONICS("second-harmonics", "Its harmonics", 1, CycleDetection.MOST_HARMONICS),
    SLOPE("slope", "Slope", "none", "constant", "damped", "wandering"),
    NOISE_LAGS("noise-lags", "Memory of the noise", 0, 2),
    SCALE("scale", "Scale", "linear", "log"),
    RESTARTS("restarts", "Starts", 1, 100),
    SEED("seed", "Seed", 0, Integer.MAX_VALUE),
    HORIZON("horizon", "Steps to forecast", 0, 1000);

    /** The value of a size that is left to BIC. */
    public static final int AUTOMATIC = -1;

    private final String key;
    private final String label;
    private final int min;
    private final int max;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> choices;

    Setting(String key, String label, int min, int max) {
        this(key, label, min, max, List.of());
    }

    Setting(String key, String label, String... choices) {
        this(key, label, 0, choices.length - 1, Arrays.asList(choices));
    }

    Setting(String key, String label, int min, int max, List<String> choices) {
        this.choices = choices;
        this.key = key;
        this.label = label;
        this.min = min;
        this.max = max;
    }

    public String key() {
        return key;
    }

    /** In the markup of {@link trellis.plot.text.RichText}. */
    public String label() {
        return label;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    /** The words that stand for the values from 0; empty if the setting is a number. */
    public List<String> choices() {
        return choices;
    }

    public boolean isSize() {
        return compareTo(DIMENSION) <= 0;
    }

    void check(double value) {
        boolean period = this == PERIOD || this == SECOND_PERIOD;
        if (this == SECOND_PERIOD && value > 0 && value < 2) {
            throw DataChecks.because("A second cycle needs at least 2 steps, or 0 for none.");
        }
        boolean allowed = value >= min && value <= max && (period || value == Math.floor(value));
        if (!allowed && !(isSize() && value == AUTOMATIC)) {
            throw DataChecks.because(RichText.plain(label) + " must be a " + (period ? "" : "whole ") + "number from "
                    + min + " to " + max + ".");
        }
    }
}
