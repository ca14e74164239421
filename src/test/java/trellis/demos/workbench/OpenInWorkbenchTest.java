package trellis.demos.workbench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.catalogue.Still;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.demo.session.Request;
import trellis.demo.session.SimulatedPage;
import trellis.demos.particle.ScalarSystem;
import trellis.demos.workbench.document.ModelDocument;
import trellis.math.Matrices;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.Linearisation;
import trellis.testing.Call;

/** A preset's model and data, opened in the workbench, have the likelihood that the preset shows. */
class OpenInWorkbenchTest {
    static Stream<String> exact() {
        return Presets.links().stream()
                .filter(link -> link.matches("(hmm|kalman).*|.*=(priors|variational-bayes|unbounded-memory)"));
    }

    @ParameterizedTest
    @MethodSource("exact")
    void theLikelihoodIsTheSame(String link) {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link);
        double shown = logLikelihood(page);
        assertEquals(shown, logLikelihood(opened(page)), 1e-8 * Math.abs(shown));
    }

    /** These show a particle filter's estimate, so the extended filter, which has no chance in it, is compared. */
    @ParameterizedTest
    @ValueSource(strings = {"growth", "growth&bend=0.4", "pendulum", "pendulum&bend=0.5", "range-bearing"})
    void typedEquationsAreTheModelThatIsShown(String preset) throws IOException {
        String link = "nonlinear.html#preset=" + preset + "&length=12&particles=100";
        DataTable table =
                new Still(Presets.CATALOGUE.state(link)).result().tables().get(0);
        DataTable.Column means = table.allColumns().stream()
                .filter(column -> column.name().startsWith("extended mean"))
                .findFirst()
                .orElseThrow();
        JsonNode typed = extendedFilter(new SimulatedPage(Presets.CATALOGUE, link));
        assertEquals(
                means.numbers().applyAsDouble(11),
                typed.at("/filteredMeans/11/0").asDouble(),
                1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"linear", "growth"})
    void theParticlePagesModelsHaveTheSameLikelihood(String model) throws IOException {
        SimulatedPage page =
                new SimulatedPage(Presets.CATALOGUE, "particle.html#preset=tracking&length=12&model=" + model);
        ScalarSystem system = new ScalarSystem(page.session.state().inputs(), 12);
        GaussianFilter filter = new GaussianFilter(system.model, Linearisation.EXTENDED);
        filter.run(system.readings);
        assertEquals(
                filter.logLikelihood(),
                extendedFilter(page).get("logLikelihood").asDouble(),
                1e-6);
    }

    private static JsonNode extendedFilter(SimulatedPage page) throws IOException {
        Inputs inputs = opened(page).session.state().inputs();
        ModelDocument model = WorkbenchParameters.document(inputs);
        List<String> columns = model.texts("observation").stream()
                .map(line -> line.split(" ")[0])
                .toList();
        ObjectNode call = Call.JSON.createObjectNode().put("op", "nonlinear.filter");
        call.putObject("input")
                .put("method", "extended")
                .<ObjectNode>set("model", Call.JSON.readTree(model.json()))
                .set(
                        "observations",
                        Call.JSON.valueToTree(Matrices.rows(
                                new Experiment(inputs).table(columns, List.of()).observations())));
        return new Call("opened", call).run();
    }

    private static SimulatedPage opened(SimulatedPage page) {
        assertTrue(page.show().offersModel());
        return new SimulatedPage(
                Presets.CATALOGUE,
                "workbench.html#" + page.frame(Request.Detail.MODEL).workbenchLink());
    }

    private static double logLikelihood(SimulatedPage page) {
        return page.view().readouts().stream()
                .filter(readout -> readout.id().equals("logLikelihood"))
                .findFirst()
                .orElseThrow()
                .value();
    }
}
