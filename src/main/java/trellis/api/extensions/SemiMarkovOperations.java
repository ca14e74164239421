package trellis.api.extensions;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.api.FitOperations;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.ExtensionFormats;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.ModelFile;
import trellis.hmm.Hmm;
import trellis.hmm.semimarkov.DurationLaw;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.hmm.semimarkov.SemiMarkovLearner;

/** The operations on semi-Markov models. */
final class SemiMarkovOperations {
    private SemiMarkovOperations() {}

    static List<Operation> all() {
        List<Operation> all =
                HiddenChainOperations.inference("semiMarkov", SemiMarkovOperations::chain, "model", "observations");
        all.add(FitOperations.operation("semiMarkov.fit", SemiMarkovOperations::fit)
                .takes("model", "durations"));
        all.add(Operation.of("semiMarkov.start", SemiMarkovOperations::start)
                .takes("model", "longest")
                .gives("model"));
        all.add(Operation.of("semiMarkov.forecast", SemiMarkovOperations::forecast)
                .takes("model", "observations", "horizon")
                .gives("predicted"));
        all.add(Operation.of("semiMarkov.sample", SemiMarkovOperations::sample)
                .takes("model", "steps", "seed")
                .gives("states", "observations"));
        return all;
    }

    private static HiddenChainOperations.Chain chain(Field input) {
        SemiMarkov model = model(input);
        return new HiddenChainOperations.Chain(
                model.factors(HiddenChainOperations.observations(input)), model.longest());
    }

    private static void fit(Field input, Results results) {
        ModelFile<SemiMarkov> start = ExtensionFormats.SEMI_MARKOV.readFile(input.get("model"));
        Field named = input.get("durations");
        DurationLaw law = named.given() ? named.constant(DurationLaw.values()) : DurationLaw.FREE;
        FitOperations.run(input, results, new SemiMarkovLearner(HiddenChainOperations.sequences(input), law), start);
    }

    private static void start(Field input, Results results) {
        ModelFile<Hmm> hmm = HmmFormat.HMM.readFile(input.get("model"));
        SemiMarkov model = SemiMarkov.start(hmm.model(), HiddenChainOperations.count(input, "longest"));
        results.put("model", new ModelFile<>(ExtensionFormats.SEMI_MARKOV, model, hmm.labels())::write);
    }

    private static void forecast(Field input, Results results) {
        SemiMarkov model = model(input);
        int horizon = HiddenChainOperations.count(input, "horizon");
        results.reserve("horizon", (double) horizon * model.states(), "predicted");
        DMatrixRMaj predicted = model.predict(HiddenChainOperations.observations(input), horizon);
        results.rows("predicted", () -> predicted);
    }

    private static void sample(Field input, Results results) {
        SemiMarkov model = model(input);
        int steps = results.reserveSample(input, 1, model.visits().emission().columns());
        HiddenChainOperations.report(model.sample(steps, input.get("seed").rng()), results);
    }

    private static SemiMarkov model(Field input) {
        return ExtensionFormats.SEMI_MARKOV.read(input.get("model"));
    }
}
