package trellis.bench;

import java.util.List;
import trellis.testing.Site;

/** Trellis beside the native libraries, on the same inputs. */
final class Comparison {
    private static final int WARM_UP = 250;
    private static final int TURN = 150;

    private Comparison() {}

    static void print(String title, List<Work> works, Site site) {
        Engines engines = new Engines(site);
        try (Peers peers = new Peers()) {
            MarkdownTable.begin(
                    title,
                    "Nanoseconds a step (or a particle's step), for the fastest call of many on one thread. The peers are "
                            + peers.versions
                            + ".\nBold misses a goal. A dash means that the peer refuses the input or gets another answer.",
                    "work",
                    "peer",
                    "JVM",
                    "Wasm",
                    "JS",
                    "peer ÷ Wasm",
                    "goal",
                    "JVM ÷ Wasm",
                    "JS ÷ Wasm");
            for (Work work : works) {
                if (Bench.wants(work.name())) {
                    row(work, engines, peers);
                }
            }
        }
    }

    /** What it costs to type a model as equations. The two calls take turns. */
    static void printTyped(List<Work> builtInAndTyped, Site site) {
        MarkdownTable.begin(
                "Equations",
                "Nanoseconds a particle's step in WebAssembly, for the fastest call of many. Bold is over 1.5 times.",
                "work",
                "built in",
                "as equations",
                "ratio");
        Engines engines = new Engines(site);
        double[] fastest = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        for (int turn = 0; turn < 10; turn++) {
            Work work = builtInAndTyped.get(turn % 2);
            engines.load(work);
            fastest[turn % 2] = Math.min(fastest[turn % 2], engines.inTab("wasm", work, WARM_UP) / work.units());
        }
        MarkdownTable.row(
                builtInAndTyped.get(0).name(),
                fastest[0],
                fastest[1],
                MarkdownTable.atMost(fastest[1] / fastest[0], 1.5));
    }

    /** The engines take turns, so that a busy moment does not fall on one alone. */
    private static void row(Work work, Engines engines, Peers peers) {
        engines.load(work);
        double peer = peers.time(work, WARM_UP);
        double jvm = Engines.jvm(work, WARM_UP);
        double wasm = engines.inTab("wasm", work, WARM_UP);
        double js = engines.inTab("js", work, WARM_UP);
        for (int turn = Double.isNaN(work.goal()) ? 1 : 4; turn > 0; turn--) {
            peer = Math.min(peer, peers.time(work, TURN));
            jvm = Math.min(jvm, Engines.jvm(work, TURN));
            wasm = Math.min(wasm, engines.inTab("wasm", work, TURN));
            js = Math.min(js, engines.inTab("js", work, TURN));
        }
        MarkdownTable.row(
                work.name(),
                peer / work.units(),
                jvm / work.units(),
                wasm / work.units(),
                js / work.units(),
                MarkdownTable.atLeast(peer / wasm, work.goal()),
                work.goal(),
                MarkdownTable.atMost(jvm / wasm, 1),
                MarkdownTable.atMost(js / wasm, 2.5));
    }
}
