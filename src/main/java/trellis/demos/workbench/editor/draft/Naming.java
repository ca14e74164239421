package trellis.demos.workbench.editor.draft;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Strings;
import trellis.demos.workbench.data.DataRenaming;
import trellis.demos.workbench.data.SymbolSequences;
import trellis.expression.Identifiers;
import trellis.format.Constants;
import trellis.format.ModelLabels;
import trellis.math.InvalidInput;

/** Gives names, and carries a new one into the expressions and the data. A bad name is refused in a sentence. */
public final class Naming {
    private Naming() {}

    /** The place after the last is added. */
    public static void rename(ModelDraft draft, Dimension dimension, int index, String name) {
        draft.grow(dimension, index + 1);
        List<String> names = draft.names(dimension);
        String old = names.get(index);
        if (name.equals(old)) {
            return;
        }
        boolean isInExpressions = dimension == Dimension.INPUTS || draft.isDefinedByLines(dimension);
        boolean isInHeader = dimension == Dimension.INPUTS || dimension == Dimension.COLUMNS;
        checkLabel(name, isInHeader ? header(draft) : names);
        String identifier = draft.identifiers(dimension).get(index);
        if (!identifier.equals(old)) {
            draft.labels.put(identifier, name);
        } else if (isInExpressions) {
            renameInExpressions(draft, old, name);
        }
        if (isInHeader) {
            draft.data = DataRenaming.ofColumn(draft.data, header(draft), old, name);
        } else if (dimension == Dimension.SYMBOLS) {
            String column = draft.source.text("names.columns[0]");
            draft.data = DataRenaming.ofSymbol(
                    draft.data, names, column.isEmpty() ? SymbolSequences.COLUMN : column, index, name);
        } else if (draft.kind == ModelDraft.Kind.HMM) {
            draft.data = DataRenaming.ofState(draft.data, old, name);
        }
        names.set(index, name);
    }

    /** Renames several places at once, so that they may trade names. */
    public static void renameFrom(ModelDraft draft, Dimension dimension, int first, List<String> names) {
        draft.grow(dimension, first + names.size());
        for (int i = 0; i < names.size(); i++) {
            int holder = draft.names(dimension).indexOf(names.get(i));
            if (holder > first + i && holder < first + names.size()) {
                rename(draft, dimension, holder, unused(draft, dimension));
            }
            rename(draft, dimension, first + i, names.get(i));
        }
    }

    public static void renameConstant(ModelDraft draft, int index, String name) {
        TypedConstant constant = draft.constants.get(index);
        if (!name.equals(constant.name())) {
            renameInExpressions(draft, constant.name(), name);
            draft.constants.set(index, constant.withName(name));
        }
    }

    public static void addConstant(ModelDraft draft, TypedConstant constant) {
        checkIdentifier(constant.name(), draft.knownNames());
        if (draft.constants.size() >= Constants.MOST) {
            throw new InvalidInput("", "A model may have at most " + Constants.MOST + " constants.");
        }
        draft.constants.add(constant);
    }

    /** What a file that names nothing calls place {@code index} of {@code count}. */
    static String standard(ModelDraft.Kind kind, Dimension dimension, int index, int count) {
        String number = count == 1 ? "" : "" + (index + 1);
        return switch (dimension) {
            case STATES -> kind == ModelDraft.Kind.HMM ? "" + (index + 1) : "z" + (index + 1);
            case SYMBOLS -> "" + index;
            case COLUMNS -> "x" + number;
            case INPUTS -> "u" + number;
            case COMPONENTS -> "" + (index + 1);
        };
    }

    static String unused(ModelDraft draft, Dimension dimension) {
        List<String> taken = draft.knownNames();
        taken.addAll(draft.names(dimension));
        taken.addAll(header(draft));
        int index = draft.size(dimension);
        while (taken.contains(standard(draft.kind, dimension, index, index + 1))) {
            index++;
        }
        return standard(draft.kind, dimension, index, index + 1);
    }

    private static List<String> header(ModelDraft draft) {
        List<String> header = new ArrayList<>(draft.names(Dimension.COLUMNS));
        header.addAll(draft.names(Dimension.INPUTS));
        return header;
    }

    private static void renameInExpressions(ModelDraft draft, String old, String name) {
        List<String> others = draft.knownNames();
        others.removeIf(known -> Identifiers.inGreek(known).equals(Identifiers.inGreek(old)));
        checkIdentifier(name, others);
        for (CellTable table : draft.allTables) {
            table.replaceAll(cell -> Identifiers.renamed(cell, old, name));
        }
        for (EquationBlock block : EquationBlock.values()) {
            draft.lines(block).replaceAll(line -> Identifiers.renamed(line, old, name));
        }
    }

    private static void checkLabel(String name, List<String> taken) {
        if (name.isEmpty()) {
            throw new InvalidInput("", "Type a name, or press Delete to remove this one.");
        } else if (name.length() > ModelLabels.LONGEST_NAME) {
            throw new InvalidInput("", "A name may have at most " + ModelLabels.LONGEST_NAME + " characters.");
        } else if (taken.contains(name)) {
            throw taken(name);
        }
    }

    private static void checkIdentifier(String name, List<String> taken) {
        checkLabel(name, List.of());
        try {
            Identifiers.check("", name);
        } catch (InvalidInput bad) {
            throw new InvalidInput("", "It " + bad.problem() + ".");
        }
        if (Identifiers.indexOf(taken, name) >= 0) {
            throw taken(name);
        }
    }

    private static InvalidInput taken(String name) {
        return new InvalidInput("", "The name " + Strings.quoted(name) + " is taken.");
    }
}
