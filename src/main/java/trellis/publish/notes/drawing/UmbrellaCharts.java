package trellis.publish.notes.drawing;

import static trellis.publish.notes.worked.Umbrella.DAYS;
import static trellis.publish.notes.worked.Umbrella.DRY;
import static trellis.publish.notes.worked.Umbrella.MODEL;
import static trellis.publish.notes.worked.Umbrella.RAIN;

import org.ejml.data.DMatrixRMaj;
import trellis.hmm.inference.Lattice;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.plot.Axis;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;
import trellis.plot.Scene;
import trellis.plot.text.Numerals;
import trellis.publish.notes.worked.Umbrella;

/** The guard's beliefs, as small charts. */
final class UmbrellaCharts {
    private UmbrellaCharts() {}

    static void addTo(Drawings drawings) {
        drawings.add("predict-update", UmbrellaCharts::predictAndUpdate);
        drawings.add("messages", UmbrellaCharts::messages);
        drawings.add("shrinking", UmbrellaCharts::shrinking);
        drawings.add("spells", UmbrellaCharts::spells);
    }

    private static String predictAndUpdate() {
        Scene scene = Days.scene(204);
        Lattice lattice = Umbrella.lattice();
        Pen words = scene.pen(Ink.MUTED).size(Days.TEXT).start();
        String[] levels = {"dry", "even", "rain"};
        for (int level = 0; level < levels.length; level++) {
            double y = height(level / 2.0);
            scene.pen(Ink.RULE).width(1).segment(40, y, Sketch.WIDTH, y);
            words.text(0, y, levels[level]);
        }
        double[] before = Matrices.column(lattice.predicted(), RAIN);
        double[] after = Matrices.column(lattice.posterior().filtered(), RAIN);
        Pen predict = scene.pen(Ink.PREDICTION).width(1.8).size(Days.TEXT + 1);
        Pen update = predict.ink(Ink.FILTER);
        for (int day = 0; day < DAYS; day++) {
            double x = Days.x(day);
            if (day > 0) {
                predict.arrow(Days.x(day - 1), height(after[day - 1]), x, height(before[day]), 5, 0);
            }
            update.arrow(x, height(before[day]), x, height(after[day]), 5, 0).dot(x, height(after[day]), 3);
            predict.hollow().dot(x, height(before[day]), 3);
        }
        predict.text(Days.x(1.65), height(0.9), "predict");
        update.end().text(Days.x(2) - 7, height(0.38), "update");
        return Sketch.svg(scene, "The belief in rain drifts towards even each night, and jumps each morning.");
    }

    private static double height(double probability) {
        return 194 - 134 * probability;
    }

    private static String messages() {
        int day = 1;
        Scene scene = new Scene(Sketch.WIDTH, 170);
        Lattice lattice = Umbrella.lattice();
        double middle = Sketch.WIDTH / 2;
        Pen pen = scene.pen(Ink.TEXT).width(1.3).size(Days.TEXT + 1);
        pen.hollow().dot(middle, 30, 26).text(middle, 30, "day 2");
        pen.ink(Ink.FILTER).arrow(4, 30, middle - 30, 30).text(70, 15, "from days 1 and 2");
        pen.ink(Ink.SMOOTHER).arrow(346, 30, middle + 30, 30).text(280, 15, "from days 3 to 5");
        bars(scene, 52, Matrices.row(lattice.alpha(), day));
        bars(scene, 298, Matrices.row(lattice.beta(), day));
        bars(scene, middle, Matrices.row(lattice.posterior().smoothed(), day));
        pen.ink(Ink.FILTER).text(52, 54, "$α$");
        pen.ink(Ink.SMOOTHER).text(298, 54, "$β$");
        return Sketch.svg(
                scene, "Two numbers reach day 2 from the past and two from the future. Its belief is their product.");
    }

    /** A number for each state. Only their ratio matters, so the heights are their shares. */
    private static void bars(Scene scene, double centre, double[] numbers) {
        double base = 150;
        for (int k : Days.states()) {
            double x = centre + (k == RAIN ? -23 : 23);
            double top = base - 76 * numbers[k] / (numbers[RAIN] + numbers[DRY]);
            scene.pen(Ink.state(k))
                    .size(Days.TEXT)
                    .rect(x - 13, top, x + 13, base)
                    .text(x, top - 10, Numerals.significant(numbers[k], 2))
                    .text(x, base + 11, Days.name(k));
        }
    }

    private static String shrinking() {
        Scene scene = Days.scene(236);
        Lattice lattice = Umbrella.lattice();
        DMatrixRMaj alpha = lattice.alpha();
        Pen words = scene.pen(Ink.TEXT).size(Days.TEXT);
        for (int day = 0; day < DAYS; day++) {
            double total = alpha.get(day, RAIN) + alpha.get(day, DRY);
            stack(scene, day, 146, 130, Matrices.row(alpha, day));
            words.text(Days.x(day), 136 - 130 * total, Numerals.significant(total, 2));
            stack(scene, day, 234, 70, Matrices.row(lattice.posterior().filtered(), day));
        }
        words.start().text(0, 136, "raw").text(0, 199, "scaled");
        words.ink(Ink.PAPER).text(Days.x(0), 208, Days.name(RAIN)).text(Days.x(2), 190, Days.name(DRY));
        return Sketch.svg(scene, "Raw alpha shrinks day by day. Scaled, each day's bar has the same height.");
    }

    private static void stack(Scene scene, int day, double base, double unit, double[] numbers) {
        double bottom = base;
        for (int k : Days.states()) {
            double top = bottom - unit * numbers[k];
            scene.pen(Ink.state(k)).rect(Days.x(day) - 18, top, Days.x(day) + 18, bottom);
            bottom = top;
        }
    }

    private static String spells() {
        int longest = 10;
        Scene scene = new Scene(Sketch.WIDTH, 170);
        Plot plot = scene.plot(
                scene.box(),
                Axis.whole("days that a spell of rain lasts", 1, longest),
                Axis.linear("probability", 0, 0.32));
        DMatrixRMaj moves = MODEL.transition();
        for (int days = 1; days <= longest; days++) {
            double probability = Portable.power(moves.get(RAIN, RAIN), days - 1) * moves.get(RAIN, DRY);
            plot.pen(Ink.state(RAIN)).rect(days - 0.35, 0, days + 0.35, probability);
        }
        double mean = 1 / moves.get(RAIN, DRY);
        plot.pen(Ink.TEXT).width(1.2).dashed().vertical(mean).start().text(mean + 0.2, 0.25, "mean");
        return Sketch.svg(scene, "The probability of a spell falls steadily with its length, from one day on.");
    }
}
