package trellis.format;

import java.util.List;
import java.util.Map;
import trellis.lds.Lds;

/** The file of a linear dynamical system. */
public final class LdsFormat {
    static final List<String> FIELDS = List.of(
            "constants",
            "transition",
            "control",
            "processNoise",
            "observation",
            "observationNoise",
            "initialMean",
            "initialCovariance",
            "transitionOffset",
            "observationOffset");

    /** Any system, which keeps its expressions. */
    public static final ModelFormat<LdsTemplate> TEMPLATE = new ModelFormat<>(
            "lds",
            FIELDS,
            LdsFormat::read,
            LdsTemplate::writeInto,
            lds -> new ModelLabels.Sizes(lds.stateSize(), 0, lds.observationSize(), lds.inputs()));

    /** A system that is the same at every step, in plain numbers. */
    public static final ModelFormat<Lds> LDS = new ModelFormat<>(
            "lds",
            FIELDS,
            file -> read(file).constant(),
            LdsFormat::write,
            lds -> new ModelLabels.Sizes(lds.stateSize(), 0, lds.observationSize(), 0));

    private LdsFormat() {}

    private static LdsTemplate read(Field file) {
        return new LdsTemplate(file, Constants.read(file));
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
}
