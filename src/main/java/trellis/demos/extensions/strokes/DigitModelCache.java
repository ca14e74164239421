package trellis.demos.extensions.strokes;

import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demos.extensions.ExtensionsParameters;
import trellis.hmm.classify.RecogniserTraining;

/** Remembers the digit models between runs, so that a new point of a stroke trains nothing. It changes no result. */
public final class DigitModelCache {
    private record Entry(String settings, RecogniserTraining training) {}

    private @Nullable Entry latest;

    /** The training for these inputs, as far as it has got. */
    RecogniserTraining training(Inputs inputs) {
        int states = ExtensionsParameters.STATES.get(inputs);
        int count = ExtensionsParameters.STROKES.get(inputs);
        String settings = inputs.text(Inputs.SEED) + " " + states + " " + count;
        Entry entry = latest;
        if (entry == null || !entry.settings.equals(settings)) {
            entry = new Entry(settings, new RecogniserTraining(PenDigits.training(inputs, count), states));
            latest = entry;
        }
        return entry.training;
    }
}
