package trellis.datapage.prose;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Strings;
import trellis.fitting.DataChecks;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.fitting.discrete.EmissionMixture;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.ParameterTable;
import trellis.plot.text.Numerals;

/** An emission in words and tables. */
record EmissionDescription(Emission emission, EmissionMixture outcomes, Observed data) {
    private static final int MOST_NAMED = 4;

    /** For each state, the rest of a sentence that begins with its name. */
    List<String> natures() {
        List<String> natures = new ArrayList<>();
        for (int k = 0; k < emission.states(); k++) {
            double[] state = only(k);
            if (data.isSymbolic()) {
                natures.add("gives " + commonest(outcomes.symbols(state), data.symbols()));
                continue;
            }
            List<String> columns = new ArrayList<>();
            for (int d = 0; d < Math.min(MOST_NAMED, data.columns()); d++) {
                double mean = outcomes.mean(state, d);
                double deviation = Math.sqrt(outcomes.variance(state, d));
                String name = DataChecks.quoted(data.names().get(d));
                columns.add(name
                        + switch (emission.family().kind().support()) {
                            case BINARY -> " at 1 in " + Numerals.percent(mean) + " of steps";
                            case COUNTS -> " at a rate of " + ModelDescription.number(mean);
                            case REAL, SYMBOLS ->
                                " near " + ModelDescription.number(mean, deviation) + " ± "
                                        + ModelDescription.number(deviation);
                        });
            }
            natures.add("has " + Strings.listed(columns));
        }
        return natures;
    }

    List<ModelDescription.Grid> tables() {
        ModelDescription description = new ModelDescription();
        addTables(description, emission.tables(), data);
        return description.tables();
    }

    /** All of a Gaussian's tables but the first, which has its means. */
    static void covariances(ModelDescription description, Gaussian gaussian, Observed data) {
        List<ParameterTable> tables = gaussian.tables();
        addTables(description, tables.subList(1, tables.size()), data);
    }

    private static void addTables(ModelDescription description, List<ParameterTable> tables, Observed data) {
        for (ParameterTable table : tables) {
            DMatrixRMaj values = table.values();
            description.table(
                    table.title(),
                    names(table.rows(), values.numRows, data),
                    names(table.columns(), values.numCols, data),
                    values);
        }
    }

    private static List<String> names(ParameterTable.Axis axis, int count, Observed data) {
        return switch (axis) {
            case STATES -> ModelDescription.numbered("state", count);
            case COMPONENTS -> ModelDescription.numbered("component", count);
            case COLUMNS -> data.names();
            case SYMBOLS -> data.symbols();
        };
    }

    /** The likeliest few symbols with their chances. */
    static String commonest(double[] chances, List<String> symbols) {
        double[] left = chances.clone();
        List<String> named = new ArrayList<>();
        for (int best = ResidualCheck.greatest(left);
                named.size() < MOST_NAMED && left[best] > 0;
                best = ResidualCheck.greatest(left)) {
            named.add(DataChecks.quoted(symbols.get(best)) + " " + Numerals.percent(left[best]));
            left[best] = 0;
        }
        return Strings.listed(named) + " of the time";
    }

    private double[] only(int state) {
        double[] chances = new double[emission.states()];
        chances[state] = 1;
        return chances;
    }
}
