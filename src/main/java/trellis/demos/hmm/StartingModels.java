package trellis.demos.hmm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demos.hmm.common.HmmData;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Gaussian;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/** Where EM starts. A start has the topology's zeros, and knows nothing else of the true model. */
final class StartingModels {
    private StartingModels() {}

    /** The numbered start: each Gaussian is as wide as all the data, and centred on one of the points. */
    static Hmm numbered(Inputs inputs, HmmData data, int number) {
        Rng rng = inputs.random("start").stream(number);
        int states = HmmParameters.STATES.get(inputs);
        double[] unused = new double[data.steps()];
        double count = 0;
        double[] sums = new double[3];
        for (int n = 0; n < unused.length; n++) {
            if (!data.isMissing(n)) {
                unused[n] = 1;
                count++;
                sums[0] += data.x(n);
                sums[1] += data.y(n);
                sums[2] += data.x(n) * data.x(n) + data.y(n) * data.y(n);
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
            Matrices.setRow(means, k, Matrices.row(data.observations(), n));
            covariances[k] = Matrices.diagonal(variance, variance);
        }
        Gaussian emission = new Gaussian(means, covariances);
        return new Hmm(
                SliderModel.initial(inputs).data,
                SliderModel.transition(inputs, 0.5),
                SliderModel.isLeftToRight(inputs) ? inTimeOrder(data, emission) : emission);
    }

    /** Left to right, states must start in the order of their visits: each mean moves towards its share of time. */
    private static Gaussian inTimeOrder(HmmData data, Gaussian random) {
        int states = random.states();
        int length = data.steps() / data.timeline().sequences();
        double[] weights = new double[states];
        Arrays.fill(weights, data.steps() / (6.0 * states));
        DMatrixRMaj means = random.means().copy();
        for (int n = 0; n < data.steps(); n++) {
            int k = Math.min(states - 1, 3 * states * (n % length) / (2 * length));
            if (!data.isMissing(n)) {
                weights[k]++;
                means.data[2 * k] += (data.x(n) - means.data[2 * k]) / weights[k];
                means.data[2 * k + 1] += (data.y(n) - means.data[2 * k + 1]) / weights[k];
            }
        }
        return new Gaussian(means, random.covariances());
    }

    /** The chosen start, with its means where the reader put them. */
    static Hmm chosen(Inputs inputs, HmmData data) {
        Hmm start = numbered(inputs, data, HmmParameters.RESTART.get(inputs));
        if (inputs.text(HmmParameters.GUESS).isEmpty()) {
            return start;
        }
        Gaussian moved = new Gaussian(HmmParameters.GUESS.get(inputs), ((Gaussian) start.emission()).covariances());
        return new Hmm(start.initial(), start.transition(), moved);
    }

    static DMatrixRMaj means(Inputs inputs) {
        return numbered(inputs, GaussianExample.of(inputs).data(), HmmParameters.RESTART.get(inputs))
                .emission()
                .expectedValues();
    }

    /** The starts that are compared, from the numbered one on. */
    static List<Hmm> several(Inputs inputs, HmmData data) {
        List<Hmm> starts = new ArrayList<>();
        for (int i = 0; i < HmmParameters.STARTS.get(inputs); i++) {
            starts.add(numbered(inputs, data, HmmParameters.RESTART.get(inputs) + i));
        }
        return starts;
    }

    /** For the earthquakes: evenly from 10 to 30 a year. */
    static DMatrixRMaj rates(Inputs inputs) {
        int states = HmmParameters.STATES.get(inputs);
        return Matrices.of(1, states, Vectors.of(states, k -> 10 + 20.0 * k / (states - 1)));
    }
}
