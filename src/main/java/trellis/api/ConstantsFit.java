package trellis.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.format.Constant;
import trellis.format.Constants;
import trellis.format.Field;
import trellis.format.HmmFormat;
import trellis.format.LdsTemplate;
import trellis.hmm.Hmm;
import trellis.lds.KalmanRun;
import trellis.math.InvalidInput;
import trellis.math.Vectors;
import trellis.math.optimise.BoundedSearch;
import trellis.math.optimise.Objective;
import trellis.math.optimise.ObservedInformation;

/** The likeliest values of some constants of a model file, within their ranges. It advances in slices. */
public final class ConstantsFit {
    /** A later start must gain this much, so that among equal peaks the nearest to the given values is kept. */
    private static final double CLEAR_GAIN = 1e-6;

    private static final int MOST_REVIVALS = 6;

    private final Constants given;
    private final List<Constant> learnt = new ArrayList<>();
    private final Objective objective;
    private final List<BoundedSearch> searches = new ArrayList<>();
    private int searched;
    private boolean revived;
    private BoundedSearch best;
    private @Nullable ObservedInformation information;

    /**
     * What a fit found.
     *
     * @param constants all of the model's, with the fitted values
     * @param values of those that were learnt, in the order asked for
     * @param standardErrors NaN where there is none, for which a warning gives the reason
     */
    public record Estimate(
            Constants constants,
            double logLikelihood,
            double[] values,
            double[] standardErrors,
            List<String> warnings) {}

    /** Each name is that of a constant, and none is repeated. */
    public ConstantsFit(Constants given, List<String> learn, ToDoubleFunction<Constants> logLikelihood) {
        this.given = given;
        for (String name : learn) {
            learnt.add(given.all().get(given.names().indexOf(name)));
        }
        int count = learnt.size();
        objective = new Objective(
                values -> logLikelihood.applyAsDouble(constants(values)),
                Vectors.of(count, i -> learnt.get(i).min()),
                Vectors.of(count, i -> learnt.get(i).max()));
        double[] start = Vectors.of(count, i -> learnt.get(i).value());
        double[] middle = Vectors.of(count, i -> middle(learnt.get(i)));
        best = new BoundedSearch(objective, start, false);
        searches.add(best);
        searches.add(new BoundedSearch(objective, start, true));
        if (!Arrays.equals(start, middle)) {
            searches.add(new BoundedSearch(objective, middle, false));
        }
    }

    /** ln p(X) under an {@code hmm} file, as a function of its constants. */
    public static ToDoubleFunction<Constants> hmmLikelihood(Field file, List<DMatrixRMaj> sequences) {
        return constants -> {
            Hmm model = HmmFormat.read(file.evaluatedBy(constants.scope()));
            return Vectors.sum(Vectors.of(sequences.size(), i -> model.logLikelihood(sequences.get(i))));
        };
    }

    /** The same under an {@code lds} file. */
    public static ToDoubleFunction<Constants> ldsLikelihood(
            LdsTemplate model, DMatrixRMaj observations, DMatrixRMaj inputs) {
        return constants -> new KalmanRun(model.with(constants).over(inputs).stateSpace(), observations)
                .run()
                .logLikelihood();
    }

    /** Works out the likelihood a few times, and says whether there is more to do. */
    public boolean advance() {
        if (searched == searches.size()) {
            return information().advance() || (!revived && revive());
        }
        BoundedSearch search = searches.get(searched);
        if (!search.advance()) {
            best = search.value() > best.value() + CLEAR_GAIN ? search : best;
            searched++;
        }
        return true;
    }

    /** Roughly, the share of the work that is done. */
    public double progress() {
        return (searched + 0.5) / (searches.size() + 1);
    }

    /** Does the remaining work. */
    public Estimate run() {
        boolean more = true;
        while (more) {
            more = advance();
        }
        double[] values = best.point();
        double[] errors = information().standardErrors();
        List<String> warnings = new ArrayList<>();
        if (!best.converged()) {
            warnings.add("The likelihood was still rising when the search ended. It may have no maximum.");
        }
        for (int i = 0; i < values.length; i++) {
            String name = learnt.get(i).name();
            if (information().atEdge(i)) {
                warnings.add(name + " is at its limit or very near it, so it has no standard error.");
            } else if (Double.isNaN(errors[i])) {
                warnings.add("The data do not determine " + name + ": other values fit as well.");
            }
        }
        return new Estimate(constants(values), best.value(), values, errors, warnings);
    }

    /**
     * A constant that has lost all effect may be the mean of a state that the data never reach. So the search starts
     * again with it beside each of the constants that were found. Says whether there is any such start.
     */
    private boolean revive() {
        revived = true;
        ObservedInformation peak = information();
        double[] found = best.point();
        double[] errors = peak.standardErrors();
        boolean anyLost = false;
        for (int i = 0; i < found.length; i++) {
            anyLost |= Double.isNaN(errors[i]) && !peak.atEdge(i);
        }
        for (int j = 0; anyLost && j < found.length && searches.size() < searched + MOST_REVIVALS; j++) {
            double beside = found[j] + errors[j];
            double[] start = Vectors.of(found.length, i -> {
                Constant constant = learnt.get(i);
                boolean allowed = beside > constant.min() && beside < constant.max();
                return !Double.isNaN(errors[i]) ? found[i] : peak.atEdge(i) || !allowed ? constant.value() : beside;
            });
            if (!Double.isNaN(beside)) {
                searches.add(new BoundedSearch(objective, start, false));
                information = null;
            }
        }
        return information == null;
    }

    private ObservedInformation information() {
        if (information == null) {
            if (!Double.isFinite(best.value())) {
                // The model's own complaint, if it has one, says more.
                var unused = objective.logLikelihood().applyAsDouble(best.point());
                throw new InvalidInput("observations", "are impossible under every value of the constants tried");
            }
            information = new ObservedInformation(objective, best.point());
        }
        return information;
    }

    private Constants constants(double[] values) {
        List<Constant> all = new ArrayList<>(given.all());
        for (int i = 0; i < values.length; i++) {
            all.set(given.names().indexOf(learnt.get(i).name()), learnt.get(i).withValue(values[i]));
        }
        return new Constants(all);
    }

    private static double middle(Constant constant) {
        double middle = constant.min() / 2 + constant.max() / 2;
        return Double.isFinite(middle) ? middle : constant.value();
    }
}
