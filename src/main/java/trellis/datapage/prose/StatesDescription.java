package trellis.datapage.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Observed;
import trellis.fitting.discrete.EmissionMixture;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.discrete.StateModel;
import trellis.hmm.Hmm;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.math.Decimals;
import trellis.math.Matrices;
import trellis.plot.text.Numerals;

/** A model with discrete states, in words and tables. */
final class StatesDescription {
    private StatesDescription() {}

    static ModelDescription of(HiddenModel model, Observed data, Analysis analysis) {
        Hmm hmm = model.hmm();
        EmissionDescription words = new EmissionDescription(hmm.emission(), new EmissionMixture(hmm.emission()), data);
        ModelDescription description = states(words.natures(), model.visits(), hmm.transition(), analysis);
        description.tables().addAll(0, words.tables());
        return description;
    }

    static ModelDescription of(SwitchingMean model, Observed data, Analysis analysis) {
        double deviation = Math.sqrt(model.variance());
        List<String> natures = new ArrayList<>();
        for (double mean : model.means()) {
            natures.add("has " + DataChecks.quoted(data.names().get(0)) + " near "
                    + ModelDescription.number(mean, deviation));
        }
        ModelDescription description =
                states(natures, StateModel.visits(model.transition()), model.transition(), analysis);
        int lags = model.coefficients().length;
        description.say("Given the states and the earlier values, a value is known to within about "
                + ModelDescription.number(deviation) + ".");
        description.table(
                "Means",
                ModelDescription.numbered("state", model.means().length),
                data.names(),
                Matrices.of(model.means().length, 1, model.means()));
        description.table(
                "Weights",
                data.names(),
                ModelDescription.numbered("lag", lags),
                Matrices.of(1, lags, model.coefficients()));
        description.table("Noise", data.names(), Arrays.asList("variance"), Matrices.of(1, 1, model.variance()));
        return description;
    }

    /** A sentence for each state, and the tables of the chain. */
    static ModelDescription states(List<String> natures, double[] visits, DMatrixRMaj transition, Analysis analysis) {
        ModelDescription description = new ModelDescription();
        double[] shares = analysis.shares();
        for (int k = 0; k < shares.length; k++) {
            String stay = visits[k] > analysis.path().length
                    ? "it is hardly ever left"
                    : "a visit lasts about " + Decimals.significant(visits[k], 2) + " steps";
            String use = shares[k] * analysis.path().length < 0.5
                    ? " No data visit it."
                    : " It holds " + (shares[k] < 0.01 ? "under 1%" : Numerals.percent(shares[k]))
                            + " of the steps, and " + stay + ".";
            description.say(
                    shares.length == 1
                            ? "The one state " + natures.get(k) + "."
                            : "State " + (k + 1) + " " + natures.get(k) + "." + use);
        }
        if (shares.length > 1) {
            description.table(
                    "Transitions A",
                    ModelDescription.numbered("from", shares.length),
                    ModelDescription.numbered("to", shares.length),
                    transition);
        }
        return description;
    }
}
