package trellis.demo.session;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trellis.catalogue.Catalogue;
import trellis.demo.View;
import trellis.demo.parameter.DemoParameter;
import trellis.plot.Node;
import trellis.plot.NodeCodec;

/** A demo's page without a browser. */
public final class SimulatedPage {
    /** The picture's sizes on a laptop and on a phone. */
    public static final List<int[]> SIZES = List.of(new int[] {920, 400}, new int[] {358, 420});

    public final Session session;
    public final DisplayState display = new DisplayState();
    private final Renderer renderer = new Renderer(Double::toString);
    private int[] size = SIZES.get(0);

    public SimulatedPage(Catalogue catalogue, String link) {
        session = new Session(catalogue.state(link).inputs().definition());
        display.ownsPage = true;
        session.open(link);
        show();
    }

    /** The node and everything under it that passes the test. */
    public static List<Node> all(Node root, Predicate<Node> test) {
        return descendants(root).filter(test).toList();
    }

    public static Predicate<Node> ofClass(String name) {
        return node -> List.of(node.get("class").split(" ")).contains(name);
    }

    public void resize(int[] newSize) {
        size = newSize;
    }

    /** Renders the present state, and hands it over as a worker would. */
    public Frame show() {
        Frame frame = new Frame(
                NodeCodec.decode(NodeCodec.encode(frame(Request.Detail.NONE).node())));
        session.show(frame);
        return frame;
    }

    public Frame frame(Request.Detail detail) {
        return renderer.frame(request(detail));
    }

    public View view() {
        return renderer.view(request(Request.Detail.NONE));
    }

    public Node markup() {
        show();
        return new DemoMarkup(session, display).markup();
    }

    public DemoParameter parameter(String name) {
        return session.definition().parameter(name);
    }

    public String value(String name) {
        return session.state().inputs().text(parameter(name));
    }

    /** At most this many steps, evenly spread from the first to the last. */
    public int[] steps(int most) {
        int steps = session.frame().steps();
        return IntStream.range(0, most)
                .map(i -> 1 + (int) ((steps - 1L) * i / (most - 1)))
                .distinct()
                .toArray();
    }

    private Request request(Request.Detail detail) {
        return new Request(session.state(), size[0], size[1], session.quiz().stage(), detail);
    }

    private static Stream<Node> descendants(Node node) {
        return Stream.concat(Stream.of(node), node.children().stream().flatMap(SimulatedPage::descendants));
    }
}
