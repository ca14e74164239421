package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static trellis.math.Learners.neverFalling;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.AutoregressiveLearner;
import trellis.hmm.bayes.MapLearner;
import trellis.hmm.bayes.VariationalBayes;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Gaussian;
import trellis.hmm.emission.Regression;
import trellis.hmm.emission.Sequences;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.factorial.FactorialLearner;
import trellis.hmm.factorial.StructuredVariational;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inputoutput.InputOutput;
import trellis.hmm.inputoutput.InputOutputLearner;
import trellis.hmm.semimarkov.DurationLaw;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.hmm.semimarkov.SemiMarkovLearner;
import trellis.markov.Autoregression;
import trellis.markov.AutoregressionFit;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.math.Vectors;

/** Every learner, with missing entries, gives the same fit whatever the origin and units of the data. */
class UnitsTest {
    private static final int ROUNDS = 12;
    private static final double[] SHIFTS = {100, -3e4, 7};
    private static final double[] SCALES = {1, 250, 1e-3};

    /** A fit from a start that is made from the data. */
    private interface Method {
        Result fit(Sequences data, DMatrixRMaj inputs, int seed);
    }

    /** {@code scored} says which rows enter the objective, or is empty if all do. */
    private record Result(Fit<?> fit, DMatrixRMaj gamma, boolean... scored) {}

    static Stream<Named<Method>> methods() {
        return Stream.of(
                Named.of("Gaussian", (data, u, seed) -> plain(new BaumWelch(data), start(data, seed), data)),
                Named.of(
                        "mixture",
                        (data, u, seed) -> plain(
                                new BaumWelch(data),
                                Starts.kMeans(Family.gaussianMixture(2), 2, data, new Rng(seed)),
                                data)),
                Named.of(
                        "random start",
                        (data, u, seed) -> plain(
                                new BaumWelch(data), Starts.random(Family.GAUSSIAN, 2, data, new Rng(seed)), data)),
                Named.of(
                        "MAP",
                        (data, u, seed) -> plain(
                                new MapLearner(data, new MapLearner.PseudoCounts(1, 2, 0)), start(data, seed), data)),
                Named.of("variational Bayes", (data, u, seed) -> {
                    VariationalBayes learner = new VariationalBayes(data);
                    Fit<VariationalBayes.Belief> fit = run(learner, learner.start(start(data, seed), 1));
                    return new Result(
                            fit, learner.expect(fit.model()).posterior().smoothed());
                }),
                Named.of("semi-Markov", (data, u, seed) -> {
                    Fit<SemiMarkov> fit = run(
                            new SemiMarkovLearner(data, seed % 2 == 0 ? DurationLaw.FREE : DurationLaw.GAMMA),
                            SemiMarkov.start(start(data, seed), 25));
                    return new Result(fit, fit.model().smooth(data).smoothed());
                }),
                Named.of("autoregressive", (data, u, seed) -> {
                    int order = 1 + seed % 2;
                    Fit<Autoregressive> fit = run(
                            new AutoregressiveLearner(data, order),
                            Autoregressive.start(2, order, data, new Rng(seed)));
                    return new Result(fit, fit.model().smooth(data).smoothed(), Autoregressive.scored(data, order));
                }),
                Named.of("input-output", (data, u, seed) -> {
                    Fit<InputOutput> fit =
                            run(new InputOutputLearner(data, u), InputOutput.start(2, data, u, new Rng(seed)));
                    return new Result(
                            fit,
                            new ForwardBackward(fit.model().factors(data, u))
                                    .run()
                                    .smoothed());
                }),
                Named.of("factorial", (data, u, seed) -> {
                    Fit<Factorial> fit = run(new FactorialLearner(data), factorial(data, seed));
                    return new Result(
                            fit,
                            new ForwardBackward(fit.model().factors(data)).run().smoothed());
                }),
                Named.of("structured variational", (data, u, seed) -> {
                    StructuredVariational learner = new StructuredVariational(factorial(data, seed), data.rows());
                    Fit<StructuredVariational.Beliefs> fit = run(learner, learner.start());
                    return new Result(fit, fit.model().marginals()[0]);
                }));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void aFitDoesNotDependOnOriginOrUnits(Method method) {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            Hmm truth = HmmModels.random(HmmModels.Kind.GAUSSIAN, 2, 2 + seed % 2, false, random);
            DMatrixRMaj x = HmmModels.withGaps(truth.sample(300, new Rng(seed)).observations(), 0.1, random);
            DMatrixRMaj u = HmmModels.normals(300, 2, 1, random);
            Result plain = method.fit(Sequences.single(x), u, seed);
            Result moved = method.fit(Sequences.single(inOtherUnits(x)), inOtherUnits(u), seed);

            double logJacobian = 0;
            for (int i = 0; i < x.data.length; i++) {
                boolean scored = plain.scored.length == 0 || plain.scored[i / x.numCols];
                logJacobian += scored && !Double.isNaN(x.data[i]) ? Math.log(SCALES[i % x.numCols]) : 0;
            }
            assertEquals(Fit.Status.OUT_OF_ITERATIONS, plain.fit.status(), plain.fit.warnings()::toString);
            assertEquals(plain.fit.warnings(), moved.fit.warnings());
            for (int round = 0; round < ROUNDS; round++) {
                assertEquals(
                        plain.fit.logLikelihoods()[round],
                        moved.fit.logLikelihoods()[round] + logJacobian,
                        1e-6,
                        "seed " + seed + ", round " + round);
            }
            assertArrayEquals(plain.gamma.data, moved.gamma.data, 1e-6, "seed " + seed);
        }
    }

