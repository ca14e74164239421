package trellis.format;

import java.util.List;

/** A value shaped like JSON, read where it lies: in Java collections or in a script's objects. */
public interface Tree {
    /** What a value is. Each accessor of a tree may be called only on its own kind. */
    enum Kind {
        ABSENT("absent"),
        NULL("null"),
        BOOLEAN("true or false"),
        NUMBER("a number"),
        TEXT("text"),
        LIST("a list"),
        OBJECT("an object"),
        OTHER("of a type that JSON lacks");

        final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    Kind kind();

    boolean truth();

    double number();

    String text();

    /** The length of a list. */
    int size();

    /** An item of a list. */
    Tree at(int index);

    /** Copies a whole list at once if it is stored as an array of doubles, and says whether it was. */
    boolean copyPacked(double[] into, int offset);

    /**
     * Copies a list of rows at once if that is faster than reading each, and says whether it did. It declines unless
     * every row has this many numbers, among which null may stand for NaN if there are {@code gaps}.
     */
    default boolean copyRows(double[] into, int columns, boolean gaps) {
        return false;
    }

    /** The keys of an object. */
    List<String> keys();

    /** A member of an object, of kind {@code ABSENT} if there is none. */
    Tree get(String key);
}
