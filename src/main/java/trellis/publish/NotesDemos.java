package trellis.publish;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import trellis.catalogue.Catalogue;
import trellis.catalogue.Still;
import trellis.demo.Caption;
import trellis.demo.DemoDefinition;
import trellis.demo.Inputs;
import trellis.demo.Preset;
import trellis.demo.State;
import trellis.demo.View;
import trellis.plot.Layer;
import trellis.plot.Markup;
import trellis.plot.Node;
import trellis.plot.text.RichText;
import trellis.publish.notes.Demos;

/** The catalogue, as the notes show and quote it. */
record NotesDemos(Catalogue catalogue, SiteFolder www) implements Demos {
    private static final int WIDE = 760;
    private static final int NARROW = 358;
    private static final int HEIGHT = 400;

    @Override
    public List<String> presets() {
        return catalogue.definitions().stream()
                .flatMap(definition -> definition.presets().stream().map(preset -> link(definition, preset)))
                .toList();
    }

    @Override
    public String preset(String link) {
        Inputs inputs = catalogue.state(link).inputs();
        return link(inputs.definition(), inputs.preset());
    }

    @Override
    public String readout(String link, String id) {
        return new Still(catalogue.state(link)).readout(id).text();
    }

    /**
     * The still stands beside the element and not in it, so that it is there to print once the demo has started. As an
     * embed the demo has a fixed height, so the text never jumps.
     */
    @Override
    public String figure(String link) {
        State state = catalogue.state(link);
        Still still = new Still(state);
        View view = still.view(WIDE, HEIGHT);
        Node wide = still.svg(WIDE, HEIGHT);
        Node narrow = still.svg(NARROW, HEIGHT);
        Node picture = Node.of("picture")
                .add(marks(Node.of("source"), "srcset", narrow).set("media", "screen and (max-width: 34rem)"))
                .add(marks(Node.of("img"), "src", wide).set("loading", "lazy").set("alt", wide.get("aria-label")));
        Node layers =
                Node.of("div", "layers").add(picture).add(words(wide, "wide")).add(words(narrow, "narrow"));
        return Markup.write(Node.of("trellis-demo").set("link", link).set("embed", "1"))
                + Markup.write(Node.of("div", "still").add(legend(view)).add(layers))
                + Markup.write(caption(state, view, link));
    }

    /** The marks are files of their own, so that a reader fetches only those that come near. */
    private Node marks(Node element, String attribute, Node svg) {
        try {
            Node file = Node.of("svg")
                    .add(svg.children().get(0))
                    .add(Node.of("style").add(StyleSheets.picture()));
            file.setAll(svg).unset("role").unset("aria-label");
            return element.set(attribute, www.asset("still.svg", Markup.write(file)))
                    .set("width", svg.get("width"))
                    .set("height", HEIGHT);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    /** An image cannot use the page's fonts, so its words lie over it in the page, which also colours them. */
    private static Node words(Node svg, String layout) {
        Node words = svg.children().get(1);
        words.children().forEach(word -> word.unset("color").unset("stroke").unset("data-term"));
        return Node.of("svg", layout)
                .set("viewBox", svg.get("viewBox"))
                .set("aria-hidden", true)
                .add(words);
    }

    private static Node legend(View view) {
        Node legend = Node.of("div", "legend");
        for (Layer layer : view.scene().layers()) {
            if (view.scene().prints(layer)) {
                legend.add(RichText.html(Node.of("span").add(layer.picture()), layer.label()));
            }
        }
        return legend;
    }

    private static Node caption(State state, View view, String link) {
        Node caption = Node.of("figcaption")
                .add(RichText.html(Node.of("strong"), state.title()))
                .add(" ");
        return RichText.html(caption, Caption.beside(state, view.trueClaims()))
                .add(" ")
                .add(Node.of("a", "open").set("href", link).add("Open this demo"));
    }

    private static String link(DemoDefinition definition, Preset preset) {
        return definition.id() + ".html#preset=" + preset.id();
    }
}
