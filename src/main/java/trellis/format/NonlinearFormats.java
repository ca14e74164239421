package trellis.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import trellis.format.ModelLabels.Sizes;
import trellis.math.Checks;
import trellis.nonlinear.Curve;
import trellis.nonlinear.Growth;
import trellis.nonlinear.NonlinearModel;
import trellis.nonlinear.Pendulum;
import trellis.nonlinear.RangeBearing;
import trellis.particle.Corridor;

/** The files of the nonlinear models. */
public final class NonlinearFormats {
    public static final ModelFormat<NonlinearModel> GROWTH =
            withGaussianNoise("growth", List.of(), NonlinearFormats::readGrowth, (model, file) -> {});
    public static final ModelFormat<NonlinearModel> PENDULUM = withGaussianNoise(
            "pendulum",
            List.of("timeStep", "gravity"),
            NonlinearFormats::readPendulum,
            NonlinearFormats::writePendulum);
    public static final ModelFormat<NonlinearModel> RANGE_BEARING = withGaussianNoise(
            "rangeBearing",
            List.of("timeStep", "sensor"),
            NonlinearFormats::readRangeBearing,
            NonlinearFormats::writeRangeBearing);
    public static final ModelFormat<Corridor> CORRIDOR = new ModelFormat<>(
            "corridor",
            List.of("length", "doors", "doorWidth", "slip", "sensorError", "moves"),
            NonlinearFormats::readCorridor,
            NonlinearFormats::writeCorridor,
            corridor -> new Sizes(1, 0, 1, 0));

    private NonlinearFormats() {}

    /** The kinds that {@link #read} accepts. */
    public static List<ModelFormat<?>> withGaussianNoise() {
        return List.of(LdsFormat.LDS, GROWTH, PENDULUM, RANGE_BEARING);
    }

    /** Any of the kinds with Gaussian noise, linear or not. */
    public static NonlinearModel read(Field file) {
        ModelFormat<?> format = ModelFormat.of(file, withGaussianNoise());
        return format.equals(LdsFormat.LDS)
                ? NonlinearModel.of(LdsFormat.LDS.read(file))
                : (NonlinearModel) format.read(file);
    }

    private static ModelFormat<NonlinearModel> withGaussianNoise(
            String kind,
            List<String> curveFields,
            Function<Field, NonlinearModel> reader,
            BiConsumer<NonlinearModel, Map<String, Object>> curveWriter) {
        List<String> fields = new ArrayList<>(curveFields);
        fields.addAll(List.of("processNoise", "observationNoise", "initialMean", "initialCovariance"));
        return new ModelFormat<>(
                kind,
                fields,
                reader,
                (model, file) -> {
                    curveWriter.accept(model, file);
                    file.put("processNoise", model.processNoise());
                    file.put("observationNoise", model.observationNoise());
                    file.put("initialMean", model.initialMean());
                    file.put("initialCovariance", model.initialCovariance());
                },
                model -> new Sizes(model.stateDimension(), 0, model.observationDimension(), 0));
    }

    private static NonlinearModel readGrowth(Field file) {
        NonlinearModel usual = Growth.model();
        DMatrixRMaj processNoise = matrixOr(file.get("processNoise"), usual.processNoise());
        DMatrixRMaj observationNoise = matrixOr(file.get("observationNoise"), usual.observationNoise());
        DMatrixRMaj initialCovariance = matrixOr(file.get("initialCovariance"), usual.initialCovariance());
        Field mean = file.get("initialMean");
        double[] initialMean = mean.given() ? mean.vector() : usual.initialMean();
        return file.validated(() -> new NonlinearModel(
                usual.transition(),
                processNoise,
                usual.observation(),
                observationNoise,
                initialMean,
                initialCovariance));
    }

    private static NonlinearModel readPendulum(Field file) {
        double timeStep = file.get("timeStep").number();
        double gravity = file.get("gravity").number();
        return readNoise(file, file.validated(() -> Pendulum.swing(timeStep, gravity)), Pendulum.sidewaysPosition());
    }

    private static void writePendulum(NonlinearModel model, Map<String, Object> file) {
        Pendulum.Swing swing = (Pendulum.Swing) model.transition();
        file.put("timeStep", swing.timeStep());
        file.put("gravity", swing.gravity());
    }

    private static NonlinearModel readRangeBearing(Field file) {
        double timeStep = file.get("timeStep").number();
        double[] sensor = file.get("sensor").vector();
        Checks.length(file.get("sensor").path(), sensor.length, 2);
        return readNoise(
                file,
                file.validated(() -> RangeBearing.constantVelocity(timeStep)),
                new RangeBearing(sensor[0], sensor[1]));
    }

    private static void writeRangeBearing(NonlinearModel model, Map<String, Object> file) {
        RangeBearing sensor = (RangeBearing) model.observation();
        // One step at unit speed covers the time step.
        file.put("timeStep", model.transition().at(1, 0, 0, 1, 0)[0]);
        file.put("sensor", new double[] {sensor.sensorX(), sensor.sensorY()});
    }

    private static NonlinearModel readNoise(Field file, Curve transition, Curve observation) {
        DMatrixRMaj processNoise = file.get("processNoise").matrix();
        DMatrixRMaj observationNoise = file.get("observationNoise").matrix();
        double[] initialMean = file.get("initialMean").vector();
        DMatrixRMaj initialCovariance = file.get("initialCovariance").matrix();
        return file.validated(() -> new NonlinearModel(
                transition, processNoise, observation, observationNoise, initialMean, initialCovariance));
    }

    private static Corridor readCorridor(Field file) {
        double length = file.get("length").number();
        double[] doors = file.get("doors").vector();
        double doorWidth = file.get("doorWidth").number();
        double slip = file.get("slip").number();
        double sensorError = file.get("sensorError").number();
        double[] moves = file.get("moves").vectorOrEmpty();
        return file.validated(() -> new Corridor(length, doors, doorWidth, slip, sensorError, moves));
    }

    private static void writeCorridor(Corridor corridor, Map<String, Object> file) {
        file.put("length", corridor.length());
        file.put("doors", corridor.doors());
        file.put("doorWidth", corridor.doorWidth());
        file.put("slip", corridor.slip());
        file.put("sensorError", corridor.sensorError());
        file.put("moves", corridor.moves());
    }

    private static DMatrixRMaj matrixOr(Field field, DMatrixRMaj usual) {
        return field.given() ? field.matrix() : usual;
    }
}
