package trellis.api;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trellis.api.extensions.ExtensionOperations;
import trellis.api.markov.MarkovOperations;
import trellis.api.nonlinear.NonlinearOperations;
import trellis.format.Field;
import trellis.format.Tree;

/** Every operation, by name. */
public final class Operations {
    private static final Map<String, Operation> BY_NAME = index(List.of(
            HmmOperations.all(),
            ExtensionOperations.all(),
            MarkovOperations.all(),
            LdsOperations.all(),
            ConstantsOperations.all(),
            NonlinearOperations.all()));
    private static final List<String> NAMES = new ArrayList<>(BY_NAME.keySet());

    private Operations() {}

    public static List<Operation> all() {
        return new ArrayList<>(BY_NAME.values());
    }

    /** Runs the named operation, and returns values of the types that {@link Results} describes. */
    public static Map<String, Object> run(Tree name, Tree input) {
        return run(name, input, null);
    }

    /** With sinks, a flat result may also be one of them. */
    public static Map<String, Object> run(Tree name, Tree input, Results.@Nullable Sinks sinks) {
        return Objects.requireNonNull(BY_NAME.get(new Field(name, "op").choice(NAMES)))
                .run(new Field(input, ""), sinks);
    }

    private static Map<String, Operation> index(List<List<Operation>> families) {
        Map<String, Operation> byName = new LinkedHashMap<>();
        for (List<Operation> family : families) {
            for (Operation operation : family) {
                byName.put(operation.name(), operation);
            }
        }
        return byName;
    }
}
