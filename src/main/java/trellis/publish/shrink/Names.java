package trellis.publish.shrink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import trellis.publish.shrink.Js.Kind;

/**
 * Chooses short names that gzip well. Every function's variables and every class's fields start again from one letter,
 * so that like code is the same text.
 */
final class Names {
    /** In the order of their frequency in the rest of a script. */
    private static final String LOWER = "etnrialsoudcfhmpgbvwykxjqz";

    private static final String UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final Set<String> KEYWORDS = Set.of("do", "if", "in", "of", "for", "let", "new", "try", "var");

    private Names() {}

    /** One name means one new name throughout a top-level statement, so whatever shadowed something still does. */
    static void shortenLocals(Js statement) {
        Set<String> declared = new HashSet<>();
        Set<String> inOrder = new LinkedHashSet<>();
        statement.walk(node -> {
            switch (node.kind) {
                case PARAMETERS -> node.parts.forEach(parameter -> declared.add(parameter.text));
                case DECLARATION ->
                    node.parts.forEach(part -> declared.add((part.isAssignment() ? part.at(0) : part).text));
                case TRY -> declared.add(node.at(1).text);
                case NAME -> inOrder.add(node.text);
                default -> {}
            }
        });
        declared.remove(statement.declared());
        inOrder.retainAll(declared);
        Iterator<String> fresh =
                Stream.concat(letters(LOWER), longer(Stream.of("_"))).iterator();
        rename(statement, Kind.NAME, assign(List.copyOf(inOrder), fresh));
    }

    /** The commonest get one letter. The rest count up in the order of the script, so neighbours share a letter. */
    static void shortenTopLevel(Js script) {
        Map<String, Integer> uses = script.count(Kind.NAME);
        List<String> names = new ArrayList<>(script.parts.stream()
                .map(Js::declared)
                .filter(name -> !name.isEmpty())
                .toList());
        List<String> commonest = names.stream()
                .sorted(Comparator.comparing(name -> -uses.getOrDefault(name, 0)))
                .limit(UPPER.length())
                .toList();
        names.removeAll(commonest);
        names.addAll(0, commonest);
        Stream<String> twoOrThree = Stream.concat(longer(letters(LOWER + UPPER)), longer(longer(letters(LOWER))));
        Iterator<String> fresh = Stream.concat(letters(UPPER), twoOrThree)
                .filter(name -> !KEYWORDS.contains(name) && !uses.containsKey(name))
                .iterator();
        rename(script, Kind.NAME, assign(names, fresh));
    }

    /** TeaVM starts each of its own properties with a dollar, and gives no two fields the same name. */
    static void shortenProperties(Js script, List<ClassTable.Row> rows) {
        Map<String, Integer> uses = script.count(Kind.MEMBER);
        List<String> fieldNames = Stream.concat(letters(LOWER), longer(Stream.of("_")))
                .filter(name -> !uses.containsKey(name))
                .toList();
        Map<String, String> renamed = new HashMap<>();
        Map<String, Js> declarations = script.declarations();
        Map<String, Integer> sizes = new HashMap<>();
        for (ClassTable.Row row : rows) {
            int size = sizes.getOrDefault(row.parent(), 0);
            Js constructor = declarations.getOrDefault(row.name(), Js.of(Kind.NOTHING));
            for (Js statement : constructor.isFunction() ? constructor.at(1).parts : List.<Js>of()) {
                // Object's one field is also put on JavaScript's own objects.
                if (statement.isAssignment() && !row.parent().equals("0")) {
                    renamed.put(statement.at(0).text, fieldNames.get(size++));
                }
            }
            sizes.put(row.name(), size);
        }
        List<Js> keys = rows.stream().flatMap(row -> row.methodNames().stream()).toList();
        keys.forEach(key -> uses.merge(key.text, 1, Integer::sum));
        List<String> shared = uses.keySet().stream()
                .filter(name -> name.startsWith("$") && !renamed.containsKey(name))
                .sorted(Comparator.<String, Integer>comparing(name -> -uses.getOrDefault(name, 0))
                        .thenComparing(name -> name))
                .toList();
        Iterator<String> fresh = Stream.concat(letters(UPPER), longer(letters(UPPER)))
                .filter(name -> !uses.containsKey(name))
                .iterator();
        renamed.putAll(assign(shared, fresh));
        rename(script, Kind.MEMBER, renamed);
        keys.forEach(key -> rename(key, Kind.STRING, renamed));
    }

    private static Map<String, String> assign(List<String> names, Iterator<String> fresh) {
        Map<String, String> renamed = new HashMap<>();
        names.forEach(name -> renamed.put(name, fresh.next()));
        return renamed;
    }

    private static void rename(Js tree, Kind kind, Map<String, String> renamed) {
        tree.walk(node -> node.text = node.kind == kind ? renamed.getOrDefault(node.text, node.text) : node.text);
    }

    private static Stream<String> letters(String alphabet) {
        return alphabet.chars().mapToObj(Character::toString);
    }

    private static Stream<String> longer(Stream<String> stems) {
        return stems.flatMap(stem -> letters(LOWER + UPPER).map(letter -> stem + letter));
    }
}
