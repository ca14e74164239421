package trellis.browser;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.zip.GZIPOutputStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.testing.Site;

class ScriptSizeIT {
    private static final int LIMIT = 150_000;
    private static final int WORKBENCH_LIMIT = 250_000;

    @ParameterizedTest
    @MethodSource("trellis.browser.SameBitsIT#demos")
    @ValueSource(strings = {"data", "index"})
    void aDemoPagesScriptsStayUnderTheLimitGzipped(String demo) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        for (String script :
                Jsoup.parse(Site.WWW.resolve(demo + ".html")).select("script").eachAttr("src")) {
            try (GZIPOutputStream gzip = new GZIPOutputStream(packed)) {
                Files.copy(Site.WWW.resolve(script), gzip);
            }
        }
        int limit = demo.equals("workbench") ? WORKBENCH_LIMIT : LIMIT;
        assertTrue(packed.size() > 0 && packed.size() < limit, demo + " has " + packed.size() + " bytes of script");
    }
}
