package trellis.format;

import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.format.ModelLabels.Sizes;
import trellis.hmm.Hmm;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.classify.Classifier;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.inputoutput.InputOutput;
import trellis.hmm.semimarkov.SemiMarkov;

/** The files of the extensions of the HMM. */
public final class ExtensionFormats {
    public static final ModelFormat<SemiMarkov> SEMI_MARKOV = new ModelFormat<>(
            "semiMarkov",
            List.of("initial", "transition", "emission", "durations"),
            ExtensionFormats::readSemiMarkov,
            ExtensionFormats::writeSemiMarkov,
            model -> HmmFormat.sizes(model.states(), model.visits().emission()));
    public static final ModelFormat<Autoregressive> AUTOREGRESSIVE = new ModelFormat<>(
            "autoregressive",
            List.of("initial", "transition", "emission"),
            ExtensionFormats::readAutoregressive,
            ExtensionFormats::writeAutoregressive,
            model -> new Sizes(model.states(), 0, model.emission().noise().columns(), 0));
    public static final ModelFormat<SwitchingMean> SWITCHING_MEAN = new ModelFormat<>(
            "switchingMean",
            List.of("transition", "means", "coefficients", "variance"),
            ExtensionFormats::readSwitchingMean,
            ExtensionFormats::writeSwitchingMean,
            model -> new Sizes(model.means().length, 0, 1, 0));
    public static final ModelFormat<InputOutput> INPUT_OUTPUT = new ModelFormat<>(
            "inputOutput",
            List.of("initial", "gates", "emission"),
            ExtensionFormats::readInputOutput,
            ExtensionFormats::writeInputOutput,
            model -> new Sizes(
                    model.states(),
                    0,
                    model.emission().noise().columns(),
                    model.emission().inputs()));
    public static final ModelFormat<Factorial> FACTORIAL = new ModelFormat<>(
            "factorial",
            List.of("initial", "transitions", "contributions", "covariance"),
            ExtensionFormats::readFactorial,
            ExtensionFormats::writeFactorial,
            model -> new Sizes(model.states(), 0, model.covariance().numRows, 0));

    /** Its named states are the classes. */
    public static final ModelFormat<Classifier> CLASSIFIER = new ModelFormat<>(
            "classifier",
            List.of("models", "priors"),
            ExtensionFormats::readClassifier,
            (model, file) -> file.put("priors", model.priors()),
            model ->
                    HmmFormat.sizes(model.models().size(), model.models().get(0).emission()),
            new ModelFormat.Parts<>("models", HmmFormat.HMM, Classifier::models));

    private ExtensionFormats() {}

    private static SemiMarkov readSemiMarkov(Field file) {
        Hmm visits = HmmFormat.read(file);
        DMatrixRMaj durations = file.get("durations").matrix();
        return file.validated(() -> new SemiMarkov(visits, durations));
    }

    private static void writeSemiMarkov(SemiMarkov model, Map<String, Object> file) {
        HmmFormat.write(model.visits(), file);
        file.put("durations", model.durations());
    }

    private static Autoregressive readAutoregressive(Field file) {
        double[] initial = file.get("initial").vector();
        DMatrixRMaj transition = file.get("transition").matrix();
        Regression emission = readRegression(file.get("emission"));
        return file.validated(() -> new Autoregressive(initial, transition, emission));
    }

    private static void writeAutoregressive(Autoregressive model, Map<String, Object> file) {
        file.put("initial", model.initial());
        file.put("transition", model.transition());
        file.put("emission", writeRegression(model.emission()));
    }

    private static SwitchingMean readSwitchingMean(Field file) {
        DMatrixRMaj transition = file.get("transition").matrix();
        double[] means = file.get("means").vector();
        double[] coefficients = file.get("coefficients").vector();
        double variance = file.get("variance").number();
        return file.validated(() -> new SwitchingMean(transition, means, coefficients, variance));
    }

    private static void writeSwitchingMean(SwitchingMean model, Map<String, Object> file) {
        file.put("transition", model.transition());
        file.put("means", model.means());
        file.put("coefficients", model.coefficients());
        file.put("variance", model.variance());
    }

    private static InputOutput readInputOutput(Field file) {
        double[] initial = file.get("initial").vector();
        DMatrixRMaj[] gates = file.get("gates").matrices();
        Regression emission = readRegression(file.get("emission"));
        return file.validated(() -> new InputOutput(initial, gates, emission));
    }

    private static void writeInputOutput(InputOutput model, Map<String, Object> file) {
        file.put("initial", model.initial());
        file.put("gates", List.of(model.gates()));
        file.put("emission", writeRegression(model.emission()));
    }

    private static Factorial readFactorial(Field file) {
        DMatrixRMaj initial = file.get("initial").matrix();
        DMatrixRMaj[] transitions = file.get("transitions").matrices();
        DMatrixRMaj[] contributions = file.get("contributions").matrices();
        DMatrixRMaj covariance = file.get("covariance").matrix();
        return file.validated(() -> new Factorial(initial, transitions, contributions, covariance));
    }

    private static void writeFactorial(Factorial model, Map<String, Object> file) {
        file.put("initial", model.initial());
        file.put("transitions", List.of(model.transitions()));
        file.put("contributions", List.of(model.contributions()));
        file.put("covariance", model.covariance());
    }

    private static Classifier readClassifier(Field file) {
        List<Hmm> models = file.get("models").each(HmmFormat.HMM::read);
        double[] priors = file.get("priors").vector();
        return file.validated(() -> new Classifier(models, priors));
    }

    private static Regression readRegression(Field emission) {
        emission.only("kind", "weights", "means", "covariances").get("kind").choice("regression");
        DMatrixRMaj[] weights = emission.get("weights").matrices();
        DMatrixRMaj means = emission.get("means").matrix();
        DMatrixRMaj[] covariances = emission.get("covariances").matrices();
        return emission.validated(() -> new Regression(weights, new Gaussian(means, covariances)));
    }

    private static Map<String, Object> writeRegression(Regression emission) {
        Map<String, Object> written = HmmFormat.writeEmission(emission.noise());
        written.put("kind", "regression");
        written.put("weights", List.of(emission.weights()));
        return written;
    }
}
