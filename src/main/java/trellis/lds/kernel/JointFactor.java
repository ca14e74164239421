package trellis.lds.kernel;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.math.Portable;
import trellis.math.Vectors;

/**
 * The covariance half of a Kalman step (13.88, 13.90, 13.92), which does not depend on the values observed. With the
 * old state written as its mean plus S u, for a standard normal u, one QR gives
 *
 * <pre>
 * x − E x  =  Lxx e
 * z − E z  =  Lzx e + S′ u′
 * u        =  Lux e + Luz u′ + Lur r
 * </pre>
 *
 * in independent standard normals: the whitened innovation e, the new state's own u′, and a remainder r. For a large
 * state, a {@link CholeskyStep} finds the same factor in half the time wherever that costs no accuracy to speak of.
 */
public final class JointFactor {
    /** Slots for the noise rows of recent missing patterns. */
    private static final int PATTERNS = 61;

    /** A standard deviation this many times the process noise's is huge. */
    private static final double HUGE = 0x1p20;

    /** A factor that moves less than this is left to the QR, whose rounding is small enough to let it settle. */
    private static final double SETTLING = 1e-12;

    final int d;
    private final int m;

    /** The columns of {@link #lower}: e, then u′. */
    final int size;

    /** The rows of {@link #lower}: x, z, and u if a smoother will follow. One more holds the means of the sources. */
    final int rows;

    final double[] lower;

    /** Its last M rows are Lur. */
    final double[] dense;

    /** S′. */
    final double[] factor;

    /** 1 / Lxx_ii, or 0 for an entry that is missing or determined. */
    final double[] precisions;

    /** ln c_n when the innovation is zero; NaN after an overflow, or if {@link #swamped}. */
    double logPeak;

    /** Whether some component's prediction is far wider than the sensor's noise. */
    boolean wide;

    /** Whether rounding has swamped a variable that is a small difference of huge terms. */
    boolean swamped;

    /** What made the factor, if a QR did not. Then {@link #lower} holds only the columns for e. */
    @Nullable
    CholeskyStep squared;

    private final @Nullable CholeskyStep tiles;
    private final double[] source;
    private final double[] floors;
    private @Nullable NoiseRows[] recent = {};
    private @Nullable NoiseRows noise;

    JointFactor(int m, int d, boolean smoothing, @Nullable Tiling tiling) {
        this.m = m;
        this.d = d;
        size = d + m;
        rows = smoothing ? size + m : size;
        lower = new double[(rows + 1) * size];
        dense = new double[(rows + 1) * m];
        factor = new double[m * m];
        source = new double[m * m];
        precisions = new double[d];
        floors = new double[size];
        tiles = tiling == null ? null : tiling.filterStep(m, d, smoothing);
    }

    /** Whether the last QR was for these links and this missing pattern. */
    boolean serves(FactoredLink dynamics, FactoredLink sensor, double[] x, int from) {
        return noise != null && noise.serves(dynamics, sensor, x, from);
    }

    /** Whether the last QR started from this factor, to within rounding. */
    boolean startedFrom(double[] s) {
        return squared == null && Triangles.settled(source, s, m, Triangles.SETTLED);
    }

    /** Whether the last QR was for sources that have means, and so may have left S′ in another order. */
    boolean turnedMeans() {
        return noise == null;
    }

    /** Makes the next step do its own QR. */
    void forget() {
        noise = null;
    }

    void compute(double[] s, FactoredLink dynamics, FactoredLink sensor, double[] x, int from) {
        NoiseRows rowsOfNoise = noiseRows(dynamics, sensor, x, from);
        boolean settling = tiles != null && rowsOfNoise == noise && Triangles.settled(source, s, m, SETTLING);
        noise = rowsOfNoise;
        swamped = false;
        Vectors.copy(s, 0, source, 0, m * m);
        // How u enters x and z: C A S over A S.
        if (tiles == null) {
            Triangles.multiply(dynamics.matrix.data, 0, m, m, s, 0, m, dense, d * m, m);
            Triangles.multiply(rowsOfNoise.presentSensor.data, 0, d, m, dense, d * m, m, dense, 0, m);
        } else {
            TiledNoise tiledNoise = tiles.load(s, rowsOfNoise);
            if (tiledNoise != null && !settling) {
                factoriseSquared(tiles, tiledNoise);
                return;
            }
            tiles.writeSpread(dense);
        }
        load(s, rowsOfNoise);
        wide = rowsOfNoise.isWide(dense, d * m);
        Householder.fold(lower, size, dense, m, rows, floors);
        readResult(sensor);
    }

