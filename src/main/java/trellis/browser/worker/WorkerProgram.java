package trellis.browser.worker;

import java.util.function.Consumer;
import org.teavm.jso.JSObject;

/** The ways in which one worker's code can be run. */
public interface WorkerProgram {
    /** The path from the site's root of the script that starts its WebAssembly build, or "". */
    String wasm();

    /** Gives the address of its JavaScript build, perhaps after loading something. */
    void withScript(Consumer<String> use);

    /** Runs it on the page itself, talking through this message port. */
    void runOnPage(JSObject port);
}
