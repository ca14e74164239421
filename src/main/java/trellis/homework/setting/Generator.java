package trellis.homework.setting;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.State;
import trellis.demo.share.Subject;
import trellis.demos.workbench.WorkbenchParameters;
import trellis.homework.HomeworkQuestion;
import trellis.homework.Problem;
import trellis.homework.ProblemSet;
import trellis.homework.exercise.Exercise;
import trellis.homework.exercise.Topic;
import trellis.homework.exercise.Vary;
import trellis.homework.topics.FinishedFigure;
import trellis.homework.topics.QuizExercise;
import trellis.math.InvalidInput;
import trellis.notation.Symbols;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/**
 * Makes a set of problems, in slices. Students get theirs in order, and nothing looks ahead, so a larger class starts
 * with the problems of a smaller one.
 */
public final class Generator {
    private final FinishedFigure figure;
    private final Assignment assignment;
    private final Symbols symbols;
    private final List<Topic> topics = new ArrayList<>();

    /** What may be asked in place of the usual questions, if none of those works. */
    private final List<Topic> spare = new ArrayList<>();

    private final List<VariantSearch> searches = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();

    /** The next student's variants so far, one for each exercise. */
    private final List<TrialProblem> parts = new ArrayList<>();

    /** Refuses questions that the figure does not have. */
    public Generator(FinishedFigure figure, Assignment assignment) {
        this.figure = figure;
        this.assignment = assignment;
        symbols = figure.state().symbols();
        Syllabus syllabus = syllabus();
        if (assignment.steps() > 0 && syllabus.steps() == 0) {
            throw new InvalidInput("steps", "is the length of an HMM’s sequence, and this figure sets none");
        }
        for (String id : assignment.questions()) {
            topics.add(syllabus.topic(id));
        }
        if (topics.isEmpty()) {
            topics.addAll(syllabus.usual());
            spare.addAll(syllabus.topics());
            spare.removeAll(topics);
        }
        begin(syllabus);
    }

    /** The whole set, here and now. */
    public static ProblemSet set(State state, Assignment assignment) {
        Generator generator = new Generator(new FinishedFigure.Run(state).finish(), assignment);
        while (generator.advance()) {}
        return generator.problems();
    }

    /**
     * Does a little of the work, and says whether any is left.
     *
     * @throws InvalidInput if there are not enough sound problems
     */
    public boolean advance() {
        if (problems.size() < assignment.students()) {
            symbols.run(this::search);
        }
        return problems.size() < assignment.students();
    }

    /** Those that have been made so far. */
    public ProblemSet problems() {
        Subject subject = Subject.of(figure.state());
        String own = symbols.during(subject::title);
        if (figure.read().contains(WorkbenchParameters.MODEL)
                && subject.ownTitle().isEmpty()) {
            String named =
                    WorkbenchParameters.MODEL.get(figure.state().inputs()).text("title");
            own = named.isBlank() ? "Homework" : named;
        }
        return new ProblemSet(assignment.title().isEmpty() ? own : assignment.title(), List.copyOf(problems));
    }

    public int made() {
        return problems.size();
    }

    /** The questions that are asked. They are settled once the first problem is made. */
    public List<Topic> topics() {
        return topics;
    }

    private Syllabus syllabus() {
        return new Syllabus(figure, assignment.vary(), assignment.steps());
    }

    private void begin(Syllabus syllabus) {
        searches.clear();
        parts.clear();
        for (Exercise exercise : syllabus.exercises()) {
            List<Topic> own = new ArrayList<>(exercise.topics());
            own.retainAll(topics);
            if (!own.isEmpty()) {
                searches.add(new VariantSearch(exercise, own, assignment.random()));
            }
        }
    }

    private void search() {
        boolean mayRepeat = parts.size() < searches.size() - 1;
        for (VariantSearch done : searches.subList(0, parts.size())) {
            mayRepeat |= !done.hasRepeated();
        }
        VariantSearch search = searches.get(parts.size());
        TrialProblem found = search.advance(mayRepeat);
        if (found != null) {
            parts.add(found);
        } else if (search.isExhausted()) {
            giveUp(search.culprit(), search.flaw());
        }
        if (parts.size() == searches.size()) {
            problems.add(problem());
            parts.clear();
        }
    }

    /** A usual question that does not work for this state is dropped. One that the lecturer picked is refused. */
    private void giveUp(Topic culprit, Flaw flaw) {
        if (problems.isEmpty() && assignment.questions().isEmpty() && topics.size() + spare.size() > 1) {
            topics.remove(culprit);
            if (topics.isEmpty()) {
                topics.add(spare.remove(0));
            }
            begin(syllabus());
            return;
        }
        String wider = assignment.vary() == Vary.BOTH ? "" : "let both the parameters and the data vary, ";
        if (problems.isEmpty()) {
            String name = RichText.plain(culprit.title());
            throw new InvalidInput(
                    "",
                    "With this model and data, the question “" + name + "” (" + culprit.id() + ") always "
                            + flaw.complaint + ". "
                            + capitalised(wider + (wider.isEmpty() ? "" : "or ") + "pick other questions."));
        }
        String longer =
                syllabus().steps() > 0 && !culprit.id().startsWith(QuizExercise.PREFIX) ? "take more steps, " : "";
        throw new InvalidInput(
                "",
                "Only " + problems.size() + (problems.size() == 1 ? " sound problem" : " different problems")
                        + " could be found, and " + assignment.students() + " are needed. "
                        + capitalised(
                                wider + longer + ((wider + longer).isEmpty() ? "" : "or ") + "pick more questions."));
    }

    private Problem problem() {
        Node statement = Node.of("div", "statement");
        List<HomeworkQuestion> questions = new ArrayList<>();
        int digits = 0;
        for (TrialProblem part : parts) {
            statement.addAll(part.variant.statement());
            questions.addAll(part.questions());
            digits = Math.max(digits, part.digits);
        }
        String rule = "Take the printed numbers as exact. Keep at least " + digits
                + " significant digits in your working and your answers.";
        return new Problem(
                problems.size() + 1, statement.add(Node.of("p", "digits").add(rule)), questions);
    }

    private static String capitalised(String sentence) {
        return (char) (sentence.charAt(0) - 'a' + 'A') + sentence.substring(1);
    }
}
