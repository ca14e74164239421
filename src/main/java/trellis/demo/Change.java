package trellis.demo;

import trellis.demo.link.Link;
import trellis.demo.parameter.DemoParameter;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** What a tap or a button does, as the part of a link that it sets. */
public record Change(String pairs) {
    public static Change of(DemoParameter parameter, String text) {
        return new Change(Link.pair(parameter.name(), text));
    }

    public static Change step(int step) {
        return new Change("step=" + step);
    }

    public static Change lastStep() {
        return new Change("step=last");
    }

    public Change and(Change other) {
        return new Change(pairs + "&" + other.pairs);
    }

    public Node button(String label) {
        return RichText.html(Node.of("button").set("type", "button").set("data-set", pairs), label);
    }
}
