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

/** A model, fitted here or loaded from a file, with what it says of the data. */
public final class AppliedModel {
    private final SeriesData source;
    private final SavedModel file;
    private final @Nullable Candidate candidate;
    private final Observed data;
    private final List<Outlier> outliers;
    private final Analysis analysis;

    /** The latest forecast is kept, since it takes a pass over its sequence and every zoom draws it again. */
    private ForecastAttempt latest = new ForecastAttempt(null, "");

    private int latestSequence;
    private int latestHorizon;

    private AppliedModel(
            SeriesData source, SavedModel file, @Nullable Candidate candidate, Observed data, List<Outlier> outliers) {
        this.source = source;
        this.file = file;
        this.candidate = candidate;
        this.data = data;
        this.outliers = outliers;
        analysis = file.model().analyse(data);
        if (!Double.isFinite(analysis.logLikelihood())) {
            throw new InvalidInput("", "This model calls the data impossible.");
        }
    }

    static AppliedModel fitted(SeriesData source, Candidate candidate, List<Outlier> outliers) {
        Model model = candidate.model();
        if (model == null) {
            throw new InvalidInput("", candidate.warnings().get(0));
        }
        Observed data = model.accept(source.observed().without(outliers));
        SavedModel file = SavedModel.fittedTo(model, data, source.times(0).step());
        return new AppliedModel(source, file, candidate, data, outliers);
    }

    static AppliedModel loaded(SeriesData source, SavedModel file) {
        Observed matched = file.model().accept(NameMatching.symbols(file, source.observed()));
        List<Outlier> outliers = Outlier.find(matched);
        Observed data = matched.without(outliers);
        return new AppliedModel(source, file, null, data, outliers);
    }

    public SeriesData source() {
        return source;
    }

    public SavedModel file() {
        return file;
    }

    /** The fit that gave the model; null if it was loaded. */
    public @Nullable Candidate candidate() {
        return candidate;
    }

    /** As the model sees them: numbers may have become symbols, and the outliers are missing. */
    public Observed data() {
        return data;
    }

    public List<Outlier> outliers() {
        return outliers;
    }

    public Analysis analysis() {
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
        if (sequence != latestSequence || horizon != latestHorizon) {
            latest = attempt(sequence, horizon);
            latestSequence = sequence;
            latestHorizon = horizon;
        }
        return latest;
    }

    private ForecastAttempt attempt(int sequence, int horizon) {
        try {
            return new ForecastAttempt(
                    horizon == 0 ? null : model().forecast(data.sequences().get(sequence), horizon), "");
        } catch (InvalidInput refusal) {
            return new ForecastAttempt(null, "There is no forecast: " + refusal.getMessage() + ".");
        }
    }
}
