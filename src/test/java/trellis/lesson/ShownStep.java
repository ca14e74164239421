package trellis.lesson;

import java.util.Objects;
import java.util.stream.IntStream;
import trellis.demo.Cursor;
import trellis.demo.DataTable;
import trellis.demo.Presets;
import trellis.demo.Result;
import trellis.demo.State;
import trellis.demo.View;
import trellis.demo.quiz.QuizStage;
import trellis.demo.session.Renderer;
import trellis.demo.session.Request;
import trellis.plot.Markup;

/** A lesson's step as a reader gets it, with the numbers that it computes. Rows count from 1, as on the page. */
final class ShownStep {
    private final LessonStep step;
    private final State state;
    private final Renderer renderer = new Renderer(Double::toString);
    private final Result result;

    ShownStep(LessonStep step) {
        this.step = step;
        state = StepFigure.forReader(Presets.CATALOGUE.state(step.link()));
        result = renderer.finish(state.inputs());
    }

    ShownStep with(String key, String value) {
        return new ShownStep(step.with(key, value));
    }

    View view(int width, int height) {
        QuizStage quiz = state.framing().quiz() ? QuizStage.ASKING : QuizStage.OFF;
        return renderer.view(new Request(state, width, height, quiz, Request.Detail.NONE));
    }

    String markup() {
        return Markup.write(renderer.frame(Request.picture(state, 900, 500)).node());
    }

    /** Where the transport stands. */
    int now() {
        return state.cursor().step() == Cursor.LAST ? steps() : state.cursor().step();
    }

    int steps() {
        return result.steps();
    }

    double setting(String name) {
        return Double.parseDouble(state.inputs()
                .text(Objects.requireNonNull(state.inputs().definition().parameter(name))));
    }

    double[] column(String name) {
        DataTable table = tableWith(name);
        return IntStream.range(0, table.rows())
                .mapToDouble(find(table, name).numbers())
                .toArray();
    }

    double at(String name, int row) {
        return column(name)[row - 1];
    }

    /** The only row of a table of one. */
    double at(String name) {
        return at(name, 1);
    }

    String word(String name, int row) {
        return Objects.requireNonNull(find(tableWith(name), name).words()).apply(row - 1);
    }

    int rows(String name) {
        return tableWith(name).rows();
    }

    private DataTable tableWith(String name) {
        return result.tables().stream()
                .filter(table -> table.allColumns().stream()
                        .anyMatch(column -> column.name().equals(name)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no column " + name));
    }

    private static DataTable.Column find(DataTable table, String name) {
        return table.allColumns().stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
