package trellis.demo.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import trellis.notation.Symbols;
import trellis.plot.Node;

/** Markup that seldom changes, kept between frames. Painting skips a node that it has already shown. */
final class MarkupCache {
    private record Entry(String key, Symbols symbols, Node node) {}

    private final Map<String, Entry> entries = new LinkedHashMap<>();

    /** The part of this name, made again only if the symbols or {@code key}, which says all else that it depends on, change. */
    Node part(String name, String key, Supplier<Node> maker) {
        Entry entry = entries.get(name);
        if (entry == null || !entry.key.equals(key) || entry.symbols != Symbols.inUse()) {
            entry = new Entry(key, Symbols.inUse(), maker.get());
            entries.put(name, entry);
        }
        return entry.node;
    }
}
