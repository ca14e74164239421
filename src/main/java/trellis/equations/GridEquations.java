package trellis.equations;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Portable;
import trellis.nonlinear.GridModel;

/** Equations with one state, as the grid filter takes them. */
final class GridEquations implements GridModel {
    private final EquationModel model;

    GridEquations(EquationModel model) {
        this.model = model;
        GridModel.checkOneState(model.stateDimension());
        EquationModel.drawnHelper(model.equations().transition()).ifPresent(line -> {
            throw line.refusal("draws " + line.name() + " besides the state, and the grid covers only one variable");
        });
    }

    @Override
    public int observationDimension() {
        return model.observationDimension();
    }

    @Override
    public void score(int step, double[] observation, DMatrixRMaj points, double[] logLikelihoods) {
        model.score(step, observation, points, logLikelihoods);
    }

    @Override
    public Move move(int step, DMatrixRMaj points, double spacing) {
        Law law = model.equations().into(step).defining(0).law();
        double[][] given = new NextStateLaws(model, step, points).arguments(0);
        if (law == null) {
            return new Shift(given[0]);
        }
        int count = points.numRows;
        int certain = 0;
        for (int i = 0; i < count; i++) {
            certain += law.isCertain(given, i) ? 1 : 0;
        }
        if (certain == count) {
            return new Shift(given[law == Law.STUDENT ? 1 : 0]);
        }
        boolean needsCare = certain > 0 || law == Law.UNIFORM || law == Law.LAPLACE;
        return new Spread(law.isDiscrete(), law == Law.STUDENT, (next, into) -> {
            Arrays.fill(into, 0, count, law.canGive(next) ? 0 : Double.NEGATIVE_INFINITY);
            if (law.canGive(next)) {
                law.addLogDensities(next, given, count, into, 0);
            }
            for (int i = 0; needsCare && i < count; i++) {
                into[i] = evened(law, given, i, next, spacing, into[i]);
            }
        });
    }

    /** A log density with a spike, a jump or a kink, changed near there so that its sum over the grid is still 1. */
    private static double evened(Law law, double[][] given, int i, double x, double spacing, double logDensity) {
        double t = Math.abs(x - law.centre(given, i)) / spacing;
        if (law.isCertain(given, i)) {
            return Portable.log(Math.max(0, 1 - t) / spacing);
        } else if (law == Law.UNIFORM) {
            double overlap = Math.min(given[1][i], x + spacing / 2) - Math.max(given[0][i], x - spacing / 2);
            return Portable.log(Math.max(0, overlap) / spacing / (given[1][i] - given[0][i]));
        } else if (law == Law.LAPLACE && t < 1 && spacing < 2 * given[1][i]) {
            // The Euler–Maclaurin term for the kink, shared by the points either side of it.
            double excess = (t * t - t + 1.0 / 6) * spacing / (2 * given[1][i] * given[1][i]);
            return Portable.log(Math.max(0, Portable.exp(logDensity) - (1 - t) * excess));
        }
        return logDensity;
    }
}
