package trellis.publish;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import trellis.catalogue.Still;
import trellis.cli.SiteSettings;
import trellis.demo.State;
import trellis.demo.share.Standalone;
import trellis.demo.share.Subject;
import trellis.plot.Node;

/** What every page's script may load later, and what a standalone file holds in its place. */
public final class PageParts {
    private final String head;
    private final String share;
    private final String fonts;
    private final String paths;

    /**
     * @param wasm the path of the script that starts the WebAssembly worker, or ""
     * @param withDialog false in a partial build that does not wait for the dialog to compile
     */
    PageParts(SiteFolder www, String wasm, boolean withDialog) throws IOException {
        String icon = Base64.getEncoder().encodeToString(source("icon.svg").getBytes(StandardCharsets.UTF_8));
        head = "<link rel=\"icon\" href=\"data:image/svg+xml;base64," + icon + "\"><style>" + StyleSheets.page()
                + "</style><script>" + source("boot.js") + "</script>";
        share = !withDialog
                ? "null"
                : Bundles.function(
                        "share",
                        "function(trellisSettings,trellisOpener)",
                        "trellis.browser.share.ShareDialog.open(%s, %s);"
                                .formatted(Bundles.literal(StyleSheets.dialog()), Bundles.literal(head)));
        fonts = source("fonts.js")
                .replace("FONT_FACES", StyleSheets.inlineFonts())
                .replaceFirst("(?s)^//.*?\n", "")
                .trim();
        paths = "wasm:'%s',share:'%s',fonts:'%s'"
                .formatted(
                        wasm,
                        www.asset("share.js", Standalone.part("share", share)),
                        www.asset("fonts.js", Standalone.part("fonts", fonts)));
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
        // The hint lets Chromium compile the script off the page's thread, as it arrives.
        return "//# allFunctionsCalledOnLoad\n/* " + Standalone.LICENCE + " */\n(" + bundle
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
        return new Standalone(head, bundle, share, fonts)
                .html(Subject.of(state), new Still(state).figure(), Node.of("html"));
    }

    private static String source(String name) throws IOException {
        return Files.readString(StyleSheets.WEBAPP.resolve(name));
    }
}
