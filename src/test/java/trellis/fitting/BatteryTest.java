package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Default forecasts beside those of statsmodels with a model chosen for each series. */
class BatteryTest {
    private static final double MOST_RATIO = 1.3;

    /** The series on which the goal is missed, as docs/choosing-a-model.md reports. Any change to them fails the test. */
    private static final Set<String> MISSED = Set.of("air-miles", "uk-gas", "web-users");

    /** Prints the ratios for a file of src/test/resources/forecasts, such as "unseen". */
    public static void main(String[] arguments) {
        BatterySeries.read(arguments[0]).forEach(series -> System.out.println(series.name() + " " + series.ratio()));
    }

    @Test
    void forecastsAreAsGoodAsAWellChosenModelsAndSeldomMuchWorse() {
        List<BatterySeries> battery = BatterySeries.read("battery");
        Map<String, Double> ratios = new LinkedHashMap<>();
        battery.forEach(series -> ratios.put(series.name(), series.ratio()));
        Set<String> missed = new TreeSet<>(ratios.keySet());
        missed.removeIf(name -> ratios.get(name) <= MOST_RATIO);
        double typical = Math.exp(
                ratios.values().stream().mapToDouble(Math::log).average().orElseThrow());

        String report = "geometric mean " + typical + " of " + ratios;
        assertEquals(MISSED, missed, report);
        assertTrue(typical <= 1, report);
    }
}
