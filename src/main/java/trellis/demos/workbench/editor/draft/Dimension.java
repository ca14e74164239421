package trellis.demos.workbench.editor.draft;

import trellis.hmm.emission.ParameterTable.Axis;

/** What a table's rows or columns stand for. */
public enum Dimension {
    STATES("states", "States"),
    SYMBOLS("symbols", "Symbols"),
    COLUMNS("columns", "Columns"),
    INPUTS("inputs", "Inputs"),
    /** Of a mixture. They have numbers, and no names. */
    COMPONENTS("components", "Components");

    public final String plural;
    public final String title;

    Dimension(String plural, String title) {
        this.plural = plural;
        this.title = title;
    }

    static Dimension of(Axis axis) {
        return switch (axis) {
            case STATES -> STATES;
            case SYMBOLS -> SYMBOLS;
            case COLUMNS -> COLUMNS;
            case COMPONENTS -> COMPONENTS;
        };
    }

    public String singular() {
        return plural.substring(0, plural.length() - 1);
    }

    /** Where a model file has these names. */
    public String path() {
        return "names." + plural;
    }
}
