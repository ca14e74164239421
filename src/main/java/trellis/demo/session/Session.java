package trellis.demo.session;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Cursor;
import trellis.demo.DemoDefinition;
import trellis.demo.Editor;
import trellis.demo.Inputs;
import trellis.demo.State;
import trellis.demo.StateReader;
import trellis.demo.Strings;
import trellis.demo.link.Framing;
import trellis.demo.link.Link;
import trellis.demo.link.LinkProblem;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Grid;
import trellis.demo.quiz.Quiz;
import trellis.demo.quiz.QuizStage;
import trellis.math.InvalidInput;
import trellis.notation.Notation;
import trellis.plot.Node;

/** What a reader has done to one demo: the state that a link holds, the way back, and what is only passing. */
public final class Session {
    private final DemoDefinition definition;
    private final History history = new History();
    private final FieldNotes notes = new FieldNotes();
    private final TableEdits tables = new TableEdits(notes);
    private final Quiz quiz = new Quiz();
    private final List<String> messages = new ArrayList<>();
    private final @Nullable Editor editor;
    private State state;

    /** What the link gave, which is where Reset takes an embedded demo. */
    private State linked;

    private Frame frame = Frame.blank();
    private @Nullable InvalidInput mistake;

    /** The state came from a link, and has not been shown yet. */
    private boolean fromLink;

    private boolean playing;

    /** The link asked for Check my numbers. */
    private boolean checking;

    public Session(DemoDefinition definition) {
        this.definition = definition;
        this.editor = definition.demo().editor();
        this.state = State.of(definition, definition.presets().get(0));
        this.linked = state;
    }

    public void open(String address) {
        open(address, null);
    }

    /** The reader's own notation counts where the link names none, and is not an embed. */
    public void open(String address, @Nullable Notation preferred) {
        List<LinkProblem> problems = new ArrayList<>();
        linked = StateReader.read(definition, address, problems);
        Framing framing = linked.framing();
        if (framing.notation() == null && !framing.embed() && definition.demo().symbolTable(linked.inputs()) != null) {
            linked = linked.with(framing.written(preferred == Notation.BISHOP ? null : preferred));
        }
        checking = StateReader.asksToCheck(address);
        start(linked);
        report(problems);
        fromLink = true;
    }

    /** The state, with the ways back and forward from it. */
    public Node record() {
        return history.toNode(state);
    }

    /** Carries on from another session's {@link #record}. */
    public void resume(Node record) {
        state = history.read(record, definition);
        ask(state.framing().quiz());
    }

    /** Returns an embedded demo, or a reader's own model, to the state that its link gave; and others to their preset. */
    public void reset(boolean embedded) {
        boolean isOwnModel = state.inputs().preset().isBlank();
        Framing framing = state.framing().asking(embedded && linked.framing().quiz());
        start((embedded || isOwnModel ? linked : presetState()).with(framing));
    }

    /** Applies part of a link, as a button or a tap gives it. */
    public void apply(String pairs) {
        List<LinkProblem> problems = new ArrayList<>();
        edit(StateReader.apply(state, Link.pairs(pairs), problems));
        ask(state.framing().quiz());
        report(problems);
    }

    /** Takes what was typed into a field. A bad value changes nothing, and stays there marked as refused. */
    public void type(DemoParameter parameter, int cell, String text) {
        state.symbols().run(() -> take(parameter, cell, text));
    }

    private void take(DemoParameter parameter, int cell, String text) {
        Inputs inputs = state.inputs();
        notes.drop(parameter);
        try {
            edit(state.with(
                    parameter instanceof Grid table
                            ? tables.type(inputs, table, cell, text)
                            : inputs.with(parameter, parameter.typed(inputs, cell, text))));
        } catch (InvalidInput bad) {
            notes.refuse(inputs, parameter, cell, text, bad);
        }
    }

    public void set(DemoParameter parameter, String text) {
        edit(state.with(state.inputs().with(parameter, text)));
    }

    public void report(String message) {
        messages.clear();
        messages.add(message);
    }

    public void dismiss() {
        messages.clear();
        notes.clear();
    }

    /** Takes back a gesture that began in this state and turned out to be a scroll. It leaves nothing to redo. */
    public void abandonGesture(State before) {
        history.abandonGesture();
        replace(before);
    }

    /** The changes since the last call are one step to undo. */
    public void endGesture() {
        history.endGesture();
    }

    public void undo() {
        restore(history.undo(state));
    }

    public void redo() {
        restore(history.redo(state));
    }

    public void toggle(String layerOrReadout) {
        change(state.with(state.cursor().toggling(layerOrReadout)));
    }

    /** Moves to a step, or the nearest there is. Resting on the last one means staying last as the data grow. */
    public void goTo(int step) {
        change(state.with(state.cursor().at(restsAtEnd(step) ? Cursor.LAST : Math.max(1, step))));
    }

    /** Steps by hand, which pauses. */
    public void stepBy(int steps) {
        playing = false;
        goTo(step() + steps);
    }

