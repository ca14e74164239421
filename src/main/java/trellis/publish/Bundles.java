package trellis.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trellis.demo.DemoDefinition;
import trellis.demo.State;
import trellis.demo.Strings;
import trellis.plot.Node;
import trellis.plot.NodeCodec;
import trellis.publish.compile.Compiler;

/** Generates and compiles entry points. TeaVM does not split code, so each script holds only the demos it names. */
public final class Bundles {
    /** Well under the class file's limit of 65,535 bytes for one literal. */
    private static final int LITERAL_LENGTH = 15_000;

    private static final String SIGNATURE = "function trellisBundle(trellisSettings)";

    private static final String GIVING = "trellis.browser.Handover.GIVING";
    private static final String TAKING = "trellis.browser.Takeover.TAKING";

    private Bundles() {}

    /** The source of a function that defines {@code <trellis-demo>} for these demos. {@link PageParts} calls it. */
    public static String of(String name, List<DemoDefinition> definitions) throws IOException {
        return function(name, SIGNATURE, bundle(definitions, list(definitions), TAKING) + ".start();");
    }

    /** The same for a demo's own page, with only its {@code page-class}, {@code page-data} and {@code page-borrows}. */
    static String light(DemoDefinition definition) throws IOException {
        Node contents = forBrowser(definition.contents());
        List<String> files = Strings.split(definition.contents().get("page-data"), ',');
        contents.children().removeIf(part -> part.tag().equals("file") && !files.contains(part.get("id")));
        List<String> lenders = Strings.split(definition.contents().get("page-borrows"), ',');
        for (Node part : contents.children()) {
            // Its id stays, to check links against.
            if (part.has("lender") && !lenders.contains(part.get("lender"))) {
                part.children().clear();
            }
        }
        String demo = "trellis.demo.DemoDefinition.partial"
                + arguments(definition.contents().get("page-class"), contents);
        String bundle = bundle(List.of(definition), "java.util.Arrays.asList(" + demo + ")", GIVING);
        return function(definition.id() + "-light", SIGNATURE, bundle + ".defineElement();");
    }

    /** The same for every demo, with the lesson page. {@code head} is {@link PageParts#head}. */
    static String withLessons(List<DemoDefinition> definitions, String head) throws IOException {
        String start = "trellis.browser.lesson.LessonPage.start(%s, %s, %s);"
                .formatted(
                        bundle(definitions, list(definitions), TAKING),
                        literal(StyleSheets.read("lesson-demo.css")),
                        literal(head + "<style>" + StyleSheets.read("lesson.css") + "</style>"));
        return function("all", SIGNATURE, start);
    }

    /** {@code list} is the definitions as Java, and {@code handover} this script's end of one, if a demo has any. */
    private static String bundle(List<DemoDefinition> definitions, String list, String handover) throws IOException {
        String styles = StyleSheets.element();
        List<String> extras = new ArrayList<>();
        if (definitions.stream().anyMatch(definition -> definition.demo().editor() != null)) {
            styles += StyleSheets.read("editor.css");
            extras.add("trellis.browser.EditorInput.LISTENERS");
        }
        if (definitions.stream().anyMatch(Bundles::wantsWholeScript)) {
            extras.add(handover);
        }
        return "new trellis.browser.Bundle(%s, %s, java.util.Arrays.asList(%s))"
                .formatted(list, literal(styles), String.join(", ", extras));
    }

    private static boolean wantsWholeScript(DemoDefinition definition) {
        return definition.presets().stream()
                .anyMatch(preset -> definition
                        .demo()
                        .wantsWholeScript(State.of(definition, preset).inputs()));
    }

    /** A Java statement as the body of a JavaScript function, whose text may stand in any page, inline or not. */
    static String function(String name, String signature, String statement) throws IOException {
        String body = ScriptApi.ascii(Compiler.javaScript(define(name, statement)));
        return signature + "{" + body.replaceAll("(?i)<(?=/?script|!--|html)", "\\\\x3c") + "}";
    }

    /** Writes the WebAssembly build of all the demos, and returns the path of the worker script that starts it. */
    static String wasmWorker(SiteFolder www, List<DemoDefinition> definitions) throws IOException {
        return wasmWorker(www, "worker", "trellis.browser.worker.DemoWorker.serve(" + list(definitions) + ");");
    }

    /** The same for any Java statement. */
    static String wasmWorker(SiteFolder www, String name, String statement) throws IOException {
        Compiler.Wasm wasm = Compiler.wasm(define(name, statement));
        Path module = Path.of(www.asset(name + ".wasm", wasm.bytes())).getFileName();
        // Throwing from a timer raises the worker's error event, on which the page falls back to JavaScript.
        return www.asset(name + ".js", """
                (async () => {
                  if (!%s) throw new Error("This browser cannot run the WebAssembly build.");
                  const bytes = await (await fetch("%s")).arrayBuffer();
                  (await (%s)(new Uint8Array(bytes))).main([]);
                })().catch((cause) => setTimeout(() => { throw cause; }));
                """.formatted(Compiler.Wasm.IS_SUPPORTED, module, wasm.loader()));
    }

    private static String define(String name, String statement) throws IOException {
        String className = "Entry_" + name.replace('-', '_');
        Compiler.define(
                "generated." + className,
                "package generated; public class " + className + " { public static void main(String[] a) { " + statement
                        + " } }");
        return "generated." + className;
    }

    static String list(List<DemoDefinition> definitions) {
        return definitions.stream()
                .map(definition -> "new trellis.demo.DemoDefinition"
                        + arguments(definition.demo().getClass().getName(), forBrowser(definition.contents())))
                .collect(Collectors.joining(", ", "java.util.Arrays.asList(", ")"));
    }

    private static String arguments(String demoClass, Node contents) {
        return "(new %s(), trellis.plot.NodeCodec.decode(%s))"
                .formatted(demoClass, literal(NodeCodec.encode(contents)));
    }

    static String literal(String text) {
        return IntStream.rangeClosed(0, text.length() / LITERAL_LENGTH)
                .mapToObj(i -> text.substring(i * LITERAL_LENGTH, Math.min(text.length(), (i + 1) * LITERAL_LENGTH)))
                .map(piece -> piece.chars().mapToObj(Bundles::escape).collect(Collectors.joining("", "\"", "\"")))
                .reduce((before, after) -> before + ".concat(" + after + ")")
                .orElseThrow();
    }

    private static String escape(int c) {
        if (c < ' ' || c == '"' || c == '\\') {
            return "\\%03o".formatted(c);
        }
        return c < 127 ? Character.toString(c) : "\\u%04x".formatted(c);
    }

    /** A copy without the fields that only the build reads. */
    private static Node forBrowser(Node contents) {
        Node copy = NodeCodec.decode(NodeCodec.encode(contents));
        List.of("class", "page-class", "page-data", "page-borrows", "order", "menu", "lesson", "summary", "data")
                .forEach(copy::unset);
        copy.children().forEach(part -> part.unset("point").unset("thumbnail"));
        return copy;
    }
}
