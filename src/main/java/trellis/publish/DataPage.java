package trellis.publish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import trellis.datapage.input.ExampleData;
import trellis.datapage.markup.DataPageMarkup;
import trellis.demo.share.Standalone;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** {@code data.html}, its small script, and the large one that reads and fits in a worker. */
final class DataPage {
    private static final String TITLE = "Your data";

    private DataPage() {}

    static void write(PageShell shell, PageParts parts, SiteFolder www, boolean withWasm) throws IOException {
        Node files = Node.of("files");
        for (ExampleData example : ExampleData.values()) {
            files.set(example.file(), Files.readString(Path.of("demos", "data", example.file())));
        }
        String serve = "trellis.browser.data.DataWorker.serve(" + Bundles.literal(NodeCodec.encode(files)) + ");";
        String fitter = Standalone.workerPart("fitter", Bundles.function("fitter", "function(trellisPort)", serve));
        String settings = "fitter:'%s',fitterWasm:'%s',"
                .formatted(
                        www.asset("fitter.js", fitter),
                        withWasm ? Bundles.wasmWorker(www, "fitter-worker", serve) : "");

        String reader = Bundles.function(
                "workbook", "function(trellisBytes,trellisReply)", "trellis.browser.data.WorkbookScript.run();");
        settings += "workbook:'%s',".formatted(www.asset("workbook.js", Standalone.part("workbook", reader)));

        String styles = StyleSheets.read("controls.css") + StyleSheets.read("data.css");
        Node opening = DataPageMarkup.opening();
        String start = "trellis.browser.data.DataPageView.start(%s, %s);"
                .formatted(Bundles.literal(NodeCodec.encode(opening)), Bundles.literal(savedPage(parts, styles)));
        String script = parts.script(
                Bundles.function("data", "function trellisBundle(trellisSettings)", start), "../", settings);

        Document page = shell.page(
                "data.html",
                TITLE + " · Trellis",
                "Fit a hidden Markov model or a linear dynamical system to your own data, with nothing uploaded.");
        page.head().appendElement("link").attr("rel", "stylesheet").attr("href", www.asset("data.css", styles));
        page.head()
                .appendElement("script")
                .attr("src", www.asset("data.js", script))
                .attr("defer", true);
        Element main = page.expectFirst("main").addClass("data").attr("data-trellis-state", "busy");
        main.appendElement("h1").text(TITLE);
        // An HTML parser would take the end tag of an input for a stray one.
        main.append(Markup.write(opening).replace("</input>", ""));
        www.page("data.html", page);
    }

    /** A saved page, up to the script that holds its data. */
    private static String savedPage(PageParts parts, String styles) {
        return """
                <!doctype html>
                <html lang="en"><head><meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'unsafe-inline' blob: data:">
                <title>%1$s · Trellis</title>%2$s<style>%3$s</style></head>
                <body><header><span class="brand">Trellis</span></header><main class="data"><h1>%1$s</h1></main>
                """.formatted(TITLE, parts.head(), styles);
    }
}
