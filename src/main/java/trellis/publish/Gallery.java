package trellis.publish;

import java.io.IOException;
import org.jsoup.nodes.Element;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.demo.DemoDefinition;
import trellis.demo.Preset;
import trellis.demo.State;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A computed picture for every preset, on the front page. */
final class Gallery {
    private static final int WIDTH = 580;
    private static final int HEIGHT = 360;

    private Gallery() {}

    static void fill(Element gallery, Catalogue catalogue, SiteFolder www) throws IOException {
        for (DemoDefinition definition : catalogue.definitions()) {
            Element section = gallery.appendElement("section");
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
