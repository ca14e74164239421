package trellis.api;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.ModelFile;
import trellis.hmm.BaumWelch;
import trellis.hmm.Hmm;
import trellis.hmm.Starts;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Lattice;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.RowSink;
import trellis.math.Vectors;

/** The operations on hidden Markov models (§13.2). */
final class HmmOperations {
    private HmmOperations() {}

    static List<Operation> all() {
        return List.of(
                Operation.of("hmm.smooth", HmmOperations::smooth)
                        .takes("model", "observations")
                        .gives("logLikelihood", "filtered", "smoothed")
                        .givesOnRequest("likeliestStates", "pairs"),
                Operation.of("hmm.viterbi", HmmOperations::viterbi)
                        .takes("model", "observations")
                        .gives("path", "logProbability"),
                FitOperations.operation("hmm.fit", HmmOperations::fit).takes("model"),
                Operation.of("hmm.start", HmmOperations::start)
                        .takes("sequences", "states", "emission", "seed", "method")
                        .gives("model"),
                CountOperation.COUNT,
                Operation.of("hmm.forecast", HmmOperations::forecast)
                        .takes("model", "observations", "horizon")
                        .gives("predicted"),
                Operation.of("hmm.sample", HmmOperations::sample)
                        .takes("model", "steps", "seed")
                        .gives("states", "observations"),
                Operation.of("hmm.samplePaths", HmmOperations::samplePaths)
                        .takes("model", "observations", "count", "seed")
                        .gives("paths"),
                Operation.of("hmm.stationary", HmmOperations::stationary)
                        .takes("model")
                        .gives("stationary"));
    }

    private static void smooth(Field input, Results results) {
        Hmm model = model(input);
        DMatrixRMaj observations = input.get("observations").series();
        double cells = (double) observations.numRows * model.states();
        results.reserve("observations", cells, "filtered", "smoothed");
        results.reserve("observations", cells * model.states(), "pairs");
        if (results.wants("smoothed", "likeliestStates")) {
            Factors factors = model.factors(observations);
            int steps = factors.steps();
            Posterior posterior = ForwardBackward.smooth(
                    factors,
                    results.wants("filtered") ? results.sink("filtered", steps, model.states()) : RowSink.NOWHERE,
                    results.wants("likeliestStates") ? null : results.sink("smoothed", steps, model.states()));
            results.put("logLikelihood", posterior::logLikelihood);
            results.rows("filtered", posterior::filtered);
            results.rows("smoothed", posterior::smoothed);
            results.states("likeliestStates", posterior::likeliestStates);
        } else if (results.wants("filtered")) {
            var forward = model.filter(observations);
            results.put("logLikelihood", forward::logLikelihood);
            results.rows("filtered", forward::filtered);
        } else {
            double logLikelihood = model.logLikelihood(observations);
            results.put("logLikelihood", () -> logLikelihood);
        }
        results.squares("pairs", () -> pairs(model, observations));
    }

    private static DMatrixRMaj pairs(Hmm model, DMatrixRMaj observations) {
        int size = model.states() * model.states();
        Lattice lattice = model.lattice(observations);
        DMatrixRMaj pairs = new DMatrixRMaj(observations.numRows - 1, size);
        for (int n = 0; n < pairs.numRows; n++) {
            Vectors.copy(lattice.pair(n + 1).data, 0, pairs.data, n * size, size);
        }
        return pairs;
    }

    private static void viterbi(Field input, Results results) {
        Viterbi.Decoding best = model(input).viterbi(input.get("observations").series());
        results.states("path", best::path);
        results.put("logProbability", best::logProbability);
    }

    private static void fit(Field input, Results results) {
        ModelFile<Hmm> start = HmmFormat.HMM.readFile(input.get("model"));
        FitOperations.run(input, results, new BaumWelch(input.get("sequences").sequences()), start);
    }

    private static void start(Field input, Results results) {
        Sequences data = Sequences.of(input.get("sequences").sequences());
        int states = input.get("states").whole(1, Hmm.MOST_STATES);
        Family family = family(input.get("emission"));
        Rng rng = input.get("seed").rng();
        Field method = input.get("method");
        boolean random = method.given() && method.choice("kMeans", "random").equals("random");
        Hmm model = random ? Starts.random(family, states, data, rng) : Starts.kMeans(family, states, data, rng);
        results.put("model", () -> HmmFormat.HMM.write(model));
    }

    static Family family(Field emission) {
        Family.Kind kind = HmmFormat.readKind(emission);
        Family.Size size = kind.size();
        if (size == Family.Size.NONE) {
            emission.only("kind");
            return new Family(kind, 1);
        }
        return new Family(
                kind, emission.only("kind", size.field).get(size.field).whole(1, size.most));
    }

    private static void forecast(Field input, Results results) {
        Hmm model = model(input);
        int horizon = input.get("horizon").whole(1, Checks.LARGEST_ARRAY);
        results.reserve("horizon", (double) horizon * model.states(), "predicted");
        DMatrixRMaj filtered = model.filter(input.get("observations").series()).filtered();
        results.rows("predicted", () -> model.predict(Matrices.row(filtered, filtered.numRows - 1), horizon));
    }

    private static void sample(Field input, Results results) {
        Hmm model = model(input);
        int steps = results.reserveSample(input, 1, model.emission().columns());
        Hmm.Sample sample = model.sample(steps, input.get("seed").rng());
        results.states("states", sample::states);
        results.rows("observations", sample::observations);
    }

    private static void samplePaths(Field input, Results results) {
        Hmm model = model(input);
        DMatrixRMaj observations = input.get("observations").series();
        int steps = observations.numRows;
        int count = input.get("count").whole(1, Checks.LARGEST_ARRAY / steps);
        results.reserve("count", (double) count * steps, "paths");
        Rng rng = input.get("seed").rng();
        Lattice lattice = model.lattice(observations);
        DMatrixRMaj paths = new DMatrixRMaj(count, steps);
        for (int i = 0; i < count; i++) {
            Vectors.copy(Results.doubles(lattice.samplePath(rng.stream(i))), 0, paths.data, i * steps, steps);
        }
        results.rows("paths", () -> paths);
    }

    private static void stationary(Field input, Results results) {
        results.put("stationary", model(input)::stationary);
    }

    private static Hmm model(Field input) {
        return HmmFormat.HMM.read(input.get("model"));
    }
}
