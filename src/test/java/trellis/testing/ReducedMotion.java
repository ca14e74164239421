package trellis.testing;

import java.util.List;
import java.util.Map;
import org.openqa.selenium.chromium.HasCdp;

/** Until it is closed, Chromium's pages are told that the reader wants less motion. */
public final class ReducedMotion implements AutoCloseable {
    private final HasCdp chromium =
            (HasCdp) Browser.CHROMIUM.open("about:blank").driver();

    public ReducedMotion() {
        emulate("reduce");
    }

    @Override
    public void close() {
        emulate("");
    }

    private void emulate(String value) {
        chromium.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-reduced-motion", "value", value))));
    }
}
