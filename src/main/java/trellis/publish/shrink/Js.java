package trellis.publish.shrink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A node of a JavaScript syntax tree, which the passes change in place. Parentheses are implied by the tree. */
final class Js {
    /** Where it is not plain, a comment gives the text and then the parts. */
    enum Kind {
        NAME,
        /** A number, keyword or regular expression, as written. */
        LITERAL,
        /** Its characters, without quotes or escapes. */
        STRING,
        /** The property; the object. */
        MEMBER,
        INDEX,
        CALL,
        NEW,
        PREFIX,
        POSTFIX,
        /** The operator, which may be an assignment or a comma; two operands. */
        BINARY,
        CONDITIONAL,
        ARRAY,
        OBJECT,
        /** The key as written; the value. */
        PROPERTY,
        /** The key as written; a function. */
        METHOD,
        /** Parameters, body, and a name if it has one. */
        FUNCTION,
        /** Parameters, body. */
        ARROW,
        PARAMETERS,
        /** Statements. An expression stands for its own statement. */
        BLOCK,
        /** The keyword; a name or an assignment. */
        DECLARATION,
        /** Condition and two blocks. */
        IF,
        /** Start, condition, step and block. */
        FOR,
        /** {@code in} or {@code of}; variable, object and block. */
        FOR_EACH,
        DO,
        /** The label; a statement. */
        LABELLED,
        /** {@code break} or {@code continue}, with any label. */
        JUMP,
        /** {@code return} or {@code throw}; any value. */
        EXIT,
        /** Block, the caught variable or nothing, its block, and the final block. */
        TRY,
        SWITCH,
        /** The value, or nothing for the default, and a block. */
        CASE,
        NOTHING
    }

    Kind kind;
    String text;
    List<Js> parts;

    Js(Kind kind, String text, List<Js> parts) {
        this.kind = kind;
        this.text = text;
        this.parts = new ArrayList<>(parts);
    }

    static Js of(Kind kind, String text, Js... parts) {
        return new Js(kind, text, List.of(parts));
    }

    static Js of(Kind kind, Js... parts) {
        return of(kind, "", parts);
    }

    static Js name(String name) {
        return of(Kind.NAME, name);
    }

    static Js call(String function, Js argument) {
        return of(Kind.CALL, name(function), argument);
    }

    static Js let(Js name, Js value) {
        return of(Kind.DECLARATION, "let", of(Kind.BINARY, "=", name, value));
    }

    Js at(int index) {
        return parts.get(index);
    }

    Js last() {
        return at(parts.size() - 1);
    }

    boolean is(Kind kind, String text) {
        return this.kind == kind && this.text.equals(text);
    }

    boolean calls(String function) {
        return kind == Kind.CALL && at(0).is(Kind.NAME, function);
    }

    boolean isAssignment() {
        return is(Kind.BINARY, "=");
    }

    boolean isFunction() {
        return kind == Kind.FUNCTION || kind == Kind.ARROW;
    }

    /** The variable or function that this statement declares, or the empty string. */
    String declared() {
        if (kind == Kind.DECLARATION) {
            return at(0).isAssignment() ? at(0).at(0).text : at(0).text;
        }
        return kind == Kind.FUNCTION && parts.size() > 2 ? at(2).text : "";
    }

    /** What this statement gives the name it declares. */
    Js value() {
        if (kind != Kind.DECLARATION) {
            return this;
        }
        return at(0).isAssignment() ? at(0).at(1) : of(Kind.NOTHING);
    }

    Js copy() {
        return new Js(kind, text, parts.stream().map(Js::copy).toList());
    }

    /** The first part that passes the test. There must be one. */
    Js find(Predicate<Js> test) {
        return parts.stream().filter(test).findFirst().orElseThrow();
    }

    void become(Js other) {
        kind = other.kind;
        text = other.text;
        parts = new ArrayList<>(other.parts);
    }

    /** Visits each node before its parts. */
    void walk(Consumer<Js> visitor) {
        visitor.accept(this);
        parts.forEach(part -> part.walk(visitor));
    }

    /** Replaces each node after its parts. */
    Js rewrite(UnaryOperator<Js> rule) {
        parts.replaceAll(part -> part.rewrite(rule));
        return rule.apply(this);
    }

    boolean contains(Predicate<Js> test) {
        return test.test(this) || parts.stream().anyMatch(part -> part.contains(test));
    }

    /** How often each text occurs in a node of this kind. A declaration is an occurrence too. */
    Map<String, Integer> count(Kind counted) {
        Map<String, Integer> counts = new HashMap<>();
        walk(node -> {
            if (node.kind == counted) {
                counts.merge(node.text, 1, Integer::sum);
            }
        });
        return counts;
    }

    /** The statements of this block that declare a name, by that name. */
    Map<String, Js> declarations() {
        Map<String, Js> found = new HashMap<>();
        parts.forEach(statement -> found.put(statement.declared(), statement));
        found.remove("");
        return found;
    }
}
