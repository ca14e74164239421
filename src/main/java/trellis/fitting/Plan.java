package trellis.fitting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.fitting.statistics.SampleMoments;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Poisson;
import trellis.hmm.emission.Support;
import trellis.math.Decimals;
import trellis.math.Portable;

/** What to fit, and how hard to try. Never changed. */
public final class Plan {
    /** Counts whose changes vary more than this many times what Poisson noise gives are treated as measurements. */
    private static final double MOST_DISPERSION = 4;

    /** A series wanders if its mean squared change in a step is under this share of its variance. */
    private static final double WANDERING = 0.02;

    private final ModelKind kind;
    private final Family.Kind emission;
    private final Map<Setting, Double> values;

    private Plan(ModelKind kind, Family.Kind emission, Map<Setting, Double> values) {
        this.kind = kind;
        this.emission = emission;
        this.values = values;
    }

    /**
     * The defaults for these data.
     *
     * @param season the steps in the calendar's cycle, or 0 if there is none
     */
    public static Plan suggest(Observed data, double season) {
        double period = season > 0 ? season : 12;
        double steps = (double) data.steps() / data.sequences().size();
        Family.Kind emission = emissionFor(data);
        Map<Setting, Double> values = new LinkedHashMap<>();
        for (Setting setting : Setting.values()) {
            values.put(
                    setting,
                    switch (setting) {
                        case STATES, ORDER, DIMENSION -> (double) Setting.AUTOMATIC;
                        case LAGS, SEED -> 1.0;
                        case COMPONENTS -> 2.0;
                        case PERIOD -> Decimals.parse(Decimals.plain(period));
                        case HARMONICS -> period <= 12 ? Math.floor(period / 2) : 4;
                        case RESTARTS -> data.steps() <= 5000 ? 12.0 : data.steps() <= 100_000 ? 6.0 : 2.0;
                        case HORIZON -> Math.min(200, Math.max(5, Math.ceil(steps / 10)));
                    });
        }
        return new Plan(emission.support() == Support.REAL ? kindFor(data, season) : ModelKind.HMM, emission, values);
    }

    private static Family.Kind emissionFor(Observed data) {
        if (data.isSymbolic()) {
            return Categorical.KIND;
        } else if (DataChecks.firstNotWhole(data, 1) < 0) {
            return Bernoulli.KIND;
        }
        boolean counts = DataChecks.firstNotWhole(data, 1e6) < 0;
        for (int d = 0; d < data.columns() && counts; d++) {
            double mean = SampleMoments.of(data, d).mean();
            double dispersion = SampleMoments.ofChanges(data, d, 1).meanSquare() / (2 * mean);
            counts = mean < 10 || (dispersion < MOST_DISPERSION && dispersion > 1 / MOST_DISPERSION);
        }
        return counts ? Poisson.KIND : Gaussian.KIND;
    }

    /** A cycle shows as less change over a whole period than over half of one. */
    private static ModelKind kindFor(Observed data, double season) {
        SampleMoments whole = SampleMoments.ofChanges(data, 0, (int) Portable.round(season));
        SampleMoments half = SampleMoments.ofChanges(data, 0, (int) Portable.round(season / 2));
        if (season > 0 && whole.count() >= Math.max(12, season) && whole.variance() < 0.6 * half.variance()) {
            return ModelKind.SEASON;
        }
        SampleMoments changes = SampleMoments.ofChanges(data, 0, 1);
        boolean wanders = changes.count() > 10
                && changes.meanSquare() < WANDERING * SampleMoments.of(data, 0).variance();
        return wanders ? ModelKind.TREND : ModelKind.HMM;
    }

    public ModelKind kind() {
        return kind;
    }

    /** Used only by a kind that {@link ModelKind#emits}. */
    public Family.Kind emission() {
        return emission;
    }

    public double get(Setting setting) {
        return values.getOrDefault(setting, Double.NaN);
    }

    public int whole(Setting setting) {
        return (int) get(setting);
    }

    public Plan with(ModelKind other) {
        return new Plan(other, emission, values);
    }

    public Plan with(Family.Kind other) {
        return new Plan(kind, other, values);
    }

    public Plan with(Setting setting, double value) {
        setting.check(value);
        Map<Setting, Double> changed = new LinkedHashMap<>(values);
        changed.put(setting, value);
        return new Plan(kind, emission, changed);
    }

    /** The settings that bear on this plan's fit. */
    public List<Setting> settings() {
        List<Setting> settings = new ArrayList<>(kind.settings());
        if (kind.emits() && emission.size() == Family.Size.COMPONENTS) {
            settings.add(Setting.COMPONENTS);
        }
        if (kind != ModelKind.CHAIN) {
            settings.add(Setting.RESTARTS);
            settings.add(Setting.SEED);
        }
        return settings;
    }

    /** The sizes to compare, smallest first. */
    List<Integer> sizes() {
        Setting size = kind.size();
        if (size == null || whole(size) != Setting.AUTOMATIC) {
            return Arrays.asList(size == null ? 0 : whole(size));
        }
        return switch (kind) {
            case CHAIN -> Arrays.asList(0, 1, 2, 3, 4, 5);
            case SEMI_MARKOV -> Arrays.asList(2, 3, 4);
            case SWITCHING_MEAN -> Arrays.asList(1, 2);
            case AUTOREGRESSIVE, FREE -> Arrays.asList(1, 2, 3);
            default -> Arrays.asList(1, 2, 3, 4, 5);
        };
    }
}
