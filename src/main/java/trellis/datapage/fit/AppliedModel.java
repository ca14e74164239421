package trellis.datapage.fit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.input.SelectedData;
import trellis.datapage.picture.SeriesWindow;
import trellis.datapage.prose.ModelDescription;
import trellis.demo.Strings;
import trellis.fitting.Analysis;
import trellis.fitting.Candidate;
import trellis.fitting.Model;
import trellis.fitting.ModelForecast;
import trellis.fitting.Observed;
import trellis.fitting.ResidualCheck;
import trellis.fitting.Search;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.table.Series;

/** A model applied to the data. The sequence, the column and the horizon in view are the reader's to change. */
public final class AppliedModel {
    public final SelectedData source;
    public final Observed data;
    public final Model model;
    public final Analysis analysis;
    public final ModelDescription account;

    /** The fit that gave the model; both are null for a model loaded from a file. */
    public final @Nullable Search search;

    public final @Nullable Candidate candidate;

    public int sequence;
    public int column;
    public SeriesWindow track;
    public ResidualCheck residuals;

    /** Why there is no forecast, if one was wanted. */
    public String noForecast = "";

    public AppliedModel(
            SelectedData source, Model model, @Nullable Search search, @Nullable Candidate candidate, int horizon) {
        this.source = source;
        this.model = model;
        this.search = search;
        this.candidate = candidate;
        data = model.accept(source.require().data());
        analysis = model.analyse(data);
        if (!Double.isFinite(analysis.logLikelihood())) {
            throw new InvalidInput("", "This model calls the data impossible.");
        }
        account = ModelDescription.of(model, data, analysis);
        residuals = ResidualCheck.of(data, analysis, 0);
        track = new SeriesWindow(source, data, 0, 0, analysis, forecast(horizon));
    }

    public static AppliedModel of(SelectedData source, Search search, Candidate candidate, int horizon) {
        Model model = candidate.model();
        if (model == null) {
            throw new InvalidInput("", candidate.warnings().get(0));
        }
        return new AppliedModel(source, model, search, candidate, horizon);
    }

    /** Another size from the same fit, seen in the same way. */
    public AppliedModel resized(int index, int horizon) {
        if (search == null) {
            return this;
        }
        AppliedModel other = of(source, search, search.candidates().get(index), horizon);
        other.view(sequence, column, horizon);
        other.track.viewAs(track);
        return other;
    }

    /** Changes the sequence or the column in view, or moves the view to a frame: "all", or two fractions. */
    public void look(String command, String value, int horizon) {
        List<String> parts = Strings.split(value, ',');
        double number = Decimals.parse(parts.get(0));
        if (command.equals("view-sequence")) {
            view((int) number, column, horizon);
        } else if (command.equals("view-column")) {
            view(sequence, (int) number, horizon);
        } else if (value.equals("all")) {
            track.showAll();
        } else {
            track.frame(number, Decimals.parse(parts.get(1)));
        }
    }

    public void view(int newSequence, int newColumn, int horizon) {
        residuals = newColumn == column ? residuals : ResidualCheck.of(data, analysis, newColumn);
        sequence = newSequence;
        column = newColumn;
        SeriesWindow before = track;
        track = new SeriesWindow(source, data, sequence, column, analysis, forecast(horizon));
        track.viewAs(before);
    }

    private @Nullable ModelForecast forecast(int horizon) {
        noForecast = "";
        try {
            return horizon == 0 ? null : model.forecast(data.sequences().get(sequence), horizon);
        } catch (InvalidInput refusal) {
            noForecast = "There is no forecast: " + refusal.getMessage() + ".";
            return null;
        }
    }

    public String title() {
        return search == null ? "A loaded model" : PlanText.title(search.plan());
    }

    /** A row of the data, by its time and sequence. */
    public String place(int row) {
        int index = data.joined().timeline().sequenceAt(row);
        Series.Sequence held = source.require().series().sequences().get(index);
        return source.timeName() + " " + held.timeline().label(row - data.start(index))
                + (held.id().isEmpty() ? "" : " of " + Strings.quoted(held.id()));
    }
}
