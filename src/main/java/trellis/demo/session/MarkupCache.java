package trellis.demo.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import trellis.plot.Node;

/** Markup that seldom changes, kept between frames. Painting skips a node that it has already shown. */
final class MarkupCache {
    private record Entry(String key, Node node) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** The part of this name, made again only if {@code key}, which says all that it depends on, has changed. */
    Node part(String name, String key, Supplier<Node> maker) {
        Entry entry = entries.get(name);
        if (entry == null || !entry.key.equals(key)) {
            entry = new Entry(key, maker.get());
            entries.put(name, entry);
        }
        return entry.node;
    }
}
