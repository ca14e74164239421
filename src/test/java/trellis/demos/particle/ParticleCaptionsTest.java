package trellis.demos.particle;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.catalogue.Still;
import trellis.demo.DataTable;
import trellis.demo.Presets;
import trellis.demos.ShownClaims;
import trellis.plot.Markup;

/** Claims and controls, once a preset's settings have been changed. */
class ParticleCaptionsTest {
    @ParameterizedTest
    @CsvSource({
        "one-step, particles=500, dot’s area",
        "one-step, threshold=0, several copies",
        "one-step, particles=1, several copies",
        "one-step, readings=3:missing, weighs them afresh",
        "tracking, sensor-variance=25, effective size drops",
        "tracking, sensor-variance=25&threshold=0, least likely reading",
        "degeneracy, particles=2000, so few particles",
        "degeneracy, sensor-variance=25, least bad",
        "nonlinear, model=linear, two peaks",
        "vs-kalman, model=growth&length=4, linear and Gaussian",
        "ancestry, threshold=0, only a few early ones",
        "no-resampling, threshold=0.5, Never resampled",
        "no-resampling, length=2, holds nearly all",
        "schemes, 'weights=1,0,0,0,0,0', stray less",
        "optimal-proposal, sensor-variance=25, most of them miss",
        "optimal-proposal, sensor-variance=25&threshold=0, nearly all stay useful"
    })
    void aClaimGoesWhenItStopsHolding(String preset, String settings, String words) {
        ShownClaims.assertWithdrawn("particle", preset, settings, words);
    }

    @ParameterizedTest
    @CsvSource({"tracking, model=growth, proposal", "tracking, threshold=0, scheme", "one-step, particles=61, follow"})
    void aControlIsGreyedOnlyWhileItWouldDoNothing(String preset, String settings, String control) {
        ShownClaims.assertGreyed("particle", preset, settings, control);
    }

    @Test
    void copiesAreStackedAtTheirParentsState() {
        String link = "particle.html#preset=one-step";
        String picture = Markup.write(ShownClaims.view(link).scene().svg());
        String rings = Pattern.compile("data-term=\"copies\" d=\"([^\"]*)")
                .matcher(picture)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        List<MatchResult> places =
                Pattern.compile("M([\\d.]+) ([\\d.]+)").matcher(rings).results().toList();
        DataTable.Column parents = new Still(Presets.CATALOGUE.state(link))
                .result().tables().get(0).allColumns().stream()
                        .filter(column -> column.name().equals("parent"))
                        .findFirst()
                        .orElseThrow();
        assertEquals(12, places.stream().map(MatchResult::group).distinct().count());
        assertEquals(
                IntStream.range(0, 12).mapToDouble(parents.numbers()).distinct().count(),
                places.stream().map(place -> place.group(1)).distinct().count());
    }
}
