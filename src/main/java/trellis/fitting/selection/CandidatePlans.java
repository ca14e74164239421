package trellis.fitting.selection;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.fitting.Candidate;
import trellis.fitting.DataChecks;
import trellis.fitting.LogScaleModel;
import trellis.fitting.ModelKind;
import trellis.fitting.Observed;
import trellis.fitting.Plan;
import trellis.fitting.Setting;
import trellis.fitting.linear.Slope;
import trellis.fitting.linear.StructuralFit;
import trellis.fitting.linear.Structure;
import trellis.fitting.statistics.AutoregressionOrder;
import trellis.fitting.statistics.Cycle;
import trellis.fitting.statistics.CycleDetection;
import trellis.fitting.statistics.SampleMoments;
import trellis.hmm.emission.Bernoulli;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Poisson;
import trellis.math.Matrices;

/**
 * Lists the models that could suit the data, cheapest first. What is listed later depends on how the earlier did: a
 * family grows only while its BIC improves, and only the best cycles get every kind of trend.
 */
final class CandidatePlans {
    /** Steps that an autoregression needs before it is tried in the noise, or with two states. */
    private static final int FEWEST_FOR_EXTRAS = 48;

    /** Logarithms are tried only if the largest value is this many times the least: otherwise they change nothing. */
    private static final double LEAST_LOG_RANGE = 1.3;

    /** A larger state makes each start costly, and its likelihood seldom has a second maximum. */
    private static final int MOST_STATES_TO_RESTART = 8;

    // Two cycles together must leave a state that can be smoothed in a moment.
    private static final int MOST_FIRST_HARMONICS = 8;
    private static final int MOST_SECOND_HARMONICS = 17;

    private final Observed data;
    private final Plan base;
    private final int scales;
    private final Deque<Plan> waiting = new ArrayDeque<>();
    private int stage;
    private boolean isSeasonal;

    CandidatePlans(Observed data, Plan plan) {
        this.data = data;
        base = plan;
        scales = !data.isSymbolic() && suitsLogarithms() ? 2 : 1;
    }

    /** A guess at how many are still to come. */
    int remaining() {
        return waiting.size() + (data.isSymbolic() ? 1 : stage <= 1 ? 16 : stage == 2 ? 8 : 0);
    }

    @Nullable
    Plan next(List<Candidate> fitted, ModelSelection selection) {
        if (!fitted.isEmpty()) {
            grow(fitted);
        }
        while (waiting.isEmpty() && stage < (data.isSymbolic() ? 1 : 3)) {
            switch (stage++) {
                case 0 -> addStateModels();
                case 1 -> addProbes();
                default -> addTrends(selection.best(seasonal(fitted)));
            }
        }
        return waiting.pollFirst();
    }

    /** The next size, unless the last one was beaten by one no larger. Two states are always tried. */
    private void grow(List<Candidate> fitted) {
        Candidate last = fitted.get(fitted.size() - 1);
        ModelKind kind = last.plan().kind();
        if ((kind == ModelKind.HMM || kind == ModelKind.CHAIN) && last.size() < SizeSelection.largest(kind)) {
            if (last.size() <= 1 || !isBeaten(last, fitted)) {
                waiting.addFirst(
                        last.plan().with(kind == ModelKind.HMM ? Setting.STATES : Setting.ORDER, last.size() + 1));
            }
        }
    }

    private static boolean isBeaten(Candidate candidate, List<Candidate> fitted) {
        boolean beaten = candidate.model() == null;
        for (Candidate other : fitted) {
            beaten |= FamilySelection.isSmallerAndBetter(other, candidate);
        }
        return beaten;
    }

    private void addStateModels() {
        Plan hmm = base.with(ModelKind.HMM).with(Setting.STATES, 1);
        if (data.isSymbolic()) {
            waiting.add(base.with(ModelKind.CHAIN).with(Setting.ORDER, 0));
            waiting.add(hmm.with(Categorical.KIND));
            return;
        }
        waiting.add(base.with(ModelKind.LEVEL));
        if (DataChecks.firstNotWhole(data, 1) < 0) {
            waiting.add(hmm.with(Bernoulli.KIND));
            return;
        }
        waiting.add(hmm.with(Gaussian.KIND));
        if (DataChecks.firstNotWhole(data, 1e6) < 0) {
            waiting.add(hmm.with(Poisson.KIND));
        }
    }

    /** On each scale, an autoregression, and a constant slope with each choice of cycles. */
    private void addProbes() {
        Plan autoregression = base.with(ModelKind.AUTOREGRESSIVE).with(Setting.STATES, 1);
        List<Plan> seasons = new ArrayList<>();
        for (int scale = 0; scale < scales; scale++) {
            Observed scaled = scale == 0 ? data : LogScaleModel.logarithms(data);
            List<Cycle> cycles = cycles(scaled);
            int order = base.names(Setting.LAGS) ? base.whole(Setting.LAGS) : order(scaled, cycles);
            waiting.add(autoregression.with(Setting.LAGS, order).with(Setting.SCALE, scale));
            if (scale == 0 && data.seen() >= FEWEST_FOR_EXTRAS) {
                waiting.add(
                        autoregression.with(Setting.LAGS, Math.min(2, order)).with(Setting.STATES, 2));
            }
            Plan trend = base.with(Setting.SCALE, scale);
            add(trend.with(ModelKind.TREND), Slope.CONSTANT, 0);
            seasons.addAll(seasons(trend.with(ModelKind.SEASON), cycles));
            isSeasonal |= !cycles.isEmpty();
        }
        for (Plan season : seasons) {
            add(season, Slope.CONSTANT, probeLags());
        }
    }

