package trellis.homework.topics;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trellis.demo.Cursor;
import trellis.demo.Inputs;
import trellis.demo.View;
import trellis.demo.formula.EquationRewriter;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Formula;
import trellis.demo.formula.FormulaMarkup;
import trellis.demo.formula.Operator;
import trellis.demo.formula.Slip;
import trellis.demo.formula.Term;
import trellis.demo.quiz.Given;
import trellis.demo.quiz.QuizQuestion;
import trellis.demo.quiz.SlipDiagnosis;
import trellis.homework.calculation.Calculation;
import trellis.homework.exercise.SheetParts;
import trellis.homework.exercise.Task;
import trellis.homework.exercise.Topic;
import trellis.homework.exercise.Variant;
import trellis.notation.Symbols;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/** A formula at one step of one run, worked out afresh from its numbers as the quiz shows them. */
final class QuizVariant implements Variant {
    /** Those that can be made with only the formula's own numbers at hand. */
    private static final List<Slip> SLIPS = List.of(
            Slip.EMISSION_LEFT_OUT,
            Slip.SUM_FOR_MAXIMUM,
            Slip.MAXIMUM_FOR_SUM,
            Slip.DEVIATION_FOR_VARIANCE,
            Slip.VARIANCE_FOR_DEVIATION,
            Slip.NOT_NORMALISED,
            Slip.WEIGHTS_NOT_NORMALISED);

    /** Rounding the givens may move the answer by this share, and it is still the figure's number. */
    private static final double FAITHFUL = 0.02;

    private final QuizExercise exercise;
    private final Inputs inputs;
    private final Cursor cursor;
    private final Calculation work = new Calculation();
    private List<String> facts = List.of();
    private @Nullable Formula formula;

    QuizVariant(QuizExercise exercise, Inputs inputs, Cursor cursor) {
        this.exercise = exercise;
        this.inputs = inputs;
        this.cursor = cursor;
    }

    @Override
    public boolean advance() {
        if (exercise.renderer.advance(inputs)) {
            return true;
        }
        View view = FinishedFigure.asking(exercise.renderer.finish(inputs), cursor);
        facts = view.facts();
        formula = view.formulaOrFirst(exercise.equation);
        return false;
    }

    @Override
    public List<Node> statement() {
        return List.of();
    }

    @Override
    public Calculation calculation() {
        return work;
    }

    @Override
    public Task ask(Topic topic) {
        Formula asked = formula;
        if (asked == null || !asked.equation().equals(exercise.equation)) {
            return new Task("").trivialIf(true);
        }
        Task task = new Task(() -> prompt(asked));
        Expression working = asked.working().replacing(term -> Calculation.given(term.rounded()));
        if (working.operator() == Operator.ARGMAX) {
            task.choice(
                    asked.subject(),
                    SheetParts.numbered(working.operands().size()),
                    (int) work.write(asked.subject(), working).value() - 1);
            return task.number(work.write("the largest value", Expression.max(working.operands())));
        }
        Term result = work.write(asked.subject(), working);
        double value = result.value();
        // What counts is how far the answer lies from 1 and from every number that could be copied.
        double nearest = Math.abs(value - 1);
        for (Term term : asked.working().terms()) {
            nearest = term.isLiteral() ? nearest : Math.min(nearest, Math.abs(value - term.rounded()));
        }
        return task.number(result, 10 * nearest)
                .trivialIf(nearest < 1e-4 * Math.abs(value) || Math.abs(value) < 1e-12)
                .trivialIf(!(Math.abs(value - asked.result().value()) <= FAITHFUL * Math.abs(value)));
    }

    @Override
    public List<Variant> slipped() {
        List<Variant> variants = new ArrayList<>();
        Formula asked = Objects.requireNonNull(formula);
        for (Slip slip : asked.working().operator() == Operator.ARGMAX ? List.<Slip>of() : SLIPS) {
            for (Expression working : SlipDiagnosis.slipped(asked.working(), slip)) {
                QuizVariant variant = new QuizVariant(exercise, inputs, cursor);
                variant.formula = new Formula(asked.equation(), asked.subject(), working, asked.result());
                variants.add(variant);
            }
        }
        return variants;
    }

    /** The quiz's own question: the equation and its givens, or else the whole working. */
    private Node prompt(Formula asked) {
        Node equation = EquationRewriter.rewrite(exercise.typeset(inputs), Symbols.inUse());
        QuizQuestion question = QuizQuestion.of(asked, equation);
        Node givens = Node.of("div", "quiz-givens");
        for (Given given : question.givens()) {
            givens.add(given.markup()).add(" ");
        }
        for (String fact : facts) {
            givens.add(RichText.html(Node.of("span", "given"), fact)).add(" ");
        }
        if (question.givens().isEmpty()) {
            givens = FormulaMarkup.numbers(asked, true, false)
                    .set("class", "quiz-working")
                    .add(" ?");
        }
        return Node.of("div")
                .add(SheetParts.paragraph(
                        "Work out " + asked.subject() + ", using only this equation and these numbers."))
                .add(Node.of("div", "equation").addAll(equation.children()))
                .add(givens);
    }
}
