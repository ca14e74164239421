package trellis.demo.quiz;

/** How much of the current formula a student may see. */
public enum QuizStage {
    OFF,
    /** The givens are shown. */
    ASKING,
    /** The working is shown, but not its result. */
    HINTING,
    ANSWERED;

    public boolean isOpen() {
        return this == ASKING || this == HINTING;
    }
}
