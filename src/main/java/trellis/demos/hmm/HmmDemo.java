package trellis.demos.hmm;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.learning.BaumWelchFigure;
import trellis.demos.hmm.learning.EarthquakesFigure;
import trellis.demos.hmm.learning.LocalOptimaFigure;
import trellis.hmm.emission.Poisson;
import trellis.math.Matrices;

/** Hidden Markov models: sampling, inference and learning. */
public final class HmmDemo extends LightHmmDemo {
    @Override
    public Result run(Inputs inputs) {
        return switch (inputs.preset().figure()) {
            case "learning" -> baumWelch(inputs, GaussianExample.of(inputs), BaumWelchFigure.Focus.STATES);
            case "sequences" -> baumWelch(inputs, GaussianExample.of(inputs), BaumWelchFigure.Focus.TRANSITIONS);
            case "optima" -> localOptima(inputs, GaussianExample.of(inputs));
            case "earthquakes" -> earthquakes(inputs);
            case "underflow" -> underflow(GaussianExample.of(inputs));
            case "lattice" -> SymbolExample.lattice(inputs);
            default -> super.run(inputs);
        };
    }

    private static Result underflow(GaussianExample example) {
        return new UnderflowFigure(example.model(), example.data());
    }

    private static Result localOptima(Inputs inputs, GaussianExample example) {
        HmmData data = example.data();
        return new LocalOptimaFigure(
                example.model(),
                data,
                example.space(),
                StartingModels.several(inputs, data),
                HmmParameters.ITERATIONS.get(inputs),
                next -> next.sameAs(inputs, HmmParameters.STARTS) ? StartingModels.several(next, data) : null);
    }

    private static Result baumWelch(Inputs inputs, GaussianExample example, BaumWelchFigure.Focus focus) {
        NamedHmm truth = example.model();
        NamedHmm start = truth.with(StartingModels.chosen(inputs, example.data()));
        return new BaumWelchFigure(
                start, truth, example.data(), example.space(), HmmParameters.ITERATIONS.get(inputs), focus);
    }

    private static Result earthquakes(Inputs inputs) {
        DMatrixRMaj counts = HmmParameters.EDITS.apply(inputs, inputs.series("earthquakes.csv"));
        Poisson rates =
                new Poisson(Matrices.of(HmmParameters.STATES.get(inputs), 1, HmmParameters.RATES.get(inputs).data));
        return new EarthquakesFigure(
                SliderModel.with(inputs, rates), counts, HmmParameters.ITERATIONS.get(inputs), HmmParameters.RATES);
    }
}
