package trellis.api.extensions;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.api.FitOperations;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.ExtensionFormats;
import trellis.format.Field;
import trellis.format.ModelFile;
import trellis.hmm.emission.Sequences;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.factorial.FactorialLearner;
import trellis.hmm.factorial.Gibbs;
import trellis.hmm.factorial.StructuredVariational;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.math.Em;
import trellis.math.Fit;

/** The operations on factorial HMMs. In a per-step result, the chains stand side by side. */
final class FactorialOperations {
    private FactorialOperations() {}

    static List<Operation> all() {
        return List.of(
                Operation.of("factorial.smooth", FactorialOperations::smooth)
                        .takes("model", "observations")
                        .gives("logLikelihood", "smoothed"),
                Operation.of("factorial.viterbi", FactorialOperations::viterbi)
                        .takes("model", "observations")
                        .gives("paths", "logProbability"),
                Operation.of("factorial.variational", FactorialOperations::variational)
                        .takes("model", "observations", "iterations", "tolerance")
                        .gives("lowerBound", "lowerBounds", "smoothed", "status", "warnings"),
                Operation.of("factorial.gibbs", FactorialOperations::gibbs)
                        .takes("model", "observations", "sweeps", "burnIn", "seed")
                        .gives("smoothed"),
                FitOperations.operation("factorial.fit", FactorialOperations::fit)
                        .takes("model"),
                Operation.of("factorial.sample", FactorialOperations::sample)
                        .takes("model", "steps", "seed")
                        .gives("states", "observations"));
    }

    private static void smooth(Field input, Results results) {
        Factorial model = model(input);
        Factors factors = model.factors(Sequences.single(observations(input, model, results)));
        if (results.wants("smoothed")) {
            Posterior posterior = new ForwardBackward(factors).run();
            results.put("logLikelihood", posterior::logLikelihood);
            results.rows("smoothed", () -> sideBySide(model.marginals(posterior.smoothed())));
        } else {
            results.put("logLikelihood", () -> Filter.logLikelihood(factors));
        }
    }

    private static void viterbi(Field input, Results results) {
        Factorial model = model(input);
        Sequences data = Sequences.single(observations(input, model, results));
        Viterbi.Decoding best = Viterbi.decode(model.factors(data));
        results.rows("paths", () -> sideBySide(model.paths(best.path())));
        results.put("logProbability", best::logProbability);
    }

    private static void variational(Field input, Results results) {
        Factorial model = model(input);
        StructuredVariational learner = new StructuredVariational(model, observations(input, model, results));
        Fit<StructuredVariational.Beliefs> fit = FitOperations.iterate(input, results, learner, learner::start);
        results.put("lowerBound", fit.model()::lowerBound);
        results.put("lowerBounds", fit::logLikelihoods);
        results.rows("smoothed", () -> sideBySide(fit.model().marginals()));
    }

    private static void gibbs(Field input, Results results) {
        Factorial model = model(input);
        int sweeps = input.get("sweeps").whole(1, Em.MOST_ITERATIONS);
        int burnIn = input.get("burnIn").given() ? input.get("burnIn").whole(0, sweeps - 1) : sweeps / 5;
        Gibbs gibbs = new Gibbs(
                model,
                observations(input, model, results),
                burnIn,
                input.get("seed").rng());
        for (int sweep = 0; sweep < sweeps; sweep++) {
            gibbs.sweep();
        }
        results.rows("smoothed", () -> sideBySide(gibbs.marginals()));
    }

    private static void fit(Field input, Results results) {
        ModelFile<Factorial> start = ExtensionFormats.FACTORIAL.readFile(input.get("model"));
        FitOperations.run(input, results, new FactorialLearner(HiddenChainOperations.sequences(input)), start);
    }

    private static void sample(Field input, Results results) {
        Factorial model = model(input);
        int steps = results.reserveSample(input, model.chains(), model.covariance().numRows);
        Factorial.Sample sample = model.sample(steps, input.get("seed").rng());
        results.rows("states", () -> sideBySide(sample.states()));
        results.rows("observations", sample::observations);
    }

    private static DMatrixRMaj observations(Field input, Factorial model, Results results) {
        DMatrixRMaj observations = input.get("observations").series();
        results.reserve("observations", (double) observations.numRows * model.chains() * model.states(), "smoothed");
        results.reserve("observations", (double) observations.numRows * model.chains(), "paths");
        return observations;
    }

    private static DMatrixRMaj sideBySide(DMatrixRMaj[] tables) {
        int width = tables[0].numCols;
        DMatrixRMaj joined = new DMatrixRMaj(tables[0].numRows, tables.length * width);
        for (int i = 0; i < joined.data.length; i++) {
            joined.data[i] = tables[i / width % tables.length].unsafe_get(i / joined.numCols, i % width);
        }
        return joined;
    }

    private static DMatrixRMaj sideBySide(int[][] paths) {
        DMatrixRMaj joined = new DMatrixRMaj(paths[0].length, paths.length);
        for (int i = 0; i < joined.data.length; i++) {
            joined.data[i] = paths[i % paths.length][i / paths.length];
        }
        return joined;
    }

    private static Factorial model(Field input) {
        return ExtensionFormats.FACTORIAL.read(input.get("model"));
    }
}
