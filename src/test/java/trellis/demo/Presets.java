package trellis.demo;

import java.nio.file.Path;
import java.util.List;
import trellis.catalogue.Catalogue;

/** The presets under test: all of them, or those of the demos in {@code -Dtrellis.only}. */
public final class Presets {
    public static final Catalogue CATALOGUE = Catalogue.read(Path.of("demos"));
    public static final DemoDefinition TOY =
            Catalogue.read(Path.of("src/test/resources/toy-demos")).definition("walk");

    private Presets() {}

    public static List<DemoDefinition> definitions() {
        List<String> only = Strings.split(System.getProperty("trellis.only", ""), ',');
        return CATALOGUE.definitions().stream()
                .filter(definition -> only.isEmpty() || only.contains(definition.id()))
                .toList();
    }

    public static List<String> links() {
        return definitions().stream()
                .flatMap(definition ->
                        definition.presets().stream().map(preset -> definition.id() + ".html#preset=" + preset.id()))
                .toList();
    }
}
