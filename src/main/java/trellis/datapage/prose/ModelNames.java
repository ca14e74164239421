package trellis.datapage.prose;

import java.util.ArrayList;
import java.util.List;
import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.fitting.linear.Slope;
import trellis.math.Decimals;

/** What to call the model that a plan names. */
public final class ModelNames {
    private ModelNames() {}

    /** Such as "Hidden Markov model, 2 Gaussian states". */
    public static String title(Plan plan) {
        String family = isOneState(plan) || isLevelSeason(plan)
                ? family(plan)
                : plan.kind().title();
        String details = details(plan);
        return details.isEmpty() ? family : family + ", " + details;
    }

    /** Short enough for a narrow table. */
    public static String family(Plan plan) {
        return switch (plan.kind()) {
            case HMM -> isOneState(plan) ? "Independent values" : "HMM";
            case AUTOREGRESSIVE ->
                isOneState(plan) ? "Autoregression" : plan.kind().title();
            case SEASON -> "Season";
            case SEMI_MARKOV -> "Semi-Markov";
            default -> plan.kind().title();
        };
    }

    /** What tells it from the others of its family; perhaps nothing. */
    public static String details(Plan plan) {
        List<String> details = new ArrayList<>();
        String emission = plan.kind().emits() ? plan.emission().label() : "";
        details.add(plan.isLogScale() ? "log scale" : "");
        if (isOneState(plan)) {
            details.add(emission);
        }
        for (Setting setting : plan.settings()) {
            int value = plan.whole(setting);
            if (value != Setting.AUTOMATIC) {
                details.add(
                        switch (setting) {
                            case STATES -> value == 1 ? "" : (value + " " + emission).trim() + " states";
                            case ORDER -> "order " + value;
                            case DIMENSION -> "dimension " + value;
                            case LAGS -> value + (value == 1 ? " lag" : " lags");
                            case PERIOD -> "cycle " + steps(plan.get(setting)) + secondCycle(plan);
                            case SLOPE -> setting.choices().get(value).replace("none", "no") + " slope";
                            case NOISE_LAGS -> value == 0 ? "" : "AR(" + value + ") noise";
                            default -> "";
                        });
            }
        }
        details.removeIf(String::isEmpty);
        return String.join(", ", details);
    }

    private static boolean isOneState(Plan plan) {
        return plan.kind().size() == Setting.STATES && plan.whole(Setting.STATES) == 1;
    }

    private static boolean isLevelSeason(Plan plan) {
        return plan.kind() == ModelKind.SEASON && plan.get(Setting.SLOPE) == Slope.NONE.setting();
    }

    private static String secondCycle(Plan plan) {
        return plan.get(Setting.SECOND_PERIOD) > 0 ? " and " + steps(plan.get(Setting.SECOND_PERIOD)) : "";
    }

    /** The length of a cycle, to two places at most. */
    static String steps(double period) {
        return Decimals.plain(Decimals.parse(Decimals.fixed(period, 2)));
    }
}
