package trellis.lesson.glide;

import java.util.List;
import trellis.math.Decimals;
import trellis.plot.Node;

/** One element on its way from one picture to the next. */
interface Tween {
    /**
     * The element when a share of the way has been gone.
     *
     * @param extras takes any elements that the finished picture will not have
     */
    Node at(double share, List<Node> extras);

    static Tween fadingIn(Node mark) {
        return (share, extras) -> faded(mark, share * opacity(mark));
    }

    static double opacity(Node mark) {
        return mark.has("opacity") ? Decimals.parse(mark.get("opacity")) : 1;
    }

    /** A copy with this opacity. */
    static Node faded(Node mark, double opacity) {
        return opacity < 1
                ? copy(mark).set("opacity", Decimals.fixed(opacity, 2))
                : copy(mark).unset("opacity");
    }

    /** A copy whose opacity lies a share of the way from another node's to its own. */
    static Node faded(Node from, Node mark, double share) {
        return faded(mark, opacity(from) + share * (opacity(mark) - opacity(from)));
    }

    static Node copy(Node node) {
        return Node.of(node.tag()).setAll(node).addAll(node.children());
    }

    /** Gives a node the values that lie a share of the way from another's to its own, for these numeric attributes. */
    static Node blended(Node from, Node node, double share, String... attributes) {
        for (String name : attributes) {
            if (from.has(name) && node.has(name)) {
                StringBuilder value = new StringBuilder();
                Subpath.blend(Subpath.numbers(from.get(name)), Subpath.numbers(node.get(name)), share, value);
                node.set(name, value.toString());
            }
        }
        return node;
    }
}
