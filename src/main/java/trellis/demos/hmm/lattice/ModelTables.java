package trellis.demos.hmm.lattice;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.parameter.Parameter;
import trellis.demos.hmm.HmmParameters;
import trellis.math.Matrices;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Outline;
import trellis.plot.RichText;
import trellis.plot.Scene;

/** What surrounds the lattice: the phases of the walk above it, and the model's tables beside it. */
final class ModelTables {
    private ModelTables() {}

    /** A tab for each phase, and what the present one means. */
    static void phases(Scene scene, List<LatticeStep> stages, LatticeStep.Phase now) {
        boolean worded = scene.box().width() >= 660;
        double left = 1;
        for (int i = 0; i < stages.size(); i++) {
            LatticeStep.Phase phase = stages.get(i).phase();
            if (i == 0 || phase != stages.get(i - 1).phase()) {
                String name = phase.symbol + (worded ? phase.word : "");
                Box tab = new Box(
                        left,
                        1,
                        left
                                + RichText.width(name, 14)
                                + (worded ? 14 : Math.min(25, scene.box().width() / 8 - 17)),
                        26);
                scene.pen(Ink.TEXT)
                        .tint(phase == now ? 1 : 0.06)
                        .fill(Outline.rounded(tab))
                        .ink(phase == now ? Ink.PAPER : Ink.TEXT)
                        .textIfRoom(tab.centreX(), tab.centreY(), name);
                Handle.over(scene, tab, "Go to " + phase.symbol + phase.word).press(Change.step(i + 1));
                left = tab.right() + 4;
            }
        }
        scene.pen(Ink.TEXT).size(worded ? 15 : 13).start().textIfRoom(2, 40, now.meaning);
    }

    /** π, A and the emissions, with the entries in use picked out. Each can be dragged up and down. */
    static void tables(Scene scene, Box box, LatticeFigure walk, LatticeStep stage) {
        int states = walk.model.states();
        double row = Math.min(29, (box.height() - 128) / (2 * states + 1));
        Box[] parts = box.rows(10, 36 + row, 36 + row * states, 36 + row * states);
        String[] titles = {"Start $π$", "Moves $A$, to state", "Emissions, of symbol"};
        Parameter[] parameters = {HmmParameters.INITIAL, HmmParameters.TRANSITION, HmmParameters.EMISSION};
        DMatrixRMaj[] tables = {Matrices.of(1, states, walk.model.initial()), walk.model.transition(), walk.emission};
        int n = stage.emitting();
        for (int t = 0; t < tables.length; t++) {
            Box part = parts[t].inset(16, 36, 2, 0);
            int columns = tables[t].numCols;
            double width = part.width() / columns;
            scene.pen(Ink.TEXT).textIfRoom(part.centreX(), parts[t].top() + 10, titles[t]);
            for (int i = 0; i < tables[t].data.length; i++) {
                int j = i / columns;
                int k = i % columns;
                Box cell = new Box(
                        part.left() + k * width,
                        part.top() + j * row,
                        part.left() + (k + 1) * width - 2,
                        part.top() + (j + 1) * row - 2);
                if (j == 0) {
                    scene.pen(t == 2 ? Ink.OBSERVATION : Ink.state(k))
                            .size(13)
                            .textIfRoom(cell.centreX(), part.top() - 8, Integer.toString(t == 2 ? k : k + 1));
                }
                if (k == 0 && t > 0) {
                    scene.pen(Ink.state(j))
                            .size(13)
                            .textIfRoom(part.left() - 9, cell.centreY(), Integer.toString(j + 1));
                }
                String term = "";
                if (t == 0 && n == 0 && stage.isForward() && k == stage.k()) {
                    term = "start." + k;
                } else if (t == 1 && n > 0 && n < walk.best.length && stage.uses(n, j, k)) {
                    term = "move." + j + "." + k;
                } else if (t == 2 && n < walk.best.length && k == walk.symbol(n)) {
                    term = stage.emissionTerm(j);
                }
                double value = tables[t].data[i];
                scene.pen(term.isEmpty() || t == 0 ? Ink.MUTED : t == 1 ? Ink.state(j) : Ink.OBSERVATION)
                        .term(term)
                        .tint(term.isEmpty() ? 0.07 : 0.2)
                        .width(term.isEmpty() ? 0 : 1.5)
                        .fill(Outline.rounded(cell))
                        .ink(Ink.TEXT)
                        .size(width < 40 ? 12 : 14)
                        .textIfRoom(cell.centreX(), cell.centreY(), Numerals.significant(value, width < 45 ? 2 : 4));
                Handle.over(scene, cell, parameters[t].label() + ", row " + (j + 1) + ", column " + (k + 1))
                        .drags(parameters[t], i, value, 0, -0.01)
                        .term(term);
            }
        }
    }
}
