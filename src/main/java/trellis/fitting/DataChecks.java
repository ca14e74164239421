package trellis.fitting;

import trellis.fitting.statistics.SampleMoments;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.LeastSquares;
import trellis.plot.text.Numerals;

/** Plain sentences for data that a model cannot take. */
public final class DataChecks {
    private DataChecks() {}

    public static InvalidInput because(String sentence) {
        return new InvalidInput("", sentence);
    }

    public static String quoted(String name) {
        return "“" + name + "”";
    }

    public static void limit(double count, int limit, String things) {
        if (count > limit) {
            throw because("There are more than " + Numerals.count(limit) + " " + things + ", which is the limit.");
        }
    }

    public static void requireNumbers(Observed data) {
        if (data.isSymbolic()) {
            throw because(quoted(data.names().get(0)) + " holds symbols, and this model needs numbers.");
        }
    }

    public static void requireColumns(Observed data, int columns) {
        requireNumbers(data);
        if (data.columns() != columns) {
            throw because("The model and the data differ in their value columns: " + columns + " against "
                    + data.columns() + ".");
        }
    }

    public static Observed requireSymbols(Observed data, int symbols) {
        Observed symbolic = data.asSymbols();
        if (symbolic.symbols().size() != symbols) {
            throw because("The model and the data differ in their symbols: " + symbols + " against "
                    + symbolic.symbols().size() + ".");
        }
        return symbolic;
    }

    /** Gaussian noise has no maximum-likelihood variance unless every column varies. */
    public static void requireVariation(Observed data) {
        requireNumbers(data);
        for (int d = 0; d < data.columns(); d++) {
            double deviation = SampleMoments.of(data, d).deviation();
            String name = quoted(data.names().get(d));
            if (deviation == 0) {
                throw because(name + " has only one value, so there is no variance to learn. Leave the column out.");
            } else if (!(deviation > 1e-100 && deviation < 1e100)) {
                throw because(name + " must be rescaled: its deviation is not between 1e-100 and 1e100.");
            }
        }
    }

    /** A column that follows exactly from the others makes a full covariance singular. */
    public static void requireIndependence(Observed data) {
        int columns = data.columns();
        SampleMoments[] spreads = SampleMoments.of(data);
        LeastSquares regression = new LeastSquares(columns);
        double[] row = new double[columns + 1];
        int complete = 0;
        for (int n = 0; n < data.steps() && columns > 1; n++) {
            row[0] = 1;
            double sum = 0;
            for (int d = 0; d < columns; d++) {
                row[d + 1] = spreads[d].standard(data.rows().unsafe_get(n, d));
                sum += row[d + 1];
            }
            if (!Double.isNaN(sum)) {
                regression.add(row);
                complete++;
            }
        }
        for (int d = 1; d < columns && complete > columns; d++) {
            if (regression.unexplained(d + 1) < 1e-12 * Math.sqrt(complete)) {
                throw because(quoted(data.names().get(d))
                        + " follows exactly from the columns before it, so it has no noise of its own. Leave it out.");
            }
        }
    }

    static void requirePositive(Observed data) {
        requireNumbers(data);
        for (int i = 0; i < data.rows().getNumElements(); i++) {
            if (data.rows().data[i] <= 0) {
                throw because(quoted(data.names().get(i % data.columns())) + " holds "
                        + Decimals.plain(data.rows().data[i]) + ", and a log scale needs values above 0.");
            }
        }
    }

    public static void requireWhole(Observed data, double largest, String expected) {
        requireNumbers(data);
        int at = firstNotWhole(data, largest);
        if (at >= 0) {
            throw because(quoted(data.names().get(at % data.columns())) + " holds "
                    + Decimals.plain(data.rows().data[at]) + ", and these emissions need " + expected + ".");
        }
    }

    /** The first entry that is neither missing nor a whole number from 0 to the largest; −1 if there is none. */
    public static int firstNotWhole(Observed data, double largest) {
        for (int i = 0; i < data.rows().getNumElements(); i++) {
            double value = data.rows().data[i];
            if (value < 0 || value > largest || Math.floor(value) < value) {
                return i;
            }
        }
        return -1;
    }

    public static void requireSteps(int seen, int needed) {
        if (seen < needed) {
            throw because("This model needs at least " + needed + " steps with values, and there "
                    + (seen == 1 ? "is " : "are ") + seen + ".");
        }
    }

    /** Keeps a pass over the data within the memory of a browser's tab. */
    public static void requireRoom(Observed data, double numbersPerStep) {
        if (data.steps() * numbersPerStep > Search.MOST_NUMBERS) {
            throw because(
                    "A model of this size can take " + Numerals.count(Math.floor(Search.MOST_NUMBERS / numbersPerStep))
                            + " steps, and there are " + Numerals.count(data.steps()) + ". Choose a smaller one.");
        }
    }
}
