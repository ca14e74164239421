package trellis.browser.worker;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.JSObject;
import trellis.browser.dom.Script;
import trellis.demo.DemoDefinition;

/** How to run a {@link DemoWorker}. Its JavaScript build is the page's own script. */
final class DemoProgram implements WorkerProgram {
    /** The demo on show, which the worker must be told of only if it runs on the page. */
    private final Supplier<DemoDefinition> definition;

    DemoProgram(Supplier<DemoDefinition> definition) {
        this.definition = definition;
    }

    @Override
    public String wasm() {
        return Script.setting("wasm");
    }

    @Override
    public void withScript(Consumer<String> use) {
        use.accept(Script.workerAddress());
    }

    @Override
    public void runOnPage(JSObject port) {
        DemoWorker.serve(Arrays.asList(definition.get()), port);
    }
}
