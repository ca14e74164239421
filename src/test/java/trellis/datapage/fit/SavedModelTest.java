package trellis.datapage.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trellis.api.Trellis;
import trellis.fitting.Candidate;
import trellis.fitting.Model;
import trellis.fitting.ModelKind;
import trellis.fitting.Observed;
import trellis.fitting.Plan;
import trellis.fitting.Search;
import trellis.fitting.Setting;
import trellis.format.JavaTree;
import trellis.math.Matrices;

class SavedModelTest {
    @ParameterizedTest
    @EnumSource(names = "AUTO", mode = EnumSource.Mode.EXCLUDE)
    void everyKindOfModelLoadsAgainAndRunsInTheScriptApi(ModelKind kind) {
        Random random = new Random(1);
        double[] values = IntStream.range(0, 80)
                .mapToDouble(n -> n / 10 % 2 * 9 + random.nextInt(5))
                .toArray();
        Observed data = new Observed(List.of(Matrices.of(80, 1, values)), List.of("x"), List.of());
        Search search = new Search(
                data,
                Plan.suggest(data, 4)
                        .with(kind)
                        .with(Setting.RESTARTS, 1)
                        .with(Setting.STATES, 2)
                        .with(Setting.DIMENSION, 1));
        Candidate best = search.run();
        Map<String, Object> written = SavedModel.unnamed(best.model()).members();
        assertEquals(1, written.get("version"));

        SavedModel file = SavedModel.read(JavaTree.of(written));
        assertEquals(kind, file.kind());
        Model loaded = file.model();
        assertEquals(best.logLikelihood(), loaded.analyse(loaded.accept(data)).logLikelihood(), 1e-9);

        String family = kind == ModelKind.SWITCHING_MEAN ? "autoregressive" : (String) written.get("kind");
        Map<String, Object> results = kind == ModelKind.CHAIN
                ? Trellis.run(
                        "markov.score",
                        Map.of("model", written, "sequences", search.data().sequences()))
                : Trellis.run(family + ".smooth", Map.of("model", written, "observations", data.rows()));
        assertEquals(best.logLikelihood(), (Double) results.get("logLikelihood"), 1e-9);
    }
}
