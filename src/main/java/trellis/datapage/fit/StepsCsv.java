package trellis.datapage.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import trellis.fitting.Analysis;
import trellis.fitting.Estimates;
import trellis.fitting.ModelForecast;
import trellis.fitting.Outlier;
import trellis.math.Matrices;
import trellis.table.CsvWriter;
import trellis.table.Series;

/** The results as CSV: a row for each step of each sequence, and then its forecast. */
public record StepsCsv(AppliedModel results, int horizon) {
    /** A browser cannot hold a long table as one string. */
    private static final int ROWS_IN_A_PIECE = 10_000;

    public void write(Consumer<String> pieces) {
        // The mark tells Excel that the file is UTF-8.
        pieces.accept('\ufeff' + header().endRow().csv());
        List<Series.Sequence> sequences = results.source().series().sequences();
        Map<Integer, List<Outlier>> outliers = new LinkedHashMap<>();
        for (Outlier outlier : results.outliers()) {
            outliers.computeIfAbsent(outlier.row(), row -> new ArrayList<>()).add(outlier);
        }
        CsvWriter csv = new CsvWriter();
        for (int s = 0, rows = 0; s < sequences.size(); s++) {
            Series.Sequence sequence = sequences.get(s);
            int length = sequence.values().numRows;
            ModelForecast forecast = results.forecast(s, horizon).forecast();
            for (int n = 0; n < length + (forecast == null ? 0 : forecast.horizon()); n++) {
                if (sequences.size() > 1) {
                    csv.text(sequence.id());
                }
                csv.text(sequence.timeline().label(n));
                if (forecast != null && n >= length) {
                    forecast(csv, forecast, n - length);
                } else {
                    step(csv, results.data().start(s) + n, outliers);
                }
                csv.endRow();
                if (++rows % ROWS_IN_A_PIECE == 0) {
                    pieces.accept(csv.csv());
                    csv = new CsvWriter();
                }
            }
        }
        pieces.accept(csv.csv());
    }

    private CsvWriter header() {
        CsvWriter csv = new CsvWriter();
        List<String> names = results.data().names();
        if (results.data().sequences().size() > 1) {
            csv.text("sequence");
        }
        csv.text(results.source().timeName()).text("row");
        for (String name : names) {
            csv.text(name).text(name + " estimate");
            if (!results.data().isSymbolic()) {
                csv.text(name + " low 95").text(name + " high 95");
            }
            csv.text(name + " residual");
        }
        for (int k = 0; k <= states() && states() > 0; k++) {
            csv.text(k == 0 ? "state" : "p(state " + k + ")");
        }
        for (Analysis.Part part : results.analysis().parts()) {
            csv.text((part.column() < 0 ? "" : names.get(part.column()) + " ") + part.name());
        }
        return csv;
    }

    private void step(CsvWriter csv, int row, Map<Integer, List<Outlier>> outliers) {
        Analysis analysis = results.analysis();
        double[] values = Matrices.row(results.data().rows(), row);
        String kind = Matrices.allMissing(values) ? "gap" : "data";
        for (Outlier outlier : outliers.getOrDefault(row, List.of())) {
            values[outlier.column()] = outlier.value();
            kind = "outlier";
        }
        csv.text(kind);
        columns(csv, values, analysis.fitted(), row, Matrices.row(analysis.residuals(), row));
        if (states() > 0) {
            states(csv, analysis.path()[row] + 1, Matrices.row(analysis.smoothed(), row));
        }
        for (Analysis.Part part : analysis.parts()) {
            csv.number(part.means()[row]);
        }
    }

    private void forecast(CsvWriter csv, ModelForecast forecast, int row) {
        double[] none = new double[results.data().columns()];
        Arrays.fill(none, Double.NaN);
        columns(csv.text("forecast"), none, forecast.values(), row, none);
        if (states() > 0) {
            states(csv, Double.NaN, Matrices.row(forecast.states(), row));
        }
        for (int i = 0; i < results.analysis().parts().size(); i++) {
            csv.number(Double.NaN);
        }
    }

    private void columns(CsvWriter csv, double[] values, Estimates estimates, int row, double[] residuals) {
        for (int d = 0; d < values.length; d++) {
            double mean = estimates.means().get(row, d);
            if (results.data().isSymbolic()) {
                csv.text(symbol(values[d])).text(symbol(mean));
            } else {
                csv.number(values[d])
                        .number(mean)
                        .number(bound(estimates.lows().get(row, d)))
                        .number(bound(estimates.highs().get(row, d)));
            }
            csv.number(residuals[d]);
        }
    }

    /** An interval whose variance overflowed is left empty: a spreadsheet would run "-Infinity" as a formula. */
    private static double bound(double value) {
        return Double.isFinite(value) ? value : Double.NaN;
    }

    private static void states(CsvWriter csv, double state, double[] chances) {
        csv.number(state);
        for (double chance : chances) {
            csv.number(chance);
        }
    }

    private String symbol(double index) {
        return index >= 0 ? results.data().symbols().get((int) index) : "";
    }

    private int states() {
        return results.analysis().smoothed().numCols;
    }
}
