package trellis.publish.shrink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trellis.publish.shrink.Js.Kind;

/** TeaVM's table of classes, which lists even those that only hold static methods. */
final class ClassTable {
    private static final String REGISTER = "$rt_metadata";

    private ClassTable() {}

    /**
     * One class. Its initialiser is left out, because only reflection runs it from here.
     *
     * @param naming the class's name and package, or 0
     * @param methods 0, or an array of names each followed by its function
     */
    record Row(String name, List<Js> naming, String parent, Js interfaces, Js modifiers, Js methods) {
        List<Js> methodNames() {
            List<Js> names = new ArrayList<>();
            for (int i = 0; i < methods.parts.size(); i += 2) {
                names.addAll(methods.at(i).kind == Kind.ARRAY ? methods.at(i).parts : List.of(methods.at(i)));
            }
            return names;
        }

        private List<Js> cells() {
            List<Js> cells = new ArrayList<>(List.of(Js.name(name)));
            cells.addAll(naming);
            Js superclass = parent.equals("0") ? zero() : Js.name(parent);
            cells.addAll(List.of(superclass, interfaces, modifiers, zero(), zero(), methods));
            return cells;
        }
    }

    /** Superclasses come before their subclasses. */
    static List<Row> rows(Js script) {
        List<Js> cells = script.parts.stream()
                .filter(statement -> statement.calls(REGISTER))
                .flatMap(statement -> statement.at(1).parts.stream())
                .toList();
        List<Row> rows = new ArrayList<>();
        int start = 0;
        while (start < cells.size()) {
            int rest = start + (cells.get(start + 1).kind == Kind.STRING ? 3 : 2);
            List<Js> naming = cells.subList(start + 1, rest);
            String name = cells.get(start).text;
            rows.add(new Row(
                    name, naming, cells.get(rest).text, cells.get(rest + 1), cells.get(rest + 2), cells.get(rest + 5)));
            start = rest + 6;
        }
        return rows;
    }

    /** Keeps the classes and interfaces that the code names, and their superclasses. */
    static void prune(Js script) {
        List<Row> rows = rows(script);
        int place = script.parts.indexOf(script.find(statement -> statement.calls(REGISTER)));
        script.parts.removeIf(statement -> statement.calls(REGISTER));
        Set<String> kept = new HashSet<>();
        Js code = new Js(Kind.BLOCK, "", script.parts);
        rows.forEach(row -> code.parts.add(row.methods()));
        code.count(Kind.NAME).forEach((name, uses) -> kept.add(uses > 1 ? name : ""));
        for (int i = rows.size() - 1; i >= 0; i--) {
            if (kept.contains(rows.get(i).name())) {
                kept.add(rows.get(i).parent());
            }
        }
        Map<String, List<String>> extended = new HashMap<>();
        rows.forEach(row -> extended.put(
                row.name(),
                row.interfaces().parts.stream().map(name -> name.text).toList()));
        Js table = Js.of(Kind.ARRAY);
        for (Row row : rows) {
            if (kept.contains(row.name())) {
                Set<String> interfaces = new LinkedHashSet<>();
                addInterfaces(row.name(), extended, interfaces);
                row.interfaces().parts.clear();
                interfaces.stream()
                        .filter(kept::contains)
                        .forEach(name -> row.interfaces().parts.add(Js.name(name)));
                table.parts.addAll(row.cells());
            }
        }
        script.parts.add(place, Js.call(REGISTER, table));
    }

    private static void addInterfaces(String name, Map<String, List<String>> extended, Set<String> into) {
        for (String parent : extended.getOrDefault(name, List.of())) {
            into.add(parent);
            addInterfaces(parent, extended, into);
        }
    }

    private static Js zero() {
        return Js.of(Kind.LITERAL, "0");
    }
}
