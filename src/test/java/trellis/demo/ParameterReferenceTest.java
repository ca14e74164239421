package trellis.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import trellis.demo.parameter.DemoParameter;
import trellis.plot.text.RichText;

/** docs/parameters.md is written from the demos' own declarations. */
class ParameterReferenceTest {
    private static final Path PAGE = Path.of("docs/parameters.md");

    @Test
    void theReferenceIsCurrent() throws IOException {
        String page = """
                # Presets and parameters

                What each demo's [links](links.md) may name. A preset starts from these defaults and overrides some.
                `mvn test -Dtest=ParameterReferenceTest -Dtrellis.update=true` writes this page from the demos' declarations.
                """
                + Presets.CATALOGUE.definitions().stream()
                        .map(ParameterReferenceTest::section)
                        .collect(Collectors.joining());
        if (Boolean.getBoolean("trellis.update")) {
            Files.writeString(PAGE, page);
        }
        assertEquals(
                page.lines().toList(),
                Files.readAllLines(PAGE),
                PAGE + " is out of date; its opening says how to renew it");
    }

    private static String section(DemoDefinition definition) {
        StringBuilder out = new StringBuilder("\n## " + definition.id()
                + ".html\n\n| no. | `preset` | section | the point |\n| --- | --- | --- | --- |\n");
        for (Preset preset : definition.presets()) {
            out.append(row("" + preset.number(), code(preset.id()), preset.section(), preset.field("point")));
        }
        out.append("\n| key | values | default | meaning |\n| --- | --- | --- | --- |\n");
        for (DemoParameter parameter : definition.parameters()) {
            out.append(
                    row(code(parameter.name()), parameter.allowed(), code(parameter.defaultText()), parameter.help()));
        }
        return out + "\n`hide` takes "
                + definition.hideable().stream()
                        .map(ParameterReferenceTest::code)
                        .collect(Collectors.joining(", "))
                + ".\n";
    }

    private static String code(String text) {
        return text.isEmpty() ? "" : "`" + text + "`";
    }

    private static String row(String... cells) {
        return Stream.of(cells)
                .map(cell -> RichText.plain(cell).replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
