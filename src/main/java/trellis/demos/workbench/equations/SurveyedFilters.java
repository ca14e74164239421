package trellis.demos.workbench.equations;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demos.nonlinear.InferenceMethod;
import trellis.demos.particle.LoopQueue;

/** The comparison of filters, once a first run of the particles has found the range for its axes and its grid. */
final class SurveyedFilters implements Result {
    private static final double SURVEY_SHARE = 0.3;

    private final LoopQueue work = new LoopQueue();
    private final EquationSystem system;
    private final ParticleSurvey survey;
    private @Nullable EquationFiltersFigure figure;

    SurveyedFilters(EquationSystem system) {
        this.system = system;
        survey = new ParticleSurvey(system, InferenceMethod.PARTICLES, work, filter -> {});
    }

    @Override
    public boolean advance() {
        if (figure != null) {
            return figure.advance();
        } else if (!EquationSystem.reworded(work::advance)) {
            figure = EquationFiltersFigure.of(system, survey);
        }
        return true;
    }

    @Override
    public double progress() {
        return SURVEY_SHARE * work.progress() + (figure == null ? 0 : (1 - SURVEY_SHARE) * figure.progress());
    }

    @Override
    public int steps() {
        return system.data.length;
    }

    @Override
    public void show(View view) {
        Objects.requireNonNull(figure).show(view);
    }

    @Override
    public List<DataTable> tables() {
        return Objects.requireNonNull(figure).tables();
    }
}
