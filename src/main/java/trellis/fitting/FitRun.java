package trellis.fitting;

import java.util.function.Function;
import java.util.function.Supplier;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Learner;

/** A fit from one start, a round at a time. */
public interface FitRun {
    int MOST_ROUNDS = 1000;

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

    /** This run or, if it degenerates, another in its place. */
    default FitRun orElse(Supplier<FitRun> other) {
        return followedBy(true, other);
    }

    /** This run and then, unless it degenerates, one that starts from its model. */
    default FitRun then(Function<Model, FitRun> next) {
        return followedBy(false, () -> next.apply(model()));
    }

    private FitRun followedBy(boolean onFailure, Supplier<FitRun> next) {
        FitRun first = this;
        return new FitRun() {
            private FitRun stage = first;
            private boolean hasMovedOn;

            @Override
            public boolean advance() {
                if (stage.advance()) {
                    return true;
                } else if (hasMovedOn || (course().status() == Fit.Status.DEGENERATE) != onFailure) {
                    return false;
                }
                stage = next.get();
                hasMovedOn = true;
                return true;
            }

            @Override
            public boolean isLastStage() {
                return onFailure || hasMovedOn;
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
