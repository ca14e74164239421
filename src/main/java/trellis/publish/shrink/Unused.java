package trellis.publish.shrink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import trellis.publish.shrink.Js.Kind;

/** Removes functions that nothing calls, values that nothing reads, and the arguments that only carried them. */
final class Unused {
    private static final Set<String> WITHOUT_EFFECT = Set.of(
            "$rt_s",
            "$rt_cls",
            "$rt_classWithoutFields",
            "$rt_createArray",
            "$rt_createIntArray",
            "$rt_createDoubleArray",
            "$rt_createFloatArray",
            "$rt_arraycls",
            "$rt_createPrimitiveCls",
            "$rt_imul",
            "Symbol");

    private Unused() {}

    static void remove(Js script) {
        Map<String, Integer> before = Map.of();
        while (!before.equals(script.count(Kind.NAME))) {
            before = script.count(Kind.NAME);
            ClassTable.prune(script);
            removeWrites(script, Kind.MEMBER, name -> name.startsWith("$"));
            removeWrites(script, Kind.NAME, script.declarations().keySet()::contains);
            for (Js statement : script.parts) {
                if (statement.value().isFunction()) {
                    Js body = statement.value().at(1);
                    removeWrites(body, Kind.NAME, body.declarations().keySet()::contains);
                }
            }
            removeParameters(script);
        }
    }

    private static void removeWrites(Js scope, Kind kind, Predicate<String> own) {
        Map<String, Integer> reads = scope.count(kind);
        scope.walk(block -> {
            for (Js statement : block.kind == Kind.BLOCK ? block.parts : List.<Js>of()) {
                reads.merge(written(statement, kind), -1, Integer::sum);
            }
        });
        scope.walk(block -> {
            if (block.kind == Kind.BLOCK) {
                List<Js> kept = new ArrayList<>();
                for (Js statement : block.parts) {
                    String name = written(statement, kind);
                    if (!own.test(name) || reads.getOrDefault(name, 0) > 0) {
                        kept.add(statement);
                    } else {
                        Js value = statement.isAssignment() ? statement.at(1) : statement.value();
                        if (statement.isAssignment() && !isInert(statement.at(0))) {
                            kept.add(statement.at(0).at(0));
                        }
                        if (!isInert(value)) {
                            kept.add(value);
                        }
                    }
                }
                block.parts = kept;
            }
        });
    }

    private static String written(Js statement, Kind kind) {
        if (statement.isAssignment()) {
            return statement.at(0).kind == kind ? statement.at(0).text : "";
        }
        return kind == Kind.NAME ? statement.declared() : "";
    }

    /** Only from a function that is never passed around, so that every call of it is known. */
    private static void removeParameters(Js script) {
        Map<String, Integer> uses = script.count(Kind.NAME);
        Map<String, List<Js>> calls = new HashMap<>();
        script.walk(node -> {
            if (node.kind == Kind.CALL && node.at(0).kind == Kind.NAME) {
                calls.computeIfAbsent(node.at(0).text, name -> new ArrayList<>())
                        .add(node);
            }
        });
        for (Js statement : script.parts) {
            Js function = statement.value();
            List<Js> sites = calls.getOrDefault(statement.declared(), List.of());
            if (function.kind != Kind.ARROW || sites.size() + 1 != uses.getOrDefault(statement.declared(), 0)) {
                continue;
            }
            Map<String, Integer> used = function.at(1).count(Kind.NAME);
            List<Js> parameters = function.at(0).parts;
            for (int i = parameters.size() - 1; i >= 0; i--) {
                int place = i + 1;
                if (!used.containsKey(parameters.get(i).text)
                        && sites.stream().allMatch(call -> place < call.parts.size() && isInert(call.at(place)))) {
                    parameters.remove(i);
                    sites.forEach(call -> call.parts.remove(place));
                }
            }
        }
    }

    /** Whether nothing is lost by not evaluating this. Compiled code never relies on a null check. */
    private static boolean isInert(Js node) {
        boolean itself = switch (node.kind) {
            case NAME, LITERAL, STRING, NOTHING, ARRAY, CONDITIONAL, FUNCTION, ARROW -> true;
            case MEMBER -> node.text.startsWith("$");
            case PREFIX -> Set.of("-", "!", "~").contains(node.text);
            case BINARY -> Set.of("+", "-", "*", "/", "|").contains(node.text);
            case CALL -> node.at(0).kind == Kind.NAME && WITHOUT_EFFECT.contains(node.at(0).text);
            default -> false;
        };
        return itself && (node.isFunction() || node.parts.stream().allMatch(Unused::isInert));
    }
}
