package trellis.fitting;

import trellis.plot.RichText;

/** The numbers that shape a fit. The keys stand in links. */
public enum Setting {
    STATES("states", "States $K$", 1, 20),
    ORDER("order", "Order $M$", 0, 10),
    DIMENSION("dimension", "Dimension $M$", 1, 12),
    LAGS("lags", "Earlier steps", 1, 24),
    COMPONENTS("components", "Gaussians in a state", 1, 8),
    PERIOD("period", "Steps in a cycle", 2, 100_000),
    HARMONICS("harmonics", "Harmonics", 1, 12),
    RESTARTS("restarts", "Starts", 1, 100),
    SEED("seed", "Seed", 0, Integer.MAX_VALUE),
    HORIZON("horizon", "Steps to forecast", 0, 1000);

    /** The value of a size that is left to BIC. */
    public static final int AUTOMATIC = -1;

    private final String key;
    private final String label;
    private final int min;
    private final int max;

    Setting(String key, String label, int min, int max) {
        this.key = key;
        this.label = label;
        this.min = min;
        this.max = max;
    }

    public String key() {
        return key;
    }

    /** In the markup of {@link trellis.plot.RichText}. */
    public String label() {
        return label;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    public boolean isSize() {
        return compareTo(DIMENSION) <= 0;
    }

    void check(double value) {
        boolean allowed = value >= min && value <= max && (this == PERIOD || value == Math.floor(value));
        if (!allowed && !(isSize() && value == AUTOMATIC)) {
            throw DataChecks.because(RichText.plain(label) + " must be a " + (this == PERIOD ? "" : "whole ")
                    + "number from " + min + " to " + max + ".");
        }
    }
}
