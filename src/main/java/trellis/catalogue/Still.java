package trellis.catalogue;

import java.util.List;
import trellis.demo.Readout;
import trellis.demo.Result;
import trellis.demo.State;
import trellis.demo.View;
import trellis.demo.session.Frame;
import trellis.demo.session.Renderer;
import trellis.demo.session.Request;
import trellis.demo.share.Figure;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A state run on the JVM, to be drawn or quoted. */
public final class Still {
    private final Renderer engine = new Renderer(Double::toString);
    private final State state;

    public Still(State state) {
        this.state = state;
    }

    public Result result() {
        return engine.finish(state.inputs());
    }

    public View view(int width, int height) {
        return engine.view(Request.picture(state, width, height));
    }

    /** The picture, described for those who cannot see it. */
    public Node svg(int width, int height) {
        return state.symbols().during(() -> described(width, height));
    }

    private Node described(int width, int height) {
        View view = view(width, height);
        Node svg = view.scene().svg().set("role", "img").set("aria-label", RichText.plain(view.description()));
        if (view.isAsking()) {
            Frame asked = engine.frame(Request.picture(state, width, height));
            svg.children().clear();
            svg.addAll(Figure.marksAndWords(asked.picture())).set("aria-label", asked.description());
        }
        return svg;
    }

    /** The frame that a saved figure is made from. */
    public Frame figure() {
        return engine.frame(Request.picture(state, Figure.WIDTH, Figure.HEIGHT));
    }

    public List<Readout> readouts() {
        return view(900, 420).readouts();
    }

    public Readout readout(String id) {
        return readouts().stream()
                .filter(readout -> readout.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No readout " + id + " at " + state.fragment()));
    }
}
