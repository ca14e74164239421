package trellis.fitting;

import trellis.fitting.discrete.AutoregressiveModel;
import trellis.fitting.discrete.ChainModel;
import trellis.fitting.discrete.HiddenModel;
import trellis.fitting.discrete.SemiMarkovModel;
import trellis.fitting.discrete.SwitchingMeanFit;
import trellis.fitting.linear.FreeFit;
import trellis.fitting.linear.StructuralFit;
import trellis.fitting.linear.Structure;
import trellis.hmm.BaumWelch;
import trellis.hmm.Hmm;
import trellis.hmm.Matching;
import trellis.hmm.Starts;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.AutoregressiveLearner;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Support;
import trellis.hmm.semimarkov.DurationLaw;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.hmm.semimarkov.SemiMarkovLearner;
import trellis.math.Rng;

/** Checks that data suit a plan, and starts its fits. Every start is chosen in the data's own units. */
final class Fits {
    private Fits() {}

    /** The data as the plan's model sees them, or a refusal. */
    static Observed prepare(Observed data, Plan plan) {
        ModelKind kind = plan.kind();
        Support support = kind.emits() ? plan.emission().support() : Support.REAL;
        if (kind == ModelKind.CHAIN || support == Support.SYMBOLS) {
            return data.asSymbols();
        } else if (support == Support.COUNTS) {
            DataChecks.requireWhole(data, 1e15, "counts: whole numbers from 0");
        } else if (support == Support.BINARY) {
            DataChecks.requireWhole(data, 1, "zeros and ones");
        } else {
            DataChecks.requireNumbers(data);
            DataChecks.requireSteps(data.seen(), 3);
            DataChecks.requireVariation(data);
            if (!kind.isLinear() || kind == ModelKind.FREE) {
                DataChecks.requireIndependence(data);
            }
        }
        if (kind == ModelKind.SWITCHING_MEAN && data.columns() > 1) {
            throw DataChecks.because("A switching mean takes one column. For several, use an autoregressive HMM.");
        }
        return data;
    }

    /** How many starts are worth trying. */
    static int restarts(Plan plan, int size) {
        int asked = plan.whole(Setting.RESTARTS);
        if (plan.kind().isLinear() || plan.kind() == ModelKind.SWITCHING_MEAN) {
            // These likelihoods have few maxima, and their rounds cost more.
            return (asked + 3) / 4;
        }
        boolean mixture = plan.kind().emits() && plan.emission().size() == Family.Size.COMPONENTS;
        return plan.kind() == ModelKind.CHAIN || (size == 1 && !mixture) ? 1 : asked;
    }

    static FitRun start(Observed data, Plan plan, int size, int restart) {
        Rng rng = new Rng(plan.whole(Setting.SEED)).stream(size).stream(restart);
        int lags = plan.whole(Setting.LAGS);
        return switch (plan.kind()) {
            case HMM -> hmm(data, plan, size, restart, rng);
            case SEMI_MARKOV -> {
                if (size < 2) {
                    throw DataChecks.because("A semi-Markov model needs at least 2 states.");
                }
                yield hmm(data, plan, size, restart, rng).then(plain -> semiMarkov(data, (Hmm) plain.core()));
            }
            case AUTOREGRESSIVE -> {
                DataChecks.requireRoom(data, size + lags * data.columns());
                DataChecks.limit(lags * data.columns(), Regression.MOST_INPUTS, "earlier values to predict from");
                DataChecks.requireSteps(AutoregressiveModel.scored(data, lags), size * (lags + 1) * data.columns() + 1);
                yield FitRun.of(
                        new AutoregressiveLearner(data.joined(), lags),
                        Autoregressive.start(size, lags, data.joined(), rng),
                        data,
                        fitted -> AutoregressiveModel.ordered(fitted, data));
            }
            case SWITCHING_MEAN -> SwitchingMeanFit.start(data, size, lags, rng);
            case CHAIN -> ChainModel.counted(data, size);
            case FREE -> FreeFit.start(data, size, rng);
            case LEVEL, TREND, SEASON, VELOCITY -> StructuralFit.start(data, Structure.of(plan), restart, rng);
        };
    }

    private static FitRun hmm(Observed data, Plan plan, int states, int restart, Rng rng) {
        int size = switch (plan.emission().size()) {
            case SYMBOLS -> data.symbols().size();
            case COMPONENTS -> plan.whole(Setting.COMPONENTS);
            case NONE -> 1;
        };
        DataChecks.requireRoom(data, states * (data.isSymbolic() ? 1 : size));
        DataChecks.requireSteps(data.seen(), states);
        Family family = new Family(plan.emission(), size);
        Hmm start = restart % 2 == 0
                ? Starts.kMeans(family, states, data.joined(), rng)
                : Starts.random(family, states, data.joined(), rng);
        return FitRun.of(
                new BaumWelch(data.joined()),
                start,
                data,
                fitted -> new HiddenModel(fitted.relabel(Matching.byMean(fitted))));
    }

    private static FitRun semiMarkov(Observed data, Hmm plain) {
        int longest = SemiMarkov.ampleLongest(plain, data.joined());
        if (longest > SemiMarkovModel.LONGEST_VISIT) {
            throw DataChecks.because("Visits here need room for " + longest + " steps, and the limit is "
                    + SemiMarkovModel.LONGEST_VISIT + ". Use a hidden Markov model.");
        }
        DataChecks.requireRoom(data, (double) plain.states() * longest);
        return FitRun.of(
                new SemiMarkovLearner(data.joined(), DurationLaw.GAMMA),
                SemiMarkov.start(plain, longest),
                data,
                fitted -> new SemiMarkovModel(fitted.relabel(Matching.byMean(fitted.visits()))));
    }
}
