package trellis.lesson.glide;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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
        // Partners have the same place in the path, unless either is found unchanged elsewhere, as in a sliding window.
        Set<String> kept = new HashSet<>(before);
        kept.retainAll(new HashSet<>(after));
        for (int i = 0; i < Math.max(before.size(), after.size()); i++) {
            String old = i < before.size() ? before.get(i) : "";
            String next = i < after.size() ? after.get(i) : "";
            if (old.equals(next)) {
                staying.append(next);
            } else if (kept.contains(old) || kept.contains(next) || !pair(old, next)) {
                (kept.contains(next) ? staying : entering).append(next);
                leaving.append(kept.contains(old) ? "" : old);
            }
        }
    }

    private boolean pair(String old, String next) {
        if (old.isEmpty() || next.isEmpty()) {
            return false;
        }
        Move move = new Move(new Subpath(old), new Subpath(next));
        return move.from.alignWith(move.to) && moves.add(move);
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
