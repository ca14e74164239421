package trellis.datapage;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.format.Tree;
import trellis.table.DataFile;

/** What a {@link DataSession} needs from wherever it runs. */
public interface SessionHost {
    /** A number at full precision. */
    String exact(double value);

    /** The text of a file in {@code demos/data/}. */
    String exampleFile(String name);

    /** The user's file that the page has handed over under this id. */
    DataFile userFile(String id);

    String toJson(Map<String, Object> members);

    /** Null if the text is not JSON. */
    @Nullable
    Tree parseJson(String text);

    /** Tells how much of a large file has been read, from 0 to 1, while the command that opens it is still running. */
    void reading(double share);

    /** Hands over the next piece of a download. */
    void piece(String text);

    /**
     * Ends a download. The pieces of a {@code png} are an SVG to draw, and those of an {@code html} are the settings and
     * the data that the saved page opens with. Those of a {@code workbench} are a link's settings, to go to.
     */
    void save(String stem, String extension);
}
