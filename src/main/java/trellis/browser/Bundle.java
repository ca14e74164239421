package trellis.browser;

import java.util.List;
import trellis.browser.dom.Dom;
import trellis.browser.worker.DemoWorker;
import trellis.demo.DemoDefinition;

/**
 * What the build put into one script. Its entry point is generated, and only calls {@link #start}.
 *
 * @param styles the element's style sheet
 */
public record Bundle(List<DemoDefinition> definitions, String styles) {
    /** One script serves both the page and its worker. */
    public void start() {
        if (DemoWorker.isWanted()) {
            DemoWorker.serve(definitions, DemoWorker.end());
        } else {
            Dom.define("trellis-demo", host -> new DemoElement(host, this)::connected);
        }
    }
}
