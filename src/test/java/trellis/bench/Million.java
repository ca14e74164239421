package trellis.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import trellis.api.Trellis;
import trellis.testing.Site;

/** A million steps in a fresh tab. */
final class Million {
    private static final int STEPS = 1_000_000;

    private Million() {}

    static void print(Workloads workloads, Site site) {
        Map<String, Object> hmm = workloads.gaussian(3, 2);
        Map<String, Object> lds = workloads.lds(4, 2);
        Map<?, ?> data = workloads.sample(hmm, STEPS);
        Engines engines = new Engines(site);
        MarkdownTable.begin(
                "A million steps",
                "The first call in a fresh tab, with compiling. Memory is the peak growth of Chromium's resident set (Linux"
                        + " only);\nits limit is 2.5 times the outputs plus 200 MB.",
                "work",
                "engine",
                "first call, ms",
                "later calls, ms",
                "outputs, MB",
                "memory, MB",
                "limit, MB");
        for (Work work : List.of(
                Workloads.smooth("HMM, K=3: smooth", hmm, data, Double.NaN),
                Workloads.viterbi("HMM, K=3: Viterbi", hmm, data, Double.NaN),
                Workloads.smooth("LDS, M=4: filter and smoother", lds, workloads.sample(lds, STEPS), Double.NaN))) {
            double outputs = Trellis.run(work.op(), work.input()).values().stream()
                            .mapToDouble(result ->
                                    result instanceof Map<?, ?> flat ? ((double[]) flat.get("data")).length : 0)
                            .sum()
                    * Double.BYTES
                    / 1e6;
            for (String engine : List.of("wasm", "js")) {
                engines.emptyTab();
                engines.load(work);
                engines.collectGarbage();
                List<ProcessHandle> browser =
                        ProcessHandle.current().descendants().toList();
                double before = megabytes(browser);
                double peak = before;
                var first = CompletableFuture.supplyAsync(() -> engines.inTab(engine, work, 1));
                while (first.copy()
                                .completeOnTimeout(null, 10, TimeUnit.MILLISECONDS)
                                .join()
                        == null) {
                    peak = Math.max(peak, megabytes(browser));
                }
                double growth = Math.max(peak, megabytes(browser)) - before;
                double limit = 2.5 * outputs + 200;
                double later = engines.inTab(engine, work, 700);
                MarkdownTable.row(
                        work.name(),
                        engine,
                        first.join() / 1e6,
                        later / 1e6,
                        outputs,
                        MarkdownTable.atMost(growth, limit),
                        limit);
            }
        }
    }

    private static double megabytes(List<ProcessHandle> processes) {
        double total = Files.exists(Path.of("/proc")) ? 0 : Double.NaN;
        for (ProcessHandle process : processes) {
            try {
                total += Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                        .filter(line -> line.startsWith("VmRSS"))
                        .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) * 1024 / 1e6)
                        .sum();
            } catch (IOException ended) {
                // A process that has ended holds no memory.
            }
        }
        return total;
    }
}
