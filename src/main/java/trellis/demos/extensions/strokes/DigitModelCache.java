package trellis.demos.extensions.strokes;

import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.parameter.Whole;
import trellis.hmm.classify.DigitTraining;

/** Remembers the digit models between runs, so that a new point of a stroke trains nothing. It changes no result. */
public final class DigitModelCache {
    private record Kept(String settings, DigitTraining lessons) {}

    private @Nullable Kept kept;

    /** The training done so far for these inputs. */
    DigitTraining recall(Inputs inputs) {
        Kept last = kept;
        return last != null && last.settings.equals(settings(inputs))
                ? last.lessons
                : keep(inputs, start(inputs, StrokeParameters.STATES));
    }

    DigitTraining keep(Inputs inputs, DigitTraining lessons) {
        kept = new Kept(settings(inputs), lessons);
        return lessons;
    }

    static DigitTraining start(Inputs inputs, Whole states) {
        return DigitTraining.start(
                states.get(inputs),
                StrokeParameters.STROKES.get(inputs),
                StrokeParameters.DISTORTION.get(inputs),
                inputs.random("training"));
    }

    private static String settings(Inputs inputs) {
        return inputs.text(Inputs.SEED) + " " + inputs.text(StrokeParameters.STATES) + " "
                + inputs.text(StrokeParameters.STROKES) + " " + inputs.text(StrokeParameters.DISTORTION);
    }
}
