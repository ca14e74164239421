package trellis.publish;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import trellis.catalogue.Catalogue;
import trellis.demo.DemoDefinition;
import trellis.demo.Preset;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Slider;
import trellis.math.Decimals;
import trellis.plot.text.RichText;

/** {@code demos.json}: the demos, their presets and their parameters, for programs that make links. */
final class CatalogueJson {
    private CatalogueJson() {}

    static String of(Catalogue catalogue) {
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        ArrayNode demos = root.putArray("demos");
        for (DemoDefinition definition : catalogue.definitions()) {
            ObjectNode demo = demos.addObject().put("id", definition.id()).put("page", definition.id() + ".html");
            ArrayNode presets = demo.put("title", definition.title()).putArray("presets");
            for (Preset preset : definition.presets()) {
                presets.addObject()
                        .put("id", preset.id())
                        .put("number", preset.number())
                        .put("title", preset.title())
                        .put("section", preset.section());
            }
            ArrayNode parameters = demo.putArray("parameters");
            definition.parameters().forEach(parameter -> describe(parameter, parameters.addObject()));
            definition.hideable().forEach(demo.putArray("hideable")::add);
        }
        return root.toPrettyString() + "\n";
    }

    private static void describe(DemoParameter parameter, ObjectNode json) {
        json.put("name", parameter.name()).put("type", parameter.type());
        if (parameter instanceof Slider slider) {
            json.put("min", new BigDecimal(Decimals.plain(slider.min())));
            json.put("max", new BigDecimal(Decimals.plain(slider.max())));
            json.put("default", new BigDecimal(slider.defaultText()));
        } else {
            json.putNull("min").putNull("max").put("default", parameter.defaultText());
        }
        if (parameter instanceof Choice choice) {
            choice.options().forEach(json.putArray("options")::add);
        }
        json.put("help", RichText.plain(parameter.help()));
    }
}
