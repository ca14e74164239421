package trellis.datapage;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.PlanText;
import trellis.datapage.input.ExampleData;
import trellis.datapage.input.OpenedFile;
import trellis.datapage.input.SelectedData;
import trellis.demo.Link;
import trellis.fitting.Plan;
import trellis.math.Decimals;
import trellis.math.InvalidInput;

/** The page's state as the settings of a link: the data, their columns, and a plan or a finished model. */
record DataLink(Map<String, String> settings) {
    static DataLink read(String text) {
        Map<String, String> settings = Link.pairs(text);
        if (Decimals.parse(settings.getOrDefault("v", "1")) != Link.VERSION) {
            throw new InvalidInput("", "This link was made by a newer release of Trellis.");
        }
        return new DataLink(settings);
    }

    /** Everything but the text of the file. {@code model} is in the model format, or "". */
    static String write(SelectedData source, @Nullable Plan plan, String model, int horizon) {
        ExampleData example = source.upload.example();
        List<String> settings = new ArrayList<>();
        settings.add("v=" + Link.VERSION);
        settings.add(example == null ? Link.pair("name", source.upload.name()) : Link.pair("example", example.id));
        settings.addAll(source.settings());
        if (plan != null) {
            settings.addAll(PlanText.settings(plan));
        }
        if (!model.isEmpty()) {
            settings.add(Link.pair("loaded", model));
        }
        settings.add("horizon=" + horizon);
        return String.join("&", settings);
    }

    /** The example or the data that the settings name, or failing both this text. */
    OpenedFile upload(String text, SessionHost platform) {
        ExampleData example = example();
        OpenedFile upload = example == null
                ? new OpenedFile(
                        settings.getOrDefault("name", "Linked data"),
                        settings.getOrDefault("data", text),
                        new ArrayList<>(),
                        null)
                : new OpenedFile(example.file(), platform.file(example.file()), new ArrayList<>(), example);
        return upload.answered(settings);
    }

    Plan plan(Plan suggested) {
        ExampleData example = example();
        return PlanText.with(PlanText.with(suggested, Link.pairs(example == null ? "" : example.settings)), settings);
    }

    @Nullable
    String model() {
        return settings.get("loaded");
    }

    private @Nullable ExampleData example() {
        String id = settings.get("example");
        return id == null ? null : ExampleData.of(id);
    }
}
