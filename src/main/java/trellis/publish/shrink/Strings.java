package trellis.publish.shrink;

import java.util.List;
import java.util.Map;
import trellis.publish.shrink.Js.Kind;

/** Moves strings from TeaVM's numbered pool to where they are used, and joins them without wrapping each partial sum. */
final class Strings {
    private static final String CONSTANT = "$rt_s";
    private static final String TO_JAVA = "$rt_str";
    private static final String FROM_JAVA = "$rt_ustr";

    /** As in Java, a constant is always the same object. */
    private static final String INTERNING = """
            let $rt_constants = new Map(), $rt_s = text => {
                let string = $rt_constants.get(text);
                if (!string) $rt_constants.set(text, string = $rt_str(text));
                return string;
            };""";

    private Strings() {}

    static void inline(Js script) {
        Js pool = script.find(statement -> statement.calls("$rt_stringPool"));
        List<Js> strings = pool.at(1).parts;
        pool.become(Js.of(Kind.CALL, Js.name("$rt_stringClassInit")));
        script.walk(node -> {
            if (node.calls(CONSTANT)) {
                node.at(1).become(Js.of(Kind.STRING, text(strings.get(Integer.parseInt(node.at(1).text)))));
            }
        });
        script.parts.removeIf(statement -> statement.declared().equals(CONSTANT));
        script.parts.addAll(1, Reader.read(INTERNING).parts);
        Map<String, Js> functions = script.declarations();
        script.rewrite(node -> expandJoin(node, functions)).rewrite(Strings::unwrap);
    }

    /** Each method of {@code Concat} is one expression that uses its two parameters once, in order. */
    private static Js expandJoin(Js node, Map<String, Js> functions) {
        Js declaration = node.kind == Kind.CALL ? functions.get(node.at(0).text) : null;
        if (declaration == null || !declaration.declared().startsWith("tb_Concat_join")) {
            return node;
        }
        List<String> parameters =
                declaration.value().at(0).parts.stream().map(name -> name.text).toList();
        Js returned = declaration.value().at(1).find(statement -> statement.is(Kind.EXIT, "return"));
        return returned.at(0)
                .copy()
                .rewrite(part -> part.kind == Kind.NAME && parameters.contains(part.text)
                        ? node.at(1 + parameters.indexOf(part.text))
                        : part);
    }

    private static Js unwrap(Js node) {
        if (node.calls(FROM_JAVA)
                && (node.at(1).calls(CONSTANT) || node.at(1).calls(TO_JAVA))
                && isText(node.at(1).at(1))) {
            return node.at(1).at(1);
        }
        if (node.is(Kind.BINARY, "+")) {
            if (node.at(0).is(Kind.STRING, "") && isText(node.at(1))) {
                return node.at(1);
            }
            if (node.at(0).is(Kind.BINARY, "+") && node.at(0).at(0).is(Kind.STRING, "") && isText(node.at(1))) {
                node.at(0).become(node.at(0).at(1));
            }
        }
        return node;
    }

    private static boolean isText(Js node) {
        return node.kind == Kind.STRING
                || (node.is(Kind.BINARY, "+") && node.parts.stream().anyMatch(Strings::isText));
    }

    /** TeaVM writes a long string as a sum of pieces. */
    private static String text(Js node) {
        return node.kind == Kind.STRING ? node.text : text(node.at(0)) + text(node.at(1));
    }
}
