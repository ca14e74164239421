package trellis.api;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import trellis.format.Field;
import trellis.format.ModelFile;
import trellis.format.Spelling;
import trellis.hmm.bayes.MapLearner.PseudoCounts;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Learner;

/** What every fit by EM takes and gives. */
public final class FitOperations {
    private FitOperations() {}

    /** An operation with the inputs and results that {@link #run} handles, and {@code sequences}. */
    public static Operation operation(String name, BiConsumer<Field, Results> body) {
        return Operation.of(name, body)
                .takes("sequences", "iterations", "tolerance")
                .gives("model", "logLikelihoods", "status", "warnings");
    }

    /** Runs EM for as long as the input asks, and reports the model under the title and names of its start. */
    public static <M> void run(Field input, Results results, Learner<M> learner, ModelFile<M> start) {
        Fit<M> fit = iterate(input, results, learner, start::model);
        results.put("model", () -> start.with(fit.model()).write());
        results.put("logLikelihoods", fit::logLikelihoods);
    }

    /** Runs the loop by the input's {@code iterations} and {@code tolerance}, and reports only how it ended. Both are checked before the start is made. */
    public static <M> Fit<M> iterate(Field input, Results results, Learner<M> learner, Supplier<M> start) {
        Field tolerance = input.get("tolerance");
        int iterations = input.get("iterations").whole(0, Em.MOST_ITERATIONS);
        double leastGain = tolerance.given() ? tolerance.number() : Em.ALL_ITERATIONS;
        if (tolerance.given() && leastGain < 0) {
            throw tolerance.refusal("must not be negative");
        }
        Fit<M> fit = new Em<>(learner, start.get(), iterations, leastGain).run();
        results.put("status", () -> Spelling.camelCase(fit.status()));
        results.put("warnings", fit::warnings);
        return fit;
    }

    /** The pseudo-counts of an HMM, each 0 unless it is given. */
    public static PseudoCounts pseudoCounts(Field counts) {
        double initial = orZero(counts.only("initial", "transition", "emission").get("initial"));
        double transition = orZero(counts.get("transition"));
        double emission = orZero(counts.get("emission"));
        return counts.validated(() -> new PseudoCounts(initial, transition, emission));
    }

    private static double orZero(Field number) {
        return number.given() ? number.number() : 0;
    }
}