    @Test
    void aPartlyMissingRowFarFromZeroIsFilledFromTheNewIntercept() {
        DMatrixRMaj x = Matrices.of(
                12,
                2,
                101,
                102,
                102,
                104,
                104,
                103,
                105,
                106,
                104,
                107,
                106,
                106,
                107,
                109,
                105,
                108,
                104,
                105,
                103,
                106,
                101,
                103,
                102,
                Double.NaN);
        Gaussian noise = new Gaussian(Matrices.of(1, 2, 45.06867236733656, 38.025824726699035), new DMatrixRMaj[] {
            Matrices.of(2, 2, 1.6322239858463559, -3.034328257591118, -3.034328257591118, 492.1242034958179)
        });
        DMatrixRMaj[] weights = {
            Matrices.of(2, 2, 0.7453804559324337, -0.17356596089270754, 1.108860793821637, -0.38384980498779697)
        };
        Autoregressive start =
                new Autoregressive(Starts.uniform(1), Starts.sticky(1, 1), new Regression(weights, noise));
        Sequences data = Sequences.single(x);
        Fit<Autoregressive> fit = new Em<>(neverFalling(new AutoregressiveLearner(data, 1)), start, 100, 1e-9).run();
        assertEquals(Fit.Status.CONVERGED, fit.status());
        assertEquals(-27.4008, fit.model().smooth(data).logLikelihood(), 1e-4);
    }

    @Test
    void anAutoregressionDoesNotDependOnOriginOrUnits() {
        Random random = new Random(1);
        double[] series = new Autoregression(0, 0, new double[] {0.6, -0.3}, 1).sample(300, new Rng(1));
        double[] x = HmmModels.withGaps(HmmModels.column(series), 0.1, random).data;
        Autoregression plain = AutoregressionFit.of(List.of(x), 2).model();
        Autoregression moved = AutoregressionFit.of(List.of(Vectors.of(x.length, n -> 250 * x[n] - 3e7)), 2)
                .model();
        assertArrayEquals(plain.coefficients(), moved.coefficients(), 1e-9);
        assertEquals(plain.variance(), moved.variance() / 250 / 250, 1e-9);
        assertEquals(
                plain.forecast(x, 3).means()[2],
                (moved.forecast(Vectors.of(x.length, n -> 250 * x[n] - 3e7), 3).means()[2] + 3e7) / 250,
                1e-9);
    }

    private static DMatrixRMaj inOtherUnits(DMatrixRMaj x) {
        return Matrices.of(
                x.numRows,
                x.numCols,
                Vectors.of(x.data.length, i -> SCALES[i % x.numCols] * x.data[i] + SHIFTS[i % x.numCols]));
    }

    private static <M> Fit<M> run(Learner<M> learner, M start) {
        return new Em<>(neverFalling(learner), start, ROUNDS, Em.ALL_ITERATIONS).run();
    }

    private static Hmm start(Sequences data, int seed) {
        return Starts.kMeans(Family.GAUSSIAN, 2, data, new Rng(seed));
    }

    private static Result plain(Learner<Hmm> learner, Hmm start, Sequences data) {
        Fit<Hmm> fit = run(learner, start);
        return new Result(fit, fit.model().smooth(data.rows()).smoothed());
    }

    /** One chain at the means of two clusters, and one that adds a deviation. */
    private static Factorial factorial(Sequences data, int seed) {
        Gaussian clusters = (Gaussian) start(data, seed).emission();
        DMatrixRMaj extra = clusters.deviations();
        Matrices.setRow(extra, 0, new double[extra.numCols]);
        return new Factorial(
                Matrices.of(2, 2, 0.5, 0.5, 0.5, 0.5),
                new DMatrixRMaj[] {Starts.sticky(2, 0.9), Starts.sticky(2, 0.7)},
                new DMatrixRMaj[] {clusters.means(), extra},
                clusters.covariance(0));
    }
}
