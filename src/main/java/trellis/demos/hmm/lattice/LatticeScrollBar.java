package trellis.demos.hmm.lattice;

import trellis.demo.Handle;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** Under a lattice that is wider than the picture: which steps are in view. Dragging it moves within the present phase. */
final class LatticeScrollBar {
    static final double HEIGHT = 20;

    private LatticeScrollBar() {}

    /** Steps {@code first} to {@code end} are in view. */
    static void draw(Scene scene, Box box, LatticeFigure figure, LatticeStep.Phase phase, int first, int end) {
        int steps = figure.best.length;
        Pen pen = scene.pen(Ink.MUTED).size(12);
        pen.end().textIfRoom(box.right() - 2, box.centreY(), (first + 1) + "–" + end + " of " + steps);
        int start = figure.stages.first(phase);
        int last = start + figure.stages.size(phase) - 1;
        if (last == start) {
            return;
        }
        Box track = box.inset(2, 0, RichText.width(steps + "–" + steps + " of " + steps, 12) + 12, 0);
        double thumb = Math.max(24, track.width() * (end - first) / steps);
        double left = track.left() + (track.width() - thumb) * first / (steps - end + first);
        pen.tint(0.12).fill(Outline.rounded(track.inset(0, 6, 0, 6)));
        pen.tint(0.6).fill(Outline.rounded(new Box(left, track.top() + 5, left + thumb, track.bottom() - 5)));
        Handle.scrub(scene, track, phase.runsBack() ? last : start, phase.runsBack() ? start : last);
    }
}
