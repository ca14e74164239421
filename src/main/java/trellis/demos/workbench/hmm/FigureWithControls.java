package trellis.demos.workbench.hmm;

import java.util.List;
import java.util.function.Consumer;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;

/** A finished figure, which knows nothing of the workbench, with the buttons and claims that the workbench adds. */
record FigureWithControls(Result figure, Consumer<View> additions) implements Result {
    @Override
    public int steps() {
        return figure.steps();
    }

    @Override
    public double stepsPerSecond() {
        return figure.stepsPerSecond();
    }

    @Override
    public void show(View view) {
        figure.show(view);
        additions.accept(view);
    }

    @Override
    public List<DataTable> tables() {
        return figure.tables();
    }
}
