package trellis.nonlinear;

import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;

/**
 * The filter for one state variable, with the integral in (13.85) summed over an even grid: the exact answer to hold
 * approximations against. A step costs the square of the number of points. A grid too short or too coarse is refused.
 *
 * <p>The belief is a mass at each of some places. These are the grid's points, or the whole numbers in its range if the
 * state is one. A move with no noise carries the places themselves along, so that it blurs nothing.
 */
public final class GridFilter implements Filter {
    public static final int MOST_POINTS = 10_000;

    /** The share of a prediction that the grid may miss, and of a posterior that may sit on an end point. */
    private static final double LOST = 1e-4;

    /** A Gaussian puts this share on one point when the spacing is 1.5 standard deviations; sums then err by 3 parts in 10⁴. */
    private static final double PEAK = 0.6;

    private final GridModel model;
    private final double[] points;
    private final double spacing;
    private double[] places = {0};
    private double[] logMasses = {0};

    /** Whether the places sample a density, and whether it goes on beyond the first and the last of them. */
    private boolean continuous;

    private boolean continuesBelow;
    private boolean continuesAbove;

    /** The share of this step's prediction that lies in heavy tails beyond the grid. */
    private double beyond;

    private int step = -1;
    private double logLikelihood;

    public GridFilter(NonlinearModel model, double from, double to, int count) {
        this(new GaussianGridModel(model), from, to, count);
    }

    public GridFilter(GridModel model, double from, double to, int count) {
        Checks.range("grid.points", count, 3, MOST_POINTS);
        spacing = (to - from) / (count - 1);
        if (!(spacing > 0 && Double.isFinite(spacing))) {
            throw new InvalidInput("grid.to", "must be above grid.from");
        }
        this.model = model;
        points = Vectors.of(count, i -> from + i * spacing);
    }

    @Override
    public void predict() {
        step++;
        beyond = 0;
        GridModel.Move move = model.move(step, livePlaces(), spacing);
        if (move instanceof GridModel.Spread spread) {
            spread(spread);
        } else {
            places = ((GridModel.Shift) move).places();
        }
    }

    @Override
    public void update(double... observation) {
        Checks.length(Checks.at("observations", step), observation.length, model.observationDimension());
        int last = places.length - 1;
        double[] terms = new double[places.length];
        model.score(step, observation, livePlaces(), terms);
        double logLikelihoodAtEnds = Math.max(terms[0], terms[last]);
        double logEvidence = logWeightedSum(terms);
        Filter.checkEvidence(logEvidence, step);
        logMasses = lessConstant(terms, logEvidence);
        logLikelihood += logEvidence + Portable.log1p(-beyond);
        if ((continuesBelow && !(mass(0) <= LOST))
                || (continuesAbove && !(mass(last) <= LOST))
                || beyond * Portable.exp(logLikelihoodAtEnds - logEvidence) > LOST) {
            throw unfit("cuts off the posterior", "wider");
        }
        if (continuous && mass(Vectors.argmax(logMasses)) > PEAK) {
            throw unfit("holds most of the posterior on one point", "finer");
        }
    }

    public double[] points() {
        return points.clone();
    }

    /** The density of the current belief at each point. A mass between two points is shared by them. */
    public double[] densities() {
        double[] densities = new double[points.length];
        for (int i = 0; i < places.length; i++) {
            boolean onPoint = i < points.length && places[i] == points[i];
            double at = onPoint ? i : (places[i] - points[0]) / spacing;
            for (double j = Math.floor(at); at > -1 && j < Math.min(at + 1, points.length); j++) {
                if (j >= 0) {
                    densities[(int) j] += (1 - Math.abs(at - j)) * mass(i) / spacing;
                }
            }
        }
        return densities;
    }

    @Override
    public double[] mean() {
        return new double[] {moment(0, 1)};
    }

    @Override
    public DMatrixRMaj covariance() {
        return Matrices.diagonal(moment(moment(0, 1), 2));
    }

    @Override
    public double logLikelihood() {
        return logLikelihood;
    }

    private void spread(GridModel.Spread spread) {
        double[] next = spread.whole() ? wholeNumbers() : points;
        double gap = spread.whole() ? 1 : spacing;
        double[] terms = new double[places.length];
        double[] logDensities = Vectors.of(next.length, j -> logPredicted(spread, next[j], terms));
        double logHeld = Portable.logSumExp(logDensities);
        double held = Portable.exp(logHeld) * gap;
        // What heavy tails carry off matters only if the reading favours it, which the update checks.
        beyond = spread.heavyTails() && held > 0.5 ? Math.max(0, 1 - held) : 0;
        if (!(Math.abs(held + beyond - 1) <= LOST) || (beyond > LOST && !isResolved(logDensities, logHeld))) {
            String sum = Double.isFinite(held) ? Decimals.significant(held, 6) : "no number";
            throw unfit("sums the prediction to " + sum + ", not 1", "wider or finer");
        }
        continuous = !spread.whole();
        continuesBelow = logPredicted(spread, next[0] - gap, terms) > Double.NEGATIVE_INFINITY;
        continuesAbove = logPredicted(spread, next[next.length - 1] + gap, terms) > Double.NEGATIVE_INFINITY;
        places = next;
        logMasses = lessConstant(logDensities, logHeld);
    }

    /** (13.85) at one value of the next state. */
    private double logPredicted(GridModel.Spread spread, double next, double[] terms) {
        spread.density().logs(next, terms);
        return logWeightedSum(terms);
    }

    /** Whether the odd and even points hold the same mass, as they do if the grid is fine enough. */
    private static boolean isResolved(double[] logDensities, double logHeld) {
        double difference = 0;
        for (int j = 0; j < logDensities.length; j++) {
            difference += (j % 2 == 0 ? 1 : -1) * Portable.exp(logDensities[j] - logHeld);
        }
        return Math.abs(difference) <= Math.sqrt(LOST);
    }

    private double[] wholeNumbers() {
        double first = Math.ceil(points[0] - 1e-9);
        double count = Math.floor(points[points.length - 1] + 1e-9) - first + 1;
        if (count > MOST_POINTS) {
            throw unfit("spans more than " + MOST_POINTS + " whole numbers", "narrower");
        }
        return Vectors.of((int) count, i -> first + i);
    }

    /** The model need not make sense where there is no mass, so those places are put on one that has some. */
    private DMatrixRMaj livePlaces() {
        double heaviest = places[Vectors.argmax(logMasses)];
        return Matrices.of(
                places.length,
                1,
                Vectors.of(places.length, i -> logMasses[i] == Double.NEGATIVE_INFINITY ? heaviest : places[i]));
    }

    private double mass(int i) {
        return Portable.exp(logMasses[i]);
    }

    private double moment(double centre, int order) {
        double sum = 0;
        for (int i = 0; i < places.length; i++) {
            sum += mass(i) * Portable.power(places[i] - centre, order);
        }
        return sum;
    }

    /** Multiplies each term by its place's mass, and sums them, all in logarithms. */
    private double logWeightedSum(double[] terms) {
        for (int i = 0; i < terms.length; i++) {
            terms[i] += logMasses[i];
        }
        return Portable.logSumExp(terms);
    }

    private InvalidInput unfit(String problem, String remedy) {
        return new InvalidInput("grid", problem + " at " + Checks.at("observations", step) + ": make it " + remedy);
    }

    private static double[] lessConstant(double[] values, double constant) {
        return Vectors.of(values.length, i -> values[i] - constant);
    }
}
