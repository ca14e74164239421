package trellis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.testing.Manual;

class ManualTest {
    @ParameterizedTest
    @CsvSource({
        "hmm.md, hmm hmm.emission hmm.inference",
        "lds.md, lds",
        "nonlinear.md, lds nonlinear switching",
        "particles.md, nonlinear particle",
        "your-data.md, table fitting"
    })
    void aPagesJavaCompilesAndRunsInOrder(String page, String packages, @TempDir Path folder) throws Exception {
        List<String> blocks = Manual.blocks(page, "java");
        assertFalse(blocks.isEmpty());
        String imports = (packages + " math").replaceAll("\\S+", "import trellis.$0.*;");
        Path source = Files.writeString(
                folder.resolve("Page.java"),
                imports + "import java.util.List; import org.ejml.data.DMatrixRMaj;"
                        + "public class Page { public static void run(String text) {\n" + String.join("", blocks)
                        + "}}");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-encoding", "UTF-8", source.toString());
        assertEquals(0, status, errors.toString(StandardCharsets.UTF_8));
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Page")
                    .getMethod("run", String.class)
                    .invoke(null, Files.readString(Path.of("demos/data/earthquakes.csv")));
        }
    }
}
