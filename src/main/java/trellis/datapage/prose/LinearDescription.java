package trellis.datapage.prose;

import java.util.List;
import trellis.fitting.DataChecks;
import trellis.fitting.Observed;
import trellis.lds.Lds;

/** A linear dynamical system with no known structure, in words and tables. */
final class LinearDescription {
    private LinearDescription() {}

    static ModelDescription of(Lds system, Observed data) {
        ModelDescription description = new ModelDescription();
        int size = system.stateSize();
        description.say("A hidden state of " + size + (size == 1 ? " component" : " components")
                + " lies behind the data. Its scale and basis are arbitrary: other matrices can give the same fit.");
        for (int d = 0; d < data.columns(); d++) {
            description.say(
                    "Readings of " + DataChecks.quoted(data.names().get(d)) + " have noise of standard deviation "
                            + ModelDescription.number(
                                    Math.sqrt(system.observationNoise().get(d, d))) + ".");
        }
        List<String> states = ModelDescription.numbered("state", size);
        description.table("Transition A", states, states, system.transition());
        description.table("Process noise Γ", states, states, system.processNoise());
        description.table("Observation C", data.names(), states, system.observation());
        description.table("Observation noise Σ", data.names(), data.names(), system.observationNoise());
        return description;
    }
}
