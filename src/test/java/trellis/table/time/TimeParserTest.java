package trellis.table.time;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.table.Answer;

class TimeParserTest {
    @Test
    void calendarAgreesWithTheJdk() {
        for (LocalDate date = LocalDate.of(1, 1, 1); date.getYear() < 9999; date = date.plusDays(97)) {
            double time = Dates.of(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
            assertEquals(date.toEpochDay(), Dates.day(time));
            assertEquals(date.getDayOfWeek().getValue() - 1, Dates.weekday(time));
            assertEquals(date.toString(), TimeFormat.DATE.label(time));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024/1/31 | 2024-01-31
            31.01.2024 | 2024-01-31
            31-Jan-24 | 2024-01-31
            Wednesday, January 31st, 2024 | 2024-01-31
            2024年1月31日 | 2024-01-31
            29/03/58 | 1958-03-29
            2021-W01 | 2021-01-04
            Q2 1951 | 1951Q2
            1951-Q2 | 1951Q2
            1960M03 | 1960-03
            Sept 2020 | 2020-09
            Jan-24 | 2024-01
            03/2024 | 2024-03
            2024-01-31T23:30:00-05:30 | 2024-02-01 05:00:00
            2024-01-31T10:00:00.250Z | 2024-01-31 10:00:00.250000
            31/1/2024 12:05 AM | 2024-01-31 00:05:00
            2024-01-31 10:00 GMT+1 | 2024-01-31 09:00:00
            31/1/2024 10:00 PM UTC-05:30 | 2024-02-01 03:30:00
            2024-01-31 10:00:00 EST | 2024-01-31 15:00:00
            Wed Jul 31 10:00:00 CEST 2024 | 2024-07-31 08:00:00
            Wed Jan 31 2024 10:00:00 GMT+0100 (Central European Standard Time) | 2024-01-31 09:00:00
            Wed, 31 Jan 2024 10:00:00 -0500 | 2024-01-31 15:00:00
            2024-01-31T10:00+01:00[Europe/Paris] | 2024-01-31 09:00:00
            2024-01-31 9 pm | 2024-01-31 21:00:00
            1Q24 | 2024Q1
            2024 Qtr 3 | 2024Q3
            2024-H2 | 2024-07
            1:05:09 pm | 13:05:09
            """)
    void readsTheUsualSpellings(String text, String label) {
        TimeParser parser = new TimeParser(text.toCharArray());
        double time = parser.parse(0, text.length(), Answer.DAY_FIRST);
        assertEquals(label, parser.format.label(time));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2024",
                "2024.5",
                "2023-02-29",
                "2024Q5",
                "May",
                "Jan,24",
                "1.234.567",
                "10:75",
                "T",
                "-2024-01-01"
            })
    void refusesWhatIsNoTime(String text) {
        assertEquals(Double.NaN, new TimeParser(text.toCharArray()).parse(0, text.length(), Answer.DAY_FIRST));
    }
}
