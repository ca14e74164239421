package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.hmm.classify.Classifier;
import trellis.hmm.classify.DigitTraining;
import trellis.hmm.classify.Discriminative;
import trellis.hmm.classify.Strokes;
import trellis.hmm.emission.Categorical;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.InvalidInput;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Rng;

class ClassifierTest {
    @Test
    void discriminativeTrainingOfOneStateModelsIsLogisticRegression() {
        // One symbol a sequence: the best p(m | x) is the share of that symbol's sequences in class m, whatever the
        // priors.
        Hmm coin = new Hmm(Starts.uniform(1), Starts.sticky(1, 1), new Categorical(Matrices.of(1, 3, 0.3, 0.3, 0.4)));
        List<DMatrixRMaj> sequences = IntStream.of(0, 0, 0, 0, 1, 1, 1)
                .mapToObj(symbol -> HmmModels.column(symbol))
                .toList();
        Discriminative learner = new Discriminative(sequences, new int[] {0, 0, 0, 1, 0, 1, 1});
        Fit<Classifier> fit =
                new Em<>(learner, new Classifier(List.of(coin, coin), new double[] {0.4, 0.6}), 3000, 1e-14).run();
        assertEquals(0.75, Math.exp(fit.model().classify(HmmModels.column(0)).logPosterior()[0]), 1e-5);
        assertEquals(1 / 3.0, Math.exp(fit.model().classify(HmmModels.column(1)).logPosterior()[0]), 1e-5);
    }

    @Test
    void aRoundMovesEveryTableUpTheSlopeThatEnumerationFinds() {
        Random random = new Random(1);
        List<Hmm> models = new ArrayList<>(IntStream.range(0, 2)
                .mapToObj(m -> HmmModels.random(HmmModels.Kind.CATEGORICAL, 2, 1, false, random))
                .toList());
        int[] labels = IntStream.range(0, 12).map(r -> r % 2).toArray();
        List<DMatrixRMaj> sequences = IntStream.range(0, 12)
                .mapToObj(r -> models.get(r % 2).sample(5, new Rng(r)).observations())
                .toList();
        Supplier<Double> objective = () -> IntStream.range(0, 12)
                .mapToDouble(r -> -Math.log1p(Math.exp(
                        new PathEnumeration(models.get(1 - r % 2), sequences.get(r)).logSum(5, path -> true)
                                - new PathEnumeration(models.get(r % 2), sequences.get(r)).logSum(5, path -> true))))
                .sum();
        Learner.Round<Classifier> round =
                new Discriminative(sequences, labels).improve(new Classifier(models, Starts.uniform(2)));
        assertEquals(objective.get(), round.logLikelihood(), 1e-11);
        for (int i = 0; i < 6; i++) {
            List<double[]> tables = tables(models.get(i % 2));
            double[] table = tables.get(i / 2);
            double[] moved =
                    tables(round.improved().models().get(i % 2)).get(i / 2).clone();
            Arrays.setAll(moved, at -> 1e-4 * (moved[at] - table[at]));
            double before = objective.get();
            Arrays.setAll(table, at -> table[at] + moved[at]);
            models.set(
                    i % 2,
                    new Hmm(
                            tables.get(0),
                            Matrices.of(2, 2, tables.get(1)),
                            new Categorical(Matrices.of(2, 4, tables.get(2)))));
            assertTrue(objective.get() > before, "table " + i);
        }
    }

    @Test
    void aSequenceThatOneClassCannotProduceGoesToAnother() {
        List<Hmm> models = IntStream.of(0, 1)
                .mapToObj(m -> new Hmm(
                        Starts.uniform(1), Starts.sticky(1, 1), new Categorical(Matrices.of(1, 3, 1 - m, m, 0))))
                .toList();
        Classifier classifier = new Classifier(models, Starts.uniform(2));
        assertEquals(1, classifier.classify(HmmModels.column(1)).best());
        assertThrows(InvalidInput.class, () -> classifier.classify(HmmModels.column(2)));
    }

    @Test
    void directionsIgnoreSizeAndSpeed() {
        double[] expected =
                IntStream.range(0, 32).mapToDouble(n -> n < 16 ? 0 : 12).toArray();
        assertArrayEquals(expected, Strokes.directions(Matrices.of(3, 2, 0, 1, 1, 1, 1, 0)).data);
        assertArrayEquals(expected, Strokes.directions(Matrices.of(6, 2, 0, 9, 0, 9, 1, 9, 9, 9, 9, 0, 9, 0)).data);
        assertArrayEquals(expected, Strokes.directions(Strokes.trace(HmmModels.column(expected))).data);
    }

    @Test
    void strokesMadeFromATemplateAreReadAsItsDigit() {
        DigitTraining training = DigitTraining.start(16, 20, 1, new Rng(1));
        while (training.progress() < 1) {
            training = training.next();
        }
        for (int digit = 0; digit < Strokes.DIGITS; digit++) {
            DMatrixRMaj undistorted = Strokes.directions(Strokes.digit(digit, 0, new Rng(2)));
            assertEquals(digit, training.classifier().classify(undistorted).best());
        }
    }

    private static List<double[]> tables(Hmm model) {
        return List.of(model.initial(), model.transition().data, ((Categorical) model.emission()).probabilities().data);
    }
}
