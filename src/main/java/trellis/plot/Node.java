package trellis.plot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An HTML, SVG or MathML element, or a run of text. Text is never parsed as markup, so users' text stays text. */
public final class Node {
    /** One of a node's attributes. They are chained, since a frame makes thousands and a list costs three objects. */
    public static final class Attribute {
        private final String name;
        private String value;
        private @Nullable Attribute next;

        private Attribute(String name, String value) {
            this.name = name;
            this.value = value;
        }

        public String name() {
            return name;
        }

        public String value() {
            return value;
        }

        public @Nullable Attribute next() {
            return next;
        }
    }

    private final String tag;
    private final String text;
    private @Nullable Attribute first;

    /** The last attribute that is this node's own, and the first of any that follow it and that other nodes have too. */
    private @Nullable Attribute last;

    private @Nullable Attribute shared;

    // Most elements hold one run of text, so the list is made only for a second child, or when it is asked for.
    private @Nullable Node onlyChild;
    private @Nullable List<Node> children;

    private Node(String tag, String text) {
        this.tag = tag;
        this.text = text;
    }

    public static Node of(String tag) {
        return new Node(tag, "");
    }

    public static Node of(String tag, String classes) {
        return new Node(tag, "").append("class", classes);
    }

    public static Node text(String text) {
        return new Node("", text);
    }

    public Node set(String name, String value) {
        if (shared != null) {
            copyShared();
        }
        Attribute at = find(name);
        if (at == null) {
            return append(name, value);
        }
        at.value = value;
        return this;
    }

    /** Sets an attribute that it is known not to have, before any {@link #share}. */
    Node append(String name, String value) {
        Attribute added = new Attribute(name, value);
        follow(last, added);
        last = added;
        return this;
    }

    /** Ends its attributes with those of a node that never changes. They are copied only if this one does. */
    Node share(Node constant) {
        shared = constant.first;
        follow(last, shared);
        return this;
    }

    /** Takes all of another node's attributes. */
    public Node setAll(Node other) {
        for (Attribute at = other.first; at != null; at = at.next) {
            set(at.name, at.value);
        }
        return this;
    }

    public Node set(String name, int value) {
        return set(name, "" + value);
    }

    /** Sets an attribute such as {@code aria-pressed} to "true" or "false". */
    public Node set(String name, boolean value) {
        return set(name, value ? "true" : "false");
    }

    /** Sets an attribute that counts by its presence, such as {@code disabled}. */
    public Node flag(String name, boolean present) {
        return present ? set(name, "") : this;
    }

    public Node unset(String name) {
        copyShared();
        Attribute before = null;
        for (Attribute at = first; at != null; at = at.next) {
            if (at.name.equals(name)) {
                follow(before, at.next);
            } else {
                before = at;
            }
        }
        last = before;
        return this;
    }

    /** Sets a length, to a tenth of a pixel. */
    public Node pixels(String name, double value) {
        return set(name, Outline.pixels(value));
    }

    public Node add(Node child) {
        if (children == null && onlyChild == null) {
            onlyChild = child;
        } else {
            children().add(child);
        }
        return this;
    }

    public Node add(String words) {
        return add(text(words));
    }

    public Node addAll(List<Node> more) {
        children().addAll(more);
        return this;
    }

    public boolean isText() {
        return tag.isEmpty();
    }

    public String tag() {
        return tag;
    }

    /** All the text in or under this node. */
    public String words() {
        if (children == null) {
            return onlyChild == null ? text : onlyChild.words();
        }
        String words = text;
        for (int i = 0; i < size(); i++) {
            words += child(i).words();
        }
        return words;
    }

    public boolean has(String name) {
        return find(name) != null;
    }

    /** An attribute's value, or "" if it is absent. */
    public String get(String name) {
        Attribute at = find(name);
        return at == null ? "" : at.value;
    }

    /** An attribute that is a whole number. {@link Integer#parseInt} would bring Unicode's digit tables into a page. */
    public int whole(String name) {
        String digits = get(name);
        boolean negative = digits.startsWith("-");
        int size = 0;
        for (int i = negative ? 1 : 0; i < digits.length(); i++) {
            size = 10 * size + digits.charAt(i) - '0';
        }
        return negative ? -size : size;
    }

    public @Nullable Attribute firstAttribute() {
        return first;
    }

    /** How many children it has. */
    public int size() {
        return children != null ? children.size() : onlyChild != null ? 1 : 0;
    }

    /** One of its children, counted from 0. */
    public Node child(int index) {
        if (children != null) {
            return children.get(index);
        }
        return onlyChild != null && index == 0 ? onlyChild : children().get(index);
    }

    public List<Node> children() {
        if (children == null) {
            List<Node> list = new ArrayList<>();
            if (onlyChild != null) {
                list.add(onlyChild);
            }
            children = list;
        }
        return children;
    }

    /** Most names differ in length, which is quicker to tell. */
    private @Nullable Attribute find(String name) {
        int length = name.length();
        Attribute at = first;
        while (at != null && !(at.name.length() == length && at.name.equals(name))) {
            at = at.next;
        }
        return at;
    }

    private void copyShared() {
        for (; shared != null; shared = shared.next) {
            append(shared.name, shared.value);
        }
    }

    private void follow(@Nullable Attribute before, @Nullable Attribute next) {
        if (before == null) {
            first = next;
        } else {
            before.next = next;
        }
    }
}
