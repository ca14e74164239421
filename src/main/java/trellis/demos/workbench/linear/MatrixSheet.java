package trellis.demos.workbench.linear;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.Change;
import trellis.demo.Handle;
import trellis.demo.View;
import trellis.demo.kit.CategoryNames;
import trellis.demos.workbench.NameChoice;
import trellis.demos.workbench.linear.MatrixEquations.Equation;
import trellis.demos.workbench.linear.MatrixEquations.Range;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** The equations laid out in a box, with at most so many states and sensors. */
final class MatrixSheet {
    private static final double TITLE_WIDTH = 58;
    private static final double TITLE_HEIGHT = 19;
    private static final double MOST_NAME_WIDTH = 64;
    private static final double PADDING = 6;
    private static final double MOST_AIR = 10;
    private static final double TABS = 28;

    private final LinearRun run;
    private final int followed;
    private final int sensor;
    private final int chosen;
    private final Scene scene;
    private final Box box;
    private final MatrixEquations shown;
    private final List<Equation> equations;
    private final boolean titlesBeside;
    private final double nameWidth;
    private final double indent;

    /** The space between matrices: as much as wraps no equation that could stay on one line. */
    private final double air;

    MatrixSheet(View view, Box box, LinearRun run, StepMatrices step, int most) {
        this.run = run;
        followed = LinearParameters.FOLLOW.index(run.experiment.settings);
        sensor = LinearParameters.SENSOR.index(run.experiment.settings);
        chosen = LinearParameters.LINE.index(run.experiment.settings);
        scene = view.scene();
        this.box = box;
        shown = new MatrixEquations(
                step,
                Range.around(followed, most, run.stateSize()),
                Range.around(sensor, most, run.sensorCount()),
                view.isAsking());
        equations = shown.all();
        titlesBeside = !scene.isNarrow();
        double widest = 0;
        for (int i = 0; i < run.stateSize() + run.sensorCount(); i++) {
            String name = i < run.stateSize() ? run.state(i) : run.sensor(i - run.stateSize());
            widest = Math.max(widest, RichText.width(name, MatrixBlock.SIZE));
        }
        nameWidth = Math.min(MOST_NAME_WIDTH, widest);
        indent = (titlesBeside ? TITLE_WIDTH : 4) + nameWidth + 6;
        double roomiest = MOST_AIR;
        for (Equation equation : equations) {
            double tight = 0;
            double growth = 0;
            for (MatrixBlock block : equation.blocks()) {
                tight += block.width(0);
                growth += block.width(1) - block.width(0);
            }
            double spare = box.width() - indent - tight;
            roomiest = Math.min(roomiest, spare < 0 ? MOST_AIR / 2 : Math.floor(spare / growth));
        }
        air = roomiest;
    }

    boolean fits() {
        return fitIn(chosen, chosen + 1, box.height() - TABS - footnoteHeight());
    }

    /** All six equations if they fit; else the chosen one, with as many of its neighbours as do. */
    void draw() {
        double room = box.height() - footnoteHeight();
        boolean paged = !fitIn(0, equations.size(), room);
        room -= paged ? TABS : 0;
        int from = 0;
        int to = 0;
        while (to <= chosen) {
            from = to++;
            while (to < equations.size() && fitIn(from, to + 1, room)) {
                to++;
            }
        }
        if (paged) {
            tabs(from, to);
        }
        double spare = Math.max(0, Math.min(14, (room - height(from, to)) / (to - from)));
        double top = box.top() + (paged ? TABS : 0);
        for (int line = from; line < to; line++) {
            double bottom = top + height(equations.get(line)) + spare;
            draw(line, new Box(box.left(), top, box.right(), Math.min(bottom, box.bottom())), spare / 2);
            top = bottom;
        }
        scene.pen(Ink.MUTED).size(MatrixBlock.SIZE).start().textIfRoom(box.left() + 4, box.bottom() - 9, footnote());
    }

    private void draw(int line, Box where, double spare) {
        Equation equation = equations.get(line);
        if (line == chosen) {
            scene.pen(Ink.MUTED).tint(0.08).fill(Outline.rounded(where));
        }
        double top = where.top() + spare;
        Pen title = scene.pen(Ink.TEXT).size(14).start();
        Pen number = scene.pen(Ink.MUTED).size(12).start();
        if (titlesBeside) {
            title.text(where.left() + 4, where.centreY() - 8, equation.title());
            number.text(where.left() + 4, where.centreY() + 8, "(" + equation.number() + ")");
        } else {
            title.text(where.left() + 4, top + 10, equation.title());
            number.text(where.left() + 56, top + 10, "(" + equation.number() + ")");
            top += TITLE_HEIGHT;
        }
        for (List<MatrixBlock> row : rows(equation)) {
            double x = where.left() + indent;
            for (MatrixBlock block : row) {
                Box body = block.draw(scene, x, top, top + (MatrixBlock.HEAD + height(row)) / 2, air);
                if (block == equation.blocks().get(0)) {
                    nameRows(line, body, where);
                }
                x += block.width(air);
            }
            top += height(row);
        }
    }

