package trellis.hmm.semimarkov;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.BaumWelch;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Timeline;
import trellis.hmm.inference.Transitions;
import trellis.hmm.inference.kernel.PairCounts;
import trellis.hmm.inference.kernel.SmoothingTables;
import trellis.hmm.inference.kernel.TablePool;
import trellis.math.Learner;
import trellis.math.Matrices;

/** Maximum-likelihood EM for a semi-Markov model, to be run by {@link trellis.math.Em}. Zeros stay zero. */
public final class SemiMarkovLearner implements Learner<SemiMarkov> {
    /** When more than this share of a state's finished visits have the greatest length, the limit is shaping the fit. */
    private static final double MOST_AT_LIMIT = 0.05;

    private final Sequences data;
    private final DurationLaw law;
    private final TablePool pool;

    public SemiMarkovLearner(Sequences data, DurationLaw law) {
        this.data = data;
        pool = new TablePool(data.timeline());
        this.law = law;
    }

    @Override
    public Round<SemiMarkov> improve(SemiMarkov model) {
        return pool.lend(model.states() * model.longest(), tables -> improve(model, tables));
    }

    private Round<SemiMarkov> improve(SemiMarkov model, SmoothingTables tables) {
        DurationTransitions transitions = new DurationTransitions(model);
        Visits visits = new Visits(transitions, model.longest());
        Posterior byAge = new ForwardBackward(model.factors(data, transitions), visits, tables).run();
        List<String> warnings = new ArrayList<>();
        DMatrixRMaj counts = Matrices.of(model.states(), model.longest(), visits.lengths);
        DMatrixRMaj finished = StateTables.normalise(counts);
        addUnfinished(model, transitions, byAge.smoothed(), visits.lengths);
        DMatrixRMaj present = model.durations();
        DMatrixRMaj durations = StateTables.reestimate(counts, present, "durations", warnings);
        for (int k = 0; k < model.states(); k++) {
            Matrices.setRow(durations, k, law.improve(Matrices.row(present, k), Matrices.row(durations, k)));
            if (model.longest() > 1 && finished.unsafe_get(k, model.longest() - 1) > MOST_AT_LIMIT) {
                warnings.add("Some visits reach the limit of " + model.longest() + " steps. Try a greater one.");
            }
        }
        Posterior byState = byAge.merged(model.longest());
        ExpectedCounts expected =
                new ExpectedCounts(byState, ExpectedCounts.starts(byState, data.timeline()), visits.moves.total());
        Round<Hmm> rest = new BaumWelch(data).maximise(model.visits(), expected);
        warnings.addAll(rest.warnings());
        return new Round<>(byAge.logLikelihood(), new SemiMarkov(rest.improved(), durations), warnings);
    }

    /** A sequence's last visit counts towards every length that it might go on to have. */
    private void addUnfinished(SemiMarkov model, DurationTransitions transitions, DMatrixRMaj gamma, double[] lengths) {
        Timeline timeline = data.timeline();
        for (int s = 1; s <= timeline.sequences(); s++) {
            double open = 0;
            for (int i = 0; i < lengths.length; i++) {
                open = (i % model.longest() == 0 ? 0 : open) + gamma.unsafe_get(timeline.start(s) - 1, i);
                lengths[i] += open * transitions.ending[i];
                open *= 1 - transitions.ending[i];
            }
        }
    }

    /** The expected number of finished visits of each state and length, and of moves between visits. */
    private static final class Visits implements Transitions.Counts {
        final double[] lengths;
        final PairCounts moves;
        private final DurationTransitions transitions;
        private final int longest;

        Visits(DurationTransitions transitions, int longest) {
            this.transitions = transitions;
            this.longest = longest;
            lengths = new double[transitions.states()];
            moves = transitions.between.newCounts();
        }

        @Override
        public void add(int step, double[] alpha, double[] onward) {
            moves.add(step, transitions.leaving(alpha), transitions.entering(onward));
            double[] afterEnding = transitions.onward(onward);
            for (int j = 0, i = 0; j < afterEnding.length; j++) {
                for (int end = i + longest; i < end; i++) {
                    lengths[i] += alpha[i] * transitions.ending[i] * afterEnding[j];
                }
            }
        }

        @Override
        public void addPair(int step, int from, int to, double probability) {
            if (to % longest == 0) {
                lengths[from] += probability;
                moves.addPair(step, from / longest, to / longest, probability);
            }
        }
    }
}
