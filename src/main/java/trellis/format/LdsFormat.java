package trellis.format;

import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import trellis.lds.Lds;

/** The file of a linear dynamical system. */
public final class LdsFormat {
    public static final ModelFormat<Lds> LDS = new ModelFormat<>(
            "lds",
            List.of(
                    "constants",
                    "transition",
                    "processNoise",
                    "observation",
                    "observationNoise",
                    "initialMean",
                    "initialCovariance",
                    "transitionOffset",
                    "observationOffset"),
            file -> read(file.evaluatedBy(Constants.read(file).scope())),
            LdsFormat::write,
            lds -> new ModelLabels.Sizes(lds.stateSize(), 0, lds.observationSize(), 0));

    private LdsFormat() {}

    /** The parameters alone, unlike {@link #LDS}: expressions take the values of the field's own scope. */
    public static Lds read(Field file) {
        DMatrixRMaj transition = file.get("transition").matrix();
        DMatrixRMaj processNoise = file.get("processNoise").matrix();
        DMatrixRMaj observation = file.get("observation").matrix();
        DMatrixRMaj observationNoise = file.get("observationNoise").matrix();
        double[] initialMean = file.get("initialMean").vector();
        DMatrixRMaj initialCovariance = file.get("initialCovariance").matrix();
        double[] transitionOffset = offset(file.get("transitionOffset"), transition);
        double[] observationOffset = offset(file.get("observationOffset"), observation);
        return file.validated(() -> new Lds(
                transition,
                processNoise,
                observation,
                observationNoise,
                initialMean,
                initialCovariance,
                transitionOffset,
                observationOffset));
    }

    private static void write(Lds lds, Map<String, Object> file) {
        file.put("transition", lds.transition());
        file.put("processNoise", lds.processNoise());
        file.put("observation", lds.observation());
        file.put("observationNoise", lds.observationNoise());
        file.put("initialMean", lds.initialMean());
        file.put("initialCovariance", lds.initialCovariance());
        file.put("transitionOffset", lds.transitionOffset());
        file.put("observationOffset", lds.observationOffset());
    }

    private static double[] offset(Field offset, DMatrixRMaj map) {
        return offset.given() ? offset.vector() : new double[map.numRows];
    }
}
