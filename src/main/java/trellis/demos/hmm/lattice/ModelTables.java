package trellis.demos.hmm.lattice;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.CategoryNames;
import trellis.demo.parameter.DemoParameter;
import trellis.demos.hmm.common.NamedHmm;
import trellis.hmm.Hmm;
import trellis.math.Matrices;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.plot.text.RichText;

/** π, A and the emissions beside the lattice, with the entries in use picked out. Each can be dragged up and down. */
record ModelTables(View view, LatticeFigure figure, LatticeStep stage) {
    private static final double HEADING = 36;
    private static final double LOWEST_ROW = 14;
    private static final int MOST_COLUMNS = 6;

    private enum Part {
        START,
        MOVES,
        EMISSIONS
    }

    static boolean fit(NamedHmm model, double height) {
        int symbols = model.hmm().emission().symbolProbabilities().numCols;
        return symbols > 0
                && Math.max(model.stateCount(), symbols) <= MOST_COLUMNS
                && rowHeight(model, height) >= LOWEST_ROW;
    }

    private static double rowHeight(NamedHmm model, double height) {
        return Math.min(29, (height - 128) / (2 * model.stateCount() + 1));
    }

    void draw(Box box) {
        Hmm hmm = figure.model.hmm();
        NamedHmm.Editable editable = figure.model.editable();
        double row = rowHeight(figure.model, box.height());
        Box[] parts = box.rows(10, HEADING + row, HEADING + row * hmm.states(), HEADING + row * hmm.states());
        table(Part.START, parts[0], "Start $π$", Matrices.of(1, hmm.states(), hmm.initial()), editable.initial());
        table(Part.MOVES, parts[1], "Moves $A$, to state", hmm.transition(), editable.transition());
        table(
                Part.EMISSIONS,
                parts[2],
                "Emissions, of symbol",
                hmm.emission().symbolProbabilities(),
                editable.emission());
    }

    private void table(Part part, Box box, String title, DMatrixRMaj values, @Nullable DemoParameter edited) {
        Scene scene = view.scene();
        CategoryNames states = figure.model.states();
        CategoryNames columns = part == Part.EMISSIONS ? figure.model.symbols() : states;
        double gutter = states.areNumbers() ? 16 : 36;
        Box grid = box.inset(gutter, HEADING, 2, 0);
        double width = grid.width() / values.numCols;
        double height = grid.height() / values.numRows;
        scene.pen(Ink.TEXT).textIfRoom(grid.centreX(), box.top() + 10, title);
        for (int k = 0; k < values.numCols; k++) {
            scene.pen(part == Part.EMISSIONS ? Ink.OBSERVATION : Ink.state(k))
                    .size(13)
                    .textIfRoom(grid.left() + (k + 0.5) * width - 1, grid.top() - 8, columns.within(k, width - 3, 13));
        }
        for (int j = 0; j < values.numRows; j++) {
            double top = grid.top() + j * height;
            if (part != Part.START) {
                scene.pen(Ink.state(j))
                        .size(13)
                        .end()
                        .textIfRoom(grid.left() - 5, top + height / 2 - 1, states.within(j, gutter, 13));
            }
            for (int k = 0; k < values.numCols; k++) {
                Box cell = new Box(grid.left() + k * width, top, grid.left() + (k + 1) * width - 2, top + height - 2);
                String term = term(part, j, k);
                double value = values.unsafe_get(j, k);
                entry(
                        cell,
                        value,
                        term,
                        term.isEmpty() || part == Part.START
                                ? Ink.MUTED
                                : part == Part.MOVES ? Ink.state(j) : Ink.OBSERVATION);
                if (edited != null && scene.hasHandles()) {
                    Handle.over(scene, cell, edited.label() + ", row " + (j + 1) + ", column " + (k + 1))
                            .drags(edited, j * values.numCols + k, value, 0, -0.01)
                            .term(term);
                }
            }
        }
    }

    private void entry(Box cell, double value, String term, Ink ink) {
        boolean used = !term.isEmpty();
        String exact = Numerals.significant(value, 4);
        // A question's given is never rounded to fit: the question lists it.
        String shown = RichText.width(exact, 12) <= cell.width()
                ? exact
                : used && view.isAsking() ? "" : Numerals.significant(value, 2);
        view.scene()
                .pen(ink)
                .term(term)
                .tint(used ? 0.2 : 0.07)
                .width(used ? 1.5 : 0)
                .fill(Outline.rounded(cell))
                .ink(Ink.TEXT)
                .size(cell.width() < 43 ? 12 : 14)
                .textIfRoom(cell.centreX(), cell.centreY(), shown);
    }

    /** The entry's name in this step's formula, or "" if it is not used. */
    private String term(Part part, int row, int column) {
        int n = stage.emitting();
        if (n == figure.best.length) {
            return "";
        }
        return switch (part) {
            case START -> n == 0 && stage.isForward() && column == stage.k() ? "start." + column : "";
            case MOVES -> n > 0 && stage.uses(n, row, column) ? "move." + row + "." + column : "";
            case EMISSIONS -> column == figure.data.x(n) ? stage.emissionTerm(row) : "";
        };
    }
}
