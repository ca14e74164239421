package trellis.demos.hmm.common;

import trellis.demo.kit.FigureParts;
import trellis.demo.kit.TransitionDiagram;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Scene;

/** Where the panels of a figure go. One that is hidden, or that there is no room for, has no width. */
public record PanelLayout(Box plane, Box diagram, Box aside, Box strips) {
    private static final Layer DIAGRAM = Layer.selfExplaining("diagram", "Diagram", Ink.MUTED);
    private static final Box NONE = new Box(0, 0, 0, 0);

    /**
     * The plane on the left, and the strips under the other two. A tiny picture keeps the plane or the strips.
     *
     * @param asideAlone whether the aside is wanted while the diagram is hidden
     */
    public static PanelLayout of(Scene scene, double stripsHeight, boolean planeFirst, boolean asideAlone) {
        Box all = scene.box();
        if (scene.isLow() && scene.isNarrow()) {
            return planeFirst ? new PanelLayout(all, NONE, NONE, NONE) : new PanelLayout(NONE, NONE, NONE, all);
        }
        // The legend lists the diagram only where there is room for it.
        if (scene.isNarrow()) {
            if (all.height() - stripsHeight > 300 && scene.shows(DIAGRAM)) {
                Box[] rows = all.rows(4, 1, 126, stripsHeight);
                return new PanelLayout(rows[0], rows[1], NONE, rows[2]);
            }
            // With no room for both, the diagram takes the plane's place, unless the plane is all the figure has.
            Box[] rows = all.rows(4, 1, Math.min(stripsHeight, 0.46 * all.height()));
            boolean swapped = !(planeFirst && asideAlone) && scene.shows(DIAGRAM);
            return swapped
                    ? new PanelLayout(NONE, rows[0], NONE, rows[1])
                    : new PanelLayout(rows[0], NONE, NONE, rows[1]);
        }
        boolean roomy = all.height() - stripsHeight >= 140;
        boolean diagram = roomy && scene.shows(DIAGRAM);
        Box[] sides = all.columns(6, Math.min(1.1 * all.height(), (diagram ? 0.41 : 0.45) * all.width()), 1);
        if (!roomy || !(diagram || asideAlone)) {
            return new PanelLayout(sides[0], NONE, NONE, sides[1]);
        }
        Box[] rows = sides[1].rows(4, 1, Math.max(stripsHeight, all.height() - 300));
        if (!diagram) {
            double spare = Math.max(0, rows[0].width() - 420) / 2;
            return new PanelLayout(sides[0], NONE, rows[0].inset(spare + 18, 0, spare, 0), rows[1]);
        }
        if (sides[1].width() < 500) {
            return new PanelLayout(sides[0], rows[0], NONE, rows[1]);
        }
        Box[] top = rows[0].columns(8, 1, 1);
        return new PanelLayout(sides[0], top[0], top[1], rows[1]);
    }

    /** For a figure with no plane: the diagram and the aside over strips of full width, if there is room for them. */
    public static PanelLayout withoutPlane(Scene scene, int states) {
        Box all = scene.box();
        double wanted = states <= 2 ? (scene.isNarrow() ? 104 : 140) : Math.max(180, 52 + 14.5 * states);
        if (!scene.keeps(FigureParts.PANELS)) {
            Box[] rows = all.rows(4, 1, 1);
            return scene.isOn(DIAGRAM) && rows[0].height() >= wanted
                    ? new PanelLayout(NONE, rows[0], NONE, rows[1])
                    : new PanelLayout(NONE, NONE, NONE, all);
        }
        if (all.height() - wanted < 180) {
            boolean beside = all.width() >= 600 && all.height() >= wanted;
            Box[] sides = all.columns(0, 1, 236);
            return beside ? new PanelLayout(NONE, NONE, sides[1], sides[0]) : new PanelLayout(NONE, NONE, NONE, all);
        }
        if (all.width() < 480 && all.height() - 2 * wanted >= 205 && scene.shows(DIAGRAM)) {
            Box[] three = all.rows(0, wanted, wanted, 1);
            return new PanelLayout(NONE, three[0], three[1], three[2]);
        }
        Box[] rows = all.rows(4, Math.max(wanted, 0.33 * all.height()), 1);
        if (all.width() < 480 || !scene.shows(DIAGRAM)) {
            double spare = Math.max(0, all.width() - 420) / 2;
            return new PanelLayout(NONE, NONE, rows[0].inset(spare, 0, spare, 0), rows[1]);
        }
        Box[] top = rows[0].columns(12, states > 4 ? 1.25 : 1, 1);
        return new PanelLayout(NONE, top[0], top[1], rows[1]);
    }

    public static boolean has(Box panel) {
        return panel.width() > 0;
    }

    public void draw(Scene scene, TransitionDiagram moves, String title) {
        if (has(diagram)) {
            moves.draw(scene, diagram, diagram.height() > 140 ? title : "");
        }
    }
}
