package trellis.api.extensions;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.api.FitOperations;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.ExtensionFormats;
import trellis.format.Field;
import trellis.format.ModelFile;
import trellis.format.ModelFormat;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.AutoregressiveForecast;
import trellis.hmm.autoregressive.AutoregressiveLearner;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Timeline;
import trellis.hmm.inputoutput.InputOutput;
import trellis.hmm.inputoutput.InputOutputLearner;
import trellis.math.Checks;

/** The operations on the two models whose emissions are regressions: autoregressive and input-output HMMs. */
final class RegressionOperations {
    private RegressionOperations() {}

    static List<Operation> all() {
        List<Operation> all = HiddenChainOperations.inference(
                "autoregressive", RegressionOperations::lagged, "model", "observations");
        all.add(FitOperations.operation("autoregressive.fit", RegressionOperations::fitLagged)
                .takes("model"));
        all.add(Operation.of("autoregressive.start", RegressionOperations::startLagged)
                .takes("sequences", "states", "order", "seed")
                .gives("model"));
        all.add(Operation.of("autoregressive.forecast", RegressionOperations::forecast)
                .takes("model", "observations", "horizon")
                .gives("predicted", "observationMeans", "observationVariances"));
        all.add(Operation.of("autoregressive.sample", RegressionOperations::sampleLagged)
                .takes("model", "steps", "seed", "before")
                .gives("states", "observations"));
        all.addAll(HiddenChainOperations.inference(
                "inputOutput", RegressionOperations::driven, "model", "observations", "inputs"));
        all.add(FitOperations.operation("inputOutput.fit", RegressionOperations::fitDriven)
                .takes("model", "inputs"));
        all.add(Operation.of("inputOutput.start", RegressionOperations::startDriven)
                .takes("sequences", "inputs", "states", "seed")
                .gives("model"));
        all.add(Operation.of("inputOutput.sample", RegressionOperations::sampleDriven)
                .takes("model", "inputs", "seed")
                .gives("states", "observations"));
        return all;
    }

    private static HiddenChainOperations.Chain lagged(Field input) {
        Field model = input.get("model");
        List<ModelFormat<?>> accepted = List.of(ExtensionFormats.AUTOREGRESSIVE, ExtensionFormats.SWITCHING_MEAN);
        if (ModelFormat.of(model, accepted).equals(ExtensionFormats.AUTOREGRESSIVE)) {
            return new HiddenChainOperations.Chain(
                    autoregressive(input).factors(HiddenChainOperations.observations(input)), 1);
        }
        SwitchingMean hamilton = ExtensionFormats.SWITCHING_MEAN.read(model);
        return new HiddenChainOperations.Chain(
                hamilton.chain().factors(HiddenChainOperations.observations(input)), hamilton.pasts());
    }

    private static void fitLagged(Field input, Results results) {
        ModelFile<Autoregressive> start = ExtensionFormats.AUTOREGRESSIVE.readFile(input.get("model"));
        AutoregressiveLearner learner = new AutoregressiveLearner(
                HiddenChainOperations.sequences(input), start.model().order());
        FitOperations.run(input, results, learner, start);
    }

    private static void startLagged(Field input, Results results) {
        Autoregressive model = Autoregressive.start(
                HiddenChainOperations.count(input, "states"),
                HiddenChainOperations.count(input, "order"),
                HiddenChainOperations.sequences(input),
                input.get("seed").rng());
        results.put("model", () -> ExtensionFormats.AUTOREGRESSIVE.write(model));
    }

    private static void forecast(Field input, Results results) {
        Autoregressive model = autoregressive(input);
        int horizon = HiddenChainOperations.count(input, "horizon");
        results.reserve("horizon", (double) horizon * model.states(), "predicted");
        results.reserve(
                "horizon",
                (double) horizon * model.emission().noise().columns(),
                "observationMeans",
                "observationVariances");
        AutoregressiveForecast forecast = model.forecast(HiddenChainOperations.observations(input), horizon);
        results.rows("predicted", forecast::states);
        results.rows("observationMeans", forecast::means);
        results.rows("observationVariances", forecast::variances);
    }

    private static void sampleLagged(Field input, Results results) {
        Autoregressive model = autoregressive(input);
        DMatrixRMaj before = input.get("before").matrix();
        int steps = results.reserveSample(input, 1, model.emission().noise().columns());
        HiddenChainOperations.report(
                model.sample(steps, before, input.get("seed").rng()), results);
    }

    private static HiddenChainOperations.Chain driven(Field input) {
        return new HiddenChainOperations.Chain(
                inputOutput(input)
                        .factors(
                                HiddenChainOperations.observations(input),
                                input.get("inputs").matrix()),
                1);
    }

    private static void fitDriven(Field input, Results results) {
        ModelFile<InputOutput> start = ExtensionFormats.INPUT_OUTPUT.readFile(input.get("model"));
        Sequences data = HiddenChainOperations.sequences(input);
        FitOperations.run(input, results, new InputOutputLearner(data, inputs(input, data)), start);
    }

    private static void startDriven(Field input, Results results) {
        Sequences data = HiddenChainOperations.sequences(input);
        InputOutput model = InputOutput.start(
                HiddenChainOperations.count(input, "states"),
                data,
                inputs(input, data),
                input.get("seed").rng());
        results.put("model", () -> ExtensionFormats.INPUT_OUTPUT.write(model));
    }

    private static void sampleDriven(Field input, Results results) {
        InputOutput model = inputOutput(input);
        DMatrixRMaj inputs = input.get("inputs").matrix();
        results.reserve(
                "inputs", (double) inputs.numRows * model.emission().noise().columns(), "observations");
        HiddenChainOperations.report(model.sample(inputs, input.get("seed").rng()), results);
    }

    /** The inputs of each sequence, end to end. */
    private static DMatrixRMaj inputs(Field input, Sequences data) {
        DMatrixRMaj[] inputs = input.get("inputs").matrices();
        Timeline timeline = data.timeline();
        Checks.length("inputs", inputs.length, timeline.sequences());
        for (int s = 0; s < inputs.length; s++) {
            Checks.shape(
                    Checks.at("inputs", s), inputs[s], timeline.start(s + 1) - timeline.start(s), inputs[0].numCols);
        }
        return Sequences.of(List.of(inputs)).rows();
    }

    private static Autoregressive autoregressive(Field input) {
        return ExtensionFormats.AUTOREGRESSIVE.read(input.get("model"));
    }

    private static InputOutput inputOutput(Field input) {
        return ExtensionFormats.INPUT_OUTPUT.read(input.get("model"));
    }
}
