package trellis.api.markov;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.ejml.data.DMatrixRMaj;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.Field;
import trellis.format.MarkovFormats;
import trellis.format.Spelling;
import trellis.markov.Autoregression;
import trellis.markov.AutoregressionFit;
import trellis.markov.ChainConvergence;
import trellis.markov.ChapterGraph;
import trellis.markov.Dag;
import trellis.markov.Independence;
import trellis.markov.Separation;
import trellis.markov.Spectrogram;
import trellis.markov.Speech;
import trellis.math.Checks;

/** The operations of section 13.1. */
public final class MarkovOperations {
    private MarkovOperations() {}

    public static List<Operation> all() {
        List<Operation> all = new ArrayList<>(ChainOperations.all());
        all.add(Operation.of("markov.converge", MarkovOperations::converge)
                .takes("initial", "transition", "steps")
                .gives("distributions", "stationary", "distances", "classes", "unique", "settles"));
        all.add(Operation.of("ar.fit", MarkovOperations::fit)
                .takes("sequences", "order")
                .gives("model", "intercept", "logLikelihood", "used", "warnings"));
        all.add(Operation.of("ar.forecast", MarkovOperations::forecast)
                .takes("model", "observations", "horizon")
                .gives("means", "variances")
                .givesOnRequest("residuals"));
        all.add(Operation.of("graph.separate", MarkovOperations::separate)
                .takes("graph", "first", "second", "observed", "mostPaths")
                .gives("separated", "paths", "complete"));
        all.add(Operation.of("signal.speech", MarkovOperations::speech)
                .takes("seed")
                .gives("samples", "rate", "segments"));
        all.add(Operation.of("signal.spectrogram", MarkovOperations::spectrogram)
                .takes("samples", "window", "hop", "bands")
                .gives("decibels")
                .givesOnRequest("power"));
        return all;
    }

    private static void converge(Field input, Results results) {
        double[] initial = input.get("initial").vector();
        DMatrixRMaj transition = input.get("transition").matrix();
        int steps = input.get("steps").whole(1, Integer.MAX_VALUE);
        results.reserve("steps", (double) steps * initial.length, "distributions");
        ChainConvergence chain = ChainConvergence.of(initial, transition, steps);
        results.rows("distributions", chain::distributions);
        results.put("stationary", chain::stationary);
        results.numbers("distances", chain::distances);
        results.put(
                "classes",
                () -> objects(chain.classes(), (group, object) -> {
                    object.put("states", group.states());
                    object.put("closed", group.closed());
                    object.put("period", group.period());
                }));
        results.put("unique", chain::unique);
        results.put("settles", chain::settles);
    }

    private static void fit(Field input, Results results) {
        AutoregressionFit fit = AutoregressionFit.of(
                input.get("sequences").each(MarkovOperations::column),
                input.get("order").whole(0, Autoregression.HIGHEST_ORDER));
        results.put("model", () -> MarkovFormats.AUTOREGRESSION.write(fit.model()));
        results.put("intercept", fit.model()::intercept);
        results.put("logLikelihood", fit::logLikelihood);
        results.put("used", fit::used);
        results.put("warnings", fit::warnings);
    }

    private static void forecast(Field input, Results results) {
        Autoregression model = MarkovFormats.AUTOREGRESSION.read(input.get("model"));
        double[] series = column(input.get("observations"));
        Autoregression.Forecast forecast =
                model.forecast(series, input.get("horizon").whole(1, Autoregression.LONGEST_FORECAST));
        results.numbers("means", forecast::means);
        results.numbers("variances", forecast::variances);
        results.numbers("residuals", () -> model.residuals(series));
    }

    private static void separate(Field input, Results results) {
        Field observed = input.get("observed");
        Field most = input.get("mostPaths");
        Independence claim = new Independence(
                input.get("first").each(Field::text),
                input.get("second").each(Field::text),
                observed.given() ? observed.each(Field::text) : List.of());
        Separation separation = Separation.of(
                graph(input.get("graph")), claim, most.given() ? most.whole(1, Separation.MOST_PATHS) : 20);
        results.put("separated", separation::separated);
        results.put(
                "paths",
                () -> objects(separation.paths(), (path, object) -> {
                    object.put("nodes", path.nodes());
                    object.put("open", path.open());
                    object.put("junctions", objects(path.junctions(), MarkovOperations::describe));
                }));
        results.put("complete", separation::complete);
    }

    private static void describe(Separation.Junction junction, Map<String, Object> object) {
        object.put("node", junction.node());
        object.put("meeting", Spelling.camelCase(junction.meeting()));
        object.put("blocks", junction.blocks());
        object.put("reason", junction.reason());
    }

    private static Dag graph(Field graph) {
        if (graph.get("kind").given()) {
            graph.only("kind", "steps");
            return graph.get("kind")
                    .constant(ChapterGraph.values())
                    .unroll(graph.get("steps").whole(1, ChapterGraph.MOST_STEPS));
        }
        List<String> nodes = graph.only("nodes", "edges").get("nodes").each(Field::text);
        List<Dag.Edge> edges = graph.get("edges").each(edge -> {
            List<String> ends = edge.each(Field::text);
            Checks.length(edge.path(), ends.size(), 2);
            return new Dag.Edge(ends.get(0), ends.get(1));
        });
        return graph.validated(() -> new Dag(nodes, edges));
    }

    private static void speech(Field input, Results results) {
        Speech speech = Speech.say(Speech.PHRASE, input.get("seed").rng());
        results.numbers("samples", speech::samples);
        results.put("rate", () -> Speech.RATE);
        results.put(
                "segments",
                () -> objects(speech.segments(), (segment, object) -> {
                    object.put("sound", Spelling.camelCase(segment.sound()));
                    object.put("from", segment.from());
                    object.put("to", segment.to());
                }));
    }

    private static void spectrogram(Field input, Results results) {
        double[] samples = input.get("samples").vector();
        int window = input.get("window").whole(4, Spectrogram.LONGEST_WINDOW);
        int hop = input.get("hop").whole(1, Integer.MAX_VALUE);
        int columns = window / 2 + 1;
        int bands = input.get("bands").given() ? input.get("bands").whole(1, columns) : columns;
        int rows = (samples.length - window) / hop + 1;
        results.reserve("samples", (double) rows * bands, "decibels");
        results.reserve("samples", (double) rows * columns, "power");
        Spectrogram frames = Spectrogram.of(samples, window, hop);
        results.rows("decibels", () -> frames.decibels(bands));
        results.rows("power", frames::power);
    }

    private static double[] column(Field field) {
        DMatrixRMaj series = field.series();
        Checks.observations(field.path(), series, 1);
        return series.data;
    }

    private static <T> List<Map<String, Object>> objects(List<T> items, BiConsumer<T, Map<String, Object>> writer) {
        List<Map<String, Object>> objects = new ArrayList<>();
        for (T item : items) {
            Map<String, Object> object = new LinkedHashMap<>();
            writer.accept(item, object);
            objects.add(object);
        }
        return objects;
    }
}
