package trellis.demo.session;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.Result;
import trellis.demo.State;
import trellis.demo.View;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Term;
import trellis.plot.MarkCache;
import trellis.plot.Scene;

/** Runs inputs in slices and keeps the latest result, so that a new step or size only shows it again. */
public final class Renderer {
    private final DoubleFunction<String> exact;
    private final MarkupCache cache = new MarkupCache();
    private final MarkCache marks = new MarkCache();
    private @Nullable Inputs inputs;
    private @Nullable Result result;
    private boolean unfinished;
    private int runs;

    /** {@code exact} is the platform's own way of writing a double in full, which costs a page nothing. */
    public Renderer(DoubleFunction<String> exact) {
        this.exact = exact;
    }

    /** Does one slice of the work for these inputs, dropping any work on others, and says whether more is left. */
    public boolean advance(Inputs wanted) {
        Result running = result;
        // Forgotten while it runs, so that a failure never leaves half a result to be shown.
        result = null;
        if (running == null || inputs == null || !inputs.sameAs(wanted)) {
            Result sooner = running == null || unfinished ? null : running.followedBy(wanted);
            running = sooner == null ? wanted.definition().demo().run(wanted) : sooner;
            unfinished = true;
            runs++;
        } else if (unfinished) {
            unfinished = running.advance();
        }
        inputs = wanted;
        result = running;
        return unfinished;
    }

    public boolean isFinished(Inputs wanted) {
        return result != null && !unfinished && inputs != null && inputs.sameAs(wanted);
    }

    public double progress() {
        return result == null ? 0 : result.progress();
    }

    /** The result, after whatever work is left. */
    public Result finish(Inputs wanted) {
        while (advance(wanted)) {}
        if (result == null) {
            throw new IllegalStateException();
        }
        return result;
    }

    /** With every formula, and with nodes that are its own. */
    public View view(Request request) {
        return view(request, false);
    }

    private View view(Request request, boolean forFrame) {
        return request.state().symbols().during(() -> drawWithoutAnswer(request, forFrame));
    }

    /** A question is drawn twice: first to learn where its answer is marked, and then without that point. */
    private View drawWithoutAnswer(Request request, boolean forFrame) {
        View view = draw(request, scene(request, forFrame), forFrame);
        Formula asked =
                view.isAsking() ? view.formulaOrFirst(request.state().cursor().formula()) : null;
        if (asked == null) {
            return view;
        }
        Scene second = scene(request, forFrame);
        String answer = asked.result().name();
        boolean isMarked = second.termPoints.withhold(view.scene().termPoints, term -> Term.isWithin(term, answer));
        return isMarked ? draw(request, second, forFrame) : view;
    }

    private Scene scene(Request request, boolean forFrame) {
        Scene scene = new Scene(
                request.width(), request.height(), request.state().cursor().hidden());
        scene.fleeting(request.detail().skipsMore() || request.detail() == Request.Detail.UNFOLDED);
        if (request.detail() == Request.Detail.SLIDING) {
            scene.dropHandles();
        }
        return forFrame ? scene.reusing(marks) : scene;
    }

    private View draw(Request request, Scene scene, boolean forFrame) {
        State state = request.state();
        Result finished = finish(state.inputs());
        View view = new View(
                scene,
                Math.min(state.cursor().step(), finished.steps()),
                request.quiz().isOpen());
        finished.show(forFrame ? view.showing(state.cursor().formula()) : view);
        state.inputs().definition().demo().disableControls(state.inputs(), view);
        return view;
    }

    public Frame frame(Request request) {
        Result finished = finish(request.state().inputs());
        FrameMarkup markup = new FrameMarkup(request, view(request, true), exact, cache, "" + runs);
        return request.state().symbols().during(() -> markup.frame(finished));
    }
}
