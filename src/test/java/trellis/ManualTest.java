package trellis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayOutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.testing.Manual;

/** Each page's Java is run as printed, followed by checks of its values against hand calculation or another method. */
class ManualTest {
    static Stream<Arguments> pages() {
        return Stream.of(
                arguments("hmm.md", "hmm hmm.emission hmm.inference", """
                        // The chain's second eigenvalue is 0.7.
                        assertArrayEquals(new double[] {2.0 / 3, 1.0 / 3}, longRun, 1e-12);
                        double last = posterior.filtered().get(99, 0);
                        assertEquals(2.0 / 3 + (last - 2.0 / 3) * Math.pow(0.7, 10), ahead.get(9, 0), 1e-12);
                        int agreed = 0;
                        for (int n = 0; n < 100; n++) agreed += posterior.smoothed().get(n, path[n]) > 0.5 ? 1 : 0;
                        assertTrue(agreed >= 95);
                        assertArrayEquals(new double[] {15, 26}, ((Poisson) learned.emission()).rates().data, 2);
                        """),
                arguments("lds.md", "lds", """
                        double position = 0.3 * 10 / 10.64, spread = 10 * 0.64 / 10.64 + 10 + 0.01 + 0.64;
                        double exponent = (1.1 - position) * (1.1 - position) / spread;
                        assertEquals(-0.5 * (Math.log(2 * Math.PI * spread) + exponent), logNormalizer, 1e-12);
                        // K = V C' / Σ.
                        assertEquals(posterior.filtered().covariance(12).get(0, 0) / 0.64, gain.get(0, 0), 1e-12);
                        assertEquals(x.get(12, 0), mean[0], 2.4);
                        assertEquals(0.64, fit.model().observationNoise().get(0, 0), 0.3);
                        """),
                arguments("nonlinear.md", "lds nonlinear switching", """
                        // With u = z²/20 the log posterior is −(3.1 − u)²/2 − 2u, which peaks at u = 1.1.
                        double[] density = exact.densities();
                        int peak = 300;
                        for (int i = 300; i < 600; i++) peak = density[i] > density[peak] ? i : peak;
                        assertEquals(Math.sqrt(22), -45 + 90.0 * peak / 599, 0.15);
                        assertEquals(density[peak], density[599 - peak], 1e-12);
                        """),
                arguments("particles.md", "nonlinear particle", """
                        GridFilter grid = new GridFilter(model, -45, 45, 600);
                        grid.run(observations);
                        assertEquals(grid.logLikelihood(), found.logLikelihood(), 3);
                        int[] ancestors = ancestry.distinctAncestors(49);
                        assertTrue(ancestors[0] < 20 && ancestors[49] == 1000);
                        """),
                arguments("your-data.md", "table fitting", """
                        // The counts of earthquakes: 13 in 1900, and a mean of 19.4 over 107 years.
                        assertEquals(107, data.steps());
                        assertEquals(13, data.sequences().get(0).get(0, 0));
                        // A Poisson law with no memory scores −391.9, and the published three states −328.5.
                        assertEquals(-340, analysis.logLikelihood(), 20);
                        """));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("pages")
    void aPagesJavaGivesTheRightValues(String page, String packages, String checks, @TempDir Path folder)
            throws Exception {
        List<String> blocks = Manual.blocks(page, "java");
        assertFalse(blocks.isEmpty());
        String imports = (packages + " math").replaceAll("\\S+", "import trellis.$0.*;");
        Path source = Files.writeString(
                folder.resolve("Page.java"),
                imports + "import java.util.List; import org.ejml.data.DMatrixRMaj;"
                        + "import static org.junit.jupiter.api.Assertions.*;"
                        + "public class Page { public static void run(String text) {\n" + String.join("", blocks)
                        + checks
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
