package trellis.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.equations.Equations;

/** The file of a model typed as equations. */
public final class EquationsFormat {
    public static final ModelFormat<Equations> EQUATIONS = new ModelFormat<>(
                    "equations",
                    List.of("constants", "initial", "transition", "observation"),
                    EquationsFormat::read,
                    EquationsFormat::write,
                    model -> new ModelLabels.Sizes(
                            model.states().size(),
                            0,
                            model.columns().size(),
                            model.inputs().size()))
            .namedBy(model -> new ModelLabels("", model.states(), List.of(), model.columns(), model.inputs()));

    private EquationsFormat() {}

    private static Equations read(Field file) {
        Map<String, Double> constants = new LinkedHashMap<>();
        for (Constant constant : Constants.read(file).all()) {
            constants.put(constant.name(), constant.value());
        }
        List<String> inputs = ModelLabels.read(file, List.of()).inputs();
        List<String> initial = file.get("initial").each(Field::text);
        List<String> transition = file.get("transition").each(Field::text);
        List<String> observation = file.get("observation").each(Field::text);
        return file.validated(() -> new Equations(constants, inputs, initial, transition, observation));
    }

    private static void write(Equations model, Map<String, Object> file) {
        if (!model.constants().isEmpty()) {
            file.put("constants", model.constants());
        }
        file.put("initial", model.initial().texts());
        file.put("transition", model.transition().texts());
        file.put("observation", model.observation().texts());
    }
}
