package trellis.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.GaussianMixture;
import trellis.hmm.emission.Poisson;

/** The file of a hidden Markov model, and the emissions that other files share with it. */
public final class HmmFormat {
    public static final ModelFormat<Hmm> HMM = new ModelFormat<>(
            "hmm",
            List.of("initial", "transition", "emission"),
            HmmFormat::read,
            HmmFormat::write,
            hmm -> sizes(hmm.states(), hmm.emission()));

    private HmmFormat() {}

    static ModelLabels.Sizes sizes(int states, Emission emission) {
        int symbols = emission instanceof Categorical categorical ? categorical.symbols() : 0;
        return new ModelLabels.Sizes(states, symbols, emission.columns(), 0);
    }

    static Hmm read(Field file) {
        double[] initial = file.get("initial").vector();
        DMatrixRMaj transition = file.get("transition").matrix();
        Emission emission = readEmission(file.get("emission"));
        return file.validated(() -> new Hmm(initial, transition, emission));
    }

    static Emission readEmission(Field emission) {
        Family.Kind kind = emission.get("kind").constant(Family.Kind.values());
        return switch (kind) {
            case GAUSSIAN -> {
                emission.only("kind", "means", "covariances");
                DMatrixRMaj means = emission.get("means").matrix();
                DMatrixRMaj[] covariances = emission.get("covariances").matrices();
                yield emission.validated(() -> new Gaussian(means, covariances));
            }
            case GAUSSIAN_MIXTURE -> {
                emission.only("kind", "weights", "means", "covariances");
                DMatrixRMaj weights = emission.get("weights").matrix();
                DMatrixRMaj[] means = emission.get("means").matrices();
                DMatrixRMaj[][] covariances =
                        emission.get("covariances").each(Field::matrices).toArray(new DMatrixRMaj[0][]);
                yield emission.validated(() -> new GaussianMixture(weights, means, covariances));
            }
            case POISSON -> {
                DMatrixRMaj rates = emission.only("kind", "rates").get("rates").matrix();
                yield emission.validated(() -> new Poisson(rates));
            }
            case CATEGORICAL, BERNOULLI -> {
                DMatrixRMaj table = emission.only("kind", "probabilities")
                        .get("probabilities")
                        .matrix();
                yield emission.validated(
                        () -> kind == Family.Kind.BERNOULLI ? new Bernoulli(table) : new Categorical(table));
            }
        };
    }

    static void write(Hmm hmm, Map<String, Object> file) {
        file.put("initial", hmm.initial());
        file.put("transition", hmm.transition());
        file.put("emission", writeEmission(hmm.emission()));
    }

    static Map<String, Object> writeEmission(Emission emission) {
        Map<String, Object> written = new LinkedHashMap<>();
        if (emission instanceof Gaussian gaussian) {
            written.put("kind", "gaussian");
            written.put("means", gaussian.means());
            written.put("covariances", List.of(gaussian.covariances()));
        } else if (emission instanceof GaussianMixture mixture) {
            List<Object> covariances = new ArrayList<>();
            for (DMatrixRMaj[] ofState : mixture.covariances()) {
                covariances.add(List.of(ofState));
            }
            written.put("kind", "gaussianMixture");
            written.put("weights", mixture.weights());
            written.put("means", List.of(mixture.means()));
            written.put("covariances", covariances);
        } else if (emission instanceof Poisson poisson) {
            written.put("kind", "poisson");
            written.put("rates", poisson.rates());
        } else if (emission instanceof Bernoulli bernoulli) {
            written.put("kind", "bernoulli");
            written.put("probabilities", bernoulli.probabilities());
        } else {
            written.put("kind", "categorical");
            written.put("probabilities", ((Categorical) emission).probabilities());
        }
        return written;
    }
}
