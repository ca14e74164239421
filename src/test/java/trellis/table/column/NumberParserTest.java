package trellis.table.column;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumberParserTest {
    private static double parse(String text, char mark) {
        return new NumberParser(text.toCharArray()).parse(0, text.length(), mark);
    }

    private static void assertAsJdk(String text) {
        double expected = Double.parseDouble(text);
        assertEquals(Double.isFinite(expected) ? expected : Double.NaN, parse(text, '.'), text);
    }

    @Test
    void readsWhatProgramsWriteToTheLastBit() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double value = i % 2 == 0 ? random.nextGaussian() : Double.longBitsToDouble(random.nextLong());
            if (Double.isFinite(value)) {
                assertAsJdk(Double.toString(value));
                assertAsJdk(String.format(Locale.ROOT, "%." + random.nextInt(25) + "e", new BigDecimal(value)));
            }
        }
    }

    @Test
    void roundsHalfwayCasesToEvenAndTheirNeighboursAway() {
        Random random = new Random(2);
        for (int i = 0; i < 1000; i++) {
            double value =
                    Math.scalb(1 + random.nextDouble(), i % 2 == 0 ? random.nextInt(90) : random.nextInt(2090) - 1074);
            BigDecimal half = new BigDecimal(value)
                    .add(new BigDecimal(Math.nextUp(value)))
                    .multiply(new BigDecimal("0.5"));
            for (int nudge = -1; nudge <= 1; nudge++) {
                assertAsJdk(half.add(half.ulp().movePointLeft(i % 200).multiply(new BigDecimal(nudge)))
                        .toString());
            }
        }
        List.of(
                        "1.7976931348623158e308",
                        "1.7976931348623159e308",
                        "2.4703282292062328e-324",
                        "2.47e-324",
                        "0e999",
                        "-0.0",
                        "1e-99999999999",
                        "1e99999999999",
                        "1e23")
                .forEach(NumberParserTest::assertAsJdk);
    }

    @Test
    void readsWhatPeopleWrite() {
        for (String text : List.of(
                "-1,234.5",
                "−1 234.5",
                "$(1,234.50)",
                "$ (1,234.50)",
                "($1,234.50)",
                "(1,234.50) €",
                "(1234.5%)",
                "R$ -1234.5",
                "USD -1,234.5",
                "(1,234.50)",
                "1234.5-",
                "-$1'234.5",
                "$-1234.5",
                "-1234.5 kg",
                "－１２３４．５")) {
            assertEquals(-1234.5, parse(text, '.'), text);
        }
        List.of("$-", "$ -", "- €").forEach(zero -> assertEquals(0, parse(zero, '.'), zero));
        assertEquals(1234567.5, parse("1.234.567,5", ','));
        assertEquals(1234567, parse("12,34,567", '.'));
    }

    @Test
    void refusesWhatIsNoNumber() {
        for (String text : List.of(
                "",
                ".",
                "-",
                "1,23",
                "0,123",
                "1234,567",
                "1.2.3",
                "1e",
                "--1",
                "-1-",
                "(-1)",
                "(1",
                "1)",
                "$",
                "12A",
                "1-2",
                "Inf",
                "1 2")) {
            assertEquals(Double.NaN, parse(text, '.'), text);
        }
    }
}
