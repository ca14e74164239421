package trellis.homework.setting;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.homework.ChoiceAnswer;
import trellis.homework.ExpectedAnswer;
import trellis.homework.HomeworkQuestion;
import trellis.homework.NumericAnswer;
import trellis.homework.calculation.Calculation;
import trellis.homework.calculation.RoundingErrors;
import trellis.homework.exercise.Perturbation;
import trellis.homework.exercise.Task;
import trellis.homework.exercise.Topic;
import trellis.homework.exercise.Variant;
import trellis.math.Decimals;
import trellis.math.Portable;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A variant with its questions worked out, given tolerances, and examined for flaws. */
final class TrialProblem {
    /** How many digits a sheet asks for, unless its arithmetic loses too many. */
    static final int USUAL_DIGITS = 4;

    /** Rounding must not be able to move an answer by more than this share of its scale. */
    private static final double WIDEST_TOLERANCE = 0.025;

    /** Up to this share, a tolerance allows for the usual digits even where a sheet asks for more. */
    private static final double HARMLESS_TOLERANCE = 0.01;

    /** A slip's number must miss by this many tolerances, so that rounding cannot bring it back in. */
    private static final double CLEAR_MISS = 2;

    /** @param place among its task's boxes */
    record Answer(int place, Task.Box box, double tolerance) {
        double value() {
            return box.number().value();
        }

        /** Whether either would be marked right in place of the other. */
        boolean isNear(Answer other) {
            return Math.abs(value() - other.value()) <= Math.max(tolerance, other.tolerance);
        }
    }

    private record Worked(Topic topic, Task task, List<Answer> answers, int firstLine, int endLine) {}

    final Variant variant;
    final int digits;
    private final List<Worked> questions = new ArrayList<>();
    private @Nullable Flaw flaw;
    private boolean dull;

    /** The question that was looked at last, which has the flaw if there is one. */
    Topic culprit;

    TrialProblem(Variant variant, List<Topic> topics, int digits) {
        this.variant = variant;
        this.digits = digits;
        culprit = topics.get(0);
        RoundingErrors errors = new RoundingErrors(variant.calculation(), digits);
        for (int i = 0; i < topics.size() && flaw == null; i++) {
            culprit = topics.get(i);
            flaw = work(culprit, errors);
        }
        if (flaw == null) {
            for (Variant slipped : variant.slipped()) {
                trySlip(slipped);
            }
        }
    }

    @Nullable
    Flaw flaw() {
        return flaw;
    }

    /** Sound, but uneventful, or with a question that lets some slip through. */
    boolean isDull() {
        return dull;
    }

    /** The same for any two whose answers look alike as a student would write them. */
    String fingerprint() {
        StringBuilder text = new StringBuilder();
        for (Answer answer : answers()) {
            text.append(Decimals.significant(answer.value(), digits)).append(' ');
        }
        return text.toString();
    }

    /** Those of all its questions, in order. */
    List<Answer> answers() {
        List<Answer> all = new ArrayList<>();
        for (Worked question : questions) {
            all.addAll(question.answers);
        }
        return all;
    }

    List<HomeworkQuestion> questions() {
        List<HomeworkQuestion> all = new ArrayList<>();
        for (Worked question : questions) {
            List<ExpectedAnswer> answers = new ArrayList<>();
            for (Answer answer : question.answers) {
                answers.add(expected(answer));
            }
            Node working = variant.calculation().markup(question.firstLine, question.endLine, digits);
            Topic topic = question.topic;
            all.add(new HomeworkQuestion(
                    topic.id(),
                    RichText.plain(topic.title()),
                    question.task.prompt(),
                    question.task.lattice(),
                    answers,
                    working));
        }
        return all;
    }

    private ExpectedAnswer expected(Answer answer) {
        String markup = answer.box.number().label();
        Node label = RichText.html(Node.of("span"), markup);
        if (!answer.box.options().isEmpty()) {
            return new ChoiceAnswer(label, RichText.plain(markup), answer.box.options(), (int) answer.value());
        }
        return new NumericAnswer(
                label, RichText.plain(markup), Perturbation.significant(answer.value(), digits + 2), answer.tolerance);
    }

    private @Nullable Flaw work(Topic topic, RoundingErrors errors) {
        Calculation calculation = variant.calculation();
        int firstLine = calculation.size();
        Task task = variant.ask(topic);
        List<Answer> answers = new ArrayList<>();
        questions.add(new Worked(topic, task, answers, firstLine, calculation.size()));
        dull |= task.isDull();
        if (task.isTrivial()) {
            return Flaw.TRIVIAL;
        }
        for (int place = 0; place < task.boxes().size(); place++) {
            Task.Box box = task.boxes().get(place);
            if (!Double.isFinite(box.number().value())) {
                return Flaw.IMPOSSIBLE;
            } else if (!box.options().isEmpty()) {
                answers.add(new Answer(place, box, 0));
            } else if (box.asked() && calculation.isWorkedOut(box.number())) {
                double needed = errors.worst(box.number());
                if (!(needed > 0 && needed <= WIDEST_TOLERANCE * box.scale())) {
                    return box.scale() == 0 ? Flaw.TRIVIAL : Flaw.LOOSE;
                }
                answers.add(new Answer(place, box, tolerance(needed, box.scale())));
            }
        }
        return answers.isEmpty() ? Flaw.TRIVIAL : errors.hasNearTie() ? Flaw.TIE : null;
    }

    /** A slip that changes nothing here, such as reading a symmetric A by columns, is no mistake. */
    private void trySlip(Variant slipped) {
        @Nullable Topic lenient = null;
        boolean caught = false;
        for (Worked question : questions) {
            List<Task.Box> boxes = slipped.ask(question.topic).boxes();
            boolean changed = false;
            boolean missed = false;
            for (Answer answer : question.answers) {
                double error = Math.abs(boxes.get(answer.place).number().value() - answer.value());
                changed |= error > 1e-9 * Math.abs(answer.value());
                missed |= !(error <= CLEAR_MISS * answer.tolerance);
            }
            caught |= missed;
            lenient = changed && !missed ? question.topic : lenient;
        }
        dull |= lenient != null;
        if (lenient != null && !caught) {
            flaw = Flaw.SLIP;
            culprit = lenient;
        }
    }

    /** Rounded up to two digits. */
    private double tolerance(double needed, double scale) {
        double usual = needed * Portable.power(10, digits - USUAL_DIGITS);
        double error = Math.max(needed, Math.min(usual, HARMLESS_TOLERANCE * scale));
        return Perturbation.significant(error + Portable.power(10, Decimals.exponent(error, 2) - 1) / 2, 2);
    }
}