    /** Those of the first column that has any. */
    private List<Cycle> cycles(Observed scaled) {
        if (base.names(Setting.PERIOD)) {
            return List.of(new Cycle(base.get(Setting.PERIOD), base.whole(Setting.HARMONICS)));
        }
        List<Cycle> cycles = List.of();
        for (int d = 0; d < data.columns() && cycles.isEmpty(); d++) {
            cycles = CycleDetection.find(longestRun(scaled, d), base.season(), 1 - FamilySelection.HELD_OUT_SHARE);
        }
        return cycles;
    }

    private int probeLags() {
        return data.seen() < FEWEST_FOR_EXTRAS ? 0 : 2;
    }

    /** Each cycle, and two together. The calendar's own is tried even if there is no sign of it. */
    private List<Plan> seasons(Plan season, List<Cycle> cycles) {
        if (cycles.isEmpty()) {
            return base.season() > 0 && data.steps() >= 1.5 * base.season()
                    ? List.of(with(season, season.get(Setting.PERIOD), season.whole(Setting.HARMONICS)))
                    : List.of();
        }
        Cycle first = cycles.get(0);
        if (cycles.size() == 1) {
            return List.of(with(season, first.period(), first.harmonics()));
        }
        Cycle second = cycles.get(1);
        int room = Math.max(2, roomForHarmonics());
        int firstHarmonics = Math.min(Math.min(MOST_FIRST_HARMONICS, room / 2), first.harmonics());
        int secondHarmonics = Math.min(Math.min(MOST_SECOND_HARMONICS, room - firstHarmonics), second.harmonics());
        Plan shorter = with(season, first.period(), firstHarmonics);
        Plan both =
                shorter.with(Setting.SECOND_PERIOD, second.period()).with(Setting.SECOND_HARMONICS, secondHarmonics);
        // So many harmonics are found only where both cycles are plain.
        return Structure.isLarge(both)
                ? List.of(both)
                : List.of(shorter, with(season, second.period(), second.harmonics()), both);
    }

    private Plan with(Plan season, double period, int harmonics) {
        return season.with(Setting.PERIOD, period)
                .with(Setting.HARMONICS, Math.max(1, Math.min(roomForHarmonics(), harmonics)));
    }

    /** Each column has a state of its own, of which a level, a slope and the noise's memory may take four components. */
    private int roomForHarmonics() {
        return (StructuralFit.MOST_STATES / data.columns() - 4) / 2;
    }

    /** The other kinds of trend: with the cycles and scale of the best seasonal probe, and on each scale without cycles. */
    private void addTrends(@Nullable Candidate seasonal) {
        if (seasonal != null && isSeasonal) {
            if (probeLags() > 0) {
                add(seasonal.plan(), Slope.NONE, probeLags());
            }
            add(seasonal.plan(), Slope.WANDERING, 0);
            if (!Structure.isLarge(seasonal.plan())) {
                add(seasonal.plan(), Slope.NONE, 0);
                add(seasonal.plan(), Slope.DAMPED, 0);
                if (probeLags() > 0) {
                    add(seasonal.plan(), Slope.CONSTANT, 0);
                }
            }
        }
        for (int scale = 0; scale < scales; scale++) {
            Plan trend = base.with(ModelKind.TREND).with(Setting.SCALE, scale);
            add(trend, Slope.DAMPED, 0);
            add(trend, Slope.WANDERING, 0);
            if (scale > 0) {
                add(trend.with(ModelKind.LEVEL), Slope.NONE, 0);
            }
            if (probeLags() > 0) {
                add(trend, Slope.CONSTANT, probeLags());
                add(trend.with(ModelKind.LEVEL), Slope.NONE, probeLags());
            }
        }
    }

    private void add(Plan plan, Slope slope, int noiseLags) {
        Plan structural = plan.with(Setting.SLOPE, slope.setting()).with(Setting.NOISE_LAGS, noiseLags);
        boolean large = Structure.of(structural).size() > MOST_STATES_TO_RESTART && !base.names(Setting.RESTARTS);
        waiting.add(large ? structural.with(Setting.RESTARTS, 1) : structural);
    }

    private static List<Candidate> seasonal(List<Candidate> fitted) {
        List<Candidate> seasonal = new ArrayList<>(fitted);
        seasonal.removeIf(candidate -> candidate.plan().kind() != ModelKind.SEASON);
        return seasonal;
    }

    /** Values that are barely above 0, as counts with a little added, have no useful logarithms. */
    private boolean suitsLogarithms() {
        boolean wide = false;
        for (int d = 0; d < data.columns(); d++) {
            double[] sorted = SampleMoments.sorted(Matrices.column(data.rows(), d));
            if (sorted.length == 0 || !(sorted[0] > SampleMoments.resolution(sorted) / 2)) {
                return false;
            }
            wide |= sorted[sorted.length - 1] > LEAST_LOG_RANGE * sorted[0];
        }
        return wide;
    }

    /** The lags stop short of a calendar's cycle, which a season describes better than a long autoregression can. */
    private int order(Observed scaled, List<Cycle> cycles) {
        int most = Math.min(Setting.LAGS.max(), data.seen() / 8) / (data.columns() * data.columns());
        if (!cycles.isEmpty() && CycleDetection.isOfCalendar(cycles.get(0).period(), base.season())) {
            most = Math.min(most, (int) cycles.get(0).period() / 2);
        }
        return AutoregressionOrder.byAic(longestRun(scaled, 0), Math.max(1, most));
    }

    /** One column of the longest sequence. */
    private static double[] longestRun(Observed scaled, int column) {
        DMatrixRMaj longest = scaled.sequences().get(0);
        for (DMatrixRMaj sequence : scaled.sequences()) {
            longest = sequence.numRows > longest.numRows ? sequence : longest;
        }
        return Matrices.column(longest, column);
    }
}
