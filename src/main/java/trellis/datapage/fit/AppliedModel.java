package trellis.datapage.fit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.input.SeriesData;
import trellis.datapage.prose.ModelNames;
import trellis.fitting.Analysis;
import trellis.fitting.Candidate;
import trellis.fitting.Model;
import trellis.fitting.ModelForecast;
import trellis.fitting.Observed;
import trellis.fitting.Outlier;
import trellis.math.InvalidInput;

/**
 * A model, fitted here or loaded from a file, with what it says of the data.
 *
 * @param data as the model sees them: numbers may have become symbols, and the outliers are missing
 * @param candidate the fit that gave the model; null if it was loaded
 */
public record AppliedModel(
        SeriesData source,
        SavedModel file,
        @Nullable Candidate candidate,
        Observed data,
        List<Outlier> outliers,
        Analysis analysis) {

    static AppliedModel fitted(SeriesData source, Candidate candidate, List<Outlier> outliers) {
        Model model = candidate.model();
        if (model == null) {
            throw new InvalidInput("", candidate.warnings().get(0));
        }
        Observed data = model.accept(source.observed().without(outliers));
        SavedModel file = SavedModel.fittedTo(model, data, source.times(0).step());
        return new AppliedModel(source, file, candidate, data, outliers, analyse(model, data));
    }

    static AppliedModel loaded(SeriesData source, SavedModel file) {
        Observed matched = file.model().accept(NameMatching.symbols(file, source.observed()));
        List<Outlier> outliers = Outlier.find(matched);
        Observed data = matched.without(outliers);
        return new AppliedModel(source, file, null, data, outliers, analyse(file.model(), data));
    }

    private static Analysis analyse(Model model, Observed data) {
        Analysis analysis = model.analyse(data);
        if (!Double.isFinite(analysis.logLikelihood())) {
            throw new InvalidInput("", "This model calls the data impossible.");
        }
        return analysis;
    }

    public Model model() {
        return file.model();
    }

    /** What to save. A fit is sure of the state in which its one sequence began, and new data may begin in another. */
    public SavedModel forSaving() {
        return candidate == null ? file : file.with(model().forNewData());
    }

    public String title() {
        return candidate != null
                ? ModelNames.title(candidate.plan())
                : file.labels().title().isEmpty()
                        ? "A loaded model"
                        : file.labels().title();
    }

    /** A forecast, or else the reason that there is none: "" if none was wanted. */
    public record ForecastAttempt(@Nullable ModelForecast forecast, String obstacle) {}

    public ForecastAttempt forecast(int sequence, int horizon) {
        try {
            return new ForecastAttempt(
                    horizon == 0 ? null : model().forecast(data.sequences().get(sequence), horizon), "");
        } catch (InvalidInput refusal) {
            return new ForecastAttempt(null, "There is no forecast: " + refusal.getMessage() + ".");
        }
    }
}
