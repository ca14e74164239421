package trellis.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trellis.math.Decimals;
import trellis.table.time.Dates;
import trellis.table.time.TimeFormat;

/**
 * A column that says which part of its year each row is: by its name, or by cells such as Jan, M01 or Q01.
 *
 * @param numbers from 1, for each row
 */
record YearPart(Column column, Unit unit, double[] numbers) {
    /** What a year is divided into. */
    enum Unit {
        MONTH(12, TimeFormat.MONTH, " month mon mo monat mois mes ", " m month "),
        QUARTER(4, TimeFormat.QUARTER, " quarter qtr quartal trimestre ", " q qtr quarter t "),
        HALF(2, TimeFormat.MONTH, " half semester ", " h s "),
        WEEK(53, TimeFormat.DATE, " week wk woche kw semaine semana ", " w wk week "),
        DAY(366, TimeFormat.DATE, " doy yday dayofyear day_of_year ", "");

        final int perYear;
        final TimeFormat format;
        private final String names;
        private final String prefixes;

        Unit(int perYear, TimeFormat format, String names, String prefixes) {
            this.perYear = perYear;
            this.format = format;
            this.names = names;
            this.prefixes = prefixes;
        }

        /** The time at which a part of a year starts, or a later day of its first month; NaN if there is none. */
        double start(int year, int number, int day) {
            return switch (this) {
                case WEEK -> Dates.ofWeek(year, number);
                case DAY -> Dates.of(year, 1, 1) + (number - 1) * Dates.DAY;
                default -> Dates.of(year, 12 / perYear * (number - 1) + 1, day);
            };
        }

        /** The number from 1 in a label such as Q01, Qtr 1 or Jan; NaN if it is no label of this unit. */
        double number(String label) {
            int letters = Words.leadingLetters(label).length();
            int named = this == MONTH ? Dates.monthNamed(label.replace(".", "")) : 0;
            boolean fits = letters > 0 && Words.among(label.substring(0, letters), prefixes);
            double number = named > 0
                    ? named
                    : fits ? Decimals.parse(label.substring(letters).trim()) : Double.NaN;
            return number >= 1 && number <= perYear + 1 ? number : Double.NaN;
        }
    }

    static @Nullable YearPart find(Table table) {
        for (Unit unit : Unit.values()) {
            for (Column column : table.columns()) {
                boolean named = column.fault() == null && Words.among(column.name(), unit.names);
                if (named && column.kind() == Column.Kind.NUMBER) {
                    return new YearPart(column, unit, column.values);
                }
                double[] meanings = new double[column.symbols().size()];
                // M1 and S2 may as well be machines and subjects, unless the column's name speaks of time.
                boolean labelled =
                        meanings.length > 0 && (named || Words.namesTime(column.name()) || isPlainly(unit, column));
                for (int i = 0; i < meanings.length && labelled; i++) {
                    String label = column.symbols().get(i);
                    meanings[i] = Words.among(label, " annual year total ") ? unit.perYear + 1 : unit.number(label);
                    labelled = !Double.isNaN(meanings[i]);
                }
                if (labelled) {
                    return new YearPart(column, unit, column.translated(meanings));
                }
            }
        }
        return null;
    }

    /** Statistical offices list a year's own figure as M13, Q05 or "Annual". */
    int[] rowsWithoutAnnualFigures() {
        int[] rows = new int[numbers.length];
        int count = 0;
        for (int row = 0; row < rows.length; row++) {
            rows[count] = row;
            count += column.kind() == Column.Kind.SYMBOL && numbers[row] == unit.perYear + 1 ? 0 : 1;
        }
        return Arrays.copyOf(rows, count);
    }

    private static boolean isPlainly(Unit unit, Column column) {
        String label = column.symbols().get(column.symbols().size() - 1);
        return unit == Unit.QUARTER
                ? label.startsWith("Q")
                : unit == Unit.MONTH
                        && (Dates.monthNamed(label) > 0 || column.symbols().contains("M01"));
    }
}
