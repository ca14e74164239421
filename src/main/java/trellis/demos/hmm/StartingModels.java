package trellis.demos.hmm;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Gaussian;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/** Where EM starts on sampled data. A start has the topology's zeros, and knows nothing else of the true model. */
public final class StartingModels {
    private StartingModels() {}

    /** The numbered start: each Gaussian is as wide as all the data, and centred on one of the points. */
    public static Hmm numbered(GaussianExample world, int number) {
        Inputs inputs = world.inputs();
        Rng rng = inputs.random("start").stream(number);
        int states = world.states();
        double[] unused = new double[world.steps()];
        double count = 0;
        double[] sums = new double[3];
        for (int n = 0; n < unused.length; n++) {
            if (!world.isMissing(n)) {
                unused[n] = 1;
                count++;
                sums[0] += world.x(n);
                sums[1] += world.y(n);
                sums[2] += world.x(n) * world.x(n) + world.y(n) * world.y(n);
            }
        }
        double variance = (sums[2] - (sums[0] * sums[0] + sums[1] * sums[1]) / count) / (2 * count);
        if (count < states || !(variance > 1e-9)) {
            throw new InvalidInput("", "EM needs a different observation for each state. Add steps, or restore some.");
        }
        DMatrixRMaj means = new DMatrixRMaj(states, 2);
        DMatrixRMaj[] covariances = new DMatrixRMaj[states];
        for (int k = 0; k < states; k++) {
            int n = rng.categorical(unused);
            unused[n] = 0;
            Matrices.setRow(means, k, Matrices.row(world.observations(), n));
            covariances[k] = Matrices.diagonal(variance, variance);
        }
        Gaussian emission = new Gaussian(means, covariances);
        return new Hmm(
                SliderModel.initial(inputs).data,
                SliderModel.transition(inputs, 0.5),
                SliderModel.isLeftToRight(inputs) ? inTimeOrder(world, emission) : emission);
    }

    /** Left to right, states must start in the order of their visits: each mean moves towards its share of time. */
    private static Gaussian inTimeOrder(GaussianExample world, Gaussian random) {
        int states = world.states();
        int length = world.length();
        double[] weights = new double[states];
        Arrays.fill(weights, world.steps() / (6.0 * states));
        DMatrixRMaj means = random.means().copy();
        for (int n = 0; n < world.steps(); n++) {
            int k = Math.min(states - 1, 3 * states * (n % length) / (2 * length));
            if (!world.isMissing(n)) {
                weights[k]++;
                means.data[2 * k] += (world.x(n) - means.data[2 * k]) / weights[k];
                means.data[2 * k + 1] += (world.y(n) - means.data[2 * k + 1]) / weights[k];
            }
        }
        return new Gaussian(means, random.covariances());
    }

    /** The chosen start, with its means where the reader put them. */
    public static Hmm chosen(GaussianExample world) {
        Inputs inputs = world.inputs();
        Hmm start = numbered(world, HmmParameters.RESTART.get(inputs));
        if (inputs.text(HmmParameters.GUESS).isEmpty()) {
            return start;
        }
        Gaussian moved = new Gaussian(HmmParameters.GUESS.get(inputs), ((Gaussian) start.emission()).covariances());
        return new Hmm(start.initial(), start.transition(), moved);
    }

    static DMatrixRMaj means(Inputs inputs) {
        GaussianExample world = inputs.preset().figure().equals("sequences")
                ? GaussianExample.ofMany(inputs)
                : GaussianExample.of(inputs);
        return numbered(world, HmmParameters.RESTART.get(inputs)).emission().expectedValues();
    }
}
