package trellis.demo.kit;

/** Parts of a figure that no legend lists, and that a link's {@code hide} leaves out for a simpler picture. */
public final class FigureParts {
    /** The charts and tables beside the main picture, which then takes their room. */
    public static final String PANELS = "panels";

    /** The chart under a particle filter's path. */
    public static final String STRIP = "strip";

    /** The tabs that lead to other formulas, and to the lattice's other passes. */
    public static final String TABS = "tabs";

    /** The frame round the present step. */
    public static final String CURSOR = "cursor";

    /** The belief before the first reading, with its handles. */
    public static final String PRIOR = "prior";

    /** The rows of a particle filter's step that it has not yet reached. */
    public static final String UPCOMING = "upcoming";

    private FigureParts() {}
}
