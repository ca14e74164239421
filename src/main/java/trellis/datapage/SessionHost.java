package trellis.datapage;

import trellis.fitting.Model;

/** What the page needs from wherever it runs. */
public interface SessionHost {
    /** A number at full precision. */
    String exact(double value);

    /** The contents of a file in {@code demos/data/}. */
    String file(String name);

    /** A model in the JSON model format. */
    String write(Model model);

    /** The model in this text, or an {@link trellis.math.InvalidInput} if it holds none that the page can show. */
    Model read(String json);

    /** Tells how much of a large file has been read, from 0 to 1, while the command that opens it is still running. */
    void reading(double share);

    /** A fit has begun. Should this desk be destroyed to stop it, another can {@code resume} from these. */
    void keep(String settings, String text);

    /** Hands over the next piece of a download. */
    void piece(String text);

    /**
     * Ends a download. The pieces of a {@code png} are an SVG to draw, and those of an {@code html} are the settings and
     * the data that the saved page opens with.
     */
    void save(String name, String extension);
}
