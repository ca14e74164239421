package trellis.api.extensions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.Field;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.Filter;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.math.Checks;

/** What the operations of every model on one hidden chain share. */
final class HiddenChainOperations {
    private HiddenChainOperations() {}

    /** A model with its data, in which each state that the caller knows is {@code parts} states in a row. */
    record Chain(Factors factors, int parts) {}

    /** {@code family.smooth} and {@code family.viterbi}, which take these inputs. */
    static List<Operation> inference(String family, Function<Field, Chain> reader, String... inputs) {
        return new ArrayList<>(List.of(
                Operation.of(family + ".smooth", (input, results) -> smooth(reader.apply(input), results))
                        .takes(inputs)
                        .gives("logLikelihood", "filtered", "smoothed"),
                Operation.of(family + ".viterbi", (input, results) -> viterbi(reader.apply(input), results))
                        .takes(inputs)
                        .gives("path", "logProbability")));
    }

    static Sequences observations(Field input) {
        return Sequences.single(input.get("observations").series());
    }

    static Sequences sequences(Field input) {
        return Sequences.of(input.get("sequences").sequences());
    }

    static int count(Field input, String name) {
        return input.get(name).whole(1, Checks.LARGEST_ARRAY);
    }

    static void report(Hmm.Sample sample, Results results) {
        results.states("states", sample::states);
        results.rows("observations", sample::observations);
    }

    private static void smooth(Chain chain, Results results) {
        Factors factors = chain.factors;
        results.reserve(
                "observations", (double) factors.steps() * factors.states() / chain.parts, "filtered", "smoothed");
        if (results.wants("filtered", "smoothed")) {
            Posterior posterior = new ForwardBackward(factors).run().merged(chain.parts);
            results.put("logLikelihood", posterior::logLikelihood);
            results.rows("filtered", posterior::filtered);
            results.rows("smoothed", posterior::smoothed);
        } else {
            results.put("logLikelihood", () -> Filter.logLikelihood(factors));
        }
    }

    private static void viterbi(Chain chain, Results results) {
        Viterbi.Decoding best = Viterbi.decode(chain.factors).merged(chain.parts);
        results.states("path", best::path);
        results.put("logProbability", best::logProbability);
    }
}
