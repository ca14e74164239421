package trellis.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArrayReader;
import trellis.browser.dom.Dom;
import trellis.browser.dom.Element;
import trellis.browser.dom.Event;
import trellis.demo.formula.Term;

/** Pointing at a term of the formula lights its marks, and the reverse. A tap or the focus counts as pointing. */
final class Highlights {
    private static final int[] NEARBY = {0, 0, 3, 0, 0, 3, -3, 0, 0, -3, 2, 2, -2, 2, 2, -2, -2, -2};

    private final Element root;
    private String lit = "";

    Highlights(Element root) {
        this.root = root;
    }

    void listen(JSObject lifetime) {
        Dom.during(lifetime, root, "pointerdown", this::point);
        Dom.during(lifetime, root, "pointermove", event -> {
            if (event.getButtons() == 0) {
                point(event);
            }
        });
        Dom.during(lifetime, root, "focusin", event -> light(event.getTarget()));
        Dom.during(lifetime, root, "pointerleave", event -> {
            // A finger leaves as it lifts, and what it tapped should stay lit.
            if (!event.getPointerType().equals("touch")) {
                light(root);
            }
        });
    }

    /** A repaint reuses elements for other terms, so what is lit is marked again. */
    void renew() {
        if (!lit.isEmpty()) {
            mark();
        }
    }

    /** Looks through whatever lies on top and a little to each side, and takes the smallest mark: a line before its area. */
    private void point(Event event) {
        Element chosen = root;
        double smallest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < NEARBY.length; i += 2) {
            JSArrayReader<Element> under =
                    elementsAt(root, event.getClientX() + NEARBY[i], event.getClientY() + NEARBY[i + 1]);
            for (int j = 0; j < under.getLength(); j++) {
                Element mark = under.get(j).closest("[data-term]");
                if (mark != null && area(mark) < smallest && isInFormula(mark.attribute("data-term"))) {
                    smallest = area(mark);
                    chosen = mark;
                }
            }
        }
        light(chosen);
    }

    private boolean isInFormula(String term) {
        JSArrayReader<Element> terms = root.querySelectorAll(".formula [data-term]");
        for (int i = 0; i < terms.getLength(); i++) {
            if (areRelated(term, terms.get(i).attribute("data-term"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean areRelated(String term, String other) {
        return Term.isWithin(term, other) || Term.isWithin(other, term);
    }

    @JSBody(params = "mark", script = "var box = mark.getBoundingClientRect(); return box.width * box.height;")
    private static native double area(Element mark);

    @JSBody(
            params = {"root", "left", "top"},
            script = "return root.getRootNode().elementsFromPoint(left, top);")
    private static native JSArrayReader<Element> elementsAt(Element root, double x, double y);

    private void light(Element target) {
        Element source = target.closest("[data-term]");
        String term = source == null ? "" : source.attribute("data-term");
        if (!term.equals(lit)) {
            lit = term;
            mark();
        }
    }

    private void mark() {
        JSArrayReader<Element> elements = root.querySelectorAll("[data-term], [data-lit]");
        for (int i = 0; i < elements.getLength(); i++) {
            String term = elements.get(i).attribute("data-term");
            elements.get(i).toggleAttribute("data-lit", !lit.isEmpty() && areRelated(term, lit));
        }
    }
}
