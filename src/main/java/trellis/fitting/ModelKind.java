package trellis.fitting;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The families of model on offer. The ids stand in links. */
public enum ModelKind {
    AUTO("auto", "Choose for me", "Fits every family that could suit, and compares their forecasts."),
    HMM("hmm", "Hidden Markov model", "The series switches between a few states.", Setting.STATES),
    SEMI_MARKOV("semi-markov", "Semi-Markov model", "Visits to a state have a typical length.", Setting.STATES),
    AUTOREGRESSIVE(
            "autoregressive",
            "Autoregressive HMM",
            "Each state has its own dynamics.",
            Setting.STATES,
            Setting.LAGS,
            Setting.SCALE),
    SWITCHING_MEAN(
            "switching-mean",
            "Switching mean",
            "One autoregression about a mean that jumps.",
            Setting.STATES,
            Setting.LAGS),
    CHAIN("chain", "Markov chain", "Each symbol depends on the last few.", Setting.ORDER),
    LEVEL("level", "Local level", "A level that wanders, seen through noise.", Setting.NOISE_LAGS, Setting.SCALE),
    TREND(
            "trend",
            "Trend",
            "The level has a slope, which wanders too.",
            Setting.SLOPE,
            Setting.NOISE_LAGS,
            Setting.SCALE),
    SEASON(
            "season",
            "Trend with season",
            "A trend, plus a cycle that slowly changes.",
            Setting.PERIOD,
            Setting.HARMONICS,
            Setting.SECOND_PERIOD,
            Setting.SECOND_HARMONICS,
            Setting.SLOPE,
            Setting.NOISE_LAGS,
            Setting.SCALE),
    VELOCITY("velocity", "Constant velocity", "Positions of something pushed at random."),
    FREE("free", "Free linear system", "Every matrix is learned from the data.", Setting.DIMENSION);

    private final String id;
    private final String title;
    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Setting> settings;

    ModelKind(String id, String title, String summary, Setting... settings) {
        this.id = id;
        this.title = title;
        this.summary = summary;
        this.settings = Arrays.asList(settings);
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public String summary() {
        return summary;
    }

    /** The settings that are its own. */
    public List<Setting> settings() {
        return settings;
    }

    /** The setting that BIC can choose, if it has one. */
    public @Nullable Setting size() {
        return settings.isEmpty() || !settings.get(0).isSize() ? null : settings.get(0);
    }

    /** Whether any kind of emission can go with it. */
    public boolean emits() {
        return this == HMM || this == SEMI_MARKOV;
    }

    public boolean isLinear() {
        return compareTo(LEVEL) >= 0;
    }
}
