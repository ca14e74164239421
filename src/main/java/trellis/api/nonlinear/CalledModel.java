package trellis.api.nonlinear;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.equations.EquationModel;
import trellis.equations.Equations;
import trellis.format.EquationsFormat;
import trellis.format.Field;
import trellis.format.LdsFormat;
import trellis.format.LdsTemplate;
import trellis.format.ModelFormat;
import trellis.format.NonlinearFormats;
import trellis.lds.Lds.Sample;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Rng;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.GridModel;
import trellis.nonlinear.NonlinearModel;
import trellis.particle.Bootstrap;
import trellis.particle.OptimalProposal;
import trellis.particle.Proposal;

/** The {@code model} of a call with its {@code inputs}, in the form that each approximate filter takes. */
interface CalledModel {
    Proposal proposal(boolean optimal);

    GaussianModel gaussian();

    GridModel onGrid();

    Sample sample(int steps, Rng rng);

    static CalledModel read(Field call, int steps) {
        Field file = call.get("model");
        Field inputs = call.get("inputs");
        List<ModelFormat<?>> accepted = new ArrayList<>(NonlinearFormats.withGaussianNoise());
        accepted.add(EquationsFormat.EQUATIONS);
        ModelFormat<?> format = ModelFormat.of(file, accepted);
        if (format.equals(EquationsFormat.EQUATIONS)) {
            Equations equations = EquationsFormat.EQUATIONS.read(file);
            if (!inputs.given()) {
                return new Typed(equations.model());
            }
            DMatrixRMaj rows = inputs.series();
            Checks.length("inputs", rows.numRows, steps);
            return new Typed(equations.given(rows));
        } else if (format.equals(LdsFormat.LDS)) {
            LdsTemplate template = LdsFormat.TEMPLATE.read(file);
            DMatrixRMaj rows = template.readInputs(inputs, steps);
            return template.varies()
                    ? new VaryingLds(template.over(rows))
                    : new Fixed(NonlinearModel.of(template.constant()));
        } else if (inputs.given()) {
            throw inputs.refusal("must be left out, because this kind of model has none");
        }
        return new Fixed(NonlinearFormats.read(file));
    }

    /** With the same curves and Gaussian noise throughout. */
    record Fixed(NonlinearModel model) implements CalledModel {
        @Override
        public Proposal proposal(boolean optimal) {
            return optimal ? new OptimalProposal(model) : new Bootstrap(model);
        }

        @Override
        public GaussianModel gaussian() {
            return model;
        }

        @Override
        public GridModel onGrid() {
            return GridModel.of(model);
        }

        @Override
        public Sample sample(int steps, Rng rng) {
            return model.sample(steps, rng);
        }
    }

    record Typed(EquationModel model) implements CalledModel {
        @Override
        public Proposal proposal(boolean optimal) {
            if (optimal) {
                throw new InvalidInput("proposal", "must be bootstrap for a model typed as equations");
            }
            return model;
        }

        @Override
        public GaussianModel gaussian() {
            return model.gaussian();
        }

        @Override
        public GridModel onGrid() {
            return model.onGrid();
        }

        @Override
        public Sample sample(int steps, Rng rng) {
            return model.sample(steps, rng);
        }
    }
}
