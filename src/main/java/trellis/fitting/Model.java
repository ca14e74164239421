package trellis.fitting;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.statistics.Predictive;

/** A model with its parameters, fitted here or loaded from a file. */
public interface Model {
    /** The library's own model, such as an {@link trellis.hmm.Hmm}. */
    Object core();

    /**
     * The data as this model sees them: numbers may become symbols.
     *
     * @throws trellis.math.InvalidInput if they do not suit it
     */
    Observed accept(Observed data);

    /** ln p(X). */
    double logLikelihood(Observed data);

    /** ln p(X) of a model that was just fitted, near enough to compare it with others, by any quicker way that it has. */
    default double draftLogLikelihood(Observed data) {
        return logLikelihood(data);
    }

    /** ln p(the rest | head), where {@code head} is the beginning of the data and this model was fitted to it. */
    default double heldOut(Observed data, Observed head) {
        return logLikelihood(data) - logLikelihood(head);
    }

    /** The free parameters, for BIC. */
    double parameters();

    /** Everything at each step of the data. */
    Analysis analyse(Observed data);

    /** Whether each step enters the likelihood, if it has a value. */
    default boolean[] scored(Observed data) {
        boolean[] scored = new boolean[data.steps()];
        Arrays.fill(scored, true);
        return scored;
    }

    /** This model, without what it learned about how one sequence happened to begin. */
    default Model forNewData() {
        return this;
    }

    /**
     * Forecasts of numbers from many points of one sequence: a row for each origin, which holds every column at the
     * first lead, then at the second, and so on. Unless a model knows better, they are Gaussian and rest on the last
     * hundred steps.
     *
     * @param origins how many steps each has seen, from 1 and rising
     * @param leads how far each looks ahead, from 1 and rising
     */
    default Predictive[][] forecasts(DMatrixRMaj sequence, int[] origins, int[] leads) {
        int columns = sequence.numCols;
        Predictive[][] forecasts = new Predictive[origins.length][leads.length * columns];
        for (int o = 0; o < origins.length; o++) {
            DMatrixRMaj recent = Observed.rows(sequence, Math.max(0, origins[o] - 100), origins[o]);
            Estimates ahead = forecast(recent, leads[leads.length - 1]).values();
            for (int i = 0; i < forecasts[o].length; i++) {
                int h = leads[i / columns] - 1;
                forecasts[o][i] =
                        Predictive.gaussian(ahead.means().get(h, i % columns), ahead.variance(h, i % columns));
            }
        }
        return forecasts;
    }

    /** The steps after the end of one sequence. */
    ModelForecast forecast(DMatrixRMaj sequence, int horizon);
}
