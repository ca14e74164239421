package trellis.demo.kit;

import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Layer;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.text.RichText;

/** A path of states as coloured, labelled runs that fill the height of a {@code Scene.lane}. */
public final class StateLane {
    private StateLane() {}

    /** Draws the first {@code length} steps, as far as the lane's axis reaches. A negative state leaves a gap. */
    public static void draw(Plot lane, Layer layer, int[] path, int length) {
        draw(lane, layer, path, length, CategoryNames.FROM_ONE);
    }

    public static void draw(Plot lane, Layer layer, int[] path, int length, CategoryNames names) {
        PooledColumns columns = PooledColumns.of(lane, length, 1);
        Box area = lane.area();
        Pen pen = lane.scene().pen(layer);
        Outline[] runs = new Outline[Ink.STATE_COLOURS];
        for (int k = 0; k < runs.length; k++) {
            runs[k] = new Outline();
        }
        double seam = lane.x().perUnit() > 3 ? 0.5 : 0;
        for (int start = 0, end = 1; start < columns.count(); end++) {
            int state = path[columns.row(start)];
            if (end < columns.count() && path[columns.row(end)] == state) {
                continue;
            }
            double left = lane.x().pixel(columns.edge(start));
            double right = lane.x().pixel(columns.edge(end));
            if (state >= 0) {
                runs[state % runs.length].rect(left + seam, area.top(), right - seam, area.bottom());
                label(
                        pen.ink(Ink.PAPER),
                        names,
                        state,
                        new Box(left, area.top(), right, area.bottom()),
                        lane.x().perUnit());
            }
            start = end;
        }
        for (int k = 0; k < runs.length; k++) {
            pen.ink(Ink.state(k)).fill(runs[k]);
        }
    }

    /** Writes a state's name on a patch of its colour, if it fits. A name that fits in one step keeps to one, clear of a cursor. */
    static void label(Pen pen, CategoryNames names, int state, Box patch, double step) {
        String name = names.within(state, patch.width() - 2, 13);
        double needed = RichText.width(name, 13) + 2;
        if (patch.width() >= needed && patch.height() >= 13) {
            boolean straddles = step >= needed && Math.floor(patch.width() / step + 0.5) % 2 == 0;
            pen.size(13).textIfRoom(patch.centreX() + (straddles ? step / 2 : 0), patch.centreY(), name);
        }
    }
}
