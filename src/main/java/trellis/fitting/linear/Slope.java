package trellis.fitting.linear;

import java.util.Arrays;

/** How the slope of a level behaves, in the order of {@link trellis.fitting.Setting#SLOPE}'s choices. */
public enum Slope {
    NONE,
    CONSTANT,

    /** It wanders, and fades towards 0. */
    DAMPED,

    /** It is a random walk. */
    WANDERING,

    /** It is a velocity under white-noise acceleration, which is all that moves the level. */
    VELOCITY;

    /** Its value as a {@link trellis.fitting.Setting#SLOPE}. */
    public double setting() {
        return Arrays.asList(values()).indexOf(this);
    }
}
