package trellis.hmm.classify;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.hmm.BaumWelch;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Posterior;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Portable;

/**
 * Maximises Σ_r ln p(m_r | X_r) (13.73) for categorical emissions, to be run by {@link trellis.math.Em}. Its gradient in the
 * logarithms of π, A and the emission probabilities comes from each sequence's expected counts under each model, weighted
 * by [m = m_r] − p(m | X_r). A round takes one step, halved until it gains. Zeros and the class priors stay as they are.
 */
public final class Discriminative implements Learner<Classifier> {
    private static final int MOST_HALVINGS = 20;

    /** No logarithm moves further in a round. */
    private static final double LONGEST_STEP = 0.2;

    /** A sequence with less weight than this under a model is not worth a backward pass. */
    private static final double NEGLIGIBLE = 1e-12;

    private final List<DMatrixRMaj> sequences;
    private final int[] labels;
    private @Nullable Classifier judged;
    private List<Classifier.Verdict> verdicts = List.of();

    public Discriminative(List<DMatrixRMaj> sequences, int[] labels) {
        Checks.length("labels", labels.length, sequences.size());
        this.sequences = sequences;
        this.labels = labels;
    }

    /** What a classifier makes of each sequence. The latest answer is remembered. */
    @SuppressWarnings("ReferenceEquality") // the same object, not an equal one
    public List<Classifier.Verdict> verdicts(Classifier classifier) {
        if (classifier != judged) {
            List<Classifier.Verdict> found = new ArrayList<>();
            for (int r = 0; r < labels.length; r++) {
                if (labels[r] < 0 || labels[r] >= classifier.priors().length) {
                    Checks.range(Checks.at("labels", r), labels[r], 0, classifier.priors().length - 1);
                }
                try {
                    found.add(classifier.classify(sequences.get(r)));
                } catch (InvalidInput bad) {
                    String within = bad.field().substring("observations".length());
                    throw new InvalidInput(Checks.at("sequences", r) + within, bad.problem());
                }
            }
            verdicts = found;
            judged = classifier;
        }
        return verdicts;
    }

    /** (13.72). */
    public double objective(Classifier classifier) {
        double sum = 0;
        for (int r = 0; r < labels.length; r++) {
            sum += verdicts(classifier).get(r).logPosterior()[labels[r]];
        }
        return sum;
    }

    @Override
    public Round<Classifier> improve(Classifier classifier) {
        double objective = objective(classifier);
        List<Slope[]> slopes = new ArrayList<>();
        for (int m = 0; m < classifier.priors().length; m++) {
            slopes.add(slopes(classifier, m));
        }
        double size = LONGEST_STEP;
        for (int halving = 0; halving < MOST_HALVINGS; halving++, size /= 2) {
            List<Hmm> models = new ArrayList<>();
            for (Slope[] slope : slopes) {
                models.add(
                        new Hmm(slope[0].step(size).data, slope[1].step(size), new Categorical(slope[2].step(size))));
            }
            Classifier moved = new Classifier(models, classifier.priors());
            if (objective(moved) >= objective) {
                return new Round<>(objective, moved, List.of());
            }
        }
        return new Round<>(objective, classifier, List.of());
    }

    /** For one model's π, A and emissions. */
    private Slope[] slopes(Classifier classifier, int m) {
        Hmm model = classifier.models().get(m);
        DMatrixRMaj probabilities = model.emission().symbolProbabilities();
        if (probabilities.numCols == 0) {
            throw new InvalidInput(Checks.at("model.models", m) + ".emission.kind", "must be categorical");
        }
        Categorical symbols = new Categorical(probabilities);
        Slope[] slopes = {
            new Slope(Matrices.of(1, model.states(), model.initial())),
            new Slope(model.transition()),
            new Slope(symbols.probabilities())
        };
        for (int r = 0; r < labels.length; r++) {
            double logChance = verdicts(classifier).get(r).logPosterior()[m];
            if (labels[r] == m && logChance == Double.NEGATIVE_INFINITY) {
                throw new InvalidInput(Checks.at("sequences", r), "has probability zero under its own class");
            }
            double weight = (labels[r] == m ? 1 : 0) - Portable.exp(logChance);
            if (Math.abs(weight) > NEGLIGIBLE) {
                Sequences data = Sequences.single(sequences.get(r));
                ExpectedCounts expected = new BaumWelch(data).expect(model);
                slopes[0].add(weight, expected.starts());
                slopes[1].add(weight, expected.moves().data);
                slopes[2].add(weight, symbols.counts(data, expected.posterior().smoothed()).data);
            }
        }
        return slopes;
    }

    /** The gradient for one table of probabilities, with the size of the terms behind each entry to scale it by. */
    private static final class Slope {
        private final DMatrixRMaj table;
        private final double[] gradient;
        private final double[] mass;

        Slope(DMatrixRMaj table) {
            this.table = table;
            gradient = new double[table.getNumElements()];
            mass = new double[gradient.length];
        }

        void add(double weight, double[] counts) {
            double[] totals = Posterior.merge(Matrices.of(table.numRows, table.numCols, counts), table.numCols).data;
            for (int i = 0; i < gradient.length; i++) {
                double expected = totals[i / table.numCols] * table.data[i];
                gradient[i] += weight * (counts[i] - expected);
                mass[i] += Math.abs(weight) * (counts[i] + expected);
            }
        }

        /** One count is added to the scale, so that sequences which are already well classified stop pushing. */
        DMatrixRMaj step(double size) {
            DMatrixRMaj moved = table.copy();
            for (int i = 0; i < gradient.length; i++) {
                moved.data[i] *= Portable.exp(size * gradient[i] / (mass[i] + 1));
            }
            return StateTables.normalise(moved);
        }
    }
}
