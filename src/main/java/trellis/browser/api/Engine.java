package trellis.browser.api;

import org.teavm.classlib.PlatformDetector;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import trellis.api.Operations;
import trellis.api.Results;
import trellis.math.InvalidInput;

/** What {@code trellis-api.js} calls, in JavaScript and in WebAssembly alike. */
public final class Engine {
    private Engine() {}

    public static void main(String[] arguments) {}

    /** The results, or for bad input an {@code Error} to throw: thrown from here, it would be wrapped on its way out. */
    @JSExport
    public static JSObject run(JSObject operation, JSObject input) {
        try {
            Results.Sinks sinks = PlatformDetector.isWebAssemblyGC() ? ScriptRows::new : null;
            return ScriptValues.of(Operations.run(new ScriptTree(operation), new ScriptTree(input), sinks));
        } catch (InvalidInput refusal) {
            return error(String.valueOf(refusal.getMessage()), refusal.field());
        }
    }

    @JSBody(
            params = {"message", "field"},
            script = "var error = new Error(message); error.field = field; return error;")
    private static native JSObject error(String message, String field);
}
