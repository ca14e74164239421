package trellis.demos.workbench.editor.draft;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.demo.Strings;
import trellis.demos.workbench.document.ModelDocument;
import trellis.format.HmmFormat;
import trellis.hmm.emission.Families;
import trellis.math.Checks;
import trellis.math.Decimals;
import trellis.math.InvalidInput;

/** A draft from a model file, and back. */
public final class DraftFile {
    private DraftFile() {}

    /** Pads tables that disagree in size. Refuses only a model of another kind, or one that is too large to show. */
    public static ModelDraft read(ModelDocument document) {
        ModelDraft.Kind kind = kind(document);
        boolean hasEmission = kind == ModelDraft.Kind.HMM && document.get("emission") != null;
        ModelDraft draft = new ModelDraft(
                kind,
                hasEmission ? HmmFormat.readKind(document.file().get("emission")) : Families.KINDS.get(0),
                document);
        ModelDocument file = document;
        for (TableSpec spec : draft.specs()) {
            file = unflattened(file, spec.path());
        }
        draft.title = file.text("title");
        readConstants(draft, file);
        for (EquationBlock block : EquationBlock.values()) {
            draft.lines(block).addAll(kind == ModelDraft.Kind.EQUATIONS ? file.texts(block.path) : List.of());
        }
        for (Dimension dimension : Dimension.values()) {
            readNames(draft, file, dimension);
        }
        for (TableSpec spec : draft.specs()) {
            readTable(draft, file, spec);
        }
        return draft;
    }

    /** The same as {@link #read}, sooner, for a document that differs from this draft only in its constants' values. */
    public static ModelDraft readMoved(ModelDraft draft, ModelDocument document) {
        ModelDraft moved = draft.copyOf(document);
        moved.constants.clear();
        readConstants(moved, document);
        return moved;
    }

    /** For a link, which also says which cells are blank. */
    public static ModelDocument document(ModelDraft draft) {
        return write(draft, true);
    }

    /** For a file that is saved. */
    public static ModelDocument finished(ModelDraft draft) {
        return write(draft, false);
    }

    private static ModelDraft.Kind kind(ModelDocument document) {
        for (ModelDraft.Kind kind : ModelDraft.Kind.values()) {
            if (kind.id.equals(document.kind())) {
                return kind;
            }
        }
        String found = document.kind().isEmpty() ? "has no kind" : "is of the kind " + Strings.quoted(document.kind());
        throw new InvalidInput("", "This model " + found + ". The workbench takes hmm, lds and equations.");
    }

    private static void readConstants(ModelDraft draft, ModelDocument file) {
        for (String name : file.keys("constants")) {
            String path = "constants." + name;
            draft.constants.add(new TypedConstant(
                    name,
                    file.text(path) + file.text(path + ".value"),
                    file.text(path + ".min"),
                    file.text(path + ".max")));
        }
    }

    private static void readNames(ModelDraft draft, ModelDocument file, Dimension dimension) {
        List<String> given = file.texts(dimension.path());
        if (draft.isDefinedByLines(dimension)) {
            List<String> identifiers = draft.identifiers(dimension);
            for (int i = 0; i < Math.min(given.size(), identifiers.size()); i++) {
                draft.labels.put(identifiers.get(i), given.get(i));
            }
            return;
        }
        // Even symbols stand in a column.
        int size = Math.max(given.size(), dimension == Dimension.COLUMNS ? 1 : 0);
        for (TableSpec spec : draft.specs()) {
            for (int axis = 0; axis < spec.rank(); axis++) {
                size = Math.max(size, spec.axes().get(axis) == dimension ? longest(file, spec.path(), axis) : 0);
            }
        }
        draft.checkSize(dimension, size);
        for (int i = 0; i < size; i++) {
            draft.names(dimension)
                    .add(i < given.size() ? given.get(i) : Naming.standard(draft.kind, dimension, i, size));
        }
    }

    private static int longest(ModelDocument file, String path, int depth) {
        int longest = depth == 0 ? file.size(path) : 0;
        for (int i = 0; depth > 0 && i < file.size(path); i++) {
            longest = Math.max(longest, longest(file, Checks.at(path, i), depth - 1));
        }
        return longest;
    }

    private static void readTable(ModelDraft draft, ModelDocument file, TableSpec spec) {
        boolean isOptional = TableSpec.OPTIONAL.contains(spec);
        if (file.size(spec.path()) == 0 && isOptional) {
            return;
        }
        draft.add(spec);
        CellTable table = draft.table(spec);
        boolean isZero = true;
        for (int row = 0; row < table.height(); row++) {
            List<String> cells = file.texts(table.path(row));
            for (int column = 0; column < Math.min(cells.size(), table.width()); column++) {
                table.set(row, column, cells.get(column));
                isZero &= Decimals.parse(cells.get(column)) == 0;
            }
        }
        table.findBlanks();
        // Every fitted model has offsets, and most are zero.
        if (isOptional && isZero && spec.rank() == 1) {
            draft.remove(spec);
        }
    }

