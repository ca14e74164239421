package trellis.equations;

import org.jspecify.annotations.Nullable;
import trellis.expression.Statement;
import trellis.math.InvalidInput;

/** One line of a {@link Section}, compiled. Slots are places in an {@link Evaluation}. */
public final class CompiledLine {
    private final String field;
    private final Statement statement;
    private final @Nullable Law law;
    private final int output;

    /** The slots of its arguments, and of the value that it defines. */
    final int[] arguments;

    final int value;

    /** How many of the section's instructions must have run before its arguments are ready. */
    final int ready;

    CompiledLine(
            String field, Statement statement, @Nullable Law law, int output, int[] arguments, int value, int ready) {
        this.field = field;
        this.statement = statement;
        this.law = law;
        this.output = output;
        this.arguments = arguments;
        this.value = value;
        this.ready = ready;
    }

    public Statement statement() {
        return statement;
    }

    public String name() {
        return statement.name();
    }

    /** Null after {@code =}. */
    public @Nullable Law law() {
        return law;
    }

    /** The state or column that it defines; −1 for a helper. */
    public int output() {
        return output;
    }

    /** A complaint that names the line as a call does: {@code model.transition[1]}. */
    InvalidInput refusal(String problem) {
        return new InvalidInput("model." + field, problem);
    }
}
