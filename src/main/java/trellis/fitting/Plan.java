package trellis.fitting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.fitting.linear.Slope;
import trellis.fitting.statistics.SampleMoments;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Poisson;
import trellis.math.Decimals;

/** What to fit, and how hard to try. Never changed. */
public final class Plan {
    /** Counts whose changes vary more than this many times what Poisson noise gives are treated as measurements. */
    private static final double MOST_DISPERSION = 4;

    private final ModelKind kind;
    private final Family.Kind emission;
    private final boolean namesEmission;
    private final double season;
    private final Map<Setting, Double> defaults;
    private final Map<Setting, Double> named;

    private Plan(
            ModelKind kind,
            Family.Kind emission,
            boolean namesEmission,
            double season,
            Map<Setting, Double> defaults,
            Map<Setting, Double> named) {
        this.kind = kind;
        this.emission = emission;
        this.namesEmission = namesEmission;
        this.season = season;
        this.defaults = defaults;
        this.named = named;
    }

    /**
     * The defaults for these data: to compare every family that could suit them.
     *
     * @param season the steps in the calendar's cycle, or 0 if there is none
     */
    public static Plan suggest(Observed data, double season) {
        double period = season > 0 ? season : 12;
        Map<Setting, Double> values = new LinkedHashMap<>();
        for (Setting setting : Setting.values()) {
            values.put(
                    setting,
                    switch (setting) {
                        case STATES, ORDER, DIMENSION -> (double) Setting.AUTOMATIC;
                        case SECOND_PERIOD, NOISE_LAGS, SCALE -> 0.0;
                        case LAGS, SEED -> 1.0;
                        case SECOND_HARMONICS -> 4.0;
                        case SLOPE -> Slope.WANDERING.setting();
                        case COMPONENTS -> 2.0;
                        case PERIOD -> Decimals.parse(Decimals.plain(period));
                        case HARMONICS -> period <= 12 ? Math.floor(period / 2) : 4;
                        case RESTARTS -> data.steps() <= 5000 ? 12.0 : data.steps() <= 100_000 ? 6.0 : 2.0;
                        case HORIZON -> (double) horizonFor(data);
                    });
        }
        return new Plan(ModelKind.AUTO, emissionFor(data), false, season, values, new LinkedHashMap<>());
    }

    /** A tenth of a sequence, within reason. */
    public static int horizonFor(Observed data) {
        return (int) Math.min(
                200,
                Math.max(5, Math.ceil(data.steps() / 10.0 / data.sequences().size())));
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

    /** A plan that names states or an emission, and no other kind, is for an HMM. */
    public ModelKind kind() {
        return kind == ModelKind.AUTO && (namesEmission || whole(Setting.STATES) != Setting.AUTOMATIC)
                ? ModelKind.HMM
                : kind;
    }

    /** Used only by a kind that {@link ModelKind#emits}. */
    public Family.Kind emission() {
        return emission;
    }

    public double get(Setting setting) {
        return named.getOrDefault(setting, defaults.getOrDefault(setting, Double.NaN));
    }

    /** Whether the setting was given, and is not merely the default. */
    public boolean names(Setting setting) {
        return named.containsKey(setting);
    }

    public boolean namesEmission() {
        return namesEmission;
    }

    /** The steps in the calendar's shortest cycle, or 0 if there is none. */
    public double season() {
        return season;
    }

    /** Whether the model is of the data's logarithms. */
    public boolean isLogScale() {
        return kind().settings().contains(Setting.SCALE) && whole(Setting.SCALE) == 1;
    }

    /** The states, order or dimension; 0 for a kind that has none. */
    public int size() {
        Setting size = kind().size();
        return size == null ? 0 : whole(size);
    }

    public int whole(Setting setting) {
        return (int) get(setting);
    }

    public Plan with(ModelKind other) {
        return new Plan(other, emission, namesEmission, season, defaults, named);
    }

    public Plan with(Family.Kind other) {
        return new Plan(kind, other, true, season, defaults, named);
    }

    public Plan with(Setting setting, double value) {
        setting.check(value);
        Map<Setting, Double> changed = new LinkedHashMap<>(named);
        changed.put(setting, value);
        return new Plan(kind, emission, namesEmission, season, defaults, changed);
    }

    /** The settings that bear on this plan's fit. */
    public List<Setting> settings() {
        List<Setting> settings = new ArrayList<>(kind().settings());
        if (kind().emits() && emission.size() == Family.Size.COMPONENTS) {
            settings.add(Setting.COMPONENTS);
        }
        if (kind != ModelKind.CHAIN) {
            settings.add(Setting.RESTARTS);
            settings.add(Setting.SEED);
        }
        return settings;
    }
}
