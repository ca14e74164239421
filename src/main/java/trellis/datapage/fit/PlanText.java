package trellis.datapage.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trellis.demo.Link;
import trellis.demo.Strings;
import trellis.demo.parameter.Parameter;
import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.hmm.emission.Family;
import trellis.math.Decimals;
import trellis.math.InvalidInput;

/** A plan as the keys and values of links and fields. */
public final class PlanText {
    private PlanText() {}

    public static String title(Plan plan) {
        return plan.kind().title()
                + (plan.kind().emits() ? ", " + plan.emission().label() : "");
    }

    /** An automatic size is empty. */
    public static String text(Plan plan, Setting setting) {
        return plan.get(setting) == Setting.AUTOMATIC ? "" : Decimals.plain(plan.get(setting));
    }

    public static Plan with(Plan plan, Map<String, String> settings) {
        Plan changed = plan;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            changed = with(changed, setting.getKey(), setting.getValue());
        }
        return changed;
    }

    /** A key that is not a plan's changes nothing. */
    public static Plan with(Plan plan, String key, String text) {
        for (Setting setting : Setting.values()) {
            if (setting.key().equals(key)) {
                boolean automatic = text.trim().isEmpty() || text.equals("auto");
                double value = Parameter.number(text);
                return plan.with(setting, automatic ? Setting.AUTOMATIC : value < 0 ? Double.NaN : value);
            }
        }
        for (ModelKind kind : ModelKind.values()) {
            if (key.equals("model") && kind.id().equals(text)) {
                return plan.with(kind);
            }
        }
        for (Family.Kind emission : Family.KINDS) {
            if (key.equals("emission") && emission.linkId().equals(text)) {
                return plan.with(emission);
            }
        }
        if (key.equals("model") || key.equals("emission")) {
            throw new InvalidInput("", "There is no " + key + " " + Strings.quoted(text) + ".");
        }
        return plan;
    }

    /** Every setting that bears on the fit, so that a link outlives changes to the defaults. */
    public static List<String> settings(Plan plan) {
        List<String> settings = new ArrayList<>();
        settings.add(Link.pair("model", plan.kind().id()));
        if (plan.kind().emits()) {
            settings.add(Link.pair("emission", plan.emission().linkId()));
        }
        for (Setting setting : plan.settings()) {
            settings.add(Link.pair(setting.key(), text(plan, setting).isEmpty() ? "auto" : text(plan, setting)));
        }
        return settings;
    }
}
