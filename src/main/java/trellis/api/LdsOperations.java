package trellis.api;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.format.Field;
import trellis.format.LdsFormat;
import trellis.format.LdsTemplate;
import trellis.format.ModelFile;
import trellis.format.Spelling;
import trellis.lds.Forecast;
import trellis.lds.Kalman;
import trellis.lds.KalmanRun;
import trellis.lds.Lds;
import trellis.lds.LdsLearner;
import trellis.lds.Output;
import trellis.lds.Parameter;
import trellis.lds.Posterior;
import trellis.lds.StateSpace;
import trellis.math.Checks;

/** The operations on linear dynamical systems (§13.3). */
final class LdsOperations {
    private LdsOperations() {}

    static List<Operation> all() {
        return List.of(
                Operation.of("lds.smooth", LdsOperations::smooth)
                        .takes("model", "observations", "inputs")
                        .gives("logLikelihood", "filteredMeans", "filteredCovariances")
                        .gives("smoothedMeans", "smoothedCovariances")
                        .givesOnRequest("predictedMeans", "predictedCovariances", "pairCovariances")
                        .givesOnRequest("innovations", "innovationCovariances", "gains"),
                FitOperations.operation("lds.fit", LdsOperations::fit).takes("model", "learn"),
                Operation.of("lds.forecast", LdsOperations::forecast)
                        .takes("model", "observations", "inputs", "horizon")
                        .gives("stateMeans", "stateCovariances", "observationMeans", "observationCovariances"),
                Operation.of("lds.sample", LdsOperations::sample)
                        .takes("model", "steps", "inputs", "seed")
                        .gives("states", "observations"),
                Operation.of("lds.samplePaths", LdsOperations::samplePaths)
                        .takes("model", "observations", "inputs", "count", "seed")
                        .gives("paths"));
    }

    private static void smooth(Field input, Results results) {
        LdsTemplate model = LdsFormat.TEMPLATE.read(input.get("model"));
        DMatrixRMaj observations = input.get("observations").series();
        int steps = observations.numRows;
        int m = model.stateSize();
        int d = model.observationSize();
        for (String prefix : List.of("filtered", "smoothed", "predicted")) {
            results.reserveGaussians("observations", prefix, steps, m);
        }
        results.reserve("observations", (double) steps * m * m, "pairCovariances");
        results.reserve("observations", (double) steps * d, "innovations");
        results.reserve("observations", (double) steps * d * d, "innovationCovariances");
        results.reserve("observations", (double) steps * m * d, "gains");
        Posterior posterior = new KalmanRun(
                        chain(model, input, steps),
                        observations,
                        (output, rows, columns) -> results.sink(Spelling.camelCase(output), rows, columns),
                        needed(results))
                .run();
        results.put("logLikelihood", posterior::logLikelihood);
        results.gaussians("filtered", posterior.filtered());
        results.gaussians("smoothed", posterior.smoothed());
        results.gaussians("predicted", posterior.predicted());
        results.squares("pairCovariances", posterior::pairCovariances);
        results.rows("innovations", posterior::innovations);
        results.squares("innovationCovariances", posterior.predictedObservations()::covariances);
        results.matrices("gains", posterior::gains, d);
    }

    private static Output[] needed(Results results) {
        List<Output> needed = new ArrayList<>();
        for (Output output : Output.values()) {
            boolean wanted = switch (output) {
                case PREDICTED -> results.wants("predictedMeans", "predictedCovariances");
                case INNOVATIONS -> results.wants("innovations", "innovationCovariances");
                default -> results.wants(Spelling.camelCase(output));
            };
            if (wanted) {
                needed.add(output);
            }
        }
        return needed.toArray(new Output[0]);
    }

    private static void fit(Field input, Results results) {
        ModelFile<Lds> start = LdsFormat.LDS.readFile(input.get("model"));
        List<Parameter> learn = input.get("learn").each(name -> name.constant(Parameter.values()));
        FitOperations.run(input, results, new LdsLearner(input.get("sequences").sequences(), learn), start);
    }

    private static void forecast(Field input, Results results) {
        LdsTemplate model = LdsFormat.TEMPLATE.read(input.get("model"));
        int horizon = input.get("horizon").whole(1, Checks.LARGEST_ARRAY);
        results.reserveGaussians("horizon", "state", horizon, model.stateSize());
        results.reserveGaussians("horizon", "observation", horizon, model.observationSize());
        DMatrixRMaj observations = input.get("observations").series();
        Field inputs = input.get("inputs");
        if (model.inputs() > 0 && inputs.given() && inputs.series().numRows == observations.numRows) {
            throw inputs.refusal("must go on past the observations, with a row for each step of the horizon too");
        }
        Forecast forecast = Kalman.forecast(chain(model, input, observations.numRows + horizon), observations, horizon);
        results.gaussians("state", forecast.states());
        results.gaussians("observation", forecast.observations());
    }

    private static void sample(Field input, Results results) {
        LdsTemplate model = LdsFormat.TEMPLATE.read(input.get("model"));
        int steps = results.reserveSample(input, model.stateSize(), model.observationSize());
        Lds.Sample sample =
                chain(model, input, steps).sample(steps, input.get("seed").rng());
        results.rows("states", sample::states);
        results.rows("observations", sample::observations);
    }

    private static void samplePaths(Field input, Results results) {
        LdsTemplate model = LdsFormat.TEMPLATE.read(input.get("model"));
        DMatrixRMaj observations = input.get("observations").series();
        int count = input.get("count").whole(1, Checks.LARGEST_ARRAY);
        results.reserve("count", (double) count * observations.numRows * model.stateSize(), "paths");
        StateSpace chain = chain(model, input, observations.numRows);
        DMatrixRMaj paths =
                Kalman.samplePaths(chain, observations, count, input.get("seed").rng());
        results.matrices("paths", () -> paths, model.stateSize());
    }

    private static StateSpace chain(LdsTemplate model, Field input, int steps) {
        return model.over(input.get("inputs"), steps).stateSpace();
    }
}
