package trellis.demo.share;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trellis.demo.Caption;
import trellis.demo.Strings;
import trellis.demo.link.Link;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A lecturer's choices for an embed, and the text to paste that follows from them. */
public final class Embedding {
    public Host host = Host.IFRAME;
    public int height = 600;

    /** Most hosts are white whatever the reader's system prefers. */
    public String theme;

    /** Whether HTML snippets name a picture file, which shows wherever the demo cannot. */
    public boolean pictured;

    /** It changes as the lecturer words it. */
    public Subject subject;

    private final String page;
    private final List<String> controls = new ArrayList<>();

    /** {@code page} is the address of the demo's page, beside which {@code trellis.js} lies. */
    public Embedding(Subject subject, String page) {
        this.subject = subject;
        this.page = page;
        this.theme = subject.setting("theme").isEmpty() ? "light" : subject.setting("theme");
        for (Node control : subject.controls()) {
            if (control.has("shown")) {
                controls.add(control.get("id"));
            }
        }
    }

    public boolean shows(String control) {
        return controls.contains(control);
    }

    public void toggle(String control) {
        if (!controls.remove(control)) {
            controls.add(control);
        }
    }

    public String link() {
        return page + "#" + subject.fragment();
    }

    public boolean namesPicture() {
        return pictured || !host.isPictureOptional();
    }

    public String picture() {
        return subject.name() + ".png";
    }

    public String snippet() {
        return switch (host) {
            case IFRAME -> frame("src", pictured) + "\n" + htmlCaption();
            case ELEMENT -> element();
            case QUARTO ->
                "::: {.content-visible when-format=\"html:js\"}\n```{=html}\n" + frame("data-external=\"1\" src", true)
                        + "\n" + htmlCaption() + "\n```\n:::\n\n::: {.content-visible unless-format=\"html:js\"}\n![]("
                        + picture()
                        + ")\n\n" + markdownCaption() + "\n:::";
            case MYST ->
                ":::{iframe} " + page + "#" + tuned() + "&embed=1\n:width: 100%\n:placeholder: " + picture() + "\n"
                        + markdownCaption() + "\n:::";
            case REVEAL ->
                "<section>\n" + frame("data-src", pictured) + "\n<p><small>" + anchor(Markup.escape(subject.title()))
                        + "</small></p>\n</section>";
            case LATEX -> latex();
            case MARKDOWN ->
                "[![" + markdown(subject.title()) + "](" + picture() + ")](<" + link() + ">)\n\n" + markdownCaption();
        };
    }

    private String tuned() {
        Map<String, String> tuned = Link.pairs(subject.fragment());
        tuned.remove("theme");
        // Always written: without it an embed would also offer the unticked controls, under More.
        tuned.put("controls", controls.isEmpty() ? "none" : String.join(",", controls));
        // These snippets have the caption under the frame, where it prints and can be reworded.
        List<String> hidden = Strings.split(subject.setting("hide"), ',');
        if (host != Host.ELEMENT && host != Host.REVEAL && !hidden.contains("caption")) {
            hidden.add("caption");
            tuned.put("hide", String.join(",", hidden));
        }
        if (!theme.isEmpty()) {
            tuned.put("theme", theme);
        }
        List<String> pairs = new ArrayList<>();
        for (Map.Entry<String, String> setting : tuned.entrySet()) {
            pairs.add(Link.pair(setting.getKey(), setting.getValue()));
        }
        return String.join("&", pairs);
    }

    /** The picture lies under the frame, so it is what prints if the frame prints empty. Canvas drops {@code object-fit}. */
    private String frame(String source, boolean overPicture) {
        String frame = "<iframe " + source + "=\"" + Markup.escape(page + "#" + tuned() + "&embed=1") + "\" title=\""
                + Markup.escape(subject.title()) + "\" width=\"100%\" height=\"" + height
                + "\" allow=\"fullscreen; clipboard-write\" allowfullscreen style=\"border:0"
                + (overPicture ? ";position:relative;display:block;max-width:none;max-height:none" : "")
                + "\"></iframe>";
        return overPicture
                ? "<div style=\"position:relative\">\n"
                        + image("position:absolute;left:0;top:0;max-width:100%;max-height:100%;margin:0") + "\n"
                        + frame + "\n</div>"
                : frame;
    }

    private String element() {
        String script = page.substring(0, page.lastIndexOf('/') + 1) + "trellis.js";
        return "<script src=\"" + Markup.escape(script) + "\" defer></script>\n<trellis-demo link=\""
                + Markup.escape(subject.demo() + ".html#" + tuned()) + "\" style=\"display:block;height:" + height
                + "px\">\n" + (pictured ? image("max-width:100%;max-height:80%") + "\n" : "") + htmlCaption()
                + "\n</trellis-demo>";
    }

    private String image(String style) {
        return "<img src=\"" + picture() + "\" alt=\"" + Markup.escape(subject.title()) + "\" style=\"" + style + "\">";
    }

    private String htmlCaption() {
        String caption = Markup.write(Caption.html(subject.ownTitle(), subject.caption()));
        return "<p style=\"font-size:min(1em,18px)\">" + caption + " " + anchor("Open this demo") + "</p>";
    }

    private String anchor(String html) {
        return "<a href=\"" + Markup.escape(link()) + "\" target=\"_blank\">" + html + "</a>";
    }

    private String markdownCaption() {
        String title = subject.ownTitle().isEmpty() ? "" : "**" + markdownText(subject.ownTitle()) + "** ";
        return title + asParagraph(markdownText(subject.caption())) + " [Open this demo](<" + link() + ">)";
    }

    private String markdownText(String markup) {
        return host == Host.MARKDOWN ? markdown(RichText.plain(markup)) : TexMaths.of(markup, Embedding::markdown);
    }

    /** Escapes what would start a heading, a list or a directive. */
    private static String asParagraph(String line) {
        int at = 0;
        while (at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9') {
            at++;
        }
        boolean marks = at < line.length() && (at == 0 ? "#-+:|=%(" : ".)").indexOf(line.charAt(at)) >= 0;
        return marks ? line.substring(0, at) + "\\" + line.substring(at) : line;
    }

    /** A preset's caption is left out, since pdfLaTeX stops at some of its symbols. */
    private String latex() {
        String link = "\\href{" + escaped(link(), "#%&") + "}";
        String title = TexMaths.of(subject.titleMarkup(), Embedding::latex);
        String caption =
                subject.setting("caption").isBlank() ? "" : TexMaths.of(subject.caption(), Embedding::latex) + " ";
        return "\\begin{figure}\n  \\centering\n  " + link + "{\\includegraphics[width=\\linewidth]{" + picture()
                + "}}\n  \\caption[{" + title + "}]{" + title
                + (title.endsWith("?") || title.endsWith(".") ? " " : ". ") + caption + link
                + "{Open this demo}.}\n\\end{figure}";
    }

    /** A title may be a reader's own. */
    private static String latex(String text) {
        List<String> names = List.of("backslash", "asciicircum", "asciitilde", "less", "greater", "bar");
        String out = "";
        for (int i = 0; i < text.length(); i++) {
            int named = "\\^~<>|".indexOf(text.charAt(i));
            out += named < 0 ? escaped(text.substring(i, i + 1), "#%&_${}") : "\\text" + names.get(named) + "{}";
        }
        return out;
    }

    private static String markdown(String text) {
        return escaped(text, "\\`*_[]<>$^~@&{}");
    }

    private static String escaped(String text, String special) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            out.append(special.indexOf(text.charAt(i)) < 0 ? "" : "\\").append(text.charAt(i));
        }
        return out.toString();
    }
}
