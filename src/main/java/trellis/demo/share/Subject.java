package trellis.demo.share;

import java.util.List;
import trellis.demo.DemoDefinition;
import trellis.demo.Presentation;
import trellis.demo.Preset;
import trellis.demo.State;
import trellis.demo.TypedText;
import trellis.demo.link.Link;
import trellis.demo.parameter.DemoParameter;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** What is being shared. It is a node so that it can pass from a page's script to the dialog's. */
public record Subject(Node node) {
    public static Subject of(State state) {
        DemoDefinition definition = state.inputs().definition();
        Preset preset = state.inputs().preset();
        Presentation presentation = state.inputs().presentation();
        Node node = Node.of("subject")
                .set("demo", definition.id())
                .set("name", definition.id() + "-" + preset.id())
                .set("page-title", definition.title())
                .set("title", state.title())
                .set("caption", state.caption())
                .set("fragment", state.with(state.framing().shared()).fragment());
        List<String> chosen = state.framing().controls();
        List<String> shown = chosen == null ? presentation.controls() : chosen;
        for (DemoParameter parameter : definition.parameters()) {
            String name = parameter.name();
            if (shown.contains(name)
                    || presentation.authoring().contains(name)
                    || presentation.controls().contains(name)
                    || presentation.more().contains(name)) {
                node.add(Node.of("control")
                        .set("id", name)
                        .flag("shown", shown.contains(name))
                        .add(state.symbols().rewrite(parameter.label())));
            }
        }
        return new Subject(node);
    }

    public String demo() {
        return node.get("demo");
    }

    /** For files, without an extension. */
    public String name() {
        return node.get("name");
    }

    /** The demo's title alone, which is right for all its presets. */
    public String pageTitle() {
        return node.get("page-title");
    }

    public String title() {
        return RichText.plain(titleMarkup());
    }

    /** The link's own title, or else the demo's and the preset's, in the markup of {@link RichText}. */
    public String titleMarkup() {
        return ownTitle().isEmpty() ? pageTitle() + ": " + node.get("title") : ownTitle();
    }

    /** The title that the link gives, in the markup of {@link RichText}, or "". */
    public String ownTitle() {
        return TypedText.markup(setting("title"));
    }

    /** Whether this step has a formula to put as a question. Only a page that has drawn it knows. */
    public boolean isAskable() {
        return node.has("askable");
    }

    /** The preset's title, which stands until the link has its own. */
    public String shownTitle() {
        return RichText.plain(node.get("title"));
    }

    /** What the link says for a key, or "". */
    public String setting(String key) {
        return Link.pairs(fragment()).getOrDefault(key, "");
    }

    /** In the markup of {@link RichText}. */
    public String caption() {
        return node.get("caption");
    }

    /** The state, as the part of its link after {@code #}. */
    public String fragment() {
        return node.get("fragment");
    }

    /** The controls that an embed could show: each has an {@code id}, may be {@code shown}, and holds its label. */
    public List<Node> controls() {
        return node.children();
    }
}
