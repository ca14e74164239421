package trellis.datapage.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.datapage.input.SeriesData;
import trellis.fitting.ModelKind;
import trellis.fitting.Plan;
import trellis.fitting.Setting;

/** The plan that the user is filling in, which starts as the data suggest. */
public final class PlanForm {
    private final Plan suggested;
    private Plan plan;

    /** What the user has set, by key, as it was typed. */
    private final Map<String, String> entries = new LinkedHashMap<>();

    /** The keys whose text was refused. It stays in its field, and stops a fit, until it is corrected. */
    private final List<String> refused = new ArrayList<>();

    PlanForm(SeriesData data) {
        suggested = Plan.suggest(data.observed(), data.times(0).season());
        plan = suggested;
    }

    public Plan suggested() {
        return suggested;
    }

    public Plan plan() {
        return plan;
    }

    public Map<String, String> entries() {
        return entries;
    }

    public int horizon() {
        return plan.whole(Setting.HORIZON);
    }

    /** Takes the settings of a link. Keys that are not a plan's are ignored. */
    public void setAll(Map<String, String> settings) {
        String model = settings.get(PlanText.MODEL);
        if (model != null) {
            set(PlanText.MODEL, model);
        }
        settings.forEach((key, text) -> {
            if (PlanText.isKey(key) && !key.equals(PlanText.MODEL)) {
                set(key, text);
            }
        });
    }

    public void set(String key, String text) {
        if (key.equals(PlanText.MODEL) && text.equals(ModelKind.AUTO.id())) {
            forgetModelSettings();
        }
        entries.put(key, text);
        refused.remove(key);
        refused.add(key);
        plan = PlanText.with(plan, key, text);
        refused.remove(key);
    }

    /** What the setting's field shows. */
    public String text(Setting setting) {
        return isRefused(setting) ? entries.getOrDefault(setting.key(), "") : PlanText.text(plan, setting);
    }

    public boolean isRefused(Setting setting) {
        return refused.contains(setting.key());
    }

    /** The plan, unless one of its fields is still wrong. */
    Plan checked() {
        for (Setting setting : plan.settings()) {
            if (isRefused(setting)) {
                set(setting.key(), text(setting));
            }
        }
        return plan;
    }

    /** A number of states left over from another model would narrow the comparison unseen. */
    private void forgetModelSettings() {
        Plan before = plan;
        plan = suggested;
        Map<String, String> earlier = new LinkedHashMap<>(entries);
        entries.clear();
        refused.clear();
        for (Setting shared : Arrays.asList(Setting.SEED, Setting.HORIZON)) {
            if (earlier.containsKey(shared.key())) {
                set(shared.key(), PlanText.text(before, shared));
            }
        }
    }
}
