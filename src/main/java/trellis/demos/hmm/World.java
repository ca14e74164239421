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
record World(Inputs inputs, Hmm model, int[] truth, DMatrixRMaj observations) {
    static World of(Inputs inputs) {
        return sampled(inputs, 1);
    }

    static World ofMany(Inputs inputs) {
        int sequences = Settings.SEQUENCES.get(inputs);
        if (sequences * Settings.LENGTH.get(inputs) > Settings.MOST_STEPS) {
            throw new InvalidInput("", "The sequences may have 100,000 steps in all. Choose fewer or shorter ones.");
        }
        return sampled(inputs, sequences);
    }

    private static World sampled(Inputs inputs, int sequences) {
        Hmm model = Models.gaussian(inputs);
        int length = Settings.LENGTH.get(inputs);
        int[] truth = new int[sequences * length];
        DMatrixRMaj observations = new DMatrixRMaj(truth.length, 2);
        for (int s = 0; s < sequences; s++) {
            Hmm.Sample sample = model.sample(length, random(inputs, s));
            System.arraycopy(sample.states(), 0, truth, s * length, length);
            System.arraycopy(sample.observations().data, 0, observations.data, 2 * s * length, 2 * length);
        }
        return new World(inputs, model, truth, Settings.EDITS.apply(inputs, observations));
    }

    static Rng random(Inputs inputs, int sequence) {
        return inputs.random("data").stream(sequence);
    }

    int steps() {
        return truth.length;
    }

    int states() {
        return model.states();
    }

    /** The steps in one sequence. */
    int length() {
        return Settings.LENGTH.get(inputs);
    }

    double x(int step) {
        return observations.data[2 * step];
    }

    double y(int step) {
        return observations.data[2 * step + 1];
    }

    boolean isMissing(int step) {
        return Double.isNaN(x(step));
    }

    DMatrixRMaj rows(int from, int to) {
        return Matrices.of(to - from, 2, Arrays.copyOfRange(observations.data, 2 * from, 2 * to));
    }

    Sequences sequences() {
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (int start = 0, length = length(); start < steps(); start += length) {
            sequences.add(rows(start, start + length));
        }
        return Sequences.of(sequences);
    }

    /** How many steps of a path are in the wrong state. */
    int errors(int[] path) {
        int errors = 0;
        for (int n = 0; n < path.length; n++) {
            errors += path[n] == truth[n] ? 0 : 1;
        }
        return errors;
    }

    TransitionDiagram diagram() {
        return new TransitionDiagram(model.transition())
                .starting(model.initial(), Settings.INITIAL)
                .editing(Settings.TRANSITION)
                .inRow(Models.isLeftToRight(inputs));
    }

    /** The data and the truth, to which a figure adds its results. */
    DataTable table() {
        int length = length();
        DataTable table = new DataTable("Steps", "$n$", steps()).given();
        if (length < steps()) {
            table.column("sequence", row -> Math.floor(row / (double) length) + 1);
        }
        return table.columns("feature #", observations).results().states("true state", truth);
    }

    List<DataTable> tables(DataTable steps) {
        return List.of(steps, Models.table("Model", model, true));
    }
}
