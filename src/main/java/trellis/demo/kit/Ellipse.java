package trellis.demo.kit;

import org.ejml.data.DMatrixRMaj;
import trellis.demo.Handle;
import trellis.demo.parameter.DemoParameter;
import trellis.hmm.emission.Gaussian;
import trellis.lds.GaussianSeries;
import trellis.math.Matrices;
import trellis.plot.Ink;
import trellis.plot.Pen;
import trellis.plot.Plot;

/**
 * A Gaussian in the plane, pictured by its one-deviation contour. For editing, its <em>shape</em> is the lower Cholesky
 * factor (width, lean, height): each number then follows a knob linearly, and any three give a covariance.
 */
public record Ellipse(double x, double y, double varianceX, double covariance, double varianceY) {
    /** A knob stops this far from the centre, so that an edited Gaussian always has a density. */
    private static final double THINNEST = 0.05;

    /** The marginal of the first two components. */
    public static Ellipse of(double[] mean, DMatrixRMaj covariance) {
        return of(mean, covariance, 0, 1);
    }

    /** The marginal of components i and j. */
    public static Ellipse of(double[] mean, DMatrixRMaj covariance, int i, int j) {
        return new Ellipse(mean[i], mean[j], covariance.get(i, i), covariance.get(i, j), covariance.get(j, j));
    }

    /** One state of an emission in the plane. */
    public static Ellipse of(Gaussian emission, int state) {
        return of(emission.mean(state), emission.covariance(state));
    }

    /** The belief about the first two components at step n, from 0. */
    public static Ellipse of(GaussianSeries series, int n) {
        return of(series, n, 0, 1);
    }

    /** The belief about components i and j at step n. */
    public static Ellipse of(GaussianSeries series, int n, int i, int j) {
        DMatrixRMaj means = series.means();
        double covariance = series.covariances().get(n, i * means.numCols + j);
        return new Ellipse(means.get(n, i), means.get(n, j), series.variance(n, i), covariance, series.variance(n, j));
    }

    /** One row of a K×2 table of centres and a K×3 table of shapes. */
    public static Ellipse edited(DMatrixRMaj centres, DMatrixRMaj shapes, int row) {
        double width = Math.max(THINNEST, shapes.get(row, 0));
        double lean = shapes.get(row, 1);
        double height = Math.max(THINNEST, shapes.get(row, 2));
        return new Ellipse(
                centres.get(row, 0), centres.get(row, 1), width * width, width * lean, lean * lean + height * height);
    }

    public DMatrixRMaj matrix() {
        return Matrices.of(2, 2, varianceX, covariance, covariance, varianceY);
    }

    /** Its row in a table of shapes. */
    public double[] shape() {
        double width = Math.sqrt(varianceX);
        double lean = width > 0 ? covariance / width : 0;
        return new double[] {width, lean, Math.sqrt(Math.max(0, varianceY - lean * lean))};
    }

    /** A point in the coordinates that make this ellipse the unit circle. */
    public double[] whitened(double atX, double atY) {
        double[] shape = shape();
        double across = (atX - x) / shape[0];
        return new double[] {across, (atY - y - shape[1] * across) / shape[2]};
    }

    /** Whether a point lies within one standard deviation, as a share 1 − e^(−½) of the Gaussian's draws do. */
    public boolean contains(double atX, double atY) {
        double dx = atX - x;
        double dy = atY - y;
        return varianceY * dx * dx - 2 * covariance * dx * dy + varianceX * dy * dy
                < varianceX * varianceY - covariance * covariance;
    }

    public void draw(Pen pen) {
        pen.ellipse(x, y, varianceX, covariance, varianceY);
    }

    /** A handle on the centre, which edits this row of a K×2 {@code Grid}. */
    public Handle centreHandle(Plot plot, DemoParameter centres, int row, String name) {
        return Handle.at(plot, x, y, "Centre of " + name)
                .dragsX(plot, centres, 2 * row, x)
                .dragsY(plot, centres, 2 * row + 1, y);
    }

    /** Two knobs on the contour, which edit this row of a K×3 {@code Grid}. Add the centre's handle after them. */
    public void shapeHandles(Plot plot, DemoParameter shapes, int row, Ink ink, String name) {
        double[] shape = shape();
        Handle.at(plot, x + shape[0], y + shape[1], "Width and lean of " + name)
                .dragsX(plot, shapes, 3 * row, shape[0])
                .dragsY(plot, shapes, 3 * row + 1, shape[1])
                .knob(ink);
        Handle.at(plot, x, y + shape[2], "Height of " + name)
                .dragsY(plot, shapes, 3 * row + 2, shape[2])
                .knob(ink);
    }
}
