package trellis.demos.hmm.lattice;

import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** Above the lattice: a tab for each phase, and a line that says what the present one means. */
final class PhaseTabs {
    private PhaseTabs() {}

    static void draw(Scene scene, LatticeFigure figure, LatticeStep.Phase now, String meaning) {
        boolean worded = scene.box().width() >= 590;
        double padding = worded
                ? Math.min(14, (scene.box().width() - 540) / 8)
                : Math.min(25, scene.box().width() / 8 - 17);
        double left = 1;
        for (LatticeStep.Phase phase : LatticeStep.Phase.values()) {
            if (figure.stages.size(phase) > 0) {
                String symbol = phase.symbol(figure.paths.products);
                String name = symbol + (worded ? phase.word : "");
                Box tab = new Box(left, 1, left + RichText.width(name, 14) + padding, 26);
                scene.pen(Ink.TEXT)
                        .tint(phase == now ? 1 : 0.06)
                        .fill(Outline.rounded(tab))
                        .ink(phase == now ? Ink.PAPER : Ink.TEXT)
                        .textIfRoom(tab.centreX(), tab.centreY(), name);
                if (scene.hasHandles()) {
                    Handle.over(scene, tab, "Go to " + symbol + phase.word)
                            .press(Change.step(figure.stages.first(phase)));
                }
                left = tab.right() + 4;
            }
        }
        scene.pen(Ink.TEXT).size(worded ? 15 : 13).start().textIfRoom(2, 40, meaning);
    }
}
