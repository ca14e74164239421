package trellis.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.bench.SlowTab.Figures;
import trellis.demo.Link;
import trellis.demo.Presets;
import trellis.testing.Site;

/** Each preset's load, slider, drag and play at its defaults, and a summary by page. */
final class PresetTimes {
    private static final String METHOD = """
            Milliseconds at 1280×720, with the page's thread slowed %d× (Chromium does not slow workers) and nothing cached.
            A move's time runs from the event to the painted result, over the first 20 moves of a slider or a drag: the
            typical move is the slider's median, and the next two columns are 95th percentiles. Play is in frames a second.
            The longest task is the longest after loading; a dash there is under 50.\
            """.formatted(SlowTab.SLOWDOWN);

    private PresetTimes() {}

    static void print(Site site) {
        Map<String, List<Figures>> groups = new LinkedHashMap<>();
        try (SlowTab tab = new SlowTab(site)) {
            MarkdownTable.begin(
                    "Presets", METHOD, "link", "interactive", "typical move", "slider", "drag", "play", "longest task");
            Figures bare = tab.open("index.html").measure("bare");
            MarkdownTable.row("a bare slider and its number", "", bare.get("typical"), bare.get("slider"), "", "", "");
            for (String link : Presets.links().stream().filter(Bench::wants).toList()) {
                Figures times = tab.open(link).measure("use");
                groups.computeIfAbsent(
                                times.get("workers") > 0 ? "in a worker" : "`" + Link.demo(link) + ".html`",
                                group -> new ArrayList<>())
                        .add(times);
                MarkdownTable.row(
                        "`" + link + "`",
                        MarkdownTable.atMost(times.get("interactive"), 1000),
                        times.get("typical"),
                        MarkdownTable.atMost(times.get("slider"), 16),
                        MarkdownTable.atMost(times.get("drag"), 16),
                        MarkdownTable.atLeast(times.get("play"), 30),
                        MarkdownTable.atMost(times.get("longest"), 50));
            }
        }
        MarkdownTable.begin(
                "Presets by page",
                "The median and range of the rows above. Presets that compute in a worker are a group of their own.",
                "page",
                "presets",
                "interactive",
                "typical move",
                "slider",
                "drag",
                "play");
        groups.forEach((name, rows) -> MarkdownTable.row(
                name,
                rows.size(),
                spread(rows, "interactive"),
                spread(rows, "typical"),
                spread(rows, "slider"),
                spread(rows, "drag"),
                spread(rows, "play")));
    }

    private static String spread(List<Figures> rows, String name) {
        double[] sorted = rows.stream()
                .mapToDouble(row -> row.get(name))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        int last = sorted.length - 1;
        return last < 0
                ? "–"
                : "%.0f (%.0f–%.0f)"
                        .formatted((sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[0], sorted[last]);
    }
}
