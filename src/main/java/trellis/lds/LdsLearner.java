package trellis.lds;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Learner;
import trellis.math.Matrices;

/**
 * EM for a linear dynamical system (§13.3.2), on independent sequences and any subset of the parameters. Offsets stay
 * fixed. A wholly missing row is left out of the observation update; the missing part of any other row is latent.
 */
public final class LdsLearner implements Learner<Lds> {
    /** The share of a column's magnitude under which its noise is lost in the rounding of its values. */
    private static final double RESOLUTION = 0x1p-44;

    /** The resolution of a column of zeros, which has no scale of its own. */
    private static final double FINEST = 1e-100;

    private final List<DMatrixRMaj> sequences;
    private final List<Parameter> learn;
    private final int longest;
    private final double[] resolutions;
    private final List<String> dataWarnings = new ArrayList<>();

    /** The last model made here: if the data cannot be filtered under it, the fault is the fit's, not the input's. */
    private @Nullable Lds latest;

    public LdsLearner(List<DMatrixRMaj> sequences, Collection<Parameter> learn) {
        if (sequences.isEmpty()) {
            throw new InvalidInput("sequences", "must have at least one sequence");
        }
        this.sequences = new ArrayList<>(sequences);
        this.learn = new ArrayList<>(learn);
        resolutions = new double[sequences.get(0).numCols];
        int rows = 0;
        for (int s = 0; s < sequences.size(); s++) {
            Checks.observations(Checks.at("sequences", s), sequences.get(s), resolutions.length);
            rows = Math.max(rows, sequences.get(s).numRows);
        }
        longest = rows;
        for (int column = 0; column < resolutions.length; column++) {
            survey(column);
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public Round<Lds> improve(Lds model) {
        Checks.length("sequences[0][0]", resolutions.length, model.observationSize());
        ExpectedMoments expected = new ExpectedMoments(model, learn, longest);
        double logLikelihood = 0;
        for (int s = 0; s < sequences.size(); s++) {
            try {
                logLikelihood += expected.add(sequences.get(s));
            } catch (InvalidInput fault) {
                InvalidInput placed = fault.within(Checks.at("sequences", s));
                throw model == latest ? lostPrecision(placed) : placed;
            }
        }
        List<String> warnings = new ArrayList<>(dataWarnings);
        Lds improved = maximise(model, expected, warnings);
        latest = improved;
        return new Round<>(logLikelihood, improved, warnings);
    }

    private Lds maximise(Lds model, ExpectedMoments expected, List<String> warnings) {
        expected.start.finish();
        expected.dynamics.finish();
        expected.sensor.finish();
        if (learn.contains(Parameter.OBSERVATION_NOISE) && expected.sensor.count() > 0) {
            int column = expected.sensor.collapsed(resolutions);
            if (column >= 0) {
                throw new Degenerate("The observation noise of column " + column
                        + " has shrunk to nothing, so the likelihood has no maximum. The column is constant, follows"
                        + " exactly from the others or from the model, or has too few values.");
            }
        }
        boolean exact = expected.sensor.link.exact;
        try {
            return new Lds(
                    matrix(Parameter.TRANSITION, model.transition(), expected.dynamics, warnings),
                    stateNoise(Parameter.PROCESS_NOISE, model.processNoise(), expected.dynamics, exact, warnings),
                    matrix(Parameter.OBSERVATION, model.observation(), expected.sensor, warnings),
                    noise(Parameter.OBSERVATION_NOISE, model.observationNoise(), expected.sensor, warnings),
                    expected.start.improved(model.initialMean()),
                    stateNoise(
                            Parameter.INITIAL_COVARIANCE, model.initialCovariance(), expected.start, exact, warnings),
                    model.transitionOffset(),
                    model.observationOffset());
        } catch (InvalidInput fault) {
            throw lostPrecision(fault);
        }
    }

    private DMatrixRMaj matrix(
            Parameter parameter, DMatrixRMaj present, LinkRegression regression, List<String> warnings) {
        if (!learnable(parameter, regression, warnings)) {
            return present;
        }
        if (regression.undetermined()) {
            warnings.add("The state never varies in some direction, so part of " + parameter.field()
                    + " keeps its starting value.");
        }
        return Matrices.of(present.numRows, present.numCols, regression.improved(present.data));
    }

    private DMatrixRMaj noise(
            Parameter parameter, DMatrixRMaj present, LinkRegression regression, List<String> warnings) {
        return learnable(parameter, regression, warnings) ? regression.noise() : present;
    }

    /**
     * Behind a sensor without noise, a state covariance that lost a direction would make the likelihood infinite.
     * Holding it still lets the other parameters improve.
     */
    private DMatrixRMaj stateNoise(
            Parameter parameter, DMatrixRMaj present, LinkRegression regression, boolean exact, List<String> warnings) {
        if (exact && learn.contains(parameter) && regression.count() > 0 && regression.losesRank()) {
            warnings.add("Readings without noise would shrink " + parameter.field()
                    + " to nothing in some direction, where the likelihood has no maximum, so it was held fixed.");
            return present;
        }
        return noise(parameter, present, regression, warnings);
    }

    private boolean learnable(Parameter parameter, LinkRegression regression, List<String> warnings) {
        if (learn.contains(parameter) && regression.count() == 0) {
            warnings.add("No step of the data bears on " + parameter.field() + ", so it keeps its starting value.");
            return false;
        }
        return learn.contains(parameter);
    }

    private void survey(int column) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        double smallest = Double.POSITIVE_INFINITY;
        for (DMatrixRMaj sequence : sequences) {
            for (int n = 0; n < sequence.numRows; n++) {
                double value = sequence.unsafe_get(n, column);
                if (!Double.isNaN(value)) {
                    least = Math.min(least, value);
                    most = Math.max(most, value);
                    smallest = value == 0 ? smallest : Math.min(smallest, Math.abs(value));
                }
            }
        }
        // Against the smallest magnitude, so that one far outlier cannot make a sound noise look like rounding.
        resolutions[column] = smallest == Double.POSITIVE_INFINITY ? FINEST : RESOLUTION * smallest;
        if (least > most) {
            dataWarnings.add("Column " + column + " has no values, so the data say nothing about it.");
        } else if (least == most && learn.contains(Parameter.OBSERVATION_NOISE)) {
            dataWarnings.add("Column " + column + " has only one distinct value, so its noise cannot be estimated.");
        }
    }

    private static Degenerate lostPrecision(InvalidInput fault) {
        return new Degenerate("The fit ran out of precision: " + fault.getMessage() + ".");
    }
}
