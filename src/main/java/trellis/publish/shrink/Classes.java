package trellis.publish.shrink;

import java.util.List;
import java.util.Map;
import trellis.publish.shrink.Js.Kind;

/** Takes out the layers of functions through which TeaVM makes objects and calls their methods. */
final class Classes {
    private static final String OBJECT = "jl_Object";
    private static final String RECORD = "jl_Record";

    private Classes() {}

    /** A method that is only ever called virtually goes on the prototype itself, not behind a wrapper. */
    static void unwrapMethods(Js script) {
        Map<String, Integer> uses = script.count(Kind.NAME);
        Map<String, Js> declarations = script.declarations();
        script.rewrite(node -> {
            boolean wraps =
                    node.kind == Kind.CALL && node.at(0).text.matches("\\$rt_(wrapFunction\\d|callWithReceiver)");
            Js declaration = wraps ? declarations.get(node.at(1).text) : null;
            if (declaration == null || uses.getOrDefault(declaration.declared(), 0) != 2) {
                return node;
            }
            Js method = declaration.value().copy();
            method.kind = Kind.FUNCTION;
            Js self = method.at(0).parts.remove(0);
            method.at(1).parts.add(0, Js.let(self, Js.of(Kind.LITERAL, "this")));
            return method;
        });
    }

    /** TeaVM's factory allocates an object and passes it to the constructor. Where nothing else does, they are one. */
    static void mergeConstructors(Js script) {
        Map<String, Integer> uses = script.count(Kind.NAME);
        Map<String, Js> declarations = script.declarations();
        for (Js statement : script.parts) {
            Js factory = statement.value();
            List<Js> steps = factory.kind == Kind.ARROW ? factory.at(1).parts : List.of();
            if (!statement.declared().contains("__init_")
                    || steps.size() != 3
                    || steps.get(0).value().kind != Kind.NEW) {
                continue;
            }
            String name = steps.get(1).at(0).text;
            Js constructor = declarations.getOrDefault(name, statement).value().copy();
            Js self = constructor.at(0).parts.remove(0);
            if (uses.getOrDefault(name, 0) == 2
                    && !constructor.contains(node -> node.is(Kind.EXIT, "return")
                            || (node.isAssignment() && node.at(0).is(Kind.NAME, self.text)))) {
                constructor.at(1).parts.add(0, Js.let(self, steps.get(0).value()));
                constructor.at(1).parts.add(Js.of(Kind.EXIT, "return", self.copy()));
                factory.become(constructor);
            }
        }
    }

    /**
     * Drops the defaults that are never read: the identity hash, which is made on demand, and the fields of records and
     * lambdas, which are all set at once.
     */
    static void dropDefaults(Js script, List<ClassTable.Row> rows) {
        Map<String, Js> declarations = script.declarations();
        for (ClassTable.Row row : rows) {
            Js declaration = declarations.get(row.name());
            if (declaration != null && declaration.kind == Kind.FUNCTION) {
                boolean allSet = row.parent().equals(RECORD) || row.name().contains("$lambda$");
                List<Js> body = declaration.at(1).parts;
                body.removeIf(step ->
                        allSet || (step.kind == Kind.CALL && row.parent().equals(OBJECT)));
            }
        }
    }
}
