package trellis.hmm.emission;

/** The values that an emission can give: the type of data that it suits. */
public enum Support {
    /** One column of symbols, numbered from 0. */
    SYMBOLS,
    /** Zeros and ones. */
    BINARY,
    /** Whole numbers from 0. */
    COUNTS,
    /** Any finite numbers. */
    REAL;

    static final double LARGEST_COUNT = 1e100;
}