    /** Each row of a result has its name, and a press on it picks that row for the formula. */
    private void nameRows(int line, Box body, Box where) {
        boolean ofSensors = equations.get(line).ofSensors();
        Range range = ofSensors ? shown.sensors : shown.states;
        CategoryNames names = ofSensors ? run.experiment.sensors : run.experiment.states;
        for (int k = 0; k < range.count(); k++) {
            int index = range.first() + k;
            boolean picked = line == chosen && index == (ofSensors ? sensor : followed);
            double top = body.top() + k * MatrixBlock.ROW;
            scene.pen(picked ? Ink.TEXT : Ink.MUTED)
                    .size(MatrixBlock.SIZE)
                    .end()
                    .textIfRoom(
                            where.left() + indent - 4 + air / 2,
                            top + MatrixBlock.ROW / 2,
                            names.within(index, nameWidth, MatrixBlock.SIZE));
            Box row = new Box(where.left() + indent - nameWidth - 6, top, body.right() + 2, top + MatrixBlock.ROW);
            if (picked) {
                scene.pen(Ink.MUTED).tint(0.14).fill(Outline.rounded(row));
            } else {
                NameChoice choice = ofSensors ? LinearParameters.SENSOR : LinearParameters.FOLLOW;
                Handle.over(scene, row, equations.get(line).title() + ": " + names.get(index))
                        .press(choose(line).and(choice.choose(index)))
                        .pointerOnly();
            }
        }
    }

    private void tabs(int from, int to) {
        double width = Math.min(80, box.width() / equations.size());
        for (int line = 0; line < equations.size(); line++) {
            Box tab = new Box(
                    box.left() + line * width, box.top(), box.left() + (line + 1) * width, box.top() + TABS - 4);
            Pen pen =
                    scene.pen(line >= from && line < to ? Ink.TEXT : Ink.MUTED).size(MatrixBlock.SIZE);
            pen.text(tab.centreX(), tab.centreY(), equations.get(line).title());
            if (line == chosen) {
                pen.width(2).segment(tab.left() + 6, tab.bottom() - 1, tab.right() - 6, tab.bottom() - 1);
            } else {
                Handle.over(scene, tab, equations.get(line).title())
                        .press(choose(line))
                        .pointerOnly();
            }
        }
    }

    private String footnote() {
        int states = shown.states.count();
        int sensors = shown.sensors.count();
        String part = states < run.stateSize() ? states + " of " + run.stateSize() + " states" : "";
        if (sensors < run.sensorCount()) {
            part += (part.isEmpty() ? "" : ", ") + sensors + " of " + run.sensorCount() + " sensors";
        }
        return part.isEmpty() ? "" : "Showing " + part + ". Sums use all.";
    }

    private double footnoteHeight() {
        return footnote().isEmpty() ? 0 : 18;
    }

    private boolean fitIn(int from, int to, double room) {
        boolean fit = height(from, to) <= room;
        for (Equation equation : equations.subList(from, to)) {
            for (MatrixBlock block : equation.blocks()) {
                fit &= indent + block.width(air) <= box.width();
            }
        }
        return fit;
    }

    private double height(int from, int to) {
        double height = 0;
        for (Equation equation : equations.subList(from, to)) {
            height += height(equation);
        }
        return height;
    }

    private double height(Equation equation) {
        double height = PADDING + (titlesBeside ? 0 : TITLE_HEIGHT);
        for (List<MatrixBlock> row : rows(equation)) {
            height += height(row);
        }
        return height;
    }

    private double height(List<MatrixBlock> row) {
        int rows = 0;
        for (MatrixBlock block : row) {
            rows = Math.max(rows, block.rows());
        }
        return MatrixBlock.HEAD + MatrixBlock.ROW * rows;
    }

    /** An equation wraps between its matrices. */
    private List<List<MatrixBlock>> rows(Equation equation) {
        List<List<MatrixBlock>> rows = new ArrayList<>();
        double x = Double.POSITIVE_INFINITY;
        for (MatrixBlock block : equation.blocks()) {
            if (x + block.width(air) > box.width()) {
                rows.add(new ArrayList<>());
                x = indent;
            }
            rows.get(rows.size() - 1).add(block);
            x += block.width(air);
        }
        return rows;
    }

    private static Change choose(int line) {
        return Change.of(LinearParameters.LINE, LinearParameters.LINE.options().get(line));
    }
}
