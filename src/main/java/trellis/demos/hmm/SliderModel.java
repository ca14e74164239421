package trellis.demos.hmm;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.kit.CategoryNames;
import trellis.demo.kit.Ellipse;
import trellis.demo.kit.TransitionDiagram;
import trellis.demos.hmm.common.NamedHmm;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Emission;
import trellis.hmm.emission.Gaussian;
import trellis.math.Angles;
import trellis.math.Matrices;
import trellis.math.Portable;

/** The tables that the sliders give, before any hand edit, and the model after them. */
final class SliderModel {
    /** The distance between neighbouring means. */
    private static final double SPACING = 4;
    /** Width, lean and height at a standard deviation of 1, taken in turn so that neighbours differ. */
    private static final double[] SHAPES = {1.05, 0.4, 0.85, 0.85, -0.4, 1.05, 1.25, 0, 0.8};

    private SliderModel() {}

    static NamedHmm gaussian(Inputs inputs) {
        return with(inputs, gaussians(HmmParameters.MEANS.get(inputs), HmmParameters.SHAPES.get(inputs)));
    }

    static Gaussian gaussians(DMatrixRMaj means, DMatrixRMaj shapes) {
        DMatrixRMaj[] covariances = new DMatrixRMaj[means.numRows];
        for (int k = 0; k < covariances.length; k++) {
            covariances[k] = Ellipse.edited(means, shapes, k).matrix();
        }
        return new Gaussian(means, covariances);
    }

    static NamedHmm with(Inputs inputs, Emission emission) {
        return new NamedHmm(
                new Hmm(HmmParameters.INITIAL.get(inputs).data, HmmParameters.TRANSITION.get(inputs), emission),
                CategoryNames.FROM_ONE,
                CategoryNames.FROM_ZERO,
                CategoryNames.FROM_ONE,
                isLeftToRight(inputs),
                new NamedHmm.Editable(HmmParameters.INITIAL, HmmParameters.TRANSITION, HmmParameters.EMISSION));
    }

    /** Whether a table of the Gaussian model has been edited by hand. */
    static boolean isEdited(Inputs inputs) {
        return !(HmmParameters.INITIAL.isWorkedOut(inputs)
                && HmmParameters.TRANSITION.isWorkedOut(inputs)
                && HmmParameters.MEANS.isWorkedOut(inputs)
                && HmmParameters.SHAPES.isWorkedOut(inputs));
    }

    static boolean isErgodic(Inputs inputs) {
        return HmmParameters.TOPOLOGY.get(inputs).equals("ergodic");
    }

    static boolean isLeftToRight(Inputs inputs) {
        return HmmParameters.TOPOLOGY.get(inputs).equals("left-to-right");
    }

    static DMatrixRMaj initial(Inputs inputs) {
        DMatrixRMaj initial = Matrices.zeros(1, HmmParameters.STATES.get(inputs));
        int possible = isLeftToRight(inputs) ? 1 : initial.numCols;
        Arrays.fill(initial.data, 0, possible, 1.0 / possible);
        return initial;
    }

    /** Each state stays with this probability, and its other possible moves are equally likely. */
    static DMatrixRMaj transition(Inputs inputs, double stay) {
        int states = HmmParameters.STATES.get(inputs);
        int jump = isErgodic(inputs) ? states : HmmParameters.JUMP.get(inputs);
        DMatrixRMaj transition = Matrices.zeros(states, states);
        boolean leftToRight = isLeftToRight(inputs);
        for (int j = 0; j < states; j++) {
            int exits = Math.min(jump, states - 1 - (leftToRight ? j : 0));
            transition.unsafe_set(j, j, exits == 0 ? 1 : stay);
            for (int d = 1; d <= exits; d++) {
                transition.unsafe_set(j, (j + d) % states, (1 - stay) / exits);
            }
        }
        return transition;
    }

    /** Round a ring as in the diagram, or in a zigzag from left to right. */
    static DMatrixRMaj means(Inputs inputs) {
        int states = HmmParameters.STATES.get(inputs);
        double radius = SPACING / 2 / Angles.sin(Math.PI / states);
        boolean zigzag = isLeftToRight(inputs);
        DMatrixRMaj means = Matrices.zeros(states, 2);
        for (int k = 0; k < states; k++) {
            double angle = TransitionDiagram.angle(k, states);
            means.data[2 * k] =
                    hundredths(zigzag ? 0.5 * SPACING * (k - (states - 1) / 2.0) : radius * Angles.cos(angle));
            means.data[2 * k + 1] = hundredths(zigzag ? 1.3 * SPACING * (k % 2 - 0.5) : radius * Angles.sin(angle));
        }
        return means;
    }

    static double deviation(Inputs inputs) {
        return HmmParameters.OVERLAP.get(inputs) * SPACING / 2;
    }

    static DMatrixRMaj shapes(Inputs inputs) {
        DMatrixRMaj shapes = Matrices.zeros(HmmParameters.STATES.get(inputs), 3);
        double deviation = deviation(inputs);
        for (int i = 0; i < shapes.data.length; i++) {
            shapes.data[i] = hundredths(deviation * SHAPES[i % SHAPES.length]);
        }
        return shapes;
    }

    /** Keeps tables and links short. */
    private static double hundredths(double value) {
        return Portable.round(100 * value) / 100;
    }
}
