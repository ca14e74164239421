package trellis.demos.workbench.editor.draft;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trellis.demos.workbench.WorkbenchLimits;
import trellis.demos.workbench.document.ModelDocument;
import trellis.hmm.emission.Family;
import trellis.math.InvalidInput;

/** A model and its data as the editor shows them. Its tables always agree in size, though their cells may be wrong. */
public final class ModelDraft {
    /** The kinds of model file that can be edited. */
    public enum Kind {
        HMM("hmm"),
        LINEAR("lds"),
        EQUATIONS("equations");

        final String id;

        Kind(String id) {
            this.id = id;
        }
    }

    private static final int MOST_COMPONENTS = 8;

    public final Kind kind;
    public final List<TypedConstant> constants = new ArrayList<>();
    public String title = "";
    public String data = "";

    /** The file that it was read from, for the fields that the editor does not show. */
    final ModelDocument source;

    /** The emission of an HMM. */
    Family.Kind family;

    /** Those on show, and those of emissions that were chosen earlier, so that choosing one again brings it back. */
    final List<CellTable> allTables = new ArrayList<>();

    /** What a file of equations calls a state or a column whose lines have a shorter name for it. */
    final Map<String, String> labels = new HashMap<>();

    private final Map<Dimension, List<String>> names = new HashMap<>();
    private final Map<EquationBlock, List<String>> lines = new HashMap<>();

    ModelDraft(Kind kind, Family.Kind family, ModelDocument source) {
        this.kind = kind;
        this.family = family;
        this.source = source;
    }

    public ModelDraft copy() {
        return copyOf(source);
    }

    /** A copy that stands for another file. */
    ModelDraft copyOf(ModelDocument newSource) {
        ModelDraft copy = new ModelDraft(kind, family, newSource);
        copy.title = title;
        copy.data = data;
        copy.constants.addAll(constants);
        copy.labels.putAll(labels);
        for (CellTable table : allTables) {
            copy.allTables.add(table.copy());
        }
        names.forEach((dimension, list) -> copy.names.put(dimension, new ArrayList<>(list)));
        lines.forEach((block, list) -> copy.lines(block).addAll(list));
        return copy;
    }

    public Family.Kind family() {
        return family;
    }

    public void choose(Family.Kind chosen) {
        family = chosen;
        for (TableSpec spec : specs()) {
            add(spec);
        }
    }

    /** Those that have something in them, in the order in which they are shown. */
    public List<Dimension> dimensions() {
        List<Dimension> used = new ArrayList<>();
        for (Dimension dimension : Dimension.values()) {
            boolean isUsed = dimension == Dimension.INPUTS
                    ? size(dimension) > 0
                    : kind == Kind.EQUATIONS && isDefinedByLines(dimension);
            for (CellTable table : tables()) {
                isUsed |= table.spec().axes().contains(dimension);
            }
            if (isUsed) {
                used.add(dimension);
            }
        }
        return used;
    }

    /** As the pictures and the data call them. */
    public List<String> names(Dimension dimension) {
        if (!isDefinedByLines(dimension)) {
            return names.computeIfAbsent(dimension, none -> new ArrayList<>());
        }
        List<String> shown = identifiers(dimension);
        shown.replaceAll(identifier -> labels.getOrDefault(identifier, identifier));
        return shown;
    }

    /** As expressions call them. */
    public List<String> identifiers(Dimension dimension) {
        return isDefinedByLines(dimension) ? EquationLines.names(this, dimension) : names(dimension);
    }

    public int size(Dimension dimension) {
        return names(dimension).size();
    }

    public int most(Dimension dimension) {
        return switch (dimension) {
            case STATES -> kind == Kind.LINEAR ? WorkbenchLimits.LINEAR_STATES : WorkbenchLimits.STATES;
            case SYMBOLS -> WorkbenchLimits.SYMBOLS;
            case COLUMNS, INPUTS -> WorkbenchLimits.COLUMNS;
            case COMPONENTS -> MOST_COMPONENTS;
        };
    }

    public boolean canRemove(Dimension dimension) {
        return dimension == Dimension.INPUTS || size(dimension) > 1;
    }

