package trellis.math;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DecimalsTest {
    private final Random random = new Random(2);

    @Test
    void fixedRoundsAsBigDecimalDoes() {
        for (int i = 0; i < 30_000; i++) {
            double value = random.nextGaussian() * Math.pow(10, random.nextInt(-6, 7));
            int places = random.nextInt(6);
            String expected =
                    new BigDecimal(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
            assertEquals(expected, Decimals.fixed(value, places));
        }
        assertEquals("1000000007.0", Decimals.fixed(1_000_000_007, 1));
        assertEquals("1e20", Decimals.fixed(1e20, 2));
    }

    @Test
    void significantRoundsAsBigDecimalDoesAtEveryScale() {
        for (int i = 0; i < 20_000; i++) {
            double value = Math.scalb(random.nextGaussian(), random.nextInt(-1060, 1020));
            int digits = 1 + random.nextInt(9);
            BigDecimal exact = new BigDecimal(value);
            BigDecimal expected = exact.round(new MathContext(digits));
            if (Math.abs(value) < 1e12 && expected.scale() < 0) {
                expected = exact.setScale(0, RoundingMode.HALF_UP);
            }
            assertEquals(0, expected.compareTo(new BigDecimal(Decimals.significant(value, digits))), "at " + value);
        }
    }

    @Test
    void edgesOfNotation() {
        assertEquals("10", Decimals.significant(9.9996, 4));
        assertEquals("0.0001", Decimals.significant(0.000099996, 3));
        assertEquals("-3.1e-7", Decimals.significant(-3.1e-7, 5));
        assertEquals("0.3", Decimals.plain(0.1 + 0.2));
        assertEquals("1.79769313486e308", Decimals.plain(Double.MAX_VALUE));
        assertEquals("4.94065645841e-324", Decimals.plain(Double.MIN_VALUE));
        assertEquals("0", Decimals.plain(-0.0));
        assertEquals("NaN", Decimals.fixed(Double.NaN, 2));
        assertEquals("-Infinity", Decimals.fixed(Double.NEGATIVE_INFINITY, 2));
    }

    @Test
    void shortDecimalsParseExactlyAndSurviveARoundTrip() {
        for (int i = 0; i < 30_000; i++) {
            BigDecimal number =
                    BigDecimal.valueOf(random.nextLong(-999_999_999_999L, 999_999_999_999L), random.nextInt(23));
            double value = Double.parseDouble(number.toString());
            assertEquals(value, Decimals.parse(number.toString()));
            assertEquals(value, Decimals.parse(number.toPlainString()));
            assertEquals(value, Decimals.parse(Decimals.plain(value)));
        }
        assertEquals(-0.5, Decimals.parse("−.5"));
        assertEquals(5, Decimals.parse("+5."));
    }

    @Test
    void longAndExtremeDecimalsParseExactly() {
        for (int i = 0; i < 20_000; i++) {
            double value = Math.scalb(random.nextGaussian(), random.nextInt(-1000, 1000));
            assertEquals(value, Decimals.parse(Double.toString(value)));
        }
        assertEquals(0, Decimals.parse("1e-999"));
        assertEquals(0, Decimals.parse("0e999"));
    }

    @Test
    void anythingElseIsNotANumber() {
        for (String text : new String[] {
            "",
            "-",
            ".",
            "-.",
            "e5",
            "1e",
            "1e1.5",
            "1.2.3",
            ".-5",
            "1-2",
            "--1",
            " 1",
            "1,5",
            "0x10",
            "Infinity",
            "1e999"
        }) {
            assertTrue(Double.isNaN(Decimals.parse(text)), text);
        }
    }
}
