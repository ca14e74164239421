package trellis.datapage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.datapage.fit.FitSession;
import trellis.datapage.fit.ModelComparison;
import trellis.datapage.fit.PlanText;
import trellis.datapage.fit.SavedModel;
import trellis.datapage.input.SeriesData;
import trellis.fitting.Candidate;
import trellis.fitting.Model;
import trellis.fitting.Outlier;
import trellis.fitting.Plan;
import trellis.math.Decimals;
import trellis.math.Fit;
import trellis.math.InvalidInput;
import trellis.plot.Node;

/** A {@link FitSession} as a node and back, with every candidate's model, so that nothing need be fitted again. */
record FitSnapshot(SessionHost host) {
    Node write(FitSession fit) {
        FitSession.Progress progress = fit.progress();
        SavedModel loaded = progress.loaded();
        Plan running = progress.running();
        Node form = Node.of("form");
        fit.form().entries().forEach(form::set);
        return Node.of("fit")
                .set("loaded", loaded == null ? "" : new ModelJson(host).write(loaded))
                .set("running", running == null ? "" : PlanText.link(running))
                .add(form)
                .add(write(progress.comparison()))
                .add(write(progress.soFar()));
    }

    FitSession read(Node node, SeriesData data) {
        FitSession fit = new FitSession(data);
        for (Node.Attribute entry = node.children().get(0).firstAttribute(); entry != null; entry = entry.next()) {
            try {
                fit.form().set(entry.name(), entry.value());
            } catch (InvalidInput stillWrong) {
                // Its field is marked again.
            }
        }
        Plan suggested = fit.form().suggested();
        fit.resume(new FitSession.Progress(
                readComparison(node.children().get(1), suggested),
                node.get("loaded").isEmpty() ? null : new ModelJson(host).read(node.get("loaded")),
                node.get("running").isEmpty() ? null : PlanText.with(suggested, node.get("running")),
                readComparison(node.children().get(2), suggested)));
        return fit;
    }

    private Node write(@Nullable ModelComparison comparison) {
        Node node = Node.of("comparison");
        if (comparison == null) {
            return node;
        }
        for (Candidate candidate : comparison.candidates()) {
            node.add(write(candidate)
                    .set("place", comparison.shortlist().indexOf(candidate))
                    .flag("tied", comparison.tied().contains(candidate)));
        }
        for (Outlier outlier : comparison.outliers()) {
            node.add(Node.of("outlier")
                    .set("row", outlier.row())
                    .set("column", outlier.column())
                    .set("value", host.exact(outlier.value())));
        }
        return node.set("plan", PlanText.link(comparison.plan()))
                .set("best", comparison.candidates().indexOf(comparison.best()))
                .set("listed", comparison.shortlist().size())
                .flag("complete", comparison.complete())
                .set("chosen", comparison.chosen());
    }

    private @Nullable ModelComparison readComparison(Node node, Plan suggested) {
        if (node.size() == 0) {
            return null;
        }
        List<Candidate> candidates = new ArrayList<>();
        Candidate[] shortlist = new Candidate[node.whole("listed")];
        List<Candidate> tied = new ArrayList<>();
        List<Outlier> outliers = new ArrayList<>();
        for (Node child : node.children()) {
            if (child.tag().equals("outlier")) {
                outliers.add(new Outlier(child.whole("row"), child.whole("column"), number(child, "value")));
                continue;
            }
            Candidate candidate = readCandidate(child, suggested);
            candidates.add(candidate);
            if (child.whole("place") >= 0) {
                shortlist[child.whole("place")] = candidate;
            }
            if (child.has("tied")) {
                tied.add(candidate);
            }
        }
        Plan plan = PlanText.with(suggested, node.get("plan"));
        return new ModelComparison(
                plan,
                candidates,
                candidates.get(node.whole("best")),
                Arrays.asList(shortlist),
                tied,
                outliers,
                node.has("complete"),
                node.whole("chosen"));
    }

    private Node write(Candidate candidate) {
        Model model = candidate.model();
        Node node = Node.of("candidate")
                .set("plan", PlanText.link(candidate.plan()))
                .set("model", model == null ? "" : new ModelJson(host).write(SavedModel.unnamed(model)))
                .set("logLikelihood", host.exact(candidate.logLikelihood()))
                .set("bic", host.exact(candidate.bic()))
                .set("heldOut", host.exact(candidate.heldOut()))
                .set("error", host.exact(candidate.error()))
                .set("status", candidate.status().name());
        candidate.warnings().forEach(node::add);
        return node;
    }

    private Candidate readCandidate(Node node, Plan suggested) {
        List<String> warnings = new ArrayList<>();
        node.children().forEach(warning -> warnings.add(warning.words()));
        return new Candidate(
                PlanText.with(suggested, node.get("plan")),
                node.get("model").isEmpty()
                        ? null
                        : new ModelJson(host).read(node.get("model")).model(),
                number(node, "logLikelihood"),
                number(node, "bic"),
                number(node, "heldOut"),
                number(node, "error"),
                Fit.Status.valueOf(node.get("status")),
                new double[0],
                warnings);
    }

    private static double number(Node node, String name) {
        return switch (node.get(name)) {
            case "Infinity" -> Double.POSITIVE_INFINITY;
            case "-Infinity" -> Double.NEGATIVE_INFINITY;
            default -> Decimals.parse(node.get(name));
        };
    }
}