    /** The same for sources that have means, which are turned with them. The result serves this step alone. */
    void compute(double[] s, FactoredLink dynamics, FactoredLink sensor, double[] x, int from, SplitMean means) {
        NoiseRows rowsOfNoise = noiseRows(dynamics, sensor, x, from);
        forget();
        // The rounding of huge sources is cleared entry by entry, so floors need only allow for the rest.
        double largest = Triangles.largest(dynamics.noiseDeviations, 0, m);
        setFloors(s, rowsOfNoise, largest > 0 ? HUGE * largest : Double.POSITIVE_INFINITY);
        swamped = !new WideStep(this, s, rowsOfNoise, sensor, x, from, means).fold(s, floors);
        readResult(sensor);
    }

    /** How much a row's variable moves with the residual of entry i, the entries before it being known. */
    public double weight(int row, int i) {
        return lower[row * size + i] * precisions[i];
    }

    /** Whether entry i of the reading is missing, or follows exactly from the past and the entries before it. */
    public boolean determined(int i) {
        return precisions[i] == 0;
    }

    /** The deviation of a component before the reading. */
    double predictedDeviation(int component) {
        return Triangles.norm(lower, (d + component) * size, size);
    }

    /** K_n (13.92), M×D. */
    public DMatrixRMaj gain() {
        return Triangles.coefficients(lower, size, d, m);
    }

    private NoiseRows noiseRows(FactoredLink dynamics, FactoredLink sensor, double[] x, int from) {
        if (noise != null && noise.serves(dynamics, sensor, x, from)) {
            return noise;
        }
        NoiseRows latest = sensor.latestRows;
        if (latest == null || !latest.serves(dynamics, sensor, x, from)) {
            latest = recentRows(dynamics, sensor, x, from);
            sensor.latestRows = latest;
        }
        return latest;
    }

    private NoiseRows recentRows(FactoredLink dynamics, FactoredLink sensor, double[] x, int from) {
        if (recent.length == 0) {
            recent = new NoiseRows[2 * PATTERNS];
        }
        int slot = 0;
        for (int i = 0; i < d; i++) {
            slot = (2 * slot + (Double.isNaN(x[from + i]) ? 1 : 0)) % PATTERNS;
        }
        // The first step has slots of its own, or many short sequences would evict the other steps' rows.
        slot += dynamics.forgets ? PATTERNS : 0;
        NoiseRows found = recent[slot];
        if (found == null || !found.serves(dynamics, sensor, x, from)) {
            found = new NoiseRows(dynamics, sensor, x, from);
            recent[slot] = found;
        }
        return found;
    }

    private void factoriseSquared(CholeskyStep step, TiledNoise tiledNoise) {
        if (squared == null) {
            Triangles.clear(factor, 0, factor.length);
        }
        step.factorise(tiledNoise, lower, factor);
        squared = step;
        wide = false;
        logPeak = readPivots();
    }

    /** Lays out the rest of the factor before its QR. */
    private void load(double[] s, NoiseRows rowsOfNoise) {
        Vectors.copy(rowsOfNoise.lower, 0, lower, 0, size * size);
        Triangles.clear(lower, size * size, rows * size);
        Triangles.clear(dense, size * m, rows * m);
        for (int i = size; i < rows; i++) {
            dense[i * m + i - size] = 1;
        }
        setFloors(s, rowsOfNoise, Double.POSITIVE_INFINITY);
    }

    /** No deviation counts for more than {@code widest}. */
    private void setFloors(double[] s, NoiseRows rowsOfNoise, double widest) {
        if (rowsOfNoise.sensor.exact) {
            rowsOfNoise.floors(Vectors.of(m, k -> Math.min(widest, Triangles.norm(s, k * m, m))), floors);
        }
    }

    /** Rounding left in a state that is now known exactly would pass for a real, tiny variance at the next step. */
    private void clearResidue() {
        for (int i = d; i < size; i++) {
            if (Triangles.norm(lower, i * size + d, m) <= floors[i]) {
                Arrays.fill(lower, i * size + d, (i + 1) * size, 0);
            }
        }
        Arrays.fill(floors, 0);
    }

    /** Sets the precisions, and returns ln c_n for an innovation of zero. */
    private double readPivots() {
        double log = 0;
        for (int i = 0; i < d; i++) {
            double deviation = lower[i * size + i];
            precisions[i] = deviation == 0 ? 0 : 1 / deviation;
            if (deviation != 0) {
                log -= Portable.log(deviation) + Portable.LOG_TWO_PI / 2;
            }
        }
        return log;
    }

    private void readResult(FactoredLink sensor) {
        if (sensor.exact) {
            clearResidue();
        }
        squared = null;
        double log = readPivots();
        double variance = 0;
        double[] lower = this.lower;
        double[] factor = this.factor;
        for (int to = 0, row = d * size + d; to < factor.length; row += size) {
            for (int from = row, end = row + m; from < end; from++) {
                double entry = lower[from];
                factor[to++] = entry;
                variance += entry * entry;
            }
        }
        logPeak = Double.isFinite(log + variance) && !swamped ? log : Double.NaN;
    }
}
