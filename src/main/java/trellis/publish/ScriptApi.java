package trellis.publish;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import trellis.browser.api.Engine;
import trellis.publish.compile.Compiler;

/**
 * Writes {@code trellis-api.js}. The WebAssembly build travels inside it, so that the one file works wherever a script
 * does: from any folder, from {@code file://}, in a worker and in Node.
 */
public final class ScriptApi {
    private static final String SCRIPT = """
            /*! Trellis: hidden Markov models, Kalman filters and particle filters. MIT licence.
             * It holds parts of TeaVM and EJML, under the Apache License 2.0: see NOTICE, or the site's notices.txt. */
            (function (javaScript, loaderSource, wasmBase64) {
              "use strict";
              const engine = (exported) => ({
                run(op, input) {
                  const result = exported.run(op, input);
                  if (result instanceof Error) throw result;
                  return result;
                },
              });
              const startWasm = async () => {
                try {
                  const loadWasm = new Function("return " + loaderSource)();
                  return engine(await loadWasm(Uint8Array.from(atob(wasmBase64), (c) => c.charCodeAt(0))));
                } catch (cause) {
                  throw new Error("Trellis.wasm() needs WebAssembly with garbage collection and exception references "
                    + "(Node 22.19, Chrome 137, Firefox 131, Safari 18.4), and a content security policy that allows "
                    + "'unsafe-eval'. Trellis.run needs none of these and gives the same results.", { cause });
                }
              };
              let wasm;
              const Trellis = { run: engine(javaScript).run, wasm: () => (wasm ??= startWasm()) };
              if (typeof module === "object" && module?.exports) module.exports = Trellis;
              else globalThis.Trellis = Trellis;
            })(%s,
            %s,
            "%s");
            """;

    private ScriptApi() {}

    public static void write(Path www) throws IOException {
        String javaScript = Compiler.javaScriptExports(Engine.class.getName());
        Compiler.Wasm wasm = Compiler.wasm(Engine.class.getName());
        // As text, since bundlers would try to follow the loader's unused imports of Node's modules.
        TextNode loader = new TextNode(wasm.loader());
        String script = SCRIPT.formatted(javaScript, loader, Base64.getEncoder().encodeToString(wasm.bytes()));
        Files.createDirectories(www);
        Files.writeString(www.resolve("trellis-api.js"), ascii(script));
    }

    /** A host page need not be UTF-8. Other characters occur only in strings, where an escape means the same. */
    static String ascii(String script) {
        StringBuilder escaped = new StringBuilder();
        script.chars().forEach(c -> escaped.append(c < 128 ? Character.toString(c) : "\\u%04x".formatted(c)));
        return escaped.toString();
    }
}
