package trellis.datapage.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.AppliedModel;
import trellis.demo.Strings;
import trellis.fitting.ResidualCheck;
import trellis.math.Decimals;

/** Which sequence, column and stretch of the results the reader is looking at. It holds as the model changes. */
public final class ResultsView {
    /** One column of one sequence under a model. {@code noForecast} says why there is none, if one was wanted. */
    public record Shown(AppliedModel results, SeriesWindow window, ResidualCheck residuals, String noForecast) {
        public String description() {
            return Strings.quoted(window.name()) + " from " + window.range() + ". " + results.title() + ".";
        }
    }

    private int sequence;
    private int column;
    private int horizon;
    private @Nullable Shown shown;

    public void showSequence(int index) {
        sequence = index;
    }

    public void showColumn(int index) {
        column = index;
    }

    /** Zooms to "all", or to two fractions of the present view. */
    public void frame(String frame) {
        List<String> ends = Strings.split(frame, ',');
        if (shown != null && ends.size() == 2) {
            shown.window().frame(Decimals.parse(ends.get(0)), Decimals.parse(ends.get(1)));
        } else if (shown != null) {
            shown.window().showAll();
        }
    }

    @SuppressWarnings("ReferenceEquality") // to compare results by value would read all the data
    public Shown of(AppliedModel results, int newHorizon) {
        Shown before = shown;
        if (before != null && before.results().source() != results.source()) {
            before = null;
            sequence = 0;
            column = 0;
        }
        if (before != null
                && before.results() == results
                && before.window().sequence == sequence
                && before.window().column == column
                && horizon == newHorizon) {
            return before;
        }
        horizon = newHorizon;
        AppliedModel.ForecastAttempt ahead = results.forecast(sequence, horizon);
        SeriesWindow window = new SeriesWindow(results.source(), results, sequence, column, ahead.forecast());
        if (before != null) {
            window.viewAs(before.window());
        }
        shown = new Shown(
                results, window, ResidualCheck.of(results.data(), results.analysis(), column), ahead.obstacle());
        return shown;
    }
}
