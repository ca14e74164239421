package trellis.fitting;

import java.util.function.Function;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Learner;

/** A fit from one start, a round at a time. */
public interface FitRun {
    int MOST_ROUNDS = 1000;

    /** A fit has converged when a round gains less than this for each step, whatever the data's units. */
    double TOLERANCE_PER_STEP = 1e-11;

    /** Runs a round, and says whether there is another. */
    boolean advance();

    /** The course of the fit so far, in the data's own units. */
    Fit<?> course();

    /** The model so far, with its states in order. */
    Model model();

    /** False while it is still finding a start for the model that was asked for. */
    default boolean isLastStage() {
        return true;
    }

    static <M> FitRun of(Learner<M> learner, M start, Observed data, Function<M, Model> wrap) {
        return of(learner, start, TOLERANCE_PER_STEP * data.steps(), wrap);
    }

    static <M> FitRun of(Learner<M> learner, M start, double tolerance, Function<M, Model> wrap) {
        Em<M> em = new Em<>(learner, start, MOST_ROUNDS, tolerance);
        return new FitRun() {
            @Override
            public boolean advance() {
                return em.advance();
            }

            @Override
            public Fit<?> course() {
                return em.fit();
            }

            @Override
            public Model model() {
                return wrap.apply(em.model());
            }
        };
    }

    /** This climb and then, unless it degenerates, one that starts from its model. */
    default FitRun then(Function<Model, FitRun> next) {
        FitRun first = this;
        return new FitRun() {
            private FitRun stage = first;

            @Override
            public boolean advance() {
                if (stage.advance()) {
                    return true;
                } else if (isLastStage() || course().status() == Fit.Status.DEGENERATE) {
                    return false;
                }
                stage = next.apply(first.model());
                return true;
            }

            @Override
            public boolean isLastStage() {
                return !stage.equals(first);
            }

            @Override
            public Fit<?> course() {
                return stage.course();
            }

            @Override
            public Model model() {
                return stage.model();
            }
        };
    }
}
