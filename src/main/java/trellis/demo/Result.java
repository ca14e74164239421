package trellis.demo;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything computed from one set of inputs. It is shown many times, at any step and size, without running again. */
public interface Result {
    /** Does a few milliseconds of the remaining work, and says whether any is left. */
    default boolean advance() {
        return false;
    }

    /** The share of the work that is done. */
    default double progress() {
        return 0;
    }

    /** How many positions the transport has. With one, it is not shown. */
    int steps();

    default double stepsPerSecond() {
        return Math.max(1.5, steps() / 12.0);
    }

    /**
     * The same as running these inputs, but sooner, if they leave a slow part of this finished result as it is.
     *
     * @return null to have them run afresh
     */
    default @Nullable Result followedBy(Inputs next) {
        return null;
    }

    void show(View view);

    /** The numbers behind the picture, for the Numbers panel, saved files and homework keys. */
    List<DataTable> tables();
}
