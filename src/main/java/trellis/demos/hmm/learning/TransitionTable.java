package trellis.demos.hmm.learning;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.View;
import trellis.demo.kit.CommonLayers;
import trellis.demos.hmm.common.HeatTable;
import trellis.demos.hmm.common.NamedHmm;
import trellis.plot.Box;
import trellis.plot.Outline;

/** A learned transition matrix, with the zeros of a left-to-right model pointed out. */
final class TransitionTable {
    private TransitionTable() {}

    static void draw(View view, Box box, NamedHmm model) {
        DMatrixRMaj transition = model.hmm().transition();
        Box table = new HeatTable("learned.move", transition, model.states())
                .draw(
                        view,
                        view.scene().pen(BaumWelchFigure.LEARNED),
                        box.inset(30, 0, 10, 20),
                        "Learned $A$, from row to column");
        int states = transition.numRows;
        double width = table.width() / states;
        double height = table.height() / states;
        Outline stairs = new Outline().moveTo(table.left(), table.top() + height);
        for (int j = 1; j < states; j++) {
            stairs.lineTo(table.left() + j * width, table.top() + j * height)
                    .lineTo(table.left() + j * width, table.top() + (j + 1) * height);
        }
        if (BaumWelchFigure.largestBackwardMove(model.hmm()) == 0) {
            view.scene()
                    .pen(CommonLayers.NOTES)
                    .tint(0)
                    .width(1.4)
                    .fill(stairs.lineTo(table.left(), table.bottom()).close())
                    .start()
                    .textIfRoom(table.left(), table.bottom() + 11, "the way back: exactly 0");
        }
    }
}
