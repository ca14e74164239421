package trellis.demo.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trellis.plot.Box;

/** Equal panels, one for each of several things. */
public final class PanelGrid {
    private PanelGrid() {}

    /** Down each column in turn, in as few columns as leave each panel this large. Fewer than asked for if need be. */
    public static List<Box> of(Box where, int count, double leastWidth, double leastHeight) {
        int mostRows = Math.max(1, (int) (where.height() / leastHeight));
        int columns = Math.min((count + mostRows - 1) / mostRows, Math.max(1, (int) (where.width() / leastWidth)));
        int rows = Math.min(mostRows, (count + columns - 1) / columns);
        List<Box> panels = new ArrayList<>();
        for (Box column : where.columns(6, shares(columns))) {
            panels.addAll(Arrays.asList(column.rows(4, shares(rows))));
        }
        return panels.subList(0, Math.min(count, panels.size()));
    }

    private static double[] shares(int count) {
        double[] shares = new double[count];
        Arrays.fill(shares, 1);
        return shares;
    }
}