    /** A matrix may also be written as its size and a flat list. */
    private static ModelDocument unflattened(ModelDocument file, String path) {
        List<String> flat = file.texts(path + ".data");
        int width = (int) Decimals.parse(file.text(path + ".columns"));
        if (!flat.isEmpty() && width > 0) {
            List<Object> rows = new ArrayList<>();
            for (int start = 0; start < flat.size(); start += width) {
                rows.add(cells(flat.subList(start, Math.min(flat.size(), start + width))));
            }
            return file.with(path, rows);
        }
        ModelDocument nested = file;
        for (int i = 0; i < file.size(path) && file.text(path + "[0]").isEmpty(); i++) {
            nested = unflattened(nested, Checks.at(path, i));
        }
        return nested;
    }

    private static ModelDocument write(ModelDraft draft, boolean marksBlanks) {
        Map<String, Object> file = new LinkedHashMap<>();
        file.put("kind", draft.kind.id);
        file.put("version", 1);
        file.put("title", draft.title);
        file.put("names", names(draft));
        file.put("step", draft.source.text("step"));
        file.put("scale", draft.source.text("scale"));
        file.put("constants", constants(draft));
        file.values().removeIf(value -> value.equals("") || (value instanceof Map<?, ?> map && map.isEmpty()));
        Map<String, Object> emission = new LinkedHashMap<>();
        emission.put("kind", draft.family.id());
        for (CellTable table : draft.tables()) {
            String path = table.spec().path();
            (path.indexOf('.') < 0 ? file : emission)
                    .put(path.substring(path.indexOf('.') + 1), nested(table, marksBlanks));
        }
        if (draft.kind == ModelDraft.Kind.HMM) {
            file.put("emission", emission);
        } else if (draft.kind == ModelDraft.Kind.EQUATIONS) {
            for (EquationBlock block : EquationBlock.values()) {
                List<String> lines = new ArrayList<>(draft.lines(block));
                lines.removeIf(String::isEmpty);
                file.put(block.path, lines);
            }
        }
        return ModelDocument.of(file);
    }

    /** Names that nobody gave are left out, except those that expressions may use. */
    private static Map<String, Object> names(ModelDraft draft) {
        Map<String, Object> all = new LinkedHashMap<>();
        List<Dimension> used = draft.dimensions();
        for (Dimension dimension : Dimension.values()) {
            List<String> names = draft.names(dimension);
            boolean isGiven = dimension == Dimension.INPUTS || draft.source.size(dimension.path()) > 0;
            for (int i = 0; i < names.size(); i++) {
                isGiven |= !names.get(i).equals(Naming.standard(draft.kind, dimension, i, names.size()));
            }
            boolean applies = used.contains(dimension) || (dimension == Dimension.COLUMNS && names.size() == 1);
            if (draft.isDefinedByLines(dimension) ? !names.equals(draft.identifiers(dimension)) : isGiven && applies) {
                all.put(dimension.plural, names);
            }
        }
        return all;
    }

    private static Map<String, Object> constants(ModelDraft draft) {
        Map<String, Object> all = new LinkedHashMap<>();
        for (TypedConstant constant : draft.constants) {
            Map<String, Object> ranged = new LinkedHashMap<>();
            ranged.put("min", ModelDocument.cell(constant.min()));
            ranged.put("max", ModelDocument.cell(constant.max()));
            ranged.values().removeIf(""::equals);
            ranged.put("value", ModelDocument.cell(constant.value()));
            all.put(constant.name(), ranged.size() > 1 ? ranged : ModelDocument.cell(constant.value()));
        }
        return all;
    }

    private static Object nested(CellTable table, boolean marksBlanks) {
        List<Object> items = new ArrayList<>();
        for (int row = 0; row < table.height(); row++) {
            items.add(cells(marksBlanks ? table.marked(row) : table.completed(row)));
        }
        for (int axis = table.spec().rank() - 2; axis >= 0; axis--) {
            List<Object> groups = new ArrayList<>();
            for (int start = 0; start < items.size(); start += table.size(axis)) {
                groups.add(items.subList(start, start + table.size(axis)));
            }
            items = groups;
        }
        return items.get(0);
    }

    private static List<Object> cells(List<String> texts) {
        List<Object> cells = new ArrayList<>();
        for (String text : texts) {
            cells.add(ModelDocument.cell(text));
        }
        return cells;
    }
}
