package trellis.demos.markov.speech;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Portable;
import trellis.plot.Box;
import trellis.plot.Ink;
import trellis.plot.Outline;
import trellis.plot.Plot;

/**
 * A stretch of a spectrogram as stacked washes, one for all that is above each level. Harmonics run along time, so
 * this takes a fraction of the marks that {@link Pen#heat} would, and it is traced once for each size.
 */
final class SpectrogramContours {
    private static final int LEVELS = 8;

    /** In decibels: the levels drawn as bare paper and as full ink. */
    private static final double FAINTEST = -53;

    private static final double LOUDEST = -19;

    private final DMatrixRMaj decibels;
    private final int from;
    private final int to;
    private final Outline[] washes = new Outline[LEVELS];
    private Box traced = new Box(0, 0, 0, 0);

    /** The frames from the first up to, and without, the last. */
    SpectrogramContours(DMatrixRMaj decibels, int from, int to) {
        this.decibels = decibels;
        this.from = from;
        this.to = to;
    }

    /** Fills the plot's height. Frame n, from 1, lies at the value n. */
    void draw(Plot plot, Ink ink) {
        if (!traced.contains(plot.area()) || !plot.area().contains(traced)) {
            traced = plot.area();
            Arrays.setAll(washes, level -> trace(plot, FAINTEST + (LOUDEST - FAINTEST) * (level + 0.5) / LEVELS));
        }
        for (int level = 0; level < LEVELS; level++) {
            // Each wash covers an equal share of the paper.
            plot.pen(ink).tint(1.0 / (LEVELS - level)).fill(washes[level]);
        }
    }

    /** On whole pixels, with one band for each row of them where there are more bands than rows. */
    private Outline trace(Plot plot, double threshold) {
        Outline wash = new Outline();
        double pitch = traced.height() / decibels.numCols;
        for (int band = 0; band < decibels.numCols; band++) {
            double bottom = Portable.round(traced.bottom() - band * pitch);
            double top = Portable.round(traced.bottom() - (band + 1) * pitch);
            for (int n = from, start = from; n <= to && top < bottom; n++) {
                if (n == to || decibels.unsafe_get(n, band) < threshold) {
                    if (start < n) {
                        wash.rect(
                                Portable.round(plot.x().pixel(start + 0.5)),
                                top,
                                Portable.round(plot.x().pixel(n + 0.5)),
                                bottom);
                    }
                    start = n + 1;
                }
            }
        }
        return wash;
    }
}
