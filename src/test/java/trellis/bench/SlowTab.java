package trellis.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.chromium.HasCdp;
import trellis.testing.Browser;
import trellis.testing.Site;
import trellis.testing.Tab;

/** A tab of Chromium with the page's thread slowed, nothing cached, and the probe in each page. */
final class SlowTab implements AutoCloseable {
    static final int SLOWDOWN = Integer.getInteger("slowdown", 4);

    /** What the probe measured, by name. */
    record Figures(Map<?, ?> values) {
        double get(String name) {
            return values.get(name) instanceof Number number ? number.doubleValue() : Double.NaN;
        }
    }

    private final Site site;
    private final Tab tab = Browser.CHROMIUM.open("about:blank");
    private final Object probe;

    SlowTab(Site site) {
        this.site = site;
        probe = command("Page.addScriptToEvaluateOnNewDocument", Map.of("source", probe()))
                .get("identifier");
        command("Network.enable", Map.of());
        command("Network.setCacheDisabled", Map.of("cacheDisabled", true));
        command("Network.setBypassServiceWorker", Map.of("bypass", true));
        command("Performance.enable", Map.of());
        command("Emulation.setCPUThrottlingRate", Map.of("rate", SLOWDOWN));
    }

    SlowTab open(String link) {
        tab.go("about:blank");
        tab.go(site.url(link));
        return this;
    }

    /** Calls one of the probe's functions. */
    Figures measure(String function, Object... arguments) {
        return new Figures((Map<?, ?>) tab.run("return await bench." + function + "(...arguments);", arguments));
    }

    /** The share of two idle seconds in which the page's thread works. */
    double idleLoad() {
        double before = busySeconds();
        tab.run("await new Promise((resolve) => setTimeout(resolve, 2000));");
        return (busySeconds() - before) / 2;
    }

    @Override
    public void close() {
        command("Emulation.setCPUThrottlingRate", Map.of("rate", 1));
        command("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", probe));
    }

    private double busySeconds() {
        return ((List<?>) command("Performance.getMetrics", Map.of()).get("metrics"))
                .stream()
                        .map(metric -> (Map<?, ?>) metric)
                        .filter(metric -> metric.get("name").equals("TaskDuration"))
                        .mapToDouble(metric -> new Figures(metric).get("value"))
                        .sum();
    }

    private Map<String, Object> command(String name, Map<String, Object> parameters) {
        return ((HasCdp) tab.driver()).executeCdpCommand(name, parameters);
    }

    private static String probe() {
        try {
            return Files.readString(Path.of("src/test/resources/bench/probe.js"));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
