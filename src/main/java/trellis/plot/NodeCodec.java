package trellis.plot;

import org.jspecify.annotations.Nullable;

/**
 * A node as one string and back, for the worker's messages and for content built into a bundle. If both ends hold an
 * earlier node, each part that stands unchanged in its place there is one character, and is shared once decoded.
 */
public final class NodeCodec {
    private static final char SAME = '=';

    private final String source;
    private int at;

    private NodeCodec(String source) {
        this.source = source;
    }

    public static String encode(Node node) {
        return encode(node, null);
    }

    public static String encode(Node node, @Nullable Node earlier) {
        StringBuilder out = new StringBuilder();
        write(node, earlier, out);
        return out.toString();
    }

    public static Node decode(String encoded) {
        return decode(encoded, null);
    }

    /** The node itself is always a new one. {@code earlier} may have gained attributes since it was decoded. */
    public static Node decode(String encoded, @Nullable Node earlier) {
        return new NodeCodec(encoded).node(earlier);
    }

    /** Every string has its length in front, so nothing needs escaping. Says whether the two nodes are the same. */
    private static boolean write(Node node, @Nullable Node earlier, StringBuilder out) {
        boolean same = earlier != null && earlier.tag().equals(node.tag()) && earlier.size() == node.size();
        write(node.tag(), out);
        if (node.isText()) {
            write(node.words(), out);
            return same && earlier != null && earlier.words().equals(node.words());
        }
        Node.Attribute old = earlier == null ? null : earlier.firstAttribute();
        for (Node.Attribute at = node.firstAttribute(); at != null; at = at.next()) {
            if (old != null && old.name().equals(at.name()) && old.value().equals(at.value())) {
                out.append(SAME);
            } else {
                same = false;
                write(at.name(), out);
                write(at.value(), out);
            }
            old = old == null ? null : old.next();
        }
        out.append('(');
        for (int i = 0; i < node.size(); i++) {
            int start = out.length();
            Node child = node.child(i);
            Node was = childOf(earlier, i);
            if (child == was || write(child, was, out)) {
                out.setLength(start);
                out.append(SAME);
            } else {
                same = false;
            }
        }
        out.append(')');
        return same && old == null;
    }

    private static void write(String text, StringBuilder out) {
        out.append(text.length()).append(':').append(text);
    }

    private static @Nullable Node childOf(@Nullable Node earlier, int index) {
        return earlier != null && index < earlier.size() ? earlier.child(index) : null;
    }

    private Node node(@Nullable Node earlier) {
        String tag = string();
        if (tag.isEmpty()) {
            return Node.text(string());
        }
        Node node = Node.of(tag);
        Node.Attribute old = earlier == null ? null : earlier.firstAttribute();
        for (; !takes('('); old = old == null ? null : old.next()) {
            if (old != null && takes(SAME)) {
                node.append(old.name(), old.value());
            } else {
                node.append(string(), string());
            }
        }
        for (int i = 0; !takes(')'); i++) {
            Node child = childOf(earlier, i);
            node.add(child != null && takes(SAME) ? child : node(child));
        }
        return node;
    }

    private boolean takes(char mark) {
        boolean found = source.charAt(at) == mark;
        at += found ? 1 : 0;
        return found;
    }

    private String string() {
        int length = 0;
        for (char digit; (digit = source.charAt(at++)) != ':'; ) {
            length = length * 10 + digit - '0';
        }
        at += length;
        return source.substring(at - length, at);
    }
}
