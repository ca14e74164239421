package trellis.datapage;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.catalogue.Still;
import trellis.demo.Presets;

class WorkbenchExportTest {
    private final SessionDriver driver = new SessionDriver();

    @ParameterizedTest
    @CsvSource({"earthquakes.csv, hmm", "nile.csv, level"})
    void aFitOpensWithItsLikelihood(String file, String kind) {
        driver.open(driver.exampleFile(file)).act("model", kind).act("fit", "");
        assertOpens();
    }

    @Test
    void symbolsKeepTheirNames() {
        driver.open("\"sky, <b>\"\n" + "light rain\n?\nrain\nlight\nNA\nrain\n".repeat(9));
        driver.act("model", "hmm").act("states", "2").act("fit", "");
        assertOpens();
    }

    @Test
    void aModelThatTheWorkbenchLacksHasNoButton() {
        driver.open(driver.exampleFile("nile.csv"))
                .act("model", "autoregressive")
                .act("states", "1")
                .act("fit", "");
        assertEquals("", driver.alert());
        assertEquals(
                List.of("csv", "json", "png", "svg", "html"),
                driver.page().select("[data-do=save]").eachAttr("value"));
    }

    private void assertOpens() {
        assertEquals(
                "Open in the workbench",
                driver.page().select("[value=workbench]").text());
        double shown = driver.readout("logLikelihood");
        Still opened = new Still(Presets.CATALOGUE.state("workbench.html#" + driver.save("workbench")));
        assertEquals(shown, opened.readout("logLikelihood").value(), 1e-9 * Math.abs(shown));
    }
}
