package trellis.demos.nonlinear;

import trellis.demo.Result;
import trellis.math.InvalidInput;

/** A figure whose filters take one step in each slice of the work, and whose transport counts those steps. */
public abstract class StepwiseFigure implements Result {
    private int done;

    protected abstract void filter(int n);

    @Override
    public final boolean advance() {
        try {
            if (done < steps()) {
                filter(done);
                done++;
            }
        } catch (InvalidInput lost) {
            throw new InvalidInput("", "Reading " + (done + 1) + " " + lost.problem() + ".");
        }
        return done < steps();
    }

    @Override
    public final double progress() {
        return (double) done / steps();
    }
}
