package trellis.demo.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.demo.session.SimulatedPage.all;
import static trellis.demo.session.SimulatedPage.ofClass;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.demo.Presets;
import trellis.plot.Node;

/** Typing and pasting into the controls of the lattice, whose A starts as 0.6 0.3 0.1; 0.2 0.6 0.2; 0.1 0.3 0.6. */
class FieldsTest {
    private final SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, "hmm.html#preset=lattice");
    private final Session session = page.session;

    private void type(String name, int cell, String text) {
        session.type(page.parameter(name), cell, text);
        session.endGesture();
    }

    private Node control(String name) {
        return all(page.markup(), node -> node.get("data-control").equals(name)).get(0);
    }

    private String note(String name) {
        return all(control(name), ofClass("note")).stream().map(Node::words).collect(Collectors.joining());
    }

    private List<String> refused(String name) {
        return all(control(name), node -> node.has("aria-invalid")).stream()
                .map(field -> field.get("value"))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0=0.2 1=0.3 2=0.5       | 0.2,0.3,0.5
            2=0.5 1=0.3 0=0.2       | 0.2,0.3,0.5
            0=0.6 1=0.1 2=0.3       | 0.6,0.1,0.3
            0=1 0=0.2 1=0.3         | 0.2,0.3,0.5
            2=0 0=0.125 1=0.875     | 0.125,0.875,0
            0=0.2 1=0.3 1=0.35      | 0.2,0.35,0.45
            0=0.2 1=0.3 2=0.5 0=0.6 | 0.6,0.15,0.25
            0=0.5                   | 0.5,0.375,0.125
            """)
    void typingAlongARowKeepsWhatWasTyped(String typed, String row) {
        for (String entry : typed.split(" ", -1)) {
            type("transition", entry.charAt(0) - '0', entry.substring(2));
        }
        assertEquals(row + ";0.2,0.6,0.2;0.1,0.3,0.6", page.value("transition"));
        assertEquals("", note("transition"));
    }

    @Test
    void aTypedNumberThatHasToGiveWayIsRemarkedOn() {
        type("transition", 0, "0.7");
        type("transition", 1, "0.6");
        assertEquals("A row must sum to 1, so a number that you typed before has changed.", note("transition"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.2 0.3 0.5",
                "0.2\t0.3\t0.5\r\n",
                "0,2\t0,3\t0,5",
                "0.2,0.3,0.5",
                "0.2, 0.3, 0.5",
                "[0.2 0.3 0.5]",
                "1/5,3/10,1/2",
                "1/5, 3/10, 1/2"
            })
    void aPastedRowFillsItsRow(String row) {
        type("transition", 4, row);
        assertEquals("0.6,0.3,0.1;0.2,0.3,0.5;0.1,0.3,0.6", page.value("transition"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.5\t0.5\t0\r\n0\t1\t0\r\n0.25\t0\t0.75\r\n",
                "0.5 0.5 0 0 1 0 0.25 0 0.75",
                "A = [.5 .5 0; 0 1 0; .25 0 .75];",
                "array([[0.5 , 0.5 , 0.  ],\n  [0.  , 1.  , 0.  ],\n  [0.25, 0.  , 0.75]])",
                "0.5,0.5,0;0,1,0;1/4,0,3/4",
                "0,5;0,5;0\n0;1;0\n0,25;0;0,75"
            })
    void aPastedTableFillsTheTable(String table) {
        type("transition", 4, table);
        assertEquals("0.5,0.5,0;0,1,0;0.25,0,0.75", page.value("transition"));
    }

    @Test
    void aPastedRowMayBeRoundedButNotWrong() {
        type("initial", 0, "0.33 0.33 0.33");
        assertEquals("0.3334,0.3333,0.3333", page.value("initial"));
        type("transition", 0, "0.3 0.3 0.3");
        assertTrue(note("transition").contains("row 1 sums to 0.9"));
        type("transition", 0, "0.5 0.5");
        assertTrue(note("transition").contains("takes one number, a row of 3 or a 3×3 table"));
    }

    @Test
    void anEditedTableComesBackWithItsNumberOfStates() {
        type("transition", 0, "0.5");
        String edited = page.value("transition");
        type("states", 0, "4");
        assertTrue(note("states").startsWith("Your edits to Transitions A are set aside."), note("states"));
        type("states", 0, "5");
        type("states", 0, "3");
        assertEquals(edited, page.value("transition"));
        assertEquals("0.5,0.3,0.2", page.value("initial"));
        assertEquals("", note("states"));
    }

    @Test
    void aRefusedValueIsMarkedUntilItIsReplacedOrReset() {
        type("states", 0, "99");
        type("symbols", 0, "01x");
        type("transition", 0, "0.5");
        assertEquals(List.of("99"), refused("states"));
        assertEquals("States K must be a whole number from 2 to 6, so “99” was not used.", note("states"));
        assertEquals("Symbols takes only 0, 1 and 2, not “x”, so “01x” was not used.", note("symbols"));
        type("states", 0, "3");
        assertEquals(List.of(), refused("states"));
        assertEquals(List.of("01x"), refused("symbols"));
        session.reset(false);
        assertEquals(List.of(), refused("symbols"));
    }

    @Test
    void resetTakesAnEmbedToItsLinkAndAPageToItsPreset() {
        session.open("#preset=lattice&values=log&step=3");
        session.apply("values=scaled&step=9");
        session.reset(true);
        assertTrue(session.fragment().matches(".*values=log.*step=3"), session.fragment());
        session.reset(false);
        assertEquals("raw", page.value("values"));
    }

    @Test
    void aChoiceThatAnotherRulesOutIsDisabledAndSaysWhy() {
        Node markup = new SimulatedPage(Presets.CATALOGUE, "particle.html#model=growth&controls=proposal").markup();
        Node proposal =
                all(markup, node -> node.get("data-control").equals("proposal")).get(0);
        assertEquals(2, all(proposal, node -> node.has("disabled")).size());
        assertTrue(proposal.words().endsWith("There is a choice only when Model is Linear."));
    }
}
