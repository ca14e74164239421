package trellis.fitting;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Default forecasts beside those of statsmodels with a model chosen for each series. */
class BatteryTest {
    private static final double MOST_RATIO = 1.3;

    /** For a file of src/test/resources/forecasts, such as "unseen", prints each ratio and then its parts by origin. */
    public static void main(String[] arguments) {
        for (BatterySeries series : BatterySeries.read(arguments[0])) {
            double[] errors = series.errors();
            System.out.printf("%-22s %.3f ", series.name(), series.ratio(errors));
            for (int origin = 0; origin < errors.length; origin++) {
                System.out.printf(" %.3f", errors[origin] / series.referenceErrors()[origin]);
            }
            System.out.println();
        }
    }

    @Test
    void forecastsAreAsGoodAsAWellChosenModelsAndNeverMuchWorse() {
        Map<String, Double> ratios = BatterySeries.read("battery").parallelStream()
                .collect(Collectors.toMap(BatterySeries::name, series -> series.ratio(series.errors())));
        assertAll(ratios.entrySet().stream()
                .map(ratio -> () -> assertTrue(ratio.getValue() <= MOST_RATIO, ratio.toString())));
        double typical = Math.exp(
                ratios.values().stream().mapToDouble(Math::log).average().orElseThrow());
        assertTrue(typical <= 1, "geometric mean " + typical + " of " + ratios);
    }
}
