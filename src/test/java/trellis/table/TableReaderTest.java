package trellis.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.table.Tables.steps;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.InvalidInput;

/** In the tables of cases, ~ is a line end. */
class TableReaderTest {
    private static void assertRefused(String text, String expected) {
        String message = assertThrows(InvalidInput.class, () -> steps(text)).getMessage();
        assertTrue(message.contains(expected), message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "year,flow~1871,1120.5~1872,~1873,-963~1874,7~",
                "\ufeffyear,flow\r1871,1120.5\r1872,NA\r\n1873,-963\n1874,7",
                "year;flow~1871;1.120,5~1872;#N/A~1873;-963~1874;7~;~;",
                "year\tflow~1871\t1\u00a0120,5~1872\t-~1873\t−963~1874\t7",
                "\"year\", \"flow\"~\"1871\", \"1,120.5\"~1872, \"\"~1873, (963)~1874, 7",
                "The Nile, at Aswan~~year,flow~,m3~1871,1120.5~~1873,-963~,~1874,7~Total,164.5~Source: Cobb",
                "Nile,,~Saved,2024-01-31,~,,~year,flow,~1871,1120.5,~1873,-963,~1874,7,",
                "sep=;~year;flow~1874;7~1873;-963~1871;1120,5",
                "1871,1120.5~1872,nan~1873,-963~1874,7",
                "# year flow~  1871   1120.5~# checked~  1873   -963~  1874   7",
                ",year,flow~0,1871,1120.5~1,1872,~2,1873,-963~3,1874,7",
                "```csv~year,flow~1873,-963~1871,1120.5~year,flow~1874,7~```"
            })
    void aFileAsPeopleSaveItReadsAsACleanOne(String text) {
        assertEquals("1871=1120.5 1872=? 1873=-963 1874=7", steps(text.replace('~', '\n')));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x~1,5~2~3,25 | 1=1.5 2=2 3=3.25
            3, 1, 4, 1 | 1=3 2=1 3=4 4=1
            H T T H | 1=H 2=T 3=T 4=H
            0110 1 | 1=110&1
            ACGTA | 1=A 2=C 3=G 4=T 5=A
            sun~rain~sun | 1=sun 2=rain 3=sun
            sky,~sun,~fog,~sun, | 1=sun 2=fog 3=sun
            sep=,~sun~fog~sun | 1=sun 2=fog 3=sun
            >a b~ac~G~>c~T | a b: 1=A 2=C 3=G c: 1=T
            id,state~a,up~b,down~a,None~b,NA | a: 1=up 2=None b: 1=down 2=?
            a;b~1,234;0,5~2,345;1 | 1=1.234&0.5 2=2.345&1
            a,b~1.234,5~2.345,3 | 1=1.234&5 2=2.345&3
            x~1~""~3 | 1=1 2=? 3=3
            d,x~Jan 30 2024,1~Jan 31 2024,5 | 2024-01-30=1 2024-01-31=5
            date,x~45322,1~45323,5 | 2024-01-31=1 2024-02-01=5
            date,x~20240131,1~20240201,5 | 2024-01-31=1 2024-02-01=5
            year,month,x~2001,11,1~2001,12,2~2002,2,4 | 2001-11=1 2001-12=2 2002-01=? 2002-02=4
            Month;Yr;sky~Feb;2002;sun~January;2002;fog~dec;2001;sun | 2001-12=sun 2002-01=fog 2002-02=sun
            year,quarter,x~2001,Q4,1~2002,Q1,2 | 2001Q4=1 2002Q1=2
            year,month,day,x~2024,2,28,1~2024,2,29,5~2024,3,1,2 | 2024-02-28=1 2024-02-29=5 2024-03-01=2
            year,month,day,hour,x~2024,2,29,23,1~2024,2,29,24,5 | 2024-02-29 23:00:00=1 2024-03-01 00:00:00=5
            year,month,id,x~2001,1,a,1~2001,1,b,2~2001,2,a,3~2001,2,b,5 | a: 2001-01=1 2001-02=3 b: 2001-01=2 2001-02=5
            year,month,x~2001,12,1~2002,13,5~2002,14,2 | 12=1 13=5 14=2
            year,month,x~2001,1,1~2001,1,5~2001,2,2 | 1=1 2=5 3=2
            year,month,day,hr~2024,2,28,71~2024,2,29,65 | 2024-02-28=71 2024-02-29=65
            t,hr,dy~1,71,2~2,65,4 | 1=71&2 2=65&4
            year,month,x~,-,-~2001,11,1~2001,12,2 | 2001-11=1 2001-12=2
            year,city,x~2001,b,1~2001,a,2~2002,b,3~2002,a,4 | b: 2001=1 2002=3 a: 2001=2 2002=4
            """)
    void otherShapesOfData(String text, String expected) {
        assertEquals(expected, steps(text.replace('~', '\n')));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Report~~", "Report~\"\"~", "# Saved: today~# By: us~", "sep=,~"})
    void titlesAboveOneColumnAreSkipped(String titles) {
        for (String cells : List.of("sun~fog~", "4~2~")) {
            Table table = TableReader.read((titles + "sky~" + cells.repeat(12)).replace('~', '\n'), List.of());
            assertEquals(List.of("sky", 24), List.of(table.columns().get(0).name(), table.rows()));
        }
    }

    @Test
    void proseIsASequenceOfCharacters() {
        String prose =
                "It was the best of times,\nit was the worst of times,\nit was the age of wisdom, in 1775,\nand so on.";
        Series series = Tables.series(prose);
        StringBuilder read = new StringBuilder();
        for (double symbol : series.sequences().get(0).values().data) {
            read.append(series.columns().get(0).symbols().get((int) symbol));
        }
        assertEquals(prose.replace('\n', ' '), read.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t;x~1;998~2;1.234 | 3 | 2 | decimal point | 1=998 2=1.234 | decimal comma | 1=998 2=1234
            t,x~1,"1,234" | 2 | 2 | decimal point | 1=1234 | decimal comma | 1=1.234
            d,x~01/02/2024,5 | 2 | 1 | dates dmy | 2024-02-01=5 | dates mdy | 2024-01-02=5
            7,5~2,25 | 1 | 1 | separator none | 1=7.5 2=2.25 | separator comma | 1=7&5 2=2&25
            x~4~~6 | 3 | 1 | blanks missing | 1=4 2=? 3=6 | blanks skip | 1=4 2=6
            fog~sun~sun | 1 | 1 | header yes | 1=sun 2=sun | header no | 1=fog 2=sun 3=sun
            """)
    void ambiguityIsAQuestion(
            String lines, int line, int column, String oneWord, String first, String otherWord, String second) {
        Answer one = Tables.answer(oneWord);
        Answer other = Tables.answer(otherWord);
        String text = lines.replace('~', '\n');
        Question question = assertThrows(Question.class, () -> steps(text));
        assertEquals(
                List.of(line, column, List.of(one, other)),
                List.of(question.line(), question.column(), question.choices()));
        assertEquals(first, steps(text, one));
        assertEquals(second, steps(text, other));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t,x~1,about 5~2,6~3,7 | Line 2, column 2: "about 5" is not
            x~about 5~6~7 | Line 2, column 1: "about 5" is not
            t,x~1,5~2,Inf~3,7 | Line 3, column 2
            t;x~1;5.5~2;6.5~3;7,5 | Line 4, column 2
            t,x~1,5 kg~2,600 g | Line 3, column 2: "600 g" is not in the same unit
            t,x~1,1,120~2,1,160~3,963 | Line 2, column 3: "120" lies beyond
            t,x,note~1,5,"a~b"~2,6,"c~3,7,d | Line 4, column 3: a quotation mark
            d,x~2023-02-28,1~2023-02-29,2~2023-03-01,3 | Line 3, column 1
            d,x~2023-02-28,1~2023-02-28,2 | Lines 2 and 3 have the same
            d,x~2023-02-28,1~,2~2023-03-02,3 | Line 3 has values but no "d"
            year,flow~ | Line 1 names columns, but no data follow
            ~ ~ | empty
            """)
    void badInputIsRefusedWithItsPlace(String text, String expected) {
        assertRefused(text.replace('~', '\n'), expected);
    }

    @Test
    void otherEncodingsAreNamedAsTheCause() {
        assertRefused(new String("t,x\n1,café".getBytes(ISO_8859_1), UTF_8), "Line 2 is not UTF-8");
        assertRefused(new String("t,x\n1,2".getBytes(UTF_16), UTF_8), "not UTF-8");
        assertRefused(new String("t,x\n1,2".getBytes(UTF_16LE), UTF_8), "not UTF-8");
    }

    @Test
    void limitsAreRefused() {
        assertRefused(("1,".repeat(Limits.COLUMNS) + "1\n").repeat(3), "more than 1000 columns");
        assertRefused("t,x\n1,5\n2,6\n3,7\n99000000,8", "more than 5000000 steps");
        assertThrows(InvalidInput.class, () -> Limits.checkSize(Limits.BYTES + 1));
    }

    @Test
    void whatIsSkippedIsSaid() {
        Table table = TableReader.read("Title\nt,x\n1,5\n\n2,NA\nTotal,5", List.of());
        assertEquals(
                List.of(
                        "Skipped line 1, above the data: \"Title\".",
                        "Skipped 1 empty row.",
                        "Skipped line 6, below the data: \"Total 5\".",
                        "\"x\" has 1 missing value."),
                table.notes());
    }

    /** Compiled code checks no bounds, so nothing may rely on an exception other than these two. */
    @Test
    void anyTextIsReadOrRefusedPlainly() {
        String[] parts = {
            "\n",
            "\n",
            "\n",
            "\r",
            ",",
            ",",
            ";",
            "\t",
            " ",
            "\"",
            "1",
            "2",
            "3.5",
            "2024-01-31",
            "1/2/24",
            "9:30",
            "a",
            "t",
            "id",
            "date",
            "NA",
            "#",
            ">",
            "-",
            "total",
            "```",
            "\u00a0",
            "sep=,"
        };
        Random random = new Random(3);
        int read = 0;
        for (int i = 0; i < 10_000; i++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(16), 0, parts.length).forEach(part -> text.append(parts[part]));
            try {
                read += steps(
                                        text.toString(),
                                        i % 2 == 0
                                                ? new Answer[0]
                                                : new Answer[] {
                                                    Answer.fixed()
                                                            .get(random.nextInt(Answer.fixed()
                                                                    .size()))
                                                })
                                .isEmpty()
                        ? 0
                        : 1;
            } catch (InvalidInput | Question refusal) {
                assertTrue(refusal.getMessage().endsWith("."), refusal.getMessage());
            } catch (RuntimeException crash) {
                throw new AssertionError(text.toString().replace('\n', '~'), crash);
            }
        }
        assertTrue(read > 1000);
    }

    @ParameterizedTest
    @CsvSource({
        "nile, flow, 100, 0, 1971",
        "earthquakes, count, 107, 0, 2007",
        "us-gnp-growth, growth, 135, 0, 1985Q1",
        "co2-weekly, ppm, 2284, 59, 2002-01-05",
        "lambda-phage, base, 48502, 0, 48503"
    })
    void theExampleDataSets(String file, String name, int steps, int missing, String next) throws IOException {
        Series series = Tables.series(Files.readString(Path.of("demos/data", file + ".csv")));
        Series.Sequence only = series.sequences().get(0);
        Column column = series.columns().get(0);
        assertEquals(
                List.of(name, steps, missing, next),
                List.of(
                        column.name(),
                        only.values().numRows,
                        column.missing(),
                        only.timeline().label(steps)));
    }
}
