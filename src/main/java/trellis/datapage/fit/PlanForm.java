package trellis.datapage.fit;

import java.util.LinkedHashMap;
import java.util.Map;
import trellis.datapage.input.SelectedData;
import trellis.fitting.Plan;
import trellis.fitting.Setting;

/** The plan that the user is filling in, which starts as the data suggest. */
public final class PlanForm {
    public final Plan suggested;
    public Plan plan;

    /** Text that a setting refused, by key. It stays in its field, and stops a fit, until it is corrected. */
    private final Map<String, String> refused = new LinkedHashMap<>();

    public PlanForm(SelectedData.Usable source) {
        suggested = Plan.suggest(
                source.data(), source.series().sequences().get(0).timeline().season());
        plan = suggested;
    }

    public void set(String key, String text) {
        refused.put(key, text);
        plan = PlanText.with(plan, key, text);
        refused.remove(key);
    }

    /** What the setting's field shows. */
    public String text(Setting setting) {
        return refused.getOrDefault(setting.key(), PlanText.text(plan, setting));
    }

    public boolean isRefused(Setting setting) {
        return refused.containsKey(setting.key());
    }

    /** The plan, unless one of its fields is still wrong. */
    public Plan checked() {
        for (Setting setting : plan.settings()) {
            set(setting.key(), text(setting));
        }
        return plan;
    }
}
