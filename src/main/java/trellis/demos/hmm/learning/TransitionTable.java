package trellis.demos.hmm.learning;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.kit.CommonLayers;
import trellis.demos.hmm.common.NamedHmm;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Numerals;
import trellis.plot.Outline;
import trellis.plot.Pen;
import trellis.plot.Scene;

/** A learned transition matrix, in which an exact zero looks different from a small number. */
final class TransitionTable {
    private TransitionTable() {}

    static void draw(Scene scene, Box box, NamedHmm model) {
        DMatrixRMaj transition = model.hmm().transition();
        int states = transition.numRows;
        Box table = box.inset(Scene.GUTTER, 38, 10, 20);
        double width = table.width() / states;
        double height = table.height() / states;
        Pen text = scene.pen(Ink.TEXT);
        text.text(table.centreX(), box.top() + 9, "Learned $A$, from row to column");
        boolean oneWay = true;
        Outline stairs = new Outline().moveTo(table.left(), table.top() + height);
        for (int j = 0; j < states; j++) {
            double top = table.top() + j * height;
            Pen ink = scene.pen(Ink.state(j)).bold().size(13);
            ink.end()
                    .textIfRoom(
                            table.left() - 7, top + height / 2, model.states().within(j, Scene.GUTTER - 8, 13));
            ink.textIfRoom(
                    table.left() + (j + 0.5) * width,
                    table.top() - 9,
                    model.states().within(j, width - 4, 13));
            for (int k = 0; k < states; k++) {
                double value = transition.unsafe_get(j, k);
                double left = table.left() + k * width;
                oneWay &= k >= j || value == 0;
                Pen cell = scene.pen(BaumWelchFigure.LEARNED).ink(Ink.state(j)).term("learned.move." + j + "." + k);
                cell.tint(value == 0 ? 0 : 0.08 + 0.32 * value)
                        .rect(left + 1, top + 1, left + width - 1, top + height - 1)
                        .ink(value == 0 ? Ink.MUTED : Ink.TEXT)
                        .size(Math.min(14, height - 2))
                        .textIfRoom(left + width / 2, top + height / 2, value == 0 ? "0" : Numerals.fixed(value, 2));
            }
            if (j > 0) {
                stairs.lineTo(table.left() + j * width, top).lineTo(table.left() + j * width, top + height);
            }
        }
        if (oneWay) {
            scene.pen(CommonLayers.NOTES)
                    .tint(0)
                    .width(1.4)
                    .fill(stairs.lineTo(table.left(), table.bottom()).close())
                    .start()
                    .textIfRoom(table.left(), table.bottom() + 11, "the way back: exactly 0");
        }
    }
}