    /** The next step, or the first after the last. */
    public void stepRound() {
        stepBy(step() < frame.steps() ? 1 : 1 - step());
    }

    public void play(boolean on) {
        if (on && step() == frame.steps()) {
            goTo(1);
        }
        playing = on && frame.steps() > 1;
        if (playing) {
            ask(false);
        }
    }

    /** Starts a quiz on the next step, which the student has not seen, or ends it. */
    public void toggleQuiz() {
        if (!state.framing().quiz()) {
            stepRound();
        }
        ask(!state.framing().quiz());
    }

    /** Takes a picture of an earlier state, to have something newer to look at while work goes on. */
    public void preview(Frame overtaken) {
        frame = overtaken.hasPicture() && !fromLink ? overtaken : frame;
    }

    /** Takes the frame for the current state, and says whether the state had to change and needs another. */
    public boolean show(Frame shown) {
        boolean opening = fromLink;
        fromLink = false;
        if (shown.isFailure()) {
            playing = false;
            State preset = presetState();
            // With an editor, the mistake can be mended, and the rest of the reader's work is kept.
            if (opening && editor == null && !preset.inputs().sameAs(state.inputs())) {
                messages.add(shown.failure().getMessage() + " Showing the preset’s own values instead.");
                state = preset;
                linked = preset;
                return true;
            }
            mistake = shown.failure();
            return false;
        }
        mistake = null;
        frame = shown;
        quiz.shown(shown.answerKey(), shown.showsWorking());
        int step = state.cursor().step();
        boolean isLinksOwn =
                step != Cursor.LAST && step != presetState().cursor().step();
        if (opening && isLinksOwn && step > frame.steps()) {
            messages.add(Strings.quoted("step=" + step) + " is past the end. Using " + frame.steps() + " instead.");
        }
        if (opening && state.framing().quiz() && !frame.hasFormula()) {
            messages.add("“quiz=1” asks nothing here, since this step has no formula.");
        }
        if (restsAtEnd(step)) {
            state = state.with(state.cursor().at(Cursor.LAST));
        }
        playing &= step < frame.steps();
        return false;
    }

    public DemoDefinition definition() {
        return definition;
    }

    public State state() {
        return state;
    }

    /** The part of this state's link after {@code #}, with the last step given as its number. */
    public String fragment() {
        return (frame.steps() == 0 ? state : state.with(state.cursor().at(step()))).fragment();
    }

    /** The last frame that had a picture. */
    public Frame frame() {
        return frame;
    }

    public int step() {
        return Math.min(state.cursor().step(), frame.steps());
    }

    /** Why the current inputs have no picture, or "". */
    public String failure() {
        return mistake == null ? "" : definition.demo().explain(mistake, state.inputs());
    }

    /** The same, with the path of the part at fault; null if there is a picture. */
    public @Nullable InvalidInput mistake() {
        return mistake;
    }

    public @Nullable Editor editor() {
        return editor;
    }

    public List<String> messages() {
        return messages;
    }

    public Quiz quiz() {
        return quiz;
    }

    /** Whether the link that was opened has {@code check=1}. */
    public boolean isChecking() {
        return checking;
    }

    public boolean isPlaying() {
        return playing;
    }

    public History history() {
        return history;
    }

    FieldNotes notes() {
        return notes;
    }

    /** Step 1 of 1 is the first, not the last. */
    private boolean restsAtEnd(int step) {
        return step > 1 && step >= frame.steps();
    }

    private State presetState() {
        return State.of(definition, state.inputs().preset()).with(state.framing());
    }

    private void report(List<LinkProblem> problems) {
        messages.clear();
        for (LinkProblem problem : problems) {
            messages.add(problem.onPage());
        }
    }

    private void start(State next) {
        dismiss();
        tables.clear();
        quiz.end();
        playing = false;
        if (frame.steps() == 0) {
            state = next;
        } else {
            endGesture();
            change(next);
            endGesture();
        }
        ask(next.framing().quiz());
    }

    /** The link says whether a quiz is on, so that it keeps the question. */
    private void ask(boolean on) {
        state = state.with(state.framing().asking(on));
        if (!on) {
            quiz.end();
        } else if (quiz.stage() == QuizStage.OFF) {
            quiz.start();
        }
    }

    private void edit(State next) {
        messages.clear();
        change(next.with(next.symbols().during(() -> tables.carry(state.inputs(), next.inputs()))));
    }

    private void change(State next) {
        if (!next.inputs().sameAs(state.inputs())) {
            history.record(state);
        }
        replace(next);
    }

    private void replace(State next) {
        boolean sameInputs = next.inputs().sameAs(state.inputs());
        if (!sameInputs
                || Math.min(next.cursor().step(), frame.steps()) != step()
                || !next.cursor().formula().equals(state.cursor().formula())) {
            quiz.moveOn(sameInputs);
        }
        notes.dropOutdated(next.inputs());
        state = next;
    }

    private void restore(State earlier) {
        dismiss();
        playing = false;
        replace(earlier.with(state.framing()));
    }
}
