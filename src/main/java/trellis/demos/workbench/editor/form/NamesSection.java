package trellis.demos.workbench.editor.form;

import java.util.List;
import trellis.demo.Strings;
import trellis.demos.workbench.editor.draft.Dimension;
import trellis.demos.workbench.editor.draft.ModelDraft;
import trellis.demos.workbench.editor.draft.Naming;
import trellis.math.Checks;
import trellis.plot.Ink;
import trellis.plot.Node;

/** The states, symbols, columns or inputs as a row of names. Typing in the empty one at its end adds another. */
final class NamesSection {
    private NamesSection() {}

    static Node markup(Form form, Dimension dimension) {
        Node list = Node.of("div", "tags");
        if (dimension == Dimension.COMPONENTS) {
            counter(form, dimension, list);
        } else {
            form.grid.newRow();
            int size = form.draft.size(dimension);
            for (int i = 0; i < Math.max(size, Math.min(size + 1, form.draft.most(dimension))); i++) {
                list.add(name(form, dimension, i));
            }
        }
        return Node.of("div", "names")
                .set("role", "group")
                .set("aria-label", dimension.title)
                .add(Node.of("span", "heading").add(dimension.title))
                .add(list)
                .add(form.notes(dimension.path()));
    }

    static String place(Dimension dimension, int index) {
        return Checks.at(dimension.path(), index);
    }

    private static Node name(Form form, Dimension dimension, int index) {
        List<String> names = form.draft.names(dimension);
        boolean isNew = index == names.size();
        String label =
                isNew ? "Name of a new " + dimension.singular() : "Name of " + dimension.singular() + " " + (index + 1);
        Form.Entry entry = form.input(place(dimension, index), label, isNew ? "" : names.get(index), (draft, text) -> {
            if (!isNew || !text.isBlank()) {
                Naming.rename(draft, dimension, index, text.trim());
            }
        });
        entry.paste = (draft, text) -> {
            List<String> several = pasted(text, dimension);
            if (several.size() > 1) {
                Naming.renameFrom(draft, dimension, index, several);
            }
            return several.size() > 1;
        };
        entry.node.set("placeholder", isNew ? "+ add" : "");
        boolean isColoured = !isNew && dimension == Dimension.STATES && form.draft.kind == ModelDraft.Kind.HMM;
        Node tag = Node.of("span", isNew ? "tag new" : "tag")
                .add(Node.of("i", isColoured ? Ink.state(index).cssClass() : "").flag("hidden", !isColoured))
                .add(Form.fitted("span", "", entry.node));
        if (!isNew && form.draft.canRemove(dimension)) {
            tag.add(form.remover(entry, "Remove the " + dimension.singular() + " " + names.get(index), draft -> {
                draft.remove(dimension, index);
                return place(dimension, Math.max(0, index - 1));
            }));
        }
        return tag;
    }

    private static void counter(Form form, Dimension dimension, Node list) {
        int size = form.draft.size(dimension);
        Node fewer = form.button("fewer " + dimension.plural, "−", draft -> {
            draft.remove(dimension, size - 1);
            return "";
        });
        Node more = form.button("more " + dimension.plural, "+", draft -> {
            draft.grow(dimension, size + 1);
            return "";
        });
        list.add(fewer.set("aria-label", "Fewer " + dimension.plural).flag("disabled", size == 1))
                .add(Node.of("output").add("" + size))
                .add(more.set("aria-label", "More " + dimension.plural)
                        .flag("disabled", size == form.draft.most(dimension)));
    }

    /** A row or column of a spreadsheet, or a list. Spaces may be within a name, unless there are many of them. */
    private static List<String> pasted(String text, Dimension dimension) {
        String list = text.trim();
        boolean isLiteral = list.startsWith("[") && list.endsWith("]");
        list = isLiteral
                ? list.substring(1, list.length() - 1).replace("\"", "").replace("'", "")
                : list;
        list = list.replace('\t', '\n');
        List<String> names = Strings.split(list, list.indexOf('\n') >= 0 ? '\n' : list.indexOf(',') >= 0 ? ',' : ' ');
        names.removeIf(String::isEmpty);
        boolean bySpaces = list.indexOf('\n') < 0 && list.indexOf(',') < 0 && !isLiteral;
        return bySpaces && names.size() < (dimension == Dimension.SYMBOLS ? 3 : 4) ? List.of(list) : names;
    }
}
