package trellis.table;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.math.Decimals;
import trellis.table.column.ColumnReader;
import trellis.table.layout.Cells;
import trellis.table.layout.LeadingRows;
import trellis.table.layout.TableBody;
import trellis.table.time.Dates;
import trellis.table.time.TimeFormat;

/**
 * The columns of a table whose names are times: years, dates, clock times, months or quarters.
 *
 * @param times a row for each of those columns
 * @param yearsLater for each: 1 for the months after December in a year that starts later than January, else 0
 */
record TimesAcross(List<Column> columns, Column times, double[] yearsLater) {
    private static final int FEWEST = 3;

    static @Nullable TimesAcross find(Table table, List<Answer> answers) {
        if (table.columns().size() < FEWEST) {
            return null;
        }
        boolean yearsDown = WideTable.yearColumn(table) != null;
        TimesAcross found = parts(table, YearPart.Unit.MONTH, yearsDown, answers);
        found = found == null && yearsDown ? parts(table, YearPart.Unit.QUARTER, true, answers) : found;
        TimesAcross dates = found == null ? dates(table, answers) : found;
        TimesAcross years = found == null ? years(table) : null;
        // Of 2010-11, 2011-12 and 2012-13, the first two would pass for months.
        return years != null && (dates == null || dates.columns.size() < years.columns.size()) ? years : dates;
    }

    private static @Nullable TimesAcross years(Table table) {
        List<Column> columns = new ArrayList<>();
        double[] years = new double[table.columns().size()];
        for (Column column : table.columns()) {
            double year = year(column.name());
            for (int i = 0; i < columns.size(); i++) {
                if (years[i] == year) {
                    return null;
                }
            }
            if (Words.isYear(year)) {
                years[columns.size()] = year;
                columns.add(column);
            }
        }
        Column times = new Column("year", years, TimeFormat.NUMBER, List.of(), null);
        return columns.size() < 2 ? null : new TimesAcross(columns, times, new double[years.length]);
    }

    /** As 2018, X2018, FY 2018, 2018/19 or 2018 [YR2018]. */
    private static double year(String name) {
        String prefix = Words.leadingLetters(name);
        String rest = name.substring(prefix.length()).trim() + " ";
        boolean fits = (prefix.isEmpty() || Words.among(prefix, " x y f yr fy year "))
                && rest.length() > 4
                && !Words.isDigit(rest.charAt(4));
        return fits ? Decimals.parse(rest.substring(0, 4)) : Double.NaN;
    }

    /** Successive months or quarters. Beside a column of years, bare numbers are months if there are twelve. */
    private static @Nullable TimesAcross parts(
            Table table, YearPart.Unit unit, boolean yearsDown, List<Answer> answers) {
        List<Column> columns = new ArrayList<>();
        List<String> days = new ArrayList<>();
        double[] numbers = new double[table.columns().size()];
        double[] yearsLater = new double[numbers.length];
        boolean named = true;
        for (Column column : table.columns()) {
            int i = columns.size();
            boolean bare = !Double.isNaN(Decimals.parse(column.name()));
            double number = bare ? Decimals.parse(column.name()) : unit.number(column.name());
            if (number >= 1 && number <= unit.perYear && (i == 0 || number == numbers[i - 1] % unit.perYear + 1)) {
                numbers[i] = number;
                yearsLater[i] = i == 0 ? 0 : yearsLater[i - 1] + (number == 1 ? 1 : 0);
                named &= Dates.monthNamed(column.name()) > 0;
                columns.add(column);
                days.add("1 " + column.name());
            } else if (bare) {
                return null;
            }
        }
        if (named ? columns.size() < FEWEST : !yearsDown || columns.size() != unit.perYear) {
            return null;
        }
        Column times = yearsDown
                ? new Column(
                        unit == YearPart.Unit.MONTH ? "month" : "quarter", numbers, TimeFormat.NUMBER, List.of(), null)
                : read(days, answers);
        return new TimesAcross(columns, times, yearsLater);
    }

    private static @Nullable TimesAcross dates(Table table, List<Answer> answers) {
        List<String> all = new ArrayList<>();
        table.columns().forEach(column -> all.add(column.name()));
        LeadingRows sample = new LeadingRows(row(all));
        List<Column> columns = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            if (sample.kind(0, i) == Column.Kind.TIME) {
                columns.add(table.columns().get(i));
                names.add(all.get(i));
            }
        }
        Column times = names.size() < FEWEST ? null : read(names, answers);
        return times == null || times.fault() != null
                ? null
                : new TimesAcross(columns, times, new double[names.size()]);
    }

    /** Reads the names as it would a column of times, with the same questions. */
    private static Column read(List<String> names, List<Answer> given) {
        List<Answer> answers = new ArrayList<>(given);
        answers.add(Answer.NO_HEADER);
        Cells cells = row(names);
        cells.transpose(0);
        TableBody body = new TableBody(cells, Answer.TAB, answers, new ArrayList<>());
        Column times = new ColumnReader(body, Answer.TAB, answers, new ArrayList<>())
                .read(share -> {})
                .get(0);
        return new Column("time", times.values, times.format, List.of(), times.fault());
    }

    private static Cells row(List<String> names) {
        List<String> quoted = new ArrayList<>();
        names.forEach(name -> quoted.add('"' + name.replace("\"", "\"\"") + '"'));
        return new Cells(String.join("\t", quoted), '\t', 1);
    }
}
