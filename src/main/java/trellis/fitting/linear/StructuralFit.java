package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.DataChecks;
import trellis.fitting.FitRun;
import trellis.fitting.Model;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.fitting.optimise.Bfgs;
import trellis.fitting.statistics.SampleMoments;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/** Climbs a structure's log deviations, for each column apart, in units of that column's typical change. */
public final class StructuralFit implements Learner<DMatrixRMaj> {
    /** If every deviation is under this share of the typical change, the model explains the column exactly. */
    private static final double EXACT = 1e-7;

    private static final int MOST_STATES = 64;

    private final Observed data;
    private final Structure structure;
    private final SampleMoments[] spreads;
    private final double[] units;
    private final Bfgs[] ascents;

    private StructuralFit(Observed data, Structure structure) {
        this.data = data;
        this.structure = structure;
        spreads = SampleMoments.of(data);
        units = new double[spreads.length];
        ascents = new Bfgs[spreads.length];
        for (int d = 0; d < units.length; d++) {
            SampleMoments spread = spreads[d];
            DataChecks.requireSteps(
                    spread.count(), structure.size() * data.sequences().size() + 2);
            double change = Math.sqrt(SampleMoments.ofChanges(data, d, 1).meanSquare());
            double unit = change > 0 ? change : spread.deviation();
            List<DMatrixRMaj> column = data.column(d, x -> (x - spread.mean()) / unit);
            SampleMoments scaled = new SampleMoments(spread.count(), 0, spread.deviation() / unit);
            units[d] = unit;
            ascents[d] = new Bfgs(logs -> LinearModel.logLikelihood(
                    structure.system(Matrices.of(1, logs.length, variances(logs, 1)), scaled), column));
        }
    }

    public static FitRun start(Observed data, Structure structure, int restart, Rng rng) {
        int states = structure.size() * data.columns();
        DataChecks.limit(states, MOST_STATES, "state components over all the columns");
        DataChecks.requireRoom(data, states + data.columns() * data.columns());
        // A slope's and a season's noise add up over many steps, so they start smaller.
        double[] typical = {-0.7, -1, -4, -4};
        DMatrixRMaj logs = new DMatrixRMaj(data.columns(), structure.noises().size());
        for (int i = 0; i < logs.data.length; i++) {
            logs.data[i] = typical[i % logs.numCols] + (restart == 0 ? 0 : 4 * rng.uniform() - 2.5);
        }
        StructuralFit fit = new StructuralFit(data, structure);
        return FitRun.of(fit, logs, data, fit::model);
    }

    @Override
    public Round<DMatrixRMaj> improve(DMatrixRMaj logs) {
        DMatrixRMaj improved = logs.copy();
        double logLikelihood = 0;
        for (int d = 0; d < units.length; d++) {
            Round<double[]> round = ascents[d].improve(Matrices.row(logs, d));
            double[] next = round.improved();
            if (next[ResidualCheck.greatest(next)] < Portable.log(EXACT)) {
                throw new Degenerate(DataChecks.quoted(data.names().get(d))
                        + " follows this model exactly, so there is no noise to learn.");
            }
            Matrices.setRow(improved, d, next);
            logLikelihood += round.logLikelihood() - spreads[d].count() * Portable.log(units[d]);
        }
        return new Round<>(logLikelihood, improved, new ArrayList<>());
    }

    private Model model(DMatrixRMaj logs) {
        DMatrixRMaj variances = logs.copy();
        for (int d = 0; d < units.length; d++) {
            Matrices.setRow(variances, d, variances(Matrices.row(logs, d), units[d]));
        }
        return new StructuralModel(structure.system(variances, spreads), structure, variances);
    }

    private static double[] variances(double[] logs, double unit) {
        double[] variances = new double[logs.length];
        for (int i = 0; i < logs.length; i++) {
            variances[i] = unit * unit * Portable.exp(2 * logs[i]);
        }
        return variances;
    }
}
