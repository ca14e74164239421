package trellis.cli.data;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import trellis.datapage.fit.PlanText;
import trellis.fitting.ModelKind;
import trellis.fitting.Setting;
import trellis.hmm.emission.Families;
import trellis.hmm.emission.Family;
import trellis.plot.text.RichText;

/** An option for each of the data page's settings, made from the page's own list of them. */
final class FitOptions implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
        List<String> kinds =
                Arrays.stream(ModelKind.values()).map(ModelKind::id).toList();
        List<String> emissions =
                Families.KINDS.stream().map(Family.Kind::linkId).toList();
        add(command, PlanText.MODEL, "NAME|FILE", String.join(", ", kinds) + "; or a saved model to apply.");
        add(command, PlanText.EMISSION, "NAME", String.join(", ", emissions) + ".");
        for (Setting setting : Setting.values()) {
            String label = RichText.plain(setting.label());
            if (setting.choices().isEmpty()) {
                add(command, setting.key(), "N", label + ", from " + setting.min() + " to " + setting.max() + ".");
            } else {
                add(command, setting.key(), "NAME", label + ": " + String.join(", ", setting.choices()) + ".");
            }
        }
        return command;
    }

    /** The settings that were given, by the keys of a link. */
    static Map<String, String> given(CommandSpec command) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (OptionSpec option : command.commandLine().getParseResult().matchedOptions()) {
            String key = option.longestName().substring("--".length());
            if (PlanText.isKey(key)) {
                settings.put(key, option.getValue());
            }
        }
        return settings;
    }

    private static void add(CommandSpec command, String key, String label, String description) {
        command.addOption(OptionSpec.builder("--" + key)
                .type(String.class)
                .paramLabel(label)
                .description(description)
                .build());
    }
}
