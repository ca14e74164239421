package trellis.demo.quiz;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Strings;

/** A student's progress with the current question, and their accepted answers to earlier ones about the same data. */
public final class Quiz {
    private final List<AnswerKey.Carried> accepted = new ArrayList<>();
    private QuizStage stage = QuizStage.OFF;
    private String verdict = "";

    /** Null until the current question has been shown. */
    private @Nullable AnswerKey key;

    private boolean workingShown;

    public QuizStage stage() {
        return stage;
    }

    public String verdict() {
        return verdict;
    }

    /** Whether {@link #hint} would show the working, and not yet the answer. */
    public boolean hasHint() {
        return stage == QuizStage.ASKING && !workingShown;
    }

    public void start() {
        ask(QuizStage.ASKING);
    }

    public void end() {
        ask(QuizStage.OFF);
        accepted.clear();
    }

    /** The question has become another. Earlier answers carry over only while the model and data stay the same. */
    public void moveOn(boolean sameInputs) {
        ask(stage == QuizStage.OFF ? stage : QuizStage.ASKING);
        if (!sameInputs) {
            accepted.clear();
        }
    }

    /** The current question is on screen, or there is none at this step. */
    public void shown(@Nullable AnswerKey shownKey, boolean withWorking) {
        key = shownKey;
        workingShown = withWorking;
    }

    public void answer(String text) {
        TypedAnswer typed = TypedAnswer.of(text);
        if (key == null || !stage.isOpen()) {
            return;
        }
        if (Double.isNaN(typed.value())) {
            verdict = "Type a number, such as 0.25, 1/4 or 2.5e-3.";
        } else if (key.accepts(typed, accepted)) {
            accepted.add(new AnswerKey.Carried(key.answer(), typed.value()));
            stage = QuizStage.ANSWERED;
            verdict = "Right.";
        } else {
            verdict = "Not " + Strings.shortened(text.trim()) + (hasHint() ? ". Try this working." : ". Try again.");
            stage = QuizStage.HINTING;
        }
    }

    /** Shows the working or, if that is already shown, the answer. */
    public void hint() {
        if (stage.isOpen()) {
            stage = hasHint() ? QuizStage.HINTING : QuizStage.ANSWERED;
            verdict = "";
        }
    }

    private void ask(QuizStage newStage) {
        stage = newStage;
        verdict = "";
        key = null;
    }
}
