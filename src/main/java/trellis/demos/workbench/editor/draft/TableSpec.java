package trellis.demos.workbench.editor.draft;

import static trellis.demos.workbench.editor.draft.Dimension.COLUMNS;
import static trellis.demos.workbench.editor.draft.Dimension.INPUTS;
import static trellis.demos.workbench.editor.draft.Dimension.STATES;

import java.util.ArrayList;
import java.util.List;
import trellis.hmm.emission.EmissionField;
import trellis.hmm.emission.EmissionField.Values;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.ParameterTable.Axis;

/**
 * A field of a model file that is edited as a table.
 *
 * @param symbol the book's, in the markup of {@code RichText}; or ""
 */
public record TableSpec(String path, String title, String symbol, Values values, Start start, List<Dimension> axes) {
    /** What a new cell holds. */
    public enum Start {
        /** Nothing, so it shares what its row leaves. */
        BLANK,
        ZERO,
        IDENTITY,
        /** A value for each state, so that new states can be told apart. */
        DISTINCT
    }

    public static final TableSpec CONTROL = linear("control", "Control", "B", Start.ZERO, STATES, INPUTS);

    /** Those of a linear model's tables that its file may leave out. */
    public static final List<TableSpec> OPTIONAL = List.of(
            CONTROL,
            linear("transitionOffset", "Transition offset", "", Start.ZERO, STATES),
            linear("observationOffset", "Observation offset", "", Start.ZERO, COLUMNS));

    static final List<TableSpec> LINEAR = List.of(
            linear("transition", "Transition", "A", Start.IDENTITY, STATES, STATES),
            CONTROL,
            OPTIONAL.get(1),
            covariance("processNoise", "Process noise", "Γ", STATES),
            linear("observation", "Observation", "C", Start.IDENTITY, COLUMNS, STATES),
            OPTIONAL.get(2),
            covariance("observationNoise", "Observation noise", "Σ", COLUMNS),
            linear("initialMean", "Initial mean", "μ_0", Start.ZERO, STATES),
            covariance("initialCovariance", "Initial covariance", "P_0", STATES));

    static List<TableSpec> ofHmm(Family.Kind family) {
        List<TableSpec> specs = new ArrayList<>();
        specs.add(new TableSpec(
                "initial", "Initial probabilities", "π", Values.DISTRIBUTIONS, Start.BLANK, List.of(STATES)));
        specs.add(new TableSpec(
                "transition", "Transitions", "A", Values.DISTRIBUTIONS, Start.BLANK, List.of(STATES, STATES)));
        for (EmissionField field : family.fields()) {
            List<Dimension> axes = new ArrayList<>();
            for (Axis axis : field.axes()) {
                axes.add(Dimension.of(axis));
            }
            Values values = field.values();
            Start start = values == Values.DISTRIBUTIONS
                    ? Start.BLANK
                    : values == Values.COVARIANCES ? Start.IDENTITY : Start.DISTINCT;
            specs.add(new TableSpec("emission." + field.name(), field.title(), "", values, start, axes));
        }
        return specs;
    }

    public int rank() {
        return axes.size();
    }

    public Dimension across() {
        return axes.get(rank() - 1);
    }

    public boolean hasDistributions() {
        return values == Values.DISTRIBUTIONS;
    }

    public boolean isSymmetric() {
        return values == Values.COVARIANCES;
    }

    String fresh(int[] index) {
        int last = index.length - 1;
        int order = index[0] + (last > 1 ? index[1] : 0);
        return switch (start) {
            case BLANK -> "";
            case ZERO -> "0";
            case IDENTITY -> index[last] == index[last - 1] ? "1" : "0";
            case DISTINCT ->
                values == Values.PROBABILITIES
                        ? "0." + (2 + 6 * order) % 10
                        : "" + (3 * order + (values == Values.POSITIVE ? 1 : 0));
        };
    }

    private static TableSpec linear(String path, String title, String symbol, Start start, Dimension... axes) {
        return new TableSpec(path, title, symbol, Values.REAL, start, List.of(axes));
    }

    private static TableSpec covariance(String path, String title, String symbol, Dimension axis) {
        return new TableSpec(path, title, symbol, Values.COVARIANCES, Start.IDENTITY, List.of(axis, axis));
    }
}
