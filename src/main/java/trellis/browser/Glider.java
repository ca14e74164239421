package trellis.browser;

import org.jspecify.annotations.Nullable;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Painter;
import trellis.demo.Inputs;
import trellis.demo.parameter.DemoParameter;
import trellis.lesson.glide.Glide;
import trellis.plot.Node;

/** Paints a demo whose marks glide to each new picture of the same figure. Everything around them changes at once. */
final class Glider {
    private static final double MILLISECONDS = 700;

    /** Steps that come quicker than this are a film already. */
    private static final double SHORTEST_MILLISECONDS = 120;

    private final LiveDemo live;
    private final Painter painter;
    private Node markup = Node.of("div");

    /** The newest picture, and what stands in its place on the screen. */
    private Node picture = Node.of("svg");

    private Node shown = picture;
    private String figure = "";
    private int step;
    private double steppedAt;
    private @Nullable Glide glide;
    private double startedAt;
    private double duration;

    Glider(LiveDemo live, Painter painter) {
        this.live = live;
        this.painter = painter;
    }

    void paint(Node newMarkup) {
        markup = newMarkup;
        Node newest = live.session.frame().picture();
        if (newest != picture) {
            picture = newest;
            begin();
        }
        repaint();
    }

    /** The demo goes out of view, so its next picture has nothing to come from. */
    void forget() {
        figure = "";
    }

    private void begin() {
        String lastFigure = figure;
        figure = figure(live.session.state().inputs());
        duration = MILLISECONDS;
        if (step != live.session.step()) {
            step = live.session.step();
            duration = Math.min(duration, Dom.now() - steppedAt);
            steppedAt = Dom.now();
        }
        boolean wanted = figure.equals(lastFigure)
                && shown.size() > 1
                && picture.size() > 1
                && duration > SHORTEST_MILLISECONDS
                && !live.isHeld()
                && !live.isBusy()
                && !Dom.prefersReducedMotion();
        Glide begun = wanted ? new Glide(shown, picture) : null;
        glide = begun;
        shown = begun == null ? picture : begun.at(0);
        startedAt = Dom.now();
        live.host.toggleAttribute("data-gliding", wanted);
        if (begun != null) {
            Dom.nextFrame(time -> advance(begun));
        }
    }

    private void advance(Glide begun) {
        if (begun != glide) {
            return;
        }
        double time = Math.min(1, (Dom.now() - startedAt) / duration);
        shown = begun.at(time * time * (3 - 2 * time));
        repaint();
        if (shown != picture) {
            Dom.nextFrame(next -> advance(begun));
        } else {
            glide = null;
            live.host.removeAttribute("data-gliding");
        }
    }

    private void repaint() {
        painter.paint(shown == picture ? markup : withShownPicture(markup));
    }

    /** Copies only what holds the picture, so that the painter skips the rest. */
    private Node withShownPicture(Node node) {
        if (node == picture) {
            return shown;
        }
        for (int i = 0; i < node.size() && !node.tag().equals("math"); i++) {
            Node child = withShownPicture(node.children().get(i));
            if (child != node.children().get(i)) {
                Node copy = Node.of(node.tag()).setAll(node).addAll(node.children());
                copy.children().set(i, child);
                return copy;
            }
        }
        return node;
    }

    /** A preset names its figure, except in the workbench, where the view does. */
    private static String figure(Inputs inputs) {
        DemoParameter view = inputs.definition().parameter("view");
        return inputs.preset().figure() + " " + (view == null ? "" : inputs.text(view));
    }
}
