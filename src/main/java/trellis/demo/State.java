package trellis.demo;

import java.util.ArrayList;
import java.util.List;
import trellis.demo.link.Framing;
import trellis.demo.link.Link;
import trellis.demo.link.LinkProblem;
import trellis.math.InvalidInput;
import trellis.notation.Notation;
import trellis.notation.SymbolTable;
import trellis.notation.Symbols;
import trellis.plot.text.RichText;

/** Everything that a link holds. */
public record State(Inputs inputs, Cursor cursor, Framing framing) {
    /** A preset as its file gives it. */
    public static State of(DemoDefinition definition, Preset preset) {
        if (preset.start == null) {
            preset.start = read(definition, preset);
        }
        return preset.start;
    }

    private static State read(DemoDefinition definition, Preset preset) {
        State defaults = new State(
                Inputs.defaults(definition, preset), new Cursor(Cursor.LAST, new ArrayList<>(), ""), Framing.PLAIN);
        List<LinkProblem> problems = new ArrayList<>();
        State state = StateReader.apply(defaults, Link.pairs(preset.values()), problems);
        if (!problems.isEmpty()) {
            throw new IllegalArgumentException(
                    "Preset " + preset.id() + ": " + problems.get(0).cause());
        }
        return state;
    }

    /**
     * The state that a link names, for callers that cannot show a message and carry on.
     *
     * @throws InvalidInput for any bad value in it
     */
    public static State of(DemoDefinition definition, String address) {
        List<LinkProblem> problems = new ArrayList<>();
        State state = StateReader.read(definition, address, problems);
        if (!problems.isEmpty()) {
            throw new InvalidInput("", problems.get(0).cause());
        }
        return state;
    }

    public State with(Inputs newInputs) {
        return new State(newInputs, cursor, framing);
    }

    public State with(Cursor newCursor) {
        return new State(inputs, newCursor, framing);
    }

    public State with(Framing newFraming) {
        return new State(inputs, cursor, newFraming);
    }

    /** The parameters whose controls are always in view. */
    public List<String> controls() {
        List<String> chosen = framing.controls();
        return chosen == null ? inputs.presentation().controls() : chosen;
    }

    /** The parameters whose controls are folded under More. */
    public List<String> foldedControls() {
        return framing.controls() == null ? inputs.presentation().more() : new ArrayList<>();
    }

    /** The symbols in which this state is shown. */
    public Symbols symbols() {
        Notation notation = framing.notation();
        SymbolTable table = notation == null ? null : inputs.definition().demo().symbolTable(inputs);
        return notation == null || table == null ? Symbols.BOOK : table.in(notation);
    }

    /** The link's title or else the preset's, in the markup of {@link RichText}. */
    public String title() {
        String own = framing.titleMarkup();
        return own.isEmpty() ? RichText.literal(inputs.presentation().title()) : own;
    }

    /** The caption, for text that stands beside a figure of any size. See {@link Caption#beside}. */
    public String caption() {
        return Caption.beside(this, null);
    }

    /** The part of a link after {@code #}. It spells out every parameter, so that it outlives edits to its preset. */
    public String fragment() {
        State preset = of(inputs.definition(), inputs.preset());
        String link = inputs.settings();
        link += "&step=" + (cursor.step() == Cursor.LAST ? "last" : Integer.toString(cursor.step()));
        link += pair("hide", String.join(",", cursor.hidden()), String.join(",", preset.cursor.hidden()));
        link += pair("formula", cursor.formula(), preset.cursor.formula());
        link += pair("theme", framing.theme(), "") + framing.notationSetting();
        link += pair("notes", framing.notes(), "");
        List<String> controls = framing.controls();
        link += controls == null ? "" : "&" + Link.pair("controls", String.join(",", controls));
        link += pair("title", framing.title(), "") + pair("caption", framing.caption(), "");
        return link + (framing.quiz() ? "&quiz=1" : "") + (framing.embed() ? "&embed=1" : "");
    }

    /** An empty value is written only where it overrides the preset's. */
    private static String pair(String key, String value, String presetValue) {
        return value.isEmpty() && presetValue.isEmpty() ? "" : "&" + Link.pair(key, value);
    }
}
