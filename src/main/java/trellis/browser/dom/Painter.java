package trellis.browser.dom;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Node;

/** Keeps a part of the page equal to a markup tree, changing only what differs from the last one. */
public final class Painter {
    private static final String HTML = "http://www.w3.org/1999/xhtml";
    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final String MATHML = "http://www.w3.org/1998/Math/MathML";

    /** A live node with the markup that it shows. Walking these is much quicker than walking the DOM. */
    private static final class Painted {
        final Element element;
        final String namespace;
        final List<Painted> children = new ArrayList<>();
        Node node;

        Painted(Node wanted, String outerNamespace) {
            String tag = wanted.tag();
            namespace = tag.equals("svg") ? SVG : tag.equals("math") ? MATHML : outerNamespace;
            node = wanted.isText() ? wanted : Node.of(tag);
            element = wanted.isText() ? Dom.createText(wanted.words()) : Dom.create(namespace, tag);
            update(this, wanted);
        }
    }

    private final Painted root = new Painted(Node.of("div"), HTML);

    public Painter(Element parent) {
        parent.append(root.element);
    }

    public Element root() {
        return root.element;
    }

    /** {@code markup} is a div. */
    public void paint(Node markup) {
        update(root, markup);
    }

    private static void update(Painted painted, Node next) {
        Node old = painted.node;
        if (old == next) {
            return;
        }
        painted.node = next;
        if (!next.isText()) {
            updateChildren(painted, next);
            updateAttributes(painted.element, old, next);
        } else if (!old.words().equals(next.words())) {
            painted.element.setData(next.words());
        }
    }

    private static void updateChildren(Painted parent, Node next) {
        List<Painted> children = parent.children;
        int count = next.size();
        while (children.size() > count) {
            children.remove(children.size() - 1).element.remove();
        }
        for (int i = 0; i < count; i++) {
            Node wanted = next.children().get(i);
            Painted child = i < children.size() ? children.get(i) : null;
            if (child != null && child.node.tag().equals(wanted.tag())) {
                update(child, wanted);
                continue;
            }
            Painted fresh = new Painted(wanted, parent.namespace);
            if (child == null) {
                children.add(fresh);
                parent.element.append(fresh.element);
            } else {
                children.set(i, fresh).element.replaceWith(fresh.element);
            }
        }
    }

    private static void updateAttributes(Element element, Node old, Node next) {
        boolean changed = false;
        Node.Attribute before = old.firstAttribute();
        Node.Attribute after = next.firstAttribute();
        // Mostly the same names come in the same order.
        for (; before != null && after != null && before.name().equals(after.name()); after = after.next()) {
            if (!before.value().equals(after.value())) {
                changed = true;
                element.setAttribute(after.name(), after.value());
            }
            before = before.next();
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
        if (changed && next.has("name") && !next.get("value").equals(element.getValue())) {
            element.setValue(next.get("value"));
        }
    }
}
