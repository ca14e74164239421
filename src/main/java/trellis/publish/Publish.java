package trellis.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import trellis.browser.dom.Script;
import trellis.catalogue.Catalogue;
import trellis.catalogue.LessonFile;
import trellis.catalogue.TypesetEquations;
import trellis.demo.DemoDefinition;
import trellis.demo.State;
import trellis.demo.Strings;
import trellis.demo.share.Standalone;
import trellis.homework.files.Sheets;
import trellis.publish.notes.LinkCheck;
import trellis.publish.tex.Typesetter;

/**
 * Builds the site into the folder given. While working on one part, {@code -Dtrellis.only=hmm,index} builds just the
 * parts named: demo ids, {@code index}, {@code notes}, {@code data}, {@code lesson}, {@code embed}, {@code share} (the dialog and the
 * standalone files), any other script that {@link PageParts} names, {@code offline}, {@code api} and {@code wasm}.
 */
public final class Publish {
    private static final List<String> ONLY = Strings.split(System.getProperty("trellis.only", ""), ',');

    private Publish() {}

    public static void main(String[] arguments) throws IOException {
        SiteFolder www = new SiteFolder(Path.of(arguments[0]), ONLY.isEmpty());
        Path demos = Path.of(System.getProperty("trellis.demos", "demos"));
        Catalogue catalogue = Catalogue.read(demos);
        PageShell shell = new PageShell(www, catalogue);
        List<String> problems = new ArrayList<>();
        try (Typesetter typesetter = new Typesetter()) {
            DemoEquations.typeset(catalogue, typesetter);
            www.write(TypesetEquations.FILE, TypesetEquations.write(catalogue));
            www.write(Sheets.STYLES, StyleSheets.inlineFonts() + StyleSheets.paper());
            String wasm = wanted("wasm") ? Bundles.wasmWorker(www, catalogue.definitions()) : "";
            PageParts parts = new PageParts(www, catalogue.definitions(), wasm, Publish::wanted);
            String everyDemo = "trellis.js";
            if (wanted("embed")) {
                String bundle = Bundles.withLessons(catalogue.definitions(), parts.head());
                www.write("trellis.js", parts.script(bundle, ""));
                // Embedders need a name that lasts; the notes need one that changes with the release.
                everyDemo = www.asset("trellis.js", parts.script(bundle, "../"));
            }
            if (wanted("lesson")) {
                www.page("lesson.html", LessonsPage.of(shell, LessonFile.readAll(demos, catalogue), www, everyDemo));
            }
            if (wanted("data")) {
                DataPage.write(shell, parts, www, wanted("wasm"));
            }
            if (wanted("notes")) {
                problems.addAll(NotesPage.write(shell, catalogue, typesetter, www, everyDemo));
            }
            for (DemoDefinition definition : catalogue.definitions()) {
                if (wanted(definition.id())) {
                    writeDemo(definition, shell, parts, www);
                }
            }
        }
        if (wanted("index")) {
            www.page("index.html", FrontPage.of(shell, catalogue, www));
            www.write("notices.txt", notices());
            www.write("demos.json", CatalogueJson.of(catalogue));
        }
        if (wanted("api")) {
            ScriptApi.write(www.root());
        }
        if (wanted("offline")) {
            Offline.serviceWorker(www);
            Offline.zip(www);
        }
        if (ONLY.isEmpty()) {
            problems.addAll(LinkCheck.problems(www.root()));
        }
        problems.forEach(System.err::println);
        if (!problems.isEmpty() && ONLY.isEmpty()) {
            throw new IllegalStateException("The site has the " + problems.size() + " problems above");
        }
    }

    private static void writeDemo(DemoDefinition definition, PageShell shell, PageParts parts, SiteFolder www)
            throws IOException {
        String page = definition.id() + ".html";
        String bundle = Bundles.of(definition.id(), List.of(definition));
        String script = parts.script(bundle, "../");
        if (definition.contents().has("page-class")) {
            String whole = www.asset(
                    definition.id() + "-whole.js",
                    PageParts.COMPILE_HINT + Standalone.workerPart(Script.WHOLE, bundle));
            script = parts.script(Bundles.light(definition), "../", Script.WHOLE + ":'" + whole + "',");
        }
        www.page(page, DemoPage.of(shell, definition, www.asset(definition.id() + ".js", script)));
        if (wanted("share")) {
            www.write(
                    "standalone/" + page,
                    parts.standalone(
                            bundle, State.of(definition, definition.presets().get(0))));
        }
    }

    /** The mark keeps a server that names no encoding from garbling authors' names. */
    private static String notices() throws IOException {
        List<String> texts = new ArrayList<>();
        for (String file : List.of("LICENSE", "NOTICE", "webapp/fonts/OFL.txt", "demos/data/SOURCES.md")) {
            texts.add(Files.readString(Path.of(file)));
        }
        return '\ufeff' + String.join("\n" + "-".repeat(80) + "\n\n", texts);
    }

    private static boolean wanted(String part) {
        return ONLY.isEmpty() || ONLY.contains(part);
    }
}
