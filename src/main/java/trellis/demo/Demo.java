package trellis.demo;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trellis.demo.parameter.DemoParameter;
import trellis.math.InvalidInput;
import trellis.notation.SymbolTable;

/** A demo's Java side. Its presets, captions and equations are data, in its folder under {@code demos/}. */
public interface Demo {
    /** Every parameter but the seed. One whose shape depends on others comes after them. */
    List<DemoParameter> parameters();

    /**
     * Starts the work for the figure that the preset names. Anything slow belongs in {@link Result#advance}.
     *
     * @throws trellis.math.InvalidInput if these inputs have no answer, with a message for the reader
     */
    Result run(Inputs inputs);

    /** Whether running and showing these inputs takes over a few frames, and so belongs in a worker. */
    default boolean isHeavy(Inputs inputs) {
        return false;
    }

    /** Whether this figure can be light, yet is left out of the page's first script to keep that small. */
    default boolean wantsWholeScript(Inputs inputs) {
        return false;
    }

    /** Calls {@link View#disable} for controls that do not apply, where the figures themselves know no parameters. */
    default void disableControls(Inputs inputs, View view) {}

    /** The caption and controls for these inputs. */
    default Presentation presentation(Inputs inputs) {
        return Presentation.of(inputs.preset());
    }

    /** What the book's symbols become in other notations; null if this demo keeps the book's. */
    default @Nullable SymbolTable symbolTable(Inputs inputs) {
        return null;
    }

    /** Whether the page offers Check my numbers, which takes the tables of an HMM or a linear system. */
    default boolean hasTablesToCheck(Inputs inputs) {
        return false;
    }

    /** The preset that a link starts from if it has these settings and names none; "" for the first. */
    default String presetFor(Map<String, String> settings) {
        return "";
    }

    /** Whether a parameter can bear on these inputs at all. A link leaves out one that cannot, until it is changed. */
    default boolean bearsOn(DemoParameter parameter, Inputs inputs) {
        return true;
    }

    /** Why these inputs have no picture, as a sentence for the page. */
    default String explain(InvalidInput refusal, Inputs inputs) {
        return String.valueOf(refusal.getMessage());
    }

    /** A new editor, if readers write this demo's model themselves. */
    default @Nullable Editor editor() {
        return null;
    }
}
