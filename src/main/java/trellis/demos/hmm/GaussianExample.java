package trellis.demos.hmm;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demos.hmm.common.FeaturePlane;
import trellis.demos.hmm.common.FeatureSpace;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.hmm.Hmm;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.plot.Axis;

/** The model that this page's sliders and tables give, with data drawn from it and then edited by hand. */
record GaussianExample(NamedHmm model, HmmData data, FeatureSpace space) {
    static GaussianExample of(Inputs inputs) {
        int sequences = inputs.preset().figure().equals("sequences") ? HmmParameters.SEQUENCES.get(inputs) : 1;
        int length = HmmParameters.LENGTH.get(inputs);
        if (sequences * length > HmmParameters.MOST_STEPS) {
            throw new InvalidInput("", "The sequences may have 100,000 steps in all. Choose fewer or shorter ones.");
        }
        NamedHmm model = SliderModel.gaussian(inputs);
        int[] truth = new int[sequences * length];
        DMatrixRMaj observations = new DMatrixRMaj(truth.length, 2);
        for (int s = 0; s < sequences; s++) {
            Hmm.Sample sample = model.hmm().sample(length, random(inputs, s));
            System.arraycopy(sample.states(), 0, truth, s * length, length);
            System.arraycopy(sample.observations().data, 0, observations.data, 2 * s * length, 2 * length);
        }
        int framed = truth.length <= FeaturePlane.MOST_HANDLES ? truth.length : 1;
        DMatrixRMaj points = framed <= length && !SliderModel.isEdited(inputs)
                ? Matrices.of(framed, 2, Arrays.copyOf(observations.data, 2 * framed))
                : uneditedSample(inputs, framed);
        FeatureSpace space = space(inputs, truth.length, points);
        return new GaussianExample(
                model, new HmmData(HmmParameters.EDITS.apply(inputs, observations), length, truth), space);
    }

    private static Rng random(Inputs inputs, int sequence) {
        return inputs.random("data").stream(sequence);
    }

    private static DMatrixRMaj uneditedSample(Inputs inputs, int steps) {
        Hmm unedited = new Hmm(
                SliderModel.initial(inputs).data,
                SliderModel.transition(inputs, HmmParameters.STAY.get(inputs)),
                SliderModel.gaussians(SliderModel.means(inputs), SliderModel.shapes(inputs)));
        return unedited.sample(steps, random(inputs, 0)).observations();
    }

    /** Axes come from the sliders alone, so that they hold still during a drag. They take in all points that can be dragged. */
    private static FeatureSpace space(Inputs inputs, int steps, DMatrixRMaj points) {
        DMatrixRMaj centres = SliderModel.means(inputs);
        boolean few = steps <= FeaturePlane.MOST_HANDLES;
        double margin = (few ? 1.8 : 2.4) * SliderModel.deviation(inputs);
        Axis[] axes = new Axis[2];
        for (int d = 0; d < axes.length; d++) {
            Axis means = Axis.covering("", Matrices.column(centres, d));
            Axis seen = Axis.covering("", Matrices.column(points, d));
            axes[d] = Axis.linear(
                    "feature " + (d + 1),
                    Math.min(means.min() - margin, seen.min() + 0.2),
                    Math.max(means.max() + margin, seen.max() - 0.2));
        }
        return new FeatureSpace(
                axes[0],
                axes[1],
                inputs,
                HmmParameters.EDITS,
                HmmParameters.MEANS,
                HmmParameters.SHAPES,
                HmmParameters.GUESS);
    }
}
