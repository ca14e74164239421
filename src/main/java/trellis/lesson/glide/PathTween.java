package trellis.lesson.glide;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trellis.plot.Node;

/** A path whose dots, lines or areas move to their new places. Those with no partner fade in or out. */
final class PathTween implements Tween {
    private record Move(Subpath from, Subpath to) {}

    private final Node from;
    private final Node to;
    private final List<Move> moves = new ArrayList<>();
    private final StringBuilder staying = new StringBuilder();
    private final StringBuilder entering = new StringBuilder();
    private final StringBuilder leaving = new StringBuilder();

    PathTween(Node from, Node to) {
        this.from = from;
        this.to = to;
        List<String> before = Subpath.split(from.get("d"));
        List<String> after = Subpath.split(to.get("d"));
        Set<String> kept = new HashSet<>(before);
        kept.retainAll(new HashSet<>(after));
        List<Subpath> starts = parsed(before);
        List<Subpath> ends = parsed(after);
        int[] partners = partners(starts, ends);
        boolean[] moved = new boolean[before.size()];
        for (int i = 0; i < after.size(); i++) {
            String next = after.get(i);
            int old = partners[i];
            if (kept.contains(next)) {
                staying.append(next);
            } else if (old >= 0
                    && !kept.contains(before.get(old))
                    && starts.get(old).alignWith(ends.get(i))) {
                moves.add(new Move(starts.get(old), ends.get(i)));
                moved[old] = true;
            } else {
                entering.append(next);
            }
        }
        for (int i = 0; i < moved.length; i++) {
            leaving.append(moved[i] || kept.contains(before.get(i)) ? "" : before.get(i));
        }
    }

    /**
     * The old place of each new subpath, or −1. If most have one straight above or below, as when particles are
     * reweighted, that is the partner. Otherwise they pair in order.
     */
    private static int[] partners(List<Subpath> before, List<Subpath> after) {
        Map<Integer, List<Integer>> columns = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            columns.computeIfAbsent(before.get(i).column(), any -> new ArrayList<>())
                    .add(i);
        }
        List<Integer> oldOrder = order(before);
        List<Integer> newOrder = order(after);
        int[] inColumn = new int[after.size()];
        int[] inOrder = new int[after.size()];
        int found = 0;
        for (int i = 0; i < after.size(); i++) {
            inOrder[newOrder.get(i)] = i < before.size() ? oldOrder.get(i) : -1;
            inColumn[i] = -1;
            // A circle's edge and radius are rounded apart, which can move its centre by a tenth each way.
            for (int near : new int[] {0, -1, 1, -2, 2}) {
                List<Integer> waiting = columns.get(after.get(i).column() + near);
                if (inColumn[i] < 0 && waiting != null && !waiting.isEmpty()) {
                    inColumn[i] = waiting.remove(0);
                    found++;
                }
            }
        }
        return found > 0.75 * Math.min(before.size(), after.size()) ? inColumn : inOrder;
    }

    /** As they are drawn, except that dots in one row go from left to right, so that none passes another. */
    private static List<Integer> order(List<Subpath> parts) {
        List<Integer> order = new ArrayList<>();
        boolean oneRow = true;
        for (int i = 0; i < parts.size(); i++) {
            order.add(i);
            oneRow &= parts.get(i).level() == parts.get(0).level();
        }
        if (oneRow) {
            order.sort((a, b) -> parts.get(a).column() - parts.get(b).column());
        }
        return order;
    }

    private static List<Subpath> parsed(List<String> data) {
        List<Subpath> parts = new ArrayList<>();
        for (String part : data) {
            parts.add(new Subpath(part));
        }
        return parts;
    }

    @Override
    public Node at(double share, List<Node> extras) {
        if (entering.length() > 0) {
            extras.add(Tween.faded(to, share * Tween.opacity(to)).set("d", entering.toString()));
        }
        if (leaving.length() > 0) {
            extras.add(Tween.faded(from, (1 - share) * Tween.opacity(from)).set("d", leaving.toString()));
        }
        StringBuilder data = new StringBuilder(staying.toString());
        for (Move move : moves) {
            move.from.toward(move.to, share, data);
        }
        return Tween.faded(from, to, share).set("d", data.toString());
    }
}
