package trellis.api.markov;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.Field;
import trellis.format.MarkovFormats;
import trellis.markov.Letters;
import trellis.markov.MarkovChain;
import trellis.markov.OrderScore;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/** Chains of order M, over the characters of a text or over numbered symbols. */
final class ChainOperations {
    private record Data(
            List<int[]> runs, int symbols, @Nullable Letters letters) {}

    private ChainOperations() {}

    static List<Operation> all() {
        String[] data = {"text", "alphabet", "sequences", "symbols", "order", "smoothing", "backOff"};
        return List.of(
                Operation.of("markov.fit", ChainOperations::fit)
                        .takes(data)
                        .gives("model", "parameters", "logLikelihood"),
                Operation.of("markov.orders", ChainOperations::orders)
                        .takes(data)
                        .takes("heldOut")
                        .gives("parameters", "training", "heldOut"),
                Operation.of("markov.score", ChainOperations::score)
                        .takes("model", "text", "sequences")
                        .gives("logLikelihood"),
                Operation.of("markov.generate", ChainOperations::generate)
                        .takes("model", "steps", "seed", "start")
                        .gives("symbols", "text"));
    }

    private static void fit(Field input, Results results) {
        Data data = data(input);
        MarkovChain chain =
                MarkovChain.fit(data.runs, data.symbols, MarkovFormats.order(input), MarkovFormats.smoothing(input));
        results.put("model", () -> MarkovFormats.MARKOV.write(new MarkovFormats.Chain(chain, data.letters)));
        results.put("parameters", chain::parameters);
        results.put("logLikelihood", () -> chain.logLikelihood(data.runs));
    }

    private static void orders(Field input, Results results) {
        Data data = data(input);
        double share = input.get("heldOut").given() ? input.get("heldOut").number() : 0.2;
        List<OrderScore> scores = OrderScore.compare(
                data.runs, data.symbols, MarkovFormats.order(input), MarkovFormats.smoothing(input), share);
        results.put("parameters", () -> each(scores, OrderScore::parameters));
        results.put("training", () -> each(scores, OrderScore::training));
        results.put("heldOut", () -> each(scores, OrderScore::heldOut));
    }

    private static double[] each(List<OrderScore> scores, ToDoubleFunction<OrderScore> part) {
        double[] values = new double[scores.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = part.applyAsDouble(scores.get(i));
        }
        return values;
    }

    private static void score(Field input, Results results) {
        MarkovFormats.Chain model = MarkovFormats.MARKOV.read(input.get("model"));
        List<int[]> runs = runs(input, model.letters(), model.chain().symbols());
        results.put("logLikelihood", () -> model.chain().logLikelihood(runs));
    }

    private static void generate(Field input, Results results) {
        MarkovFormats.Chain model = MarkovFormats.MARKOV.read(input.get("model"));
        Letters letters = model.letters();
        Field start = input.get("start");
        int[] first = !start.given()
                ? new int[0]
                : letters == null ? start.wholes(0, MarkovChain.MOST_SYMBOLS) : letters.encode("start", start.text());
        int steps = input.get("steps")
                .whole(1, Checks.LARGEST_ARRAY / Math.max(12, model.chain().symbols()));
        int[] symbols = model.chain().generate(first, steps, input.get("seed").rng());
        results.states("symbols", () -> symbols);
        if (letters != null) {
            results.put("text", () -> letters.decode(symbols));
        }
    }

    private static Data data(Field input) {
        Field text = input.get("text");
        Field alphabet = input.get("alphabet");
        Field unused = text.given() ? input.get("symbols") : alphabet;
        if (unused.given()) {
            throw unused.refusal(text.given() ? "goes with sequences, not with text" : "goes with text");
        }
        Letters letters = text.given() ? new Letters((alphabet.given() ? alphabet : text).text()) : null;
        int symbols = letters == null ? input.get("symbols").whole(1, MarkovChain.MOST_SYMBOLS) : letters.size();
        return new Data(runs(input, letters, symbols), symbols, letters);
    }

    /** The unbroken stretches of the input: a missing symbol ends one. */
    private static List<int[]> runs(Field input, @Nullable Letters letters, int symbols) {
        Field text = input.get("text");
        if (text.given()) {
            if (letters == null || input.get("sequences").given() || text.text().isEmpty()) {
                throw text.refusal(
                        letters == null
                                ? "needs a model with an alphabet"
                                : "must not be empty, nor be given with sequences");
            }
            return List.of(letters.encode("text", text.text()));
        }
        List<int[]> runs = new ArrayList<>();
        List<DMatrixRMaj> sequences = input.get("sequences").sequences();
        for (int s = 0; s < sequences.size(); s++) {
            DMatrixRMaj series = sequences.get(s);
            Checks.observations(Checks.at("sequences", s), series, 1);
            for (int from = 0, to = 0; to <= series.numRows; to++) {
                if (to == series.numRows || Double.isNaN(series.data[to])) {
                    int[] run = new int[to - from];
                    for (int n = from; n < to; n++) {
                        double value = series.data[n];
                        if (value < 0 || value >= symbols || value != Math.floor(value)) {
                            throw new InvalidInput(
                                    Checks.at("sequences", s, n), "must be a whole number from 0 to " + (symbols - 1));
                        }
                        run[n - from] = (int) value;
                    }
                    runs.add(run);
                    from = to + 1;
                }
            }
        }
        return runs;
    }
}
