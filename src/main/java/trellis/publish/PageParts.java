package trellis.publish;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import trellis.catalogue.Still;
import trellis.cli.site.SiteSettings;
import trellis.demo.DemoDefinition;
import trellis.demo.State;
import trellis.demo.share.Standalone;
import trellis.demo.share.Subject;
import trellis.plot.Node;

/** What every page's script may load later, and what a standalone file holds in its place. */
public final class PageParts {
    /** As a script's first line, this lets Chromium compile it off the page's thread, as it arrives. */
    static final String COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

    private final String head;
    private final Map<String, String> scripts = new LinkedHashMap<>();
    private final String paths;

    /**
     * @param wasm the path of the script that starts the WebAssembly worker, or ""
     * @param wanted whether to compile the script of this name, which a partial build may not wait for
     */
    PageParts(SiteFolder www, List<DemoDefinition> definitions, String wasm, Predicate<String> wanted)
            throws IOException {
        String icon = Base64.getEncoder().encodeToString(source("icon.svg").getBytes(StandardCharsets.UTF_8));
        head = "<link rel=\"icon\" href=\"data:image/svg+xml;base64," + icon + "\"><style>" + StyleSheets.page()
                + "</style><script>" + source("boot.js") + "</script>";
        StringBuilder settings = new StringBuilder("wasm:'" + wasm + "'");
        for (Map.Entry<String, String> entry : entryPoints(definitions).entrySet()) {
            String name = entry.getKey();
            String script = wanted.test(name)
                    ? Bundles.function(name, "function(trellisSettings,trellisOpener)", entry.getValue())
                    : "null";
            scripts.put(name, script);
            settings.append(setting(www, name, script));
        }
        String fonts = source("fonts.js")
                .replace("FONT_FACES", StyleSheets.inlineFonts())
                .replaceFirst("(?s)^//.*?\n", "")
                .trim();
        scripts.put("fonts", fonts);
        paths = settings + setting(www, "fonts", fonts);
    }

    /** The Java statement that each script runs, by the name under which a page loads it. */
    private Map<String, String> entryPoints(List<DemoDefinition> definitions) throws IOException {
        Map<String, String> statements = new LinkedHashMap<>();
        statements.put(
                "share",
                "trellis.browser.share.ShareDialog.open(%s, %s);"
                        .formatted(Bundles.literal(StyleSheets.dialog()), Bundles.literal(head)));
        statements.put("marker", "trellis.browser.check.MarkerScript.run();");
        statements.put(
                "checker",
                "trellis.browser.check.CheckDialog.open(%s);".formatted(Bundles.literal(StyleSheets.checker())));
        statements.put("python", "trellis.browser.share.PythonWriter.run();");
        statements.put(
                "homework",
                "trellis.browser.homework.HomeworkDialog.open(%s, %s, %s);"
                        .formatted(
                                Bundles.list(definitions),
                                Bundles.literal(StyleSheets.homework()),
                                Bundles.literal(StyleSheets.paper())));
        return statements;
    }

    /** Writes a part's file, and returns the setting that tells a page where it is. */
    private static String setting(SiteFolder www, String name, String function) throws IOException {
        return ",%s:'%s'".formatted(name, www.asset(name + ".js", Standalone.part(name, function)));
    }

    /**
     * A script file that runs a bundle.
     *
     * @param root the way from the file to the site's root, such as "../"
     */
    public String script(String bundle, String root) {
        return script(bundle, root, "");
    }

    /** The same with further settings, written as {@code name:'value',}. */
    public String script(String bundle, String root, String moreSettings) {
        return COMPILE_HINT + "/* " + Standalone.LICENCE + " */\n(" + bundle
                + ")(typeof document=='object'&&{"
                + SiteSettings.SCRIPT_MARK + moreSettings + paths + ",root:'" + root
                + "',address:document.currentScript.src,nonce:document.currentScript.nonce});\n";
    }

    /** See {@link Standalone#head}. */
    public String head() {
        return head;
    }

    /** One file that holds this bundle, opening in this state. */
    public String standalone(String bundle, State state) {
        Map<String, String> parts = new LinkedHashMap<>();
        for (String name : Standalone.DEMO_PARTS) {
            parts.put(name, Objects.requireNonNull(scripts.get(name)));
        }
        return new Standalone(head, bundle, parts).html(Subject.of(state), new Still(state).figure(), Node.of("html"));
    }

    private static String source(String name) throws IOException {
        return Files.readString(StyleSheets.WEBAPP.resolve(name));
    }
}
