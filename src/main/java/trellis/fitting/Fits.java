package trellis.fitting;

import java.util.function.Function;
import trellis.fitting.discrete.AutoregressiveModel;
import trellis.fitting.discrete.ChainModel;
import trellis.fitting.discrete.FlooredBaumWelch;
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
        if (plan.isLogScale()) {
            DataChecks.requirePositive(data);
        }
        Support support =
                kind.emits() || kind == ModelKind.AUTO ? plan.emission().support() : Support.REAL;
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
            if (kind != ModelKind.AUTO && (!kind.isLinear() || kind == ModelKind.FREE)) {
                DataChecks.requireIndependence(data);
            }
        }
        if (kind == ModelKind.SWITCHING_MEAN && data.columns() > 1) {
            throw DataChecks.because("A switching mean takes one column. For several, use an autoregressive HMM.");
        }
        return data;
    }

    /** How many starts are worth trying. */
    static int restarts(Plan plan) {
        int size = plan.size();
        int asked = plan.whole(Setting.RESTARTS);
        if (plan.kind().isLinear() || plan.kind() == ModelKind.SWITCHING_MEAN) {
            // These likelihoods have few maxima, and their rounds cost more.
            return (asked + 2) / 3;
        }
        boolean mixture = plan.kind().emits() && plan.emission().size() == Family.Size.COMPONENTS;
        return plan.kind() == ModelKind.CHAIN || (size == 1 && !mixture) ? 1 : asked;
    }

    /** The fit has converged when a round gains less than {@code tolerance} in log likelihood. */
    static FitRun start(Observed data, Plan plan, int restart, double tolerance) {
        if (plan.isLogScale()) {
            return LogScaleModel.fit(
                    data, start(LogScaleModel.logarithms(data), plan.with(Setting.SCALE, 0), restart, tolerance));
        }
        int size = plan.size();
        Rng rng = new Rng(plan.whole(Setting.SEED)).stream(size).stream(restart);
        int lags = plan.whole(Setting.LAGS);
        return switch (plan.kind()) {
            case AUTO -> throw new IllegalArgumentException("a comparison of families is not one fit");
            case HMM -> hmm(data, plan, restart, rng, tolerance);
            case SEMI_MARKOV -> {
                if (size < 2) {
                    throw DataChecks.because("A semi-Markov model needs at least 2 states.");
                }
                yield hmm(data, plan, restart, rng, tolerance)
                        .then(plain -> semiMarkov(data, (Hmm) plain.core(), tolerance));
            }
            case AUTOREGRESSIVE -> {
                DataChecks.requireRoom(data, size + lags * data.columns());
                DataChecks.limit(lags * data.columns(), Regression.MOST_INPUTS, "earlier values to predict from");
                DataChecks.requireSteps(AutoregressiveModel.scored(data, lags), size * (lags + 1) * data.columns() + 1);
                yield FitRun.of(
                        new AutoregressiveLearner(data.joined(), lags),
                        Autoregressive.start(size, lags, data.joined(), rng),
                        tolerance,
                        fitted -> AutoregressiveModel.ordered(fitted, data));
            }
            case SWITCHING_MEAN -> SwitchingMeanFit.start(data, size, lags, rng, tolerance);
            case CHAIN -> ChainModel.counted(data, size);
            case FREE -> FreeFit.start(data, size, rng);
            case LEVEL, TREND, SEASON, VELOCITY ->
                StructuralFit.start(data, Structure.of(plan), restart, rng, tolerance);
        };
    }

    private static FitRun hmm(Observed data, Plan plan, int restart, Rng rng, double tolerance) {
        int states = plan.size();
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
        Function<Hmm, Model> ordered = fitted -> new HiddenModel(fitted.relabel(Matching.byMean(fitted)));
        FitRun run = FitRun.of(new BaumWelch(data.joined()), start, tolerance, ordered);
        return run.orElse(() -> {
            if (!FlooredBaumWelch.suits(data)) {
                return run;
            }
            FlooredBaumWelch floored = new FlooredBaumWelch(data);
            return floored.round(start)
                    .map(first -> FitRun.of(floored, first.improved(), tolerance, ordered))
                    .orElse(run);
        });
    }

    private static FitRun semiMarkov(Observed data, Hmm plain, double tolerance) {
        int longest = SemiMarkov.ampleLongest(plain, data.joined());
        if (longest > SemiMarkovModel.LONGEST_VISIT) {
            throw DataChecks.because("Visits here need room for " + longest + " steps, and the limit is "
                    + SemiMarkovModel.LONGEST_VISIT + ". Use a hidden Markov model.");
        }
        DataChecks.requireRoom(data, (double) plain.states() * longest);
        return FitRun.of(
                new SemiMarkovLearner(data.joined(), DurationLaw.GAMMA),
                SemiMarkov.start(plain, longest),
                tolerance,
                fitted -> new SemiMarkovModel(fitted.relabel(Matching.byMean(fitted.visits()))));
    }
}
