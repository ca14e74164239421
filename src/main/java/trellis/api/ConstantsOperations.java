package trellis.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import trellis.expression.Identifiers;
import trellis.format.Constants;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.JavaTree;
import trellis.format.LdsFormat;
import trellis.format.LdsTemplate;
import trellis.format.ModelFormat;
import trellis.math.Checks;
import trellis.math.InvalidInput;

/** The operation that fits a model's constants. */
final class ConstantsOperations {
    private ConstantsOperations() {}

    static List<Operation> all() {
        return List.of(Operation.of("constants.fit", ConstantsOperations::fit)
                .takes("model", "observations", "inputs", "learn")
                .gives("model", "logLikelihood", "values", "standardErrors", "warnings"));
    }

    private static void fit(Field input, Results results) {
        Field file = input.get("model");
        ToDoubleFunction<Constants> likelihood = likelihood(file, input);
        Constants constants = Constants.read(file);
        ConstantsFit.Estimate fit = new ConstantsFit(constants, learn(input.get("learn"), constants), likelihood).run();
        results.put("model", () -> fit.constants().writeInto(file));
        results.put("logLikelihood", fit::logLikelihood);
        results.put("values", fit::values);
        results.put("standardErrors", fit::standardErrors);
        results.put("warnings", fit::warnings);
    }

    private static ToDoubleFunction<Constants> likelihood(Field file, Field input) {
        List<ModelFormat<?>> accepted = List.of(HmmFormat.HMM, LdsFormat.TEMPLATE);
        if (ModelFormat.of(file, accepted).equals(LdsFormat.TEMPLATE)) {
            LdsTemplate model = LdsFormat.TEMPLATE.read(file);
            DMatrixRMaj observations = input.get("observations").series();
            Checks.observations("observations", observations, model.observationSize());
            return ConstantsFit.ldsLikelihood(
                    model, observations, model.readInputs(input.get("inputs"), observations.numRows));
        }
        HmmFormat.HMM.read(file);
        if (input.get("inputs").given()) {
            throw input.get("inputs").refusal("must be left out, because an hmm has no inputs");
        }
        return ConstantsFit.hmmLikelihood(
                new Field(JavaTree.of(file.members()), file.path()),
                List.of(input.get("observations").series()));
    }

    private static List<String> learn(Field learn, Constants constants) {
        List<String> known = constants.names();
        List<String> names = new ArrayList<>();
        if (known.isEmpty()) {
            throw new InvalidInput("model.constants", "is required: the model has no constants to fit");
        }
        for (Field item : learn.each(item -> item)) {
            int index = Identifiers.indexOf(known, item.text());
            String name = index < 0 ? item.choice(known) : known.get(index);
            if (names.contains(name)) {
                throw item.refusal("repeats the name “" + name + "”");
            }
            names.add(name);
        }
        if (names.isEmpty()) {
            throw learn.refusal("must name at least one constant");
        }
        return names;
    }
}
