package trellis.datapage.prose;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.DataChecks;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.fitting.discrete.EmissionMixture;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.GaussianMixture;
import trellis.hmm.emission.Poisson;
import trellis.plot.Numerals;

/** An emission in words and tables. */
record EmissionDescription(Emission emission, EmissionMixture outcomes, Observed data) {
    private static final int MOST_NAMED = 4;

    /** For each state, the rest of a sentence that begins with its name. */
    List<String> natures() {
        List<String> natures = new ArrayList<>();
        for (int k = 0; k < emission.states(); k++) {
            double[] state = only(k);
            if (data.isSymbolic()) {
                natures.add("gives " + commonest(outcomes.symbols(state), data.symbols()));
                continue;
            }
            List<String> columns = new ArrayList<>();
            for (int d = 0; d < Math.min(MOST_NAMED, data.columns()); d++) {
                double mean = outcomes.mean(state, d);
                double deviation = Math.sqrt(outcomes.variance(state, d));
                String name = DataChecks.quoted(data.names().get(d));
                columns.add(
                        emission instanceof Bernoulli
                                ? name + " at 1 in " + Numerals.percent(mean) + " of steps"
                                : emission instanceof Poisson
                                        ? name + " at a rate of " + ModelDescription.number(mean)
                                        : name + " near " + ModelDescription.number(mean, deviation) + " ± "
                                                + ModelDescription.number(deviation));
            }
            natures.add("has " + ModelDescription.list(columns));
        }
        return natures;
    }

    List<ModelDescription.Grid> tables() {
        ModelDescription account = new ModelDescription();
        List<String> states = ModelDescription.numbered("state", emission.states());
        if (emission instanceof Categorical categorical) {
            account.table("Chance of each symbol", states, data.symbols(), categorical.probabilities());
            return account.tables();
        }
        String title =
                emission instanceof Poisson ? "Rates" : emission instanceof Bernoulli ? "Chance of a 1" : "Means";
        account.table(title, states, data.names(), emission.expectedValues());
        if (emission instanceof Gaussian gaussian) {
            covariances(account, gaussian, data);
        } else if (emission instanceof GaussianMixture mixture) {
            List<String> parts = ModelDescription.numbered("Gaussian", mixture.components());
            account.table("Weights", states, parts, mixture.weights());
            for (int k = 0; k < states.size(); k++) {
                DMatrixRMaj deviations = deviations(mixture.covariances()[k]);
                account.table("Means in " + states.get(k), parts, data.names(), mixture.means()[k]);
                account.table("Deviations in " + states.get(k), parts, data.names(), deviations);
            }
        }
        return account.tables();
    }

    static void covariances(ModelDescription account, Gaussian gaussian, Observed data) {
        List<String> states = ModelDescription.numbered("state", gaussian.states());
        account.table("Deviations", states, data.names(), deviations(gaussian.covariances()));
        for (int k = 0; k < states.size() && data.columns() > 1; k++) {
            account.table("Covariance in " + states.get(k), data.names(), data.names(), gaussian.covariances()[k]);
        }
    }

    /** The likeliest few symbols with their chances. */
    static String commonest(double[] chances, List<String> symbols) {
        double[] left = chances.clone();
        List<String> named = new ArrayList<>();
        for (int best = ResidualCheck.greatest(left);
                named.size() < MOST_NAMED && left[best] > 0;
                best = ResidualCheck.greatest(left)) {
            named.add(DataChecks.quoted(symbols.get(best)) + " " + Numerals.percent(left[best]));
            left[best] = 0;
        }
        return ModelDescription.list(named) + " of the time";
    }

    private static DMatrixRMaj deviations(DMatrixRMaj[] covariances) {
        DMatrixRMaj deviations = new DMatrixRMaj(covariances.length, covariances[0].numRows);
        for (int i = 0; i < deviations.data.length; i++) {
            int d = i % deviations.numCols;
            deviations.data[i] = Math.sqrt(covariances[i / deviations.numCols].get(d, d));
        }
        return deviations;
    }

    private double[] only(int state) {
        double[] chances = new double[emission.states()];
        chances[state] = 1;
        return chances;
    }
}
