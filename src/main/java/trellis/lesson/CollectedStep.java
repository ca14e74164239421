package trellis.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.math.InvalidInput;

/** The step that Add to lesson has just put at the end of the draft, while it may still be worded or taken out. */
public final class CollectedStep {
    private final Draft draft;
    private Lesson lesson = Lesson.EMPTY;
    private @Nullable LessonStep step;
    private String problem = "";

    public CollectedStep(Draft draft) {
        this.draft = draft;
    }

    /** Adds the step, or changes it if it has been added. */
    public void set(String link) {
        LessonStep next = new LessonStep(link);
        try {
            splice(List.of(next));
            step = next;
        } catch (InvalidInput full) {
            problem = String.valueOf(full.getMessage());
        }
    }

    public void remove() {
        splice(List.of());
        step = null;
    }

    public boolean isAdded() {
        return step != null;
    }

    /** Its place in the lesson, from 1, or 0. */
    public int number() {
        return step == null ? 0 : lesson.steps().lastIndexOf(step) + 1;
    }

    /** Why the draft does not hold it, or "". */
    public String problem() {
        return problem;
    }

    /** Opens the lesson for editing at this step. It holds the lesson, since pages on a disk may share no storage. */
    public String fragment() {
        return (isAdded() ? lesson : draft.read()).fragment() + "&step=" + Math.max(1, number()) + "&edit=1";
    }

    /** The draft is read each time, since another tab may have changed it. */
    private void splice(List<LessonStep> steps) {
        Lesson kept = draft.read();
        int at = step == null ? -1 : kept.steps().lastIndexOf(step);
        lesson = at < 0 ? kept.spliced(kept.size(), 0, steps) : kept.spliced(at, 1, steps);
        problem = draft.write(lesson)
                ? ""
                : "This browser will not keep a lesson here. Copy this demo’s link, and paste it into the lesson.";
    }
}
