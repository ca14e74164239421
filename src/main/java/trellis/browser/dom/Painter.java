package trellis.browser.dom;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trellis.plot.Node;

/** Keeps a part of the page equal to a markup tree, changing only what differs from the last one. */
@SuppressWarnings("ReferenceEquality") // most names and values are one constant, and are told quickest that way
public final class Painter {
    private static final String HTML = "http://www.w3.org/1999/xhtml";
    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final String MATHML = "http://www.w3.org/1998/Math/MathML";

    /** How far to look for a mark that has only changed its place. */
    private static final int LOOK_AHEAD = 8;

    /** The most elements to make or remove so that an unchanged mark keeps its own. */
    private static final int MOST_SHIFT = 3;

    /** A live node with the markup that it shows. Walking these is much quicker than walking the DOM. */
    private static final class Painted {
        final Element element;
        final String namespace;
        final boolean isText;
        final boolean isLink;
        Node node;
        int size;

        @Nullable
        Painted firstChild;

        @Nullable
        Painted next;

        /** An element starts empty. */
        Painted(Node wanted, String outerNamespace) {
            String tag = wanted.tag();
            namespace = tag.equals("svg") ? SVG : tag.equals("math") ? MATHML : outerNamespace;
            isText = wanted.isText();
            isLink = tag.equals("a");
            node = isText ? wanted : Node.of(tag);
            element = isText ? Dom.createText(wanted.words()) : Dom.create(namespace, tag);
        }
    }

    private final Painted root = new Painted(Node.of("div"), HTML);
    private Consumer<Node> linkCompleter = link -> {};
    private Node newest = root.node;
    private boolean painting;

    public Painter(Element parent) {
        parent.append(root.element);
    }

    public Element root() {
        return root.element;
    }

    /** Has each new {@code a} element completed before it is painted. */
    public void completeLinks(Consumer<Node> completer) {
        linkCompleter = completer;
    }

    /** {@code markup} is a div. Removing a field that has the focus can ask for another paint, which waits its turn. */
    public void paint(Node markup) {
        newest = markup;
        if (painting) {
            return;
        }
        painting = true;
        try {
            while (root.node != newest) {
                update(root, newest);
            }
        } finally {
            painting = false;
        }
    }

    private void update(Painted painted, Node next) {
        Node old = painted.node;
        if (old == next) {
            return;
        }
        painted.node = next;
        if (painted.isLink) {
            linkCompleter.accept(next);
        }
        if (!painted.isText) {
            int size = next.size();
            if (size + painted.size > 0) {
                updateChildren(painted, next, size);
            }
            updateAttributes(painted, old, next);
        } else if (!old.words().equals(next.words())) {
            painted.element.setData(next.words());
        }
    }

    /**
     * Children are matched by their place. In a picture a label may come or go among many, so there the two lists are
     * brought back into step, at a node that both have or else at one that is alike, and those that follow keep their
     * elements.
     */
    private void updateChildren(Painted parent, Node next, int size) {
        int surplus = parent.size - size;
        parent.size = size;
        Painted before = null;
        Painted child = parent.firstChild;
        for (int i = 0; i < size; i++) {
            Node wanted = next.child(i);
            if (child != null && child.node == wanted) {
                before = child;
                child = child.next;
                continue;
            }
            boolean inserted = false;
            if (child != null && parent.namespace == SVG) {
                int gone = countBefore(child, wanted, MOST_SHIFT, true);
                inserted = gone == 0 && comesLater(child, next, i, Math.min(MOST_SHIFT, size - 1 - i), true);
                if (gone == 0 && !inserted && surplus != 0 && !matches(child.node, wanted, false)) {
                    gone = countBefore(child, wanted, Math.min(surplus, LOOK_AHEAD), false);
                    inserted = comesLater(child, next, i, Math.min(-surplus, LOOK_AHEAD), false);
                }
                for (; gone > 0 && child != null; gone--, surplus--) {
                    child = remove(parent, before, child);
                }
                surplus += inserted ? 1 : 0;
            }
            if (child != null
                    && !inserted
                    && (child.node.tag() == wanted.tag() || child.node.tag().equals(wanted.tag()))) {
                update(child, wanted);
            } else {
                child = insert(
                        parent, before, wanted, child == null || inserted ? child : remove(parent, before, child));
            }
            before = child;
            child = child.next;
        }
        while (child != null) {
            child = remove(parent, before, child);
        }
    }

    /** How many children from this one on, up to {@code most}, stand before one that matches the wanted; 0 if none does. */
    private static int countBefore(Painted child, Node wanted, int most, boolean exactly) {
        Painted later = child.next;
        for (int gone = 1; gone <= most && later != null; gone++, later = later.next) {
            if (matches(later.node, wanted, exactly)) {
                return gone;
            }
        }
        return 0;
    }

    /** Whether one that matches this child is wanted at most so many places after this one. */
    private static boolean comesLater(Painted child, Node parent, int place, int most, boolean exactly) {
        for (int later = 1; later <= most; later++) {
            if (matches(child.node, parent.child(place + later), exactly)) {
                return true;
            }
        }
        return false;
    }

    /** Whether they are the very same element, or else alike. */
    private static boolean matches(Node one, Node other, boolean exactly) {
        return exactly
                ? one == other && !one.isText()
                : one.size() == other.size()
                        && one.get("class").equals(other.get("class"))
                        && one.words().equals(other.words());
    }

    private Painted insert(Painted parent, @Nullable Painted before, Node wanted, @Nullable Painted after) {
        Painted fresh = new Painted(wanted, parent.namespace);
        update(fresh, wanted);
        parent.element.insertBefore(fresh.element, after == null ? null : after.element);
        fresh.next = after;
        chain(parent, before, fresh);
        return fresh;
    }

    /** Returns the child after it. */
    private static @Nullable Painted remove(Painted parent, @Nullable Painted before, Painted child) {
        child.element.remove();
        chain(parent, before, child.next);
        return child.next;
    }

    private static void chain(Painted parent, @Nullable Painted before, @Nullable Painted child) {
        if (before == null) {
            parent.firstChild = child;
        } else {
            before.next = child;
        }
    }

    private static void updateAttributes(Painted painted, Node old, Node next) {
        Element element = painted.element;
        boolean changed = false;
        Node.Attribute before = old.firstAttribute();
        Node.Attribute after = next.firstAttribute();
        // Mostly the same names come in the same order, and marks of one style end in the very same attributes.
        while (before != after
                && before != null
                && after != null
                && (before.name() == after.name() || before.name().equals(after.name()))) {
            if (before.value() != after.value() && !before.value().equals(after.value())) {
                changed = true;
                element.setAttribute(after.name(), after.value());
            }
            before = before.next();
            after = after.next();
        }
        if (before == after) {
            before = null;
            after = null;
        }
        for (; before != null; before = before.next()) {
            if (!next.has(before.name())) {
                element.removeAttribute(before.name());
            }
        }
        for (; after != null; after = after.next()) {
            String name = after.name();
            if (!(old.has(name) && old.get(name).equals(after.value())) && !name.equals("xmlns")) {
                changed = true;
                element.setAttribute(name, after.value());
            }
        }
        // Once someone has touched a field, it no longer follows its attribute. Setting it may move the caret.
        if (changed
                && painted.namespace == HTML
                && next.has("name")
                && !next.get("value").equals(element.getValue())) {
            element.setValue(next.get("value"));
        }
    }
}
