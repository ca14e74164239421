package trellis.fitting.linear;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Analysis;
import trellis.fitting.Observed;
import trellis.fitting.statistics.Predictive;
import trellis.lds.Lds;
import trellis.math.Matrices;
import trellis.math.Portable;

/** A fitted {@link Structure}, whose state has parts with names. */
public final class StructuralModel extends LinearModel {
    private final Structure structure;

    /** A row for each column of the data. */
    private final DMatrixRMaj parameters;

    StructuralModel(Lds system, Structure structure, DMatrixRMaj parameters) {
        super(system, parameters.numRows);
        this.structure = structure;
        this.parameters = parameters;
    }

    /** A filter at the start of these values, with a prior that is diffuse beside the noise. */
    static StructuralFilter filter(Structure structure, double[] parameters, double[] values) {
        int first = 0;
        while (first < values.length - 1 && Double.isNaN(values[first])) {
            first++;
        }
        return new StructuralFilter(
                structure, parameters, values[first], Structure.DIFFUSE * structure.totalNoise(parameters));
    }

    public Structure structure() {
        return structure;
    }

    /** A row for each column of the data, and a column for each of {@link Structure#noises}. */
    public DMatrixRMaj variances() {
        DMatrixRMaj variances =
                new DMatrixRMaj(parameters.numRows, structure.noises().size());
        for (int d = 0; d < variances.numRows; d++) {
            Matrices.setRow(variances, d, Arrays.copyOf(Matrices.row(parameters, d), variances.numCols));
        }
        return variances;
    }

    @Override
    public double parameters() {
        return parameters.getNumElements();
    }

    /** By the fit's own filter, which takes the prior to be the diffuse one that the fit gave. */
    @Override
    public double draftLogLikelihood(Observed data) {
        double sum = 0;
        for (int d = 0; d < data.columns(); d++) {
            double[] shares = Matrices.row(parameters, d);
            double noise = structure.totalNoise(shares);
            for (int i = structure.noises().size() - 1; i >= 0; i--) {
                shares[i] /= noise;
            }
            double variance =
                    system.initialCovariance().get(d * structure.size(), d * structure.size()) / Structure.DIFFUSE;
            double deviation = Math.sqrt(variance);
            Innovations innovations = Innovations.of(structure, shares, data.column(d, value -> value / deviation));
            sum += innovations.logLikelihood(noise / variance) - innovations.count() * Portable.log(deviation);
        }
        return sum;
    }

    @Override
    public Predictive[][] forecasts(DMatrixRMaj sequence, int[] origins, int[] leads) {
        Predictive[][] forecasts = new Predictive[origins.length][leads.length * sequence.numCols];
        for (int d = 0; d < sequence.numCols; d++) {
            double[] values = Matrices.column(sequence, d);
            StructuralFilter filter = filter(structure, Matrices.row(parameters, d), values);
            List<StructuralFilter.Lead> ahead = new ArrayList<>();
            for (int lead : leads) {
                ahead.add(filter.lead(lead - 1));
            }
            for (int o = 0, n = 0; o < origins.length; o++) {
                for (; n < origins[o]; n++) {
                    if (!Double.isNaN(values[n])) {
                        filter.update(values[n]);
                    }
                    filter.predict();
                }
                for (int i = 0; i < leads.length; i++) {
                    forecasts[o][i * sequence.numCols + d] = filter.forecast(ahead.get(i));
                }
            }
        }
        return forecasts;
    }

    @Override
    List<Analysis.Part> parts(DMatrixRMaj states) {
        List<Analysis.Part> parts = new ArrayList<>();
        int size = structure.size();
        for (int d = 0; d < parameters.numRows; d++) {
            if (size > structure.trendSize()) {
                double[] level = Matrices.column(states, d * size);
                double offset = system.observationOffset()[d];
                for (int n = 0; n < level.length; n++) {
                    level[n] += offset;
                }
                parts.add(new Analysis.Part("level", d, level));
            }
            for (int c = 0; c < structure.cycles().size(); c++) {
                parts.add(new Analysis.Part(Structure.seasonName(c), d, season(states, d, c)));
            }
            if (structure.slope() != Slope.NONE) {
                String rate = structure.slope() == Slope.VELOCITY ? "velocity" : "slope";
                parts.add(new Analysis.Part(rate, d, Matrices.column(states, d * size + 1)));
            }
            if (structure.lags() > 0) {
                parts.add(new Analysis.Part(
                        "autoregression", d, Matrices.column(states, (d + 1) * size - structure.lags())));
            }
        }
        return parts;
    }

    private double[] season(DMatrixRMaj states, int column, int cycle) {
        double[] season = new double[states.numRows];
        int at = column * structure.size() + structure.trendSize();
        for (Structure.Harmonic harmonic : structure.harmonics()) {
            for (int n = 0; n < season.length && harmonic.cycle() == cycle; n++) {
                season[n] += states.unsafe_get(n, at);
            }
            at += harmonic.size();
        }
        return season;
    }
}
