package trellis.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static trellis.demo.session.SimulatedPage.all;
import static trellis.demo.session.SimulatedPage.ofClass;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.demo.session.Gesture;
import trellis.demo.session.SimulatedPage;
import trellis.math.InvalidInput;
import trellis.plot.Node;

/** Handles, as a browser finds them from their markup. */
class EveryHandleTest {
    private static final Pattern NUMBER = Pattern.compile("-?[0-9.]+");

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void eachIsTopmostAtItsOwnCentre(String link) {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link);
        List<String> covered = new ArrayList<>();
        for (int step : page.steps(3)) {
            page.session.goTo(step);
            for (int[] size : SimulatedPage.SIZES) {
                page.resize(size);
                List<Node> handles = all(page.show().picture(), ofClass("handle"));
                List<Shape> areas =
                        handles.stream().map(handle -> area(handle, "hit")).toList();
                for (int i = 0; i < handles.size(); i++) {
                    Rectangle2D own = reach(handles.get(i));
                    int top = handles.size() - 1;
                    while (top >= 0 && !areas.get(top).contains(own.getCenterX(), own.getCenterY())) {
                        top--;
                    }
                    if (top != i && !ofClass("surface").test(handles.get(i)) && !mayLieUnder(handles.get(i), handles)) {
                        covered.add(handles.get(i).get("aria-label") + " (" + i + ") under "
                                + (top < 0 ? "nothing" : handles.get(top).get("aria-label")) + " at step " + step
                                + " and " + size[0]);
                    }
                }
            }
        }
        assertEquals(List.of(), covered, link);
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void noneCanBeDraggedOutOfSight(String link) {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link);
        List<String> lost = new ArrayList<>();
        for (int[] size : SimulatedPage.SIZES) {
            page.resize(size);
            State start = page.session.state();
            Map<String, Node> kinds = new TreeMap<>();
            // One handle for each table or number keeps the slow figures quick.
            all(page.show().picture(), node -> node.has("data-drag") && node.has("tabindex"))
                    .forEach(handle -> kinds.putIfAbsent(handle.get("data-drag").replaceAll(",[^;]*", ""), handle));
            for (Node handle : kinds.values()) {
                String name = handle.get("aria-label");
                for (int far : new int[] {-2000, 2000}) {
                    new Gesture(page.session).drag(handle.get("data-drag"), far, far);
                    if (!isInSight(page, name, size)) {
                        lost.add(name + " dragged " + far + " at " + size[0]);
                    }
                    page.session.abandonGesture(start);
                }
            }
        }
        assertEquals(List.of(), lost, link);
    }

    @Test
    void thePageSaysWhenAFingerMustTapFirst() {
        assertEquals(
                1,
                all(new SimulatedPage(Presets.CATALOGUE, "kalman.html#preset=tracking").markup(), ofClass("tap-first"))
                        .size());
        assertEquals(
                0,
                all(new SimulatedPage(Presets.CATALOGUE, "kalman.html#preset=one-step").markup(), ofClass("tap-first"))
                        .size());
    }

    /** Where the drag leaves no picture, the last one stays with its handles. A label may end with the value. */
    private static boolean isInSight(SimulatedPage page, String name, int[] size) {
        try {
            String kind = name.replaceAll("[:=].*", "");
            return all(
                            page.show().picture(),
                            node -> node.has("data-drag")
                                    && node.get("aria-label").startsWith(kind))
                    .stream()
                    .map(EveryHandleTest::reach)
                    .anyMatch(box -> new Rectangle2D.Double(0, 0, size[0], size[1])
                            .contains(box.getCenterX(), box.getCenterY()));
        } catch (InvalidInput noAnswer) {
            return true;
        }
    }

    /** One of many points may lie on the very pixel of another. It is then reached by stepping to it. */
    private static boolean mayLieUnder(Node handle, List<Node> handles) {
        Rectangle2D own = reach(handle);
        return !handle.has("tabindex")
                && handles.stream()
                        .filter(other -> other != handle)
                        .map(EveryHandleTest::reach)
                        .anyMatch(box ->
                                Math.hypot(box.getCenterX() - own.getCenterX(), box.getCenterY() - own.getCenterY())
                                        < 1.7);
    }

    private static Rectangle2D reach(Node handle) {
        return area(handle, "reach").getBounds2D();
    }

    /** Reads the circle, box or polygon of the handle's path of this class. */
    private static Shape area(Node handle, String name) {
        String path = all(handle, ofClass(name)).get(0).get("d");
        double[] n = NUMBER.matcher(path)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group()))
                .toArray();
        if (path.contains("a")) {
            return new Ellipse2D.Double(n[0], n[1] - n[2], 2 * n[2], 2 * n[2]);
        }
        if (path.contains("H")) {
            return new Rectangle2D.Double(n[0], n[1], n[2] - n[0], n[3] - n[1]);
        }
        Path2D polygon = new Path2D.Double();
        for (int i = 0; i < n.length; i += 2) {
            if (i == 0) {
                polygon.moveTo(n[0], n[1]);
            } else {
                polygon.lineTo(n[i], n[i + 1]);
            }
        }
        return polygon;
    }
}
