package trellis.notation;

import org.jspecify.annotations.Nullable;

/** Whose symbols a reader sees. */
public enum Notation {
    BISHOP("bishop", "Bishop"),
    RABINER("rabiner", "Rabiner"),
    CONTROL("control", "Control");

    private final String id;
    private final String label;

    Notation(String id, String label) {
        this.id = id;
        this.label = label;
    }

    public static @Nullable Notation withId(String id) {
        for (Notation notation : values()) {
            if (notation.id.equals(id)) {
                return notation;
            }
        }
        return null;
    }

    /** In links, as {@code notation=}. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }
}
