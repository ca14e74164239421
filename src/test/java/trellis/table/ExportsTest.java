package trellis.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.table.Tables.steps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.InvalidInput;

/** Tables as spreadsheets, loggers and statistical offices export them. In the cases, ~ is a line end. */
class ExportsTest {
    private static String read(String lines, Answer... answers) {
        return steps(lines.replace('~', '\n'), answers);
    }

    private static long missing(Series.Sequence sequence) {
        return Arrays.stream(sequence.values().data).filter(Double::isNaN).count();
    }

    /** The rows hold 0.5, 1.5, 2.5 and so on, in the order of time. */
    private static Series.Sequence assertSuccessive(List<String> rows) {
        Series.Sequence sequence =
                Tables.series("Date;x\n" + String.join("\n", rows)).sequences().get(0);
        assertEquals(
                IntStream.range(0, rows.size()).mapToObj(i -> i + 0.5).toList(),
                Arrays.stream(sequence.values().data).boxed().toList());
        return sequence;
    }

    @ParameterizedTest
    @CsvSource({
        "dated-title, Temp, 60, 0, 2024-01-01, 1 day",
        "two-digit-years, Flow, 96, 0, 1936-01, 1 month",
        "date-and-time, Temp, 60, 0, 2024-01-01 00:00:00, 60 minutes",
        "clock-change, Temp, 60, 0, 2024-10-26 00:00:00, 60 minutes",
        "one-late-reading, Temp, 64, 4, 2023-01-02, 7 days",
        "years-across, value, 4, 0, 2018, 1",
        "units-row, Temp, 60, 0, 2024-01-01, 1 day",
        "minus-999, Temp, 60, 2, 2024-01-01, 1 day",
        "accounting, Sales, 60, 0, 2024-01-01, 1 day",
        "min-max-footer, Temp, 60, 0, 2024-01-01, 1 day",
        "no-year, Temp, 60, 0, Jan 01, 1 day"
    })
    void wholeFiles(String file, String name, int steps, long missing, String first, String step) throws IOException {
        Series series = Tables.series(
                Files.readString(Path.of("src/test/resources/tables", file + ".csv")), Answer.SENTINEL_MISSING);
        Series.Sequence sequence = series.sequences().get(0);
        assertEquals(
                List.of(name, steps, missing, first, step),
                List.of(
                        series.columns().get(0).name(),
                        sequence.values().numRows,
                        missing(sequence),
                        sequence.timeline().label(0),
                        sequence.timeline().step()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "January 2024,~Date,Temp~@",
                "2024-02-01~Date,Temp~@",
                "2024,~,~Date,Temp~@",
                "Station,Oslo~31/01/2024 10:00,~Date,Temp~@",
                "Date,Temp~,°C~@",
                "Date,Temp~UTC,deg C~@",
                "Date,Temp~TS,Avg~@",
                "TOA5,Roof,CR1000,123,Hourly~Date,Temp~TS,Deg C~@",
                "Station,Oslo~Date,Temp~dd.mm.yyyy,m/s~@",
                "Date,Temp~@Min,1~Max,7~Std. dev.,2~25%,2~Anzahl,3",
                "Date,Temp~@~,12.5",
                "Date,Temp~@Mean 1991-2020,4~Source: Met Office, Exeter~Generated on,2024-03-01",
                "Date,Temp~2024-01-01,1.5~Subtotal,1.5~2024-01-02,4~2024-01-03,7~Total,12.5"
            })
    void headingsAndFootersAreLeftOut(String form) {
        String text =
                form.replace("@", "2024-01-01,1.5~2024-01-02,4~2024-01-03,7~").replace('~', '\n');
        assertEquals("2024-01-01=1.5 2024-01-02=4 2024-01-03=7", steps(text));
        assertEquals("Temp", Tables.series(text).columns().get(0).name());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t,x~1,5~2,Err:502~3,#WERT!~4,#SPILL!~5,#¡DIV/0!~6,#Н/Д~7,#NOM?~8,6 | 1=5 2=? 3=? 4=? 5=? 6=? 7=? 8=6
            x~a~#REF!~a~#1~b | 1=a 2=? 3=a 4=#1 5=b
            d,x~2024-01-01,$(12.00)~2024-01-02,$ -~2024-01-03,$3.50 | 2024-01-01=-12 2024-01-02=0 2024-01-03=3.5
            Year,Period,x~2001,Q03,1~2001,Q04,2~2001,Q05,9~2002,Q01,4 | 2001Q3=1 2001Q4=2 2002Q1=4
            Year,Period,x~2002,M01,4~2001,M13,9~2001,M12,2~2001,M11,1 | 2001-11=1 2001-12=2 2002-01=4
            Year,Week,x~2020,53,1~2021,1,2~2021,2,4 | 2020-12-28=1 2021-01-04=2 2021-01-11=4
            Year,Machine,x~2001,M1,1~2001,M2,2~2002,M1,3~2002,M2,5 | M1: 2001=1 2002=3 M2: 2001=2 2002=5
            Date;Time;x~2004-03-10;23.00.00;1~2004-03-11;00.00.00;2~2004-03-11;01.00.00;4 | 2004-03-10 23:00:00=1 2004-03-11 00:00:00=2 2004-03-11 01:00:00=4
            Date,Hour,x~2004-03-10,23,1~2004-03-10,24,2~2004-03-11,1,4 | 2004-03-10 23:00:00=1 2004-03-11 00:00:00=2 2004-03-11 01:00:00=4
            Time,Date,x~2330,2004-03-10,1~0000,2004-03-11,2~0030,2004-03-11,4 | 2004-03-10 23:30:00=1 2004-03-11 00:00:00=2 2004-03-11 00:30:00=4
            Sales~Q1 2024~Month,Sales~Jan,5~Feb,6~Mar,9~Apr,4~Total,24~Min,4~Max,9 | 1=5 2=6 3=9 4=4
            Date,Sunrise,x~2004-03-10,6:31,1~2004-03-11,6:29,2 | 2004-03-10=1 2004-03-11=2
            t,x~22:00,1~23:00,2~00:00,4~01:00,3 | 22:00:00=1 23:00:00=2 00:00:00=4 01:00:00=3
            d,x~2024-03-31 00:00+01:00,1~2024-04-01 00:00+02:00,2 | 2024-03-31=1 2024-04-01=2
            Date,x~30/12,1~31/12,2~02/01,4 | Dec 30=1 Dec 31=2 Jan 01=? Jan 02=4
            d,x~1-Nov,1~1-Dec,2~2-Jan,4~2-Feb,3 | 2001-11=1 2001-12=2 2002-01=4 2002-02=3
            Region,Code,2018,2019,2020~North,N,1,2,5~South,S,..,4,3 | North: 2018=1 2019=2 2020=5 South: 2019=4 2020=3
            Source,Bank~Updated,2024-06-28~~Land,Kind,1990,1995,2000~A,x,1,2,4~A,y,3,,5~B,x,6,7,8 | A, x: 1990=1 1995=2 2000=4 A, y: 1990=3 1995=? 2000=5 B, x: 1990=6 1995=7 2000=8
            Land,Lat,1/30/20,1/31/20,2/1/20~A,3.5,1,2,4 | 2020-01-30=1 2020-01-31=2 2020-02-01=4
            Item,2010-11,2011-12,2012-13~A,1,2,4 | 2010=1 2011=2 2012=4
            Year,Q1,Q2,Q3,Q4,Total~2001,1,2,4,3,10~2002,5,,,,5 | 2001Q1=1 2001Q2=2 2001Q3=4 2001Q4=3 2002Q1=5
            Year,Nov,Dec,Jan~2001,1,2,4 | 2001-11=1 2001-12=2 2002-01=4
            Month,2001,2002,2003~Jan,1,,~Feb,2,,~Mar,4,, | 2001-01=1 2001-02=2 2001-03=4
            Shop,Jan,Feb,Mar~A,1,2,4~B,3,5,6 | A: Jan 01=1 Feb 01=2 Mar 01=4 B: Jan 01=3 Feb 01=5 Mar 01=6
            Date,00:00,08:00,16:00~2024-01-01,1,2,4~2024-01-02,3,, | 2024-01-01 00:00:00=1 2024-01-01 08:00:00=2 2024-01-01 16:00:00=4 2024-01-02 00:00:00=3
            Date,2025,2026,2027~2024-01-01,1,2,4~2024-01-02,3,5,6 | 2024-01-01=1&2&4 2024-01-02=3&5&6
            Q1,Q2,Q3,Q4~1,2,4,3~3,5,6,1 | 1=1&2&4&3 2=3&5&6&1
            a,b,c~1900,1905,1910~1890,1950,1920 | 1=1900&1905&1910 2=1890&1950&1920
            >a~1 acnn~5 gt 6 | 1=A 2=C 3=? 4=? 5=G 6=T
            >p~MNXE | 1=M 2=N 3=? 4=E
            sky~caf\u00e9~cafe\u0301~\uff41b~ab~caf\u00e9~ab | 1=café 2=café 3=ab 4=ab 5=café 6=ab
            """)
    void otherShapesAndSpellings(String text, String expected) {
        assertEquals(
                expected, text.startsWith("sky") || text.startsWith("x~") ? read(text, Answer.HEADER) : read(text));
    }

    @Test
    void aClockRunTogetherIsNoValueButADurationIs() {
        String rows = "~930,5~1415,6~1800,7~2345,8".repeat(2);
        assertEquals("1=5 2=6 3=7 4=8 5=5 6=6 7=7 8=8", read("time,x" + rows));
        assertTrue(read("time,x" + rows + "~1075,9").startsWith("1=930&5 "));
    }

    @Test
    void monthsAcrossAndYearsDownAreOneSeries() {
        for (String names : List.of("1,2,3,4,5,6,7,8,9,10,11,12", "Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec")) {
            String steps = read("Rain,mm~Year," + names + "~2001" + ",5".repeat(11) + ",6~2002,7" + ",5".repeat(11));
            assertTrue(
                    steps.startsWith("2001-01=5")
                            && steps.contains("2001-12=6 2002-01=7")
                            && steps.endsWith("2002-12=5"),
                    steps);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Europe/Berlin, 2024-10-26, 60", "Europe/Berlin, 2024-03-30, 60", "Europe/London, 2023-10-28, 30",
                "Europe/London, 2023-03-25, 15",
        "Europe/Helsinki, 2022-03-26, 10", "America/New_York, 2024-11-02, 15", "America/New_York, 2024-03-09, 60",
                "America/Chicago, 2005-04-02, 180",
        "Australia/Sydney, 2024-04-06, 30", "Australia/Sydney, 2024-10-05, 60", "Europe/Berlin, 2024-10-26, 120"
    })
    void aChangeOfClocksLosesAndAddsNoStep(String zone, LocalDate eve, int minutes) {
        ZonedDateTime start = eve.atStartOfDay(ZoneId.of(zone));
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < 3000 / minutes; i++) {
            rows.add(start.plusMinutes((long) i * minutes).toLocalDateTime() + ";" + i + ".5");
        }
        assertEquals(minutes + " minutes", assertSuccessive(rows).timeline().step());
        Collections.reverse(rows);
        assertSuccessive(rows);
        Collections.reverse(rows);
        rows.sort((a, b) -> a.substring(0, 16).compareTo(b.substring(0, 16)));
        assertSuccessive(rows);
    }

    @Test
    void onOtherNightsAGapIsMissingAndARepeatIsAnError() {
        String day = "t,x~@ 00:00,1~@ 01:00,2~@ 0#:00,4~@ 04:00,3~@ 05:00,5".replace("@", "2024-06-02");
        assertTrue(read(day.replace('#', '3')).contains("02:00:00=?"));
        assertThrows(InvalidInput.class, () -> read(day.replace('#', '1')));
    }

    @ParameterizedTest
    @CsvSource({
        "MMM-yy, 1928-01-01, 0, 1, 300, 1928-01", "dd/MM/yy, 1935-01-13, 0, 12, 85, 1935-01-13",
                "MMM-yy, 1880-01-01, 0, 1, 1700, 1880-01",
        "MMM-yy, 1995-01-01, 0, 1, 200, 1995-01", "MMM yy, 2010-01-01, 0, 3, 20, 2010-01",
                "d-MMM, 2023-11-20, 1, 0, 500, Nov 20",
        "MMM d, 2022-12-05, 7, 0, 30, Dec 05", "MMM-dd, 2023-01-01, 1, 0, 90, Jan 01"
    })
    void shortAndAbsentYearsKeepTheOrder(
            String pattern, LocalDate start, int days, int months, int count, String first) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.US);
        List<String> rows = new ArrayList<>();
        for (long i = 0; i < count; i++) {
            rows.add(format.format(start.plusDays(i * days).plusMonths(i * months)) + ";" + i + ".5");
        }
        assertEquals(first, assertSuccessive(rows).timeline().label(0));
        Collections.reverse(rows);
        assertEquals(first, assertSuccessive(rows).timeline().label(0));
    }

    @ParameterizedTest
    @CsvSource({"7, 0, 2, 9", "7, 0, 4, 9", "7, 0, 6, 9", "7, 0, -3, 9", "7, 0, 3, 19", "0, 1, 12, 9", "0, 1, -9, 9"})
    void anEarlyOrLateReadingKeepsItsStep(int days, int months, int late, int which) {
        LocalDate start = LocalDate.of(2023, 1, 2);
        List<String> rows = new ArrayList<>();
        for (long i = 0; i < 20; i++) {
            rows.add(start.plusMonths(i * months).plusDays(i * days + (i == which ? late : 0)) + ";" + i + ".5");
        }
        assertEquals(
                start.plusMonths(20L * months).plusDays(20L * days).toString(),
                assertSuccessive(rows).timeline().label(20));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-999", "-9999.0", "-99.99", "-999.9", "9999", "999.9", "99.9", "-32768", "65535", "1e20", "-3.4e38",
                "-200", "-1", "-9"
            })
    void aCodeAmongReadingsIsAQuestion(String code) {
        String text = "t,x~1,5.5~2,@~3,7~4,@~5,2".replace("@", code);
        assertEquals(3, assertThrows(Question.class, () -> read(text)).line());
        assertEquals("1=5.5 2=? 3=7 4=? 5=2", read(text, Answer.SENTINEL_MISSING));
        assertEquals(
                Double.parseDouble(code),
                Tables.series(text.replace('~', '\n'), Answer.SENTINEL_READING)
                        .sequences()
                        .get(0)
                        .values()
                        .get(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10 999 20 11",
                "-1 1 1 -1",
                "-1 0 3 -1 5",
                "97 99 99 60",
                "-999 -800 300 -20",
                "0 9999 7000 9999"
            })
    void plausibleReadingsAreNot(String numbers) {
        assertEquals(
                0,
                missing(Tables.series("x\n" + numbers.replace(' ', '\n'), Answer.SENTINEL_MISSING)
                        .sequences()
                        .get(0)));
    }

    @Test
    void symbolsThatAreAllDifferentAreAQuestion() {
        String text = "name~ACGT~AGGT~TTGA~CCAT";
        assertEquals(
                List.of(Answer.TEXT, Answer.ALL_DIFFERENT),
                assertThrows(Question.class, () -> read(text, Answer.HEADER)).choices());
        assertEquals("1=ACGT 2=AGGT 3=TTGA 4=CCAT", read(text, Answer.HEADER, Answer.ALL_DIFFERENT));
    }

    @Test
    void aNumberBesideOneMonthIsAQuestion() {
        String text = "d,x~Jan-20,1~Jan-21,2~Jan-22,4";
        assertThrows(Question.class, () -> read(text));
        assertEquals("2020-01=1 2021-01=2 2022-01=4", read(text, Answer.YEAR_BESIDE_MONTH));
        assertEquals("Jan 20=1 Jan 21=2 Jan 22=4", read(text, Answer.DAY_BESIDE_MONTH));
    }

    @Test
    void aWideTableWithFewValuesKeepsItsSequences() {
        for (String rows : List.of("A,1,,\nB,,2,\nC,3,,4\nD,,,5", "A,1,,\nB,,2,\nC,,,4")) {
            assertEquals(
                    rows.lines().count(),
                    Tables.series("country,2001,2002,2003\n" + rows).sequences().size());
        }
    }

    @Test
    void aWideTableCanBeLeftAsItIs() {
        assertEquals("1=1&2&4 2=3&5&6", read("2001,2002,2003~1,2,4~3,5,6", Answer.TIME_DOWN));
    }
}
