package trellis.datapage;

/** The three steps of the page. */
public enum PageStep {
    DATA,
    MODEL,
    RESULTS
}
