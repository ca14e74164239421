package trellis.fitting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.lds.Lds;
import trellis.math.Decimals;
import trellis.math.Matrices;

/** A fitted {@link Structure}, whose state has parts with names. */
final class StructuralModel extends LinearModel {
    /** A deviation under this share of the column's largest is called none. */
    private static final double NEGLIGIBLE = 1e-5;

    private static final double ROUNDING = 1e-12;

    private final Structure structure;
    private final DMatrixRMaj variances;

    StructuralModel(Lds system, Structure structure, DMatrixRMaj variances) {
        super(system);
        this.structure = structure;
        this.variances = variances;
    }

    /** A model file holds only matrices, so a structure is known by them. Null if they have none. */
    static @Nullable StructuralModel recognise(Lds system) {
        Structure structure = Structure.likeliest(system);
        boolean periodic = structure.harmonics() == 0 || (structure.period() >= 2 && structure.period() < 1e15);
        if (!periodic || structure.size() * system.observationSize() != system.stateSize()) {
            return null;
        }
        DMatrixRMaj variances = structure.variances(system);
        Spread[] anyColumns = new Spread[variances.numRows];
        Arrays.fill(anyColumns, new Spread(1, 0, 1));
        Lds rebuilt = structure.system(variances, anyColumns);
        boolean same = agree(rebuilt.transition().data, system.transition().data, ROUNDING)
                && agree(rebuilt.processNoise().data, system.processNoise().data, 0)
                && agree(rebuilt.observation().data, system.observation().data, 0)
                && agree(rebuilt.observationNoise().data, system.observationNoise().data, 0)
                && agree(rebuilt.transitionOffset(), system.transitionOffset(), 0);
        return same ? new StructuralModel(system, structure, variances) : null;
    }

    private static boolean agree(double[] expected, double[] found, double slack) {
        for (int i = 0; i < expected.length; i++) {
            if (Math.abs(expected[i] - found[i]) > slack + ROUNDING * Math.abs(expected[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public double parameters() {
        return variances.getNumElements();
    }

    @Override
    List<Analysis.Part> parts(DMatrixRMaj states) {
        List<Analysis.Part> parts = new ArrayList<>();
        int size = structure.size();
        for (int d = 0; d < variances.numRows && size > 1; d++) {
            if (size > 2) {
                double[] level = Matrices.column(states, d * size);
                double[] season = new double[level.length];
                for (int n = 0; n < level.length; n++) {
                    level[n] += system.observationOffset()[d];
                    for (int i = 2; i < size; i += 2) {
                        season[n] += states.unsafe_get(n, d * size + i);
                    }
                }
                parts.add(new Analysis.Part("level", d, level));
                parts.add(new Analysis.Part("season", d, season));
            }
            String rate = structure.kind() == ModelKind.VELOCITY ? "velocity" : "slope";
            parts.add(new Analysis.Part(rate, d, Matrices.column(states, d * size + 1)));
        }
        return parts;
    }

    @Override
    public Account account(Observed data, Analysis analysis) {
        Account account = new Account();
        List<String> noises = structure.noises();
        for (int d = 0; d < data.columns(); d++) {
            double[] row = Matrices.row(variances, d);
            List<String> changes = new ArrayList<>();
            for (int i = 0; i < row.length; i++) {
                double deviation = Math.sqrt(row[i]);
                boolean none = deviation < NEGLIGIBLE * Math.sqrt(row[Residuals.greatest(row)]);
                String moved = noises.get(i).equals("acceleration") ? "velocity" : noises.get(i);
                changes.add((i == 0 ? "" : "the " + moved + " by ")
                        + (none ? "almost nothing" : "about " + Account.number(deviation)));
            }
            account.say("Readings of " + Refusals.quoted(data.names().get(d)) + " stray from the signal by "
                    + changes.get(0) + ". Each step, chance moves " + Account.list(changes.subList(1, row.length))
                    + ".");
            describeParts(account, analysis, d);
        }
        account.table("Variances", data.names(), noises, variances);
        return account;
    }

    private void describeParts(Account account, Analysis analysis, int column) {
        for (Analysis.Part part : analysis.parts()) {
            double[] means = part.means();
            if (part.column() != column || part.name().equals("level")) {
                continue;
            } else if (!part.name().equals("season")) {
                account.say("At the end, the " + part.name() + " is " + Account.number(means[means.length - 1])
                        + " a step.");
                continue;
            }
            double[] cycle = Arrays.copyOfRange(
                    means, Math.max(0, means.length - (int) Math.ceil(structure.period())), means.length);
            Arrays.sort(cycle);
            account.say("The last cycle of " + Decimals.significant(structure.period(), 4) + " steps runs from "
                    + Account.number(cycle[0]) + " to " + Account.number(cycle[cycle.length - 1])
                    + " about the level.");
        }
    }
}
