package trellis.browser;

import java.util.List;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Dom;
import trellis.browser.worker.DemoWorker;
import trellis.demo.DemoDefinition;

/**
 * What the build put into one script. Its entry point is generated, and only calls {@link #start} or
 * {@link #defineElement}.
 *
 * @param styles the element's style sheet
 * @param extras what only some demos listen for, so that other scripts can do without it
 */
public record Bundle(List<DemoDefinition> definitions, String styles, List<Listeners> extras) {
    /** Adds listeners to a demo, which last as long as the lifetime. */
    public interface Listeners {
        void listen(LiveDemo live, JSObject lifetime);
    }

    /** One script serves both the page and its worker. */
    public void start() {
        if (DemoWorker.isWanted()) {
            DemoWorker.serve(definitions, DemoWorker.end());
        } else {
            defineElement();
        }
    }

    /** The start of a script that is never a worker's, because it lacks some figures. */
    public void defineElement() {
        Dom.define("trellis-demo", host -> new DemoElement(host, this)::connected);
    }
}
