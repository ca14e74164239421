package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static trellis.math.Learners.neverFalling;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Posterior;
import trellis.hmm.semimarkov.DurationLaw;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.hmm.semimarkov.SemiMarkovLearner;
import trellis.math.Em;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Rng;

class SemiMarkovTest {
    private static final List<HmmModels.Kind> KINDS = List.of(HmmModels.Kind.values());

    private static SemiMarkov random(HmmModels.Kind kind, boolean hostile, Random random) {
        Hmm visits = HmmModels.random(kind, 2, 2, hostile, random);
        return new SemiMarkov(visits, HmmModels.rows(2, 3, hostile, random));
    }

    /** Collects every division of the steps into visits, with its log joint. */
    private static void divide(
            SemiMarkov model, double[][] logs, int[] path, int from, double log, IdentityHashMap<int[], Double> all) {
        for (int k = 0; k < model.states(); k++) {
            double sum = log
                    + Math.log(
                            from == 0
                                    ? model.visits().initial()[k]
                                    : model.visits().transition().get(path[from - 1], k));
            for (int d = 0; d < model.longest() && from + d < path.length; d++) {
                path[from + d] = k;
                sum += logs[from + d][k];
                if (from + d + 1 == path.length) {
                    double atLeast = Arrays.stream(Matrices.row(model.durations(), k))
                            .skip(d)
                            .sum();
                    all.put(path.clone(), sum + Math.log(atLeast));
                } else {
                    divide(
                            model,
                            logs,
                            path,
                            from + d + 1,
                            sum + Math.log(model.durations().get(k, d)),
                            all);
                }
            }
        }
    }

    @Test
    void inferenceEqualsASumOverEveryDivisionIntoVisits() {
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            SemiMarkov model = random(KINDS.get(trial % 5), trial % 2 == 0, random);
            DMatrixRMaj x = HmmModels.withGaps(model.sample(6, new Rng(trial)).observations(), 0.15, random);
            IdentityHashMap<int[], Double> all = new IdentityHashMap<>();
            divide(model, new PathEnumeration(model.visits(), x).logEmissions, new int[6], 0, 0, all);
            double best = all.values().stream().max(Double::compare).orElseThrow();
            double total = all.values().stream()
                    .mapToDouble(log -> Math.exp(log - best))
                    .sum();
            Posterior posterior = model.smooth(Sequences.single(x));
            HmmModels.assertClose(best + Math.log(total), posterior.logLikelihood(), 1e-10);
            HmmModels.assertClose(best, model.viterbi(Sequences.single(x)).logProbability(), 1e-10);
            double[] gamma = new double[12];
            all.forEach((path, log) ->
                    IntStream.range(0, 6).forEach(n -> gamma[2 * n + path[n]] += Math.exp(log - best) / total));
            assertArrayEquals(gamma, posterior.smoothed().data, 1e-10);
        }
    }

    @Test
    void aForecastIsTheFilterOnMissingRows() {
        SemiMarkov model = random(HmmModels.Kind.GAUSSIAN, false, new Random(2));
        DMatrixRMaj x = model.sample(12, new Rng(1)).observations();
        DMatrixRMaj ahead = model.predict(Sequences.single(CommonOps_DDRM.extract(x, 0, 8, 0, 2)), 4);
        Arrays.fill(x.data, 16, 24, Double.NaN);
        assertArrayEquals(
                Arrays.copyOfRange(model.smooth(Sequences.single(x)).filtered().data, 16, 24), ahead.data, 1e-12);
    }

    @Test
    void emNeverFallsWhateverTheEmission() {
        Random random = new Random(3);
        for (int trial = 0; trial < 30; trial++) {
            // A hostile chain may visit a state once, which no Gaussian survives.
            HmmModels.Kind kind = KINDS.get(trial % 5);
            SemiMarkov truth = random(kind, trial % 3 == 0 && !kind.name().startsWith("GAUSSIAN"), random);
            List<DMatrixRMaj> sequences = List.of(
                    HmmModels.withGaps(truth.sample(200, new Rng(trial)).observations(), 0.1, random),
                    truth.sample(2, new Rng(99)).observations());
            Learner<SemiMarkov> learner = new SemiMarkovLearner(
                    Sequences.of(sequences), trial % 2 == 0 ? DurationLaw.FREE : DurationLaw.GAMMA);
            Learner.Round<SemiMarkov> round = learner.improve(truth);
            for (int i = 0; i < 4; i++) {
                Learner.Round<SemiMarkov> next = learner.improve(round.improved());
                assertTrue(next.logLikelihood() >= round.logLikelihood() - 1e-8, "trial " + trial);
                round = next;
            }
        }
    }

    @Test
    void emRecoversDurationsFromShortCensoredSequences() {
        DMatrixRMaj durations = new DMatrixRMaj(2, 14);
        Arrays.setAll(durations.data, i -> Math.pow(i % 14 + 1, 9) * Math.exp(-(i % 14 + 1) * (i < 14 ? 2.5 : 1.4)));
        Hmm plain = HmmModels.line(0, 3);
        SemiMarkov truth = new SemiMarkov(SemiMarkov.start(plain, 14).visits(), StateTables.normalise(durations));
        Sequences data = Sequences.of(IntStream.range(0, 1000)
                .mapToObj(s -> truth.sample(15, new Rng(s)).observations())
                .toList());
        for (DurationLaw law : DurationLaw.values()) {
            SemiMarkov fitted = new Em<>(
                            neverFalling(new SemiMarkovLearner(data, law)), SemiMarkov.start(plain, 14), 200, 1e-7)
                    .run()
                    .model();
            assertArrayEquals(truth.meanDurations(), fitted.meanDurations(), 0.25);
            assertArrayEquals(truth.durations().data, fitted.durations().data, 0.06);
            double[] tilt = new double[2];
            HmmModels.assertFlat(
                    tilt,
                    () -> {
                        DMatrixRMaj tilted = fitted.durations().copy();
                        Arrays.setAll(tilted.data, i -> tilted.data[i] * Math.pow(i % 14 + 1, tilt[i / 14]));
                        return new SemiMarkov(fitted.visits(), StateTables.normalise(tilted))
                                .smooth(data)
                                .logLikelihood();
                    },
                    0.01);
        }
    }
}
