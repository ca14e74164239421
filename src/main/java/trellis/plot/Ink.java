package trellis.plot;

/**
 * What each colour means, in pictures, formulas and notes alike. The style sheets are generated from these, and each
 * has the contrast of text against its theme's paper.
 */
public enum Ink {
    TEXT("text", "#1d2026", "#ebe9e3"),
    MUTED("muted", "#63666e", "#a3a6ae"),
    TRUTH("truth", "#3a3d45", "#d3d1cb"),
    OBSERVATION("observation", "#1c7a46", "#63cf94"),
    PREDICTION("prediction", "#9f6000", "#efb44f"),
    FILTER("filter", "#1c62c9", "#7db3ff"),
    SMOOTHER("smoother", "#a12f96", "#ec96e3"),
    ERROR("error", "#c2222c", "#ff8c84"),
    /** The exact answer, where an approximation is held against it. */
    EXACT("exact", "#4a6580", "#a4bdd6"),
    STATE_1("state-1", "#007c8c", "#4fcbdc"),
    STATE_2("state-2", "#c04e0a", "#ff9f63"),
    STATE_3("state-3", "#4a30a0", "#b7a6ff"),
    STATE_4("state-4", "#757000", "#d8d15a"),
    STATE_5("state-5", "#c22f72", "#ff93bd"),
    STATE_6("state-6", "#23507a", "#93bfe8"),
    STATE_7("state-7", "#80522d", "#d5a87e"),
    STATE_8("state-8", "#477a12", "#a1d872"),
    STATE_9("state-9", "#9130d4", "#cb7dff"),
    STATE_10("state-10", "#861327", "#ff6e6e"),
    STATE_11("state-11", "#1565e6", "#5c96ff"),
    STATE_12("state-12", "#383c42", "#dcdcdc"),
    /** The page itself, for text on a solid mark. */
    PAPER("paper", "#fdfcf9", "#17191e"),
    /** Grid lines and frames; too faint for text. */
    RULE("rule", "#e2dfd6", "#33363e");

    public static final int STATE_COLOURS = 12;

    private static final Ink[] ALL = values();

    private final String id;
    private final String cssClass;
    private final String light;
    private final String dark;

    Ink(String id, String light, String dark) {
        this.id = id;
        this.cssClass = "ink-" + id;
        this.light = light;
        this.dark = dark;
    }

    /** The colour of state k, counted from 0. */
    @SuppressWarnings("EnumOrdinal") // the states are declared in order
    public static Ink state(int k) {
        return ALL[STATE_1.ordinal() + k % STATE_COLOURS];
    }

    public String id() {
        return id;
    }

    public String cssClass() {
        return cssClass;
    }

    public String light() {
        return light;
    }

    public String dark() {
        return dark;
    }
}
