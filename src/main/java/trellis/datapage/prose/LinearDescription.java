package trellis.datapage.prose;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.DataChecks;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.fitting.linear.StructuralModel;
import trellis.fitting.linear.Structure;
import trellis.lds.Lds;
import trellis.math.Decimals;
import trellis.math.Matrices;

/** A linear dynamical system in words and tables. */
final class LinearDescription {
    /** A deviation under this share of the column's largest is called none. */
    private static final double NEGLIGIBLE = 1e-5;

    private LinearDescription() {}

    static ModelDescription of(Lds system, Observed data) {
        ModelDescription account = new ModelDescription();
        int size = system.stateSize();
        account.say("A hidden state of " + size + (size == 1 ? " component" : " components")
                + " lies behind the data. Its scale and basis are arbitrary: other matrices can give the same fit.");
        for (int d = 0; d < data.columns(); d++) {
            account.say("Readings of " + DataChecks.quoted(data.names().get(d)) + " have noise of deviation "
                    + ModelDescription.number(
                            Math.sqrt(system.observationNoise().get(d, d))) + ".");
        }
        List<String> states = ModelDescription.numbered("state", size);
        account.table("Transition A", states, states, system.transition());
        account.table("Process noise Γ", states, states, system.processNoise());
        account.table("Observation C", data.names(), states, system.observation());
        account.table("Observation noise Σ", data.names(), data.names(), system.observationNoise());
        return account;
    }

    static ModelDescription of(StructuralModel model, Observed data, Analysis analysis) {
        ModelDescription account = new ModelDescription();
        Structure structure = model.structure();
        DMatrixRMaj variances = model.variances();
        List<String> noises = structure.noises();
        for (int d = 0; d < data.columns(); d++) {
            double[] row = Matrices.row(variances, d);
            List<String> changes = new ArrayList<>();
            for (int i = 0; i < row.length; i++) {
                double deviation = Math.sqrt(row[i]);
                boolean none = deviation < NEGLIGIBLE * Math.sqrt(row[ResidualCheck.greatest(row)]);
                String moved = noises.get(i).equals("acceleration") ? "velocity" : noises.get(i);
                changes.add((i == 0 ? "" : "the " + moved + " by ")
                        + (none ? "almost nothing" : "about " + ModelDescription.number(deviation)));
            }
            account.say("Readings of " + DataChecks.quoted(data.names().get(d)) + " stray from the signal by "
                    + changes.get(0) + ". Each step, chance moves "
                    + ModelDescription.list(changes.subList(1, row.length))
                    + ".");
            describeParts(structure, account, analysis, d);
        }
        account.table("Variances", data.names(), noises, variances);
        return account;
    }

    private static void describeParts(Structure structure, ModelDescription account, Analysis analysis, int column) {
        for (Analysis.Part part : analysis.parts()) {
            double[] means = part.means();
            if (part.column() != column || part.name().equals("level")) {
                continue;
            } else if (!part.name().equals("season")) {
                account.say("At the end, the " + part.name() + " is " + ModelDescription.number(means[means.length - 1])
                        + " a step.");
                continue;
            }
            double[] cycle = Arrays.copyOfRange(
                    means, Math.max(0, means.length - (int) Math.ceil(structure.period())), means.length);
            Arrays.sort(cycle);
            account.say("The last cycle of " + Decimals.significant(structure.period(), 4) + " steps runs from "
                    + ModelDescription.number(cycle[0]) + " to " + ModelDescription.number(cycle[cycle.length - 1])
                    + " about the level.");
        }
    }
}
