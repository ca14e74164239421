package trellis.api.nonlinear;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.api.Operation;
import trellis.api.Results;
import trellis.format.Field;
import trellis.format.NonlinearFormats;
import trellis.lds.KalmanFilter;
import trellis.lds.Lds;
import trellis.lds.LinearGaussian;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.nonlinear.Curve;
import trellis.nonlinear.Filter;
import trellis.nonlinear.GaussianFilter;
import trellis.nonlinear.GaussianModel;
import trellis.nonlinear.GridFilter;
import trellis.nonlinear.GridModel;
import trellis.nonlinear.Linearisation;
import trellis.nonlinear.NonlinearModel;
import trellis.nonlinear.SigmaPoints;
import trellis.particle.Proposal;

/** The operations on nonlinear models (§13.3.3), and the list of all in this package. */
public final class NonlinearOperations {
    private NonlinearOperations() {}

    public static List<Operation> all() {
        List<Operation> all = new ArrayList<>(List.of(
                FilterOperations.operation("nonlinear.filter", NonlinearOperations::filter)
                        .takes("inputs", "method"),
                FilterOperations.operation("nonlinear.grid", NonlinearOperations::grid)
                        .takes("inputs", "grid")
                        .gives("points", "densities"),
                Operation.of("nonlinear.transform", NonlinearOperations::transform)
                        .takes("model", "curve", "step", "mean", "covariance")
                        .gives("extended", "unscented", "sigmaPoints", "sigmaValues", "sigmaWeights"),
                Operation.of("nonlinear.sample", NonlinearOperations::sample)
                        .takes("model", "inputs", "steps", "seed")
                        .gives("states", "observations")));
        all.addAll(ParticleOperations.all());
        all.addAll(SwitchingOperations.all());
        all.addAll(CorridorOperations.all());
        return all;
    }

    private static void filter(Field input, Results results) {
        DMatrixRMaj observations = input.get("observations").series();
        GaussianModel model = CalledModel.read(input, observations.numRows).gaussian();
        Filter filter = new GaussianFilter(model, input.get("method").constant(Linearisation.values()));
        FilterOperations.run(filter, observations, results, step -> {});
    }

    private static void grid(Field input, Results results) {
        DMatrixRMaj observations = input.get("observations").series();
        GridModel model = CalledModel.read(input, observations.numRows).onGrid();
        Field grid = input.get("grid").only("from", "to", "points");
        int count = grid.get("points").whole(3, GridFilter.MOST_POINTS);
        GridFilter filter =
                new GridFilter(model, grid.get("from").number(), grid.get("to").number(), count);
        DMatrixRMaj densities = FilterOperations.table(results, "densities", observations.numRows, count);
        FilterOperations.run(
                filter, observations, results, step -> Matrices.setRow(densities, step, filter.densities()));
        results.put("points", filter::points);
        results.rows("densities", () -> densities);
    }

    private static void transform(Field input, Results results) {
        NonlinearModel model = NonlinearFormats.read(input.get("model"));
        boolean moving = input.get("curve").choice("transition", "observation").equals("transition");
        Curve curve = moving ? model.transition() : model.observation();
        int step = input.get("step").given() ? input.get("step").whole(0, Checks.LARGEST_ARRAY) : 1;
        double[] mean = input.get("mean").vector();
        Checks.length("mean", mean.length, curve.inputs());
        DMatrixRMaj covariance = input.get("covariance").matrix();
        SigmaPoints sigma = SigmaPoints.of(mean, covariance);
        results.put("extended", () -> pushed(Linearisation.EXTENDED, curve, step, mean, covariance));
        results.put("unscented", () -> pushed(Linearisation.UNSCENTED, curve, step, mean, covariance));
        results.put("sigmaPoints", sigma::points);
        results.put("sigmaValues", () -> sigma.through(curve, step).points());
        results.put("sigmaWeights", sigma::weights);
    }

    private static Map<String, Object> pushed(
            Linearisation method, Curve curve, int step, double[] mean, DMatrixRMaj covariance) {
        try {
            LinearGaussian line =
                    method.link(curve, step, mean, covariance, new DMatrixRMaj(curve.outputs(), curve.outputs()));
            KalmanFilter belief = new KalmanFilter(mean, covariance);
            Map<String, Object> gaussian = new LinkedHashMap<>();
            DMatrixRMaj spread = belief.observationCovariance(line);
            Checks.finite("covariance", spread);
            gaussian.put("mean", belief.observationMean(line));
            gaussian.put("covariance", spread);
            return gaussian;
        } catch (InvalidInput notFinite) {
            throw new InvalidInput("mean", "is a place where the curve has no finite value or slope");
        }
    }

    private static void sample(Field input, Results results) {
        int steps = input.get("steps").whole(1, Checks.LARGEST_ARRAY);
        CalledModel model = CalledModel.read(input, steps);
        Proposal sizes = model.proposal(false);
        results.reserveSample(input, sizes.stateDimension(), sizes.observationDimension());
        Lds.Sample sample = model.sample(steps, input.get("seed").rng());
        results.rows("states", sample::states);
        results.rows("observations", sample::observations);
    }
}
