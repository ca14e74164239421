package trellis.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.table.time.Dates;
import trellis.table.time.TimeFormat;
import trellis.table.time.TimeParser;

/** Makes one column of times from a column of dates and another that gives the time of day. */
final class DateAndClock {
    private static final String CLOCK_NAMES = " time hour hours hr hhmm he zeit uhrzeit stunde heure hora tijd ";

    private DateAndClock() {}

    /** Null unless rows share their dates and a column can tell them apart. A daily time of sunrise is left alone. */
    static @Nullable Column joined(Table table, Column dates) {
        boolean daily = dates.format != TimeFormat.CLOCK
                && dates.format != TimeFormat.MONTH
                && dates.format != TimeFormat.QUARTER;
        for (double date : dates.values) {
            daily &= !(Dates.timeOfDay(date) > 0);
        }
        for (Column column : daily ? table.columns() : List.<Column>of()) {
            boolean named = column.kind() != Column.Kind.TIME && Words.mentions(column.name(), CLOCK_NAMES);
            if (column.fault() != null || !(column.format == TimeFormat.CLOCK || named)) {
                continue;
            }
            double[] times = column.kind() == Column.Kind.SYMBOL
                    ? spelled(column)
                    : named ? counted(table, column) : column.values.clone();
            boolean complete = true;
            for (int row = 0; row < times.length; row++) {
                complete &= times[row] <= Dates.DAY || Double.isNaN(column.values[row]);
                times[row] += dates.values[row];
            }
            TimeFormat format = dates.format == TimeFormat.NO_YEAR ? dates.format : TimeFormat.DATE_AND_CLOCK;
            Column joined = new Column(dates.name() + DateParts.JOINT + column.name(), times, format, List.of(), null);
            if (complete && sharesDates(table, dates, column) && (!named || DateParts.misfit(table, joined) < 0)) {
                return joined;
            }
        }
        return null;
    }

    /** Whether a column is named as a clock and holds too many times such as 1830 for them to be chance durations. */
    static boolean isRunTogether(Column column) {
        if (!Words.mentions(column.name(), CLOCK_NAMES)) {
            return false;
        }
        int count = 0;
        double earliest = 2400;
        double latest = 0;
        for (double number : column.values) {
            if (number < 0 || number > 2400 || number > Math.floor(number) || number % 100 >= 60) {
                return false;
            } else if (number >= 100) {
                count++;
                earliest = Math.min(earliest, number);
                latest = Math.max(latest, number);
            }
        }
        return count >= 8 && latest - earliest >= 200;
    }

    private static boolean sharesDates(Table table, Column dates, Column clock) {
        int time = table.columns().indexOf(dates);
        int sequence = table.suggest(time, Selection.SUGGESTED).sequence();
        return sequence == table.columns().indexOf(clock) || new RowGroups(table, time, sequence).clash.length > 0;
    }

    /** Clock times that are no times out of context: 18.00.00, 18h30, or the period 18:00 - 19:00. */
    private static double[] spelled(Column column) {
        double[] meanings = new double[column.symbols().size()];
        for (int i = 0; i < meanings.length; i++) {
            String text =
                    column.symbols().get(i).replace('.', ':').replace('h', ':').replace('–', '-') + "-";
            String start = text.substring(0, text.indexOf('-')).trim();
            char[] chars = (start.endsWith(":") ? start + "00" : start).toCharArray();
            TimeParser parser = new TimeParser(chars);
            double time = parser.parse(0, chars.length, Answer.DAY_FIRST);
            meanings[i] = parser.format == TimeFormat.CLOCK ? time : Double.NaN;
        }
        return column.translated(meanings);
    }

    /** Whole hours, with minutes if a column has them; or hours and minutes run together, as in 1830. */
    private static double[] counted(Table table, Column column) {
        boolean runTogether = false;
        for (double number : column.values) {
            runTogether |= number >= 100;
        }
        double[] minutes = new double[table.rows()];
        for (Column other : table.columns()) {
            minutes = other.kind() == Column.Kind.NUMBER && Words.among(other.name(), " minute ")
                    ? other.values
                    : minutes;
        }
        double[] times = new double[table.rows()];
        for (int row = 0; row < times.length; row++) {
            double number = column.values[row];
            double hour = runTogether ? Math.floor(number / 100) : number;
            double minute = runTogether ? number - 100 * hour : minutes[row];
            times[row] = number >= 0 && number == Math.floor(number) && minute < 60
                    ? hour * Dates.HOUR + minute * Dates.MINUTE
                    : Double.NaN;
        }
        return times;
    }
}
