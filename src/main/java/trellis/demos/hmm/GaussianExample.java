package trellis.demos.hmm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.DataTable;
import trellis.demo.Inputs;
import trellis.demo.kit.TransitionDiagram;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Sequences;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

/**
 * The true model and what it produced, with any sequences end to end.
 *
 * @param truth the hidden states
 * @param observations after hand edits
 */
public record GaussianExample(Inputs inputs, Hmm model, int[] truth, DMatrixRMaj observations) {
    static GaussianExample of(Inputs inputs) {
        return sampled(inputs, 1);
    }

    static GaussianExample ofMany(Inputs inputs) {
        int sequences = HmmParameters.SEQUENCES.get(inputs);
        if (sequences * HmmParameters.LENGTH.get(inputs) > HmmParameters.MOST_STEPS) {
            throw new InvalidInput("", "The sequences may have 100,000 steps in all. Choose fewer or shorter ones.");
        }
        return sampled(inputs, sequences);
    }

    private static GaussianExample sampled(Inputs inputs, int sequences) {
        Hmm model = SliderModel.gaussian(inputs);
        int length = HmmParameters.LENGTH.get(inputs);
        int[] truth = new int[sequences * length];
        DMatrixRMaj observations = new DMatrixRMaj(truth.length, 2);
        for (int s = 0; s < sequences; s++) {
            Hmm.Sample sample = model.sample(length, random(inputs, s));
            System.arraycopy(sample.states(), 0, truth, s * length, length);
            System.arraycopy(sample.observations().data, 0, observations.data, 2 * s * length, 2 * length);
        }
        return new GaussianExample(inputs, model, truth, HmmParameters.EDITS.apply(inputs, observations));
    }

    public static Rng random(Inputs inputs, int sequence) {
        return inputs.random("data").stream(sequence);
    }

    public int steps() {
        return truth.length;
    }

    public int states() {
        return model.states();
    }

    /** The steps in one sequence. */
    public int length() {
        return HmmParameters.LENGTH.get(inputs);
    }

    public double x(int step) {
        return observations.data[2 * step];
    }

    public double y(int step) {
        return observations.data[2 * step + 1];
    }

    public boolean isMissing(int step) {
        return Double.isNaN(x(step));
    }

    public DMatrixRMaj rows(int from, int to) {
        return Matrices.of(to - from, 2, Arrays.copyOfRange(observations.data, 2 * from, 2 * to));
    }

    public Sequences sequences() {
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (int start = 0, length = length(); start < steps(); start += length) {
            sequences.add(rows(start, start + length));
        }
        return Sequences.of(sequences);
    }

    /** How many steps of a path are in the wrong state. */
    public int errors(int[] path) {
        int errors = 0;
        for (int n = 0; n < path.length; n++) {
            errors += path[n] == truth[n] ? 0 : 1;
        }
        return errors;
    }

    public TransitionDiagram diagram() {
        return new TransitionDiagram(model.transition())
                .starting(model.initial(), HmmParameters.INITIAL)
                .editing(HmmParameters.TRANSITION)
                .inRow(SliderModel.isLeftToRight(inputs));
    }

    /** The data and the truth, to which a figure adds its results. */
    public DataTable table() {
        int length = length();
        DataTable table = new DataTable("Steps", "$n$", steps()).given();
        if (length < steps()) {
            table.column("sequence", row -> Math.floor(row / (double) length) + 1);
        }
        return table.columns("feature #", observations).results().states("true state", truth);
    }

    public List<DataTable> tables(DataTable steps) {
        return List.of(steps, SliderModel.table("Model", model, true));
    }
}
