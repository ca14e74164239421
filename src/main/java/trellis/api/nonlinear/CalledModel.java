package trellis.api.nonlinear;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import trellis.equations.EquationModel;
import trellis.equations.Equations;
import trellis.format.EquationsFormat;
import trellis.format.Field;
import trellis.format.ModelFormat;
import trellis.format.NonlinearFormats;
import trellis.math.Checks;
import trellis.nonlinear.NonlinearModel;

/** The {@code model} and {@code inputs} of a call to an approximate filter. */
final class CalledModel {
    private CalledModel() {}

    /** Reads the model for this many steps, and passes it to the function for its sort. */
    static <T> T read(Field call, int steps, Function<NonlinearModel, T> builtIn, Function<EquationModel, T> typed) {
        Field file = call.get("model");
        Field inputs = call.get("inputs");
        List<ModelFormat<?>> accepted = new ArrayList<>(NonlinearFormats.withGaussianNoise());
        accepted.add(EquationsFormat.EQUATIONS);
        if (!ModelFormat.of(file, accepted).equals(EquationsFormat.EQUATIONS)) {
            NonlinearModel model = NonlinearFormats.read(file);
            if (inputs.given()) {
                throw inputs.refusal("must be left out, because this model has none");
            }
            return builtIn.apply(model);
        }
        Equations equations = EquationsFormat.EQUATIONS.read(file);
        if (!inputs.given()) {
            return typed.apply(equations.model());
        }
        DMatrixRMaj rows = inputs.series();
        Checks.length("inputs", rows.numRows, steps);
        return typed.apply(equations.given(rows));
    }
}
