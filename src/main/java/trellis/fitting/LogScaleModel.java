package trellis.fitting;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.statistics.Predictive;
import trellis.math.Fit;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Vectors;

/**
 * A Gaussian model of the data's logarithms, for a series whose swings grow with its level. Likelihoods and estimates
 * are for the data themselves; residuals and the parts of the state stay on the log scale.
 */
public record LogScaleModel(Model inner) implements Model {
    /** A fit to the logarithms, as a fit to the data. */
    static FitRun fit(Observed data, FitRun ofLogarithms) {
        double jacobian = new LogScaleModel(ofLogarithms.model()).logJacobian(data);
        return new FitRun() {
            @Override
            public boolean advance() {
                return ofLogarithms.advance();
            }

            @Override
            public Fit<?> course() {
                Fit<?> course = ofLogarithms.course();
                double[] trace = course.logLikelihoods();
                return new Fit<>(
                        course.model(),
                        Vectors.of(trace.length, i -> trace[i] + jacobian),
                        course.status(),
                        course.warnings());
            }

            @Override
            public Model model() {
                return new LogScaleModel(ofLogarithms.model());
            }
        };
    }

    /** The data as the inner model sees them. */
    public static Observed logarithms(Observed data) {
        List<DMatrixRMaj> sequences = new ArrayList<>();
        for (DMatrixRMaj sequence : data.sequences()) {
            sequences.add(logarithms(sequence));
        }
        return new Observed(sequences, data.names(), data.symbols());
    }

    private static DMatrixRMaj logarithms(DMatrixRMaj values) {
        return Matrices.of(
                values.numRows, values.numCols, Vectors.of(values.getNumElements(), i -> Portable.log(values.data[i])));
    }

    @Override
    public Object core() {
        return inner.core();
    }

    @Override
    public Observed accept(Observed data) {
        DataChecks.requirePositive(data);
        return inner.accept(data);
    }

    @Override
    public double logLikelihood(Observed data) {
        return inner.logLikelihood(logarithms(data)) + logJacobian(data);
    }

    @Override
    public double draftLogLikelihood(Observed data) {
        return inner.draftLogLikelihood(logarithms(data)) + logJacobian(data);
    }

    /** The density of x is that of ln x, divided by x. */
    private double logJacobian(Observed data) {
        boolean[] scored = scored(data);
        double sum = 0;
        for (int i = 0; i < data.rows().getNumElements(); i++) {
            double value = data.rows().data[i];
            sum -= scored[i / data.columns()] && value > 0 ? Portable.log(value) : 0;
        }
        return sum;
    }

    @Override
    public boolean[] scored(Observed data) {
        return inner.scored(data);
    }

    @Override
    public double parameters() {
        return inner.parameters();
    }

    @Override
    public Model forNewData() {
        return new LogScaleModel(inner.forNewData());
    }

    @Override
    public Analysis analyse(Observed data) {
        Analysis logs = inner.analyse(logarithms(data));
        return new Analysis(
                logs.logLikelihood() + logJacobian(data),
                logs.smoothed(),
                logs.path(),
                exponentials(logs.fitted()),
                logs.residuals(),
                logs.parts());
    }

    @Override
    public ModelForecast forecast(DMatrixRMaj sequence, int horizon) {
        ModelForecast logs = inner.forecast(logarithms(sequence), horizon);
        return new ModelForecast(exponentials(logs.values()), logs.states(), logs.symbols());
    }

    @Override
    public Predictive[][] forecasts(DMatrixRMaj sequence, int[] origins, int[] leads) {
        Predictive[][] forecasts = inner.forecasts(logarithms(sequence), origins, leads);
        for (Predictive[] row : forecasts) {
            for (int i = 0; i < row.length; i++) {
                row[i] = row[i].exponential();
            }
        }
        return forecasts;
    }

    /** The ends of an interval carry over. The mean of a log-normal lies above its median, by e^(variance / 2). */
    private static Estimates exponentials(Estimates logs) {
        Estimates values = Estimates.unknown(logs.means().numRows, logs.means().numCols);
        for (int n = 0; n < logs.means().numRows; n++) {
            for (int d = 0; d < logs.means().numCols; d++) {
                double variance = logs.variance(n, d);
                values.set(
                        n,
                        d,
                        exponential(logs.means().get(n, d) + (Double.isNaN(variance) ? 0 : variance / 2)),
                        exponential(logs.lows().get(n, d)),
                        exponential(logs.highs().get(n, d)));
            }
        }
        return values;
    }

    private static double exponential(double logarithm) {
        return Math.min(Double.MAX_VALUE, Portable.exp(logarithm));
    }
}
