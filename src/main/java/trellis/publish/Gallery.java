package trellis.publish;

import java.io.IOException;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.cli.SiteZip;
import trellis.demo.DemoDefinition;
import trellis.demo.Preset;
import trellis.demo.State;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.RichText;

/** The front page: a computed picture for every preset. */
final class Gallery {
    private static final int WIDTH = 580;
    private static final int HEIGHT = 360;

    private Gallery() {}

    static Document of(PageShell shell, Catalogue catalogue, SiteFolder www) throws IOException {
        Element opening = PageShell.template("index.html").body();
        Document page = shell.page(
                "index.html",
                "Trellis: models of sequential data",
                opening.expectFirst("p").text());
        Element main = page.expectFirst("main").addClass("gallery").appendChildren(opening.children());
        for (DemoDefinition definition : catalogue.definitions()) {
            Element section = main.appendElement("section");
            section.appendElement("h2")
                    .appendElement("a")
                    .attr("href", definition.id() + ".html")
                    .text(definition.title());
            section.append(Markup.write(
                    RichText.html(Node.of("p"), definition.contents().get("summary"))));
            Element cards = section.appendElement("ol");
            for (Preset preset : definition.presets()) {
                Element card = cards.appendElement("li").appendElement("a");
                card.attr("href", definition.id() + ".html#preset=" + preset.id());
                card.appendElement("img")
                        .attr(
                                "src",
                                www.asset(definition.id() + "-" + preset.id() + ".svg", thumbnail(definition, preset)))
                        .attr("alt", "")
                        .attr("loading", "lazy")
                        .attr("width", Integer.toString(WIDTH))
                        .attr("height", Integer.toString(HEIGHT));
                card.appendElement("h3").text(preset.title());
                card.append(Markup.write(RichText.html(Node.of("p"), preset.field("point"))));
            }
        }
        main.appendElement("footer").append(SiteZip.OFFER + " <a href=\"notices.txt\">Licences and credits</a>");
        return page;
    }

    /** The marks alone, since at this size labels could not be read; but some pictures are made of words. */
    private static String thumbnail(DemoDefinition definition, Preset preset) throws IOException {
        Node svg = new Still(State.of(definition, preset)).svg(WIDTH, HEIGHT);
        if (!preset.field("thumbnail").equals("words")) {
            svg.children().remove(1);
        }
        svg.add(Node.of("style").add(StyleSheets.picture()));
        return Markup.write(svg);
    }
}
