package trellis.demos.workbench.data;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.math.InvalidInput;

class TypedDataTest {
    private static final double GAP = Double.NaN;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 1 3",
                "313",
                " 3,1,3\n",
                "3, 1, 3.",
                "3;1;3",
                "3\t1\t3",
                "\ufeff3\r\n1\r\n3\r\n\r\n",
                "3\r\r\n1\r\r\n3",
                "3\u00a01\u00a03",
                "[3, 1, 3]",
                "['3', '1', '3']",
                "array([3., 1., 3.])",
                "c(3, 1, 3)",
                "3.0 1.0 3.0",
                "Cones\n3\n1\n3",
                "day,cones\n1,3\n2,1\n3,3",
                "\"cones\"\t\"day\"\n3\t1\n1\t2\n3\t3"
            })
    void symbolsAreReadAsPeopleWriteThem(String text) {
        assertArrayEquals(new double[] {2, 0, 2}, symbols(text, "1", "2", "3"));
    }

    @Test
    void aSymbolMayHoldSpacesAndPunctuation() {
        assertArrayEquals(
                new double[] {1, 0, 1}, symbols("no umbrella umbrella, No Umbrella", "umbrella", "no umbrella"));
        assertArrayEquals(new double[] {0, 1, 0, 2}, symbols("well, well.", "well", ",", "."));
        assertArrayEquals(new double[] {0, 1, 2, 3, 4}, symbols("$x$ <b> [a] a=b ?", "$x$", "<b>", "[a]", "a=b", "?"));
        assertArrayEquals(new double[] {1, 0, 2}, symbols("A a 12", "a", "A", "12"));
        assertArrayEquals(new double[] {0, 1, 0}, symbols("Time flies, time!", "time", "(unseen)"));
        assertArrayEquals(new double[] {0, 1, 1}, symbols("acC", "A", "C"));
    }

    @Test
    void symbolsHaveGapsAndSequences() {
        assertArrayEquals(new double[] {0, GAP, 1, GAP, 0, GAP, 1, GAP, 0}, symbols("a ? b NA a,,b?a", "a", "b"));
        TypedData two = SymbolSequences.read("a b\nb\n\nb a", List.of("a", "b"), "symbol", 9);
        assertEquals(
                List.of(3, 2),
                two.sequences().stream().map(rows -> rows.numRows).toList());
        assertEquals(5, two.steps());
        assertRefused("blank lines part it into 2", two::observations);
    }

    @Test
    void anUnknownSymbolIsNamedWithItsLine() {
        assertRefused("“10” on line 2, which is not among the symbols: 1, 2, 3", () -> symbols("1\n10", "1", "2", "3"));
        assertRefused("“3.1”", () -> symbols("3.1", "1", "2", "3"));
        assertRefused("“rainy”", () -> symbols("rain rainy", "rain", "y"));
        assertRefused("at most 10000 steps", () -> symbols("a".repeat(10_001), "a"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x,phi,u\n1.5,-2,0\n3,,1",
                "u x phi\n0 1.5 -2\n1  3  ?\n",
                "n\tX (m)\tφ\tu\r\n1\t1,5\t−2\t0\r\n2\t3\t\t1\r\n",
                "\ufeff\"x\";\"phi\";\"u\"\n1,5;-2;0\n3;NA;1",
                ",x,phi,u\n0,1.5,-2,0\n1,3,,1",
                "# made by hand\n# x phi u\n1.5e0 -2 0\n3 nan 1",
                "| x | phi | u |\n|---|---|---|\n| 1.5 | -2 | 0 |\n| 3 | | 1 |",
                "date, x, phi, u\n\n2020-01-01, 1.5, -2, 0\n2020-01-02, 3, , 1",
                "1.5 -2 0\n3 ? 1",
                "[1.5 -2 0; 3 NaN 1]",
                "[1.5 -2 0\n 3 NaN 1]",
                "array([[ 1.5, -2. ,  0. ],\n       [ 3. ,  nan,  1. ]])"
            })
    void aTableIsReadAsPeopleWriteIt(String text) {
        TypedData data = NumberTable.read(text, List.of("x", "phi"), List.of("u"), 9);
        assertArrayEquals(new double[] {1.5, -2, 3, GAP}, data.observations().data);
        assertArrayEquals(new double[] {0, 1}, data.inputs().data);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5 2 3",
                "1.5, 2, 3",
                "1.5,2,3",
                "1.5\n2\n3",
                "y\n1,5\n2\n3",
                "value\n1.5 2 3",
                "y\n1.5,2,3",
                "[1.5 2\n 3]",
                "c(1.5, 2, 3)",
                "t y\n1 1.5\n2 2\n3 3"
            })
    void oneColumnMayRunAlongALine(String text) {
        assertArrayEquals(new double[] {1.5, 2, 3}, table(text, "y").observations().data);
    }

    @Test
    void withoutObservationsTheInputsDriveASample() {
        List<String> inputs = List.of("u", "dt");
        assertArrayEquals(
                new double[] {1, 1, 1, 1},
                NumberTable.read(" \n", List.of("y"), inputs, 2).inputs().data);
        assertArrayEquals(
                new double[] {1, 5, 1, 5},
                NumberTable.read("dt\n5", List.of("y"), inputs, 2).inputs().data);
        TypedData given = NumberTable.read("dt u\n1 2\n3 4\n5 6", List.of("y"), inputs, 2);
        assertTrue(given.isSampled());
        assertArrayEquals(new double[] {2, 1, 4, 3, 6, 5}, given.inputs().data);
    }

    @Test
    void aDoubtfulTableIsRefusedWithItsCause() {
        assertRefused("no column “y”. Its header has x, z", () -> table("x,z\n1,2", "x", "y"));
        assertRefused("two columns called “y”", () -> table("y,y\n1,2", "y"));
        assertRefused("“1.2x” on line 1, which is not a number", () -> table("1.2x\n3", "y"));
        assertRefused("thousands or decimals", () -> table("y\n1,234\n5", "y"));
        assertRefused("give it a header", () -> table("1,5\n2,5", "y"));
        assertRefused("header’s 2 cells", () -> table("x y\n1 2\n3", "x", "y"));
        assertRefused("no column “u”", () -> NumberTable.read("y\n1\n2", List.of("y"), List.of("u"), 9));
        assertRefused("input “u” on line 3", () -> NumberTable.read("y,u\n1,2\n2,", List.of("y"), List.of("u"), 9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Run 4,,\n,,\n@", "sep=,\n@", "# From the lab\n@", "```csv\n@\n```"})
    void whatStandsAboveAHeaderIsNotData(String page) {
        String text = page.replace("@", "day,cones,heat\n1,3,20\n2,1,9");
        assertArrayEquals(
                new double[] {20, 3, 9, 1}, table(text, "heat", "cones").observations().data);
        assertArrayEquals(new double[] {2, 0}, symbols(text, "1", "2", "3"));
        assertRefused("", () -> table("4,5,6\n" + text, "heat", "cones"));
    }

    @Test
    void aNameMayHoldAnything() {
        assertArrayEquals(
                new double[] {2, 1}, table("\"a, b\",$<[=\n1,2", "$<[=", "a, b").observations().data);
        assertArrayEquals(
                new double[] {4, 5}, table("air speed\n4\n5", "air speed").observations().data);
        assertArrayEquals(new double[] {2, 1}, table("X x\n1 2", "x", "X").observations().data);
        assertArrayEquals(
                new double[] {2, 1}, table("[b] [a]\n1 2", "[a]", "[b]").observations().data);
        assertArrayEquals(
                new double[] {1, 2},
                table("air speed height\n1 2", "air speed", "height").observations().data);
    }

    private static double[] symbols(String text, String... names) {
        return SymbolSequences.read(text, List.of(names), "cones", 9).observations().data;
    }

    private static TypedData table(String text, String... columns) {
        return NumberTable.read(text, List.of(columns), List.of(), 9);
    }

    private static void assertRefused(String cause, Executable reading) {
        InvalidInput refusal = assertThrows(InvalidInput.class, reading);
        assertEquals("data", refusal.field());
        assertTrue(refusal.problem().contains(cause), refusal.problem());
    }
}
