package trellis.demos.extensions;

import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.parameter.Whole;
import trellis.hmm.classify.DigitLessons;

/** Remembers the digit models between runs, so that a new point of a stroke trains nothing. It changes no result. */
final class Handwriting {
    private record Kept(String settings, DigitLessons lessons) {}

    private @Nullable Kept kept;

    /** The training done so far for these inputs. */
    DigitLessons recall(Inputs inputs) {
        Kept last = kept;
        return last != null && last.settings.equals(settings(inputs))
                ? last.lessons
                : keep(inputs, start(inputs, Settings.STATES));
    }

    DigitLessons keep(Inputs inputs, DigitLessons lessons) {
        kept = new Kept(settings(inputs), lessons);
        return lessons;
    }

    static DigitLessons start(Inputs inputs, Whole states) {
        return DigitLessons.start(
                states.get(inputs),
                Settings.STROKES.get(inputs),
                Settings.DISTORTION.get(inputs),
                inputs.random("training"));
    }

    private static String settings(Inputs inputs) {
        return inputs.text(Inputs.SEED) + " " + inputs.text(Settings.STATES) + " " + inputs.text(Settings.STROKES) + " "
                + inputs.text(Settings.DISTORTION);
    }
}
