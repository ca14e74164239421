package trellis.publish;

import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import trellis.catalogue.Still;
import trellis.demo.DemoDefinition;
import trellis.demo.Preset;
import trellis.demo.State;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A demo's own page. Its first preset is in the HTML as a still, to be seen before any script runs. */
final class DemoPage {
    private DemoPage() {}

    static Document of(PageShell shell, DemoDefinition definition, String script) {
        Preset first = definition.presets().get(0);
        Still still = new Still(State.of(definition, first));
        Document page = shell.page(
                definition.id() + ".html",
                definition.title() + " · Trellis",
                RichText.plain(definition.contents().get("summary")));
        page.head().appendElement("script").attr("src", script).attr("defer", true);
        Element main = page.expectFirst("main").addClass("demo");
        main.appendElement("h1").text(definition.title());
        page.expectFirst(".menu summary").appendElement("span").text(": " + definition.title());
        // The menu has room for it on a wide page, and the heading on a narrow one.
        page.expectFirst("header .menu").after(lessonLink(definition));
        main.appendChild(lessonLink(definition));
        main.appendElement("trellis-demo")
                .attr("demo", definition.id())
                .attr("address", true)
                .appendElement("div")
                .addClass("opening")
                .append(Markup.write(
                        RichText.html(Node.of("p"), State.of(definition, first).caption())))
                .append(Markup.write(still.svg(920, 390).set("class", "on-wide")))
                .append(Markup.write(still.svg(358, 420).set("class", "on-narrow")));
        return page;
    }

    private static Element lessonLink(DemoDefinition definition) {
        String lesson = definition.contents().get("lesson");
        return new Element("a")
                .addClass("newcomer")
                .attr("href", lesson.isEmpty() ? "lesson.html" : "lesson.html#preset=" + lesson)
                .append("<span>New to this?</span> Start with " + (lesson.isEmpty() ? "a" : "the") + " lesson");
    }
}
