package trellis.equations;

import java.util.List;
import java.util.Map;

/** Models for tests, with semicolons between the lines of a section. */
final class Typed {
    private Typed() {}

    static EquationModel model(String initial, String transition, String observation) {
        return equations(List.of(), initial, transition, observation).model();
    }

    static Equations equations(List<String> inputs, String initial, String transition, String observation) {
        return new Equations(Map.of(), inputs, lines(initial), lines(transition), lines(observation));
    }

    private static List<String> lines(String text) {
        return List.of(text.split(";", -1));
    }
}