    /** Adds places at the end, under names that nothing has yet. */
    public void grow(Dimension dimension, int size) {
        if (isDefinedByLines(dimension)) {
            checkSize(dimension, size);
            for (int count = size(dimension); count < size; count++) {
                EquationLines.add(this, dimension, Naming.unused(this, dimension));
            }
        } else if (size > size(dimension)) {
            int[] sources = new int[size];
            Arrays.setAll(sources, i -> i < size(dimension) ? i : -1);
            rearrange(dimension, sources);
        }
    }

    public void remove(Dimension dimension, int index) {
        if (isDefinedByLines(dimension)) {
            EquationLines.remove(this, identifiers(dimension).get(index));
            return;
        }
        int[] sources = new int[size(dimension) - 1];
        Arrays.setAll(sources, i -> i < index ? i : i + 1);
        rearrange(dimension, sources);
        allTables.removeIf(table -> table.width() == 0);
    }

    public List<CellTable> tables() {
        List<CellTable> shown = new ArrayList<>();
        for (TableSpec spec : specs()) {
            if (has(spec)) {
                shown.add(table(spec));
            }
        }
        return shown;
    }

    public CellTable table(TableSpec spec) {
        return allTables.get(indexOf(spec));
    }

    public boolean has(TableSpec spec) {
        return indexOf(spec) >= 0;
    }

    /** Adds the table if it is absent, with a first place in any dimension that has none. */
    public void add(TableSpec spec) {
        for (Dimension axis : spec.axes()) {
            grow(axis, size(axis) > 0 ? 0 : axis == Dimension.SYMBOLS || axis == Dimension.COMPONENTS ? 2 : 1);
        }
        if (!has(spec)) {
            allTables.add(new CellTable(spec, sizes(spec), spec::fresh));
        }
    }

    public void remove(TableSpec spec) {
        allTables.remove(indexOf(spec));
    }

    /** Blank ones among them are not part of the model. */
    public List<String> lines(EquationBlock block) {
        return lines.computeIfAbsent(block, none -> new ArrayList<>());
    }

    public List<String> constantNames() {
        List<String> all = new ArrayList<>();
        for (TypedConstant constant : constants) {
            all.add(constant.name());
        }
        return all;
    }

    /** Every name that some cell or line may use. */
    public List<String> knownNames() {
        List<String> known = constantNames();
        if (kind != Kind.HMM) {
            known.add("n");
            known.addAll(names(Dimension.INPUTS));
        }
        for (EquationBlock block : EquationBlock.values()) {
            for (String line : lines(block)) {
                known.add(EquationBlock.definedBy(line));
            }
        }
        return known;
    }

    List<TableSpec> specs() {
        return kind == Kind.HMM ? TableSpec.ofHmm(family) : kind == Kind.LINEAR ? TableSpec.LINEAR : List.of();
    }

    int[] sizes(TableSpec spec) {
        int[] sizes = new int[spec.rank()];
        Arrays.setAll(sizes, axis -> size(spec.axes().get(axis)));
        return sizes;
    }

    boolean isDefinedByLines(Dimension dimension) {
        return kind == Kind.EQUATIONS && (dimension == Dimension.STATES || dimension == Dimension.COLUMNS);
    }

    /** Place i gets what was at {@code sources[i]}, or is new if that is −1. */
    void rearrange(Dimension dimension, int[] sources) {
        checkSize(dimension, sources.length);
        List<String> current = names(dimension);
        List<String> moved = new ArrayList<>();
        for (int source : sources) {
            if (source < 0) {
                current.add(Naming.unused(this, dimension));
            }
            moved.add(
                    dimension == Dimension.COMPONENTS
                            ? "" + (moved.size() + 1)
                            : current.get(source < 0 ? current.size() - 1 : source));
        }
        names.put(dimension, moved);
        allTables.replaceAll(table -> table.rearranged(dimension, sources));
    }

    void checkSize(Dimension dimension, int size) {
        if (size > most(dimension)) {
            throw new InvalidInput(
                    "",
                    "That makes " + size + " " + dimension.plural + ", and the workbench takes at most "
                            + most(dimension) + ".");
        }
    }

    private int indexOf(TableSpec spec) {
        int index = allTables.size() - 1;
        while (index >= 0 && !allTables.get(index).spec().equals(spec)) {
            index--;
        }
        return index;
    }
}
