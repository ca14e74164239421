package trellis.hmm;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static trellis.hmm.HmmModels.column;
import static trellis.math.Learners.neverFalling;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.hmm.emission.Categorical;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Poisson;
import trellis.hmm.emission.Sequences;
import trellis.hmm.inference.Lattice;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Matrices;
import trellis.math.Rng;

/** Figures worked by hand, and those of demos/data/SOURCES.md. */
class FiguresTest {
    @Test
    void smallLattice() {
        Hmm model = new Hmm(
                new double[] {.5, .3, .2},
                Matrices.of(3, 3, .6, .3, .1, .2, .6, .2, .1, .3, .6),
                new Categorical(Matrices.of(3, 3, .7, .2, .1, .1, .6, .3, .2, .2, .6)));
        DMatrixRMaj x = column(0, 1, 0, 2, 2);
        Lattice lattice = model.lattice(x);
        assertArrayEquals(new double[] {.044, .081, .013}, Matrices.row(lattice.alpha(), 1), 1e-15);
        assertEquals(.03073, lattice.alpha().get(2, 0), 1e-15);
        for (int n = 0; n < 5; n++) {
            double sum = 0;
            for (int k = 0; k < 3; k++) {
                double filtered = lattice.posterior().filtered().get(n, k);
                sum += lattice.alpha().get(n, k) * lattice.beta().get(n, k);
                assertEquals(
                        lattice.predicted().get(n, k) * lattice.emissions().get(n, k) / lattice.scale(n),
                        filtered,
                        1e-15);
                assertEquals(
                        filtered * lattice.scaledBeta().get(n, k),
                        lattice.posterior().smoothed().get(n, k),
                        1e-14);
            }
            assertEquals(.004005, sum, 5e-7);
        }
        assertArrayEquals(new int[] {0, 0, 0, 2, 2}, model.viterbi(x).path());
        assertEquals(-7.873, model.viterbi(x).logProbability(), 5e-4);
        int[] guesses = lattice.posterior().likeliestStates();
        assertArrayEquals(new int[] {0, 1, 0, 2, 2}, guesses);
        assertEquals(-8.566, model.factors(x).logJoint(guesses), 5e-4);
    }

    @Test
    void impossibleBestGuess() {
        Hmm model = new Hmm(
                new double[] {1. / 3, 1. / 3, 1. / 3},
                Matrices.of(3, 3, .75, 0, .25, 0, 1, 0, 0, 1, 0),
                new Categorical(Matrices.of(3, 3, .4, .5, .1, .35, .5, .15, .25, .5, .25)));
        DMatrixRMaj x = column(0, 1);
        assertEquals(Math.log(1. / 6), model.logLikelihood(x), 1e-15);
        assertArrayEquals(
                new double[] {.4, .35, .25, .3, .6, .1}, model.smooth(x).smoothed().data, 1e-15);
        assertArrayEquals(new int[] {0, 1}, model.smooth(x).likeliestStates());
        assertEquals(Double.NEGATIVE_INFINITY, model.factors(x).logJoint(new int[] {0, 1}));
        assertArrayEquals(new int[] {1, 1}, model.viterbi(x).path());
        assertEquals(.35, 6 * Math.exp(model.viterbi(x).logProbability()), 1e-15);
    }

    @Test
    void unboundedMemory() {
        Hmm coins = new Hmm(
                new double[] {.5, .5}, Matrices.diagonal(1, 1), new Categorical(Matrices.of(2, 2, .2, .8, .8, .2)));
        for (int[] trial : new int[][] {{1, 1}, {2, 7}, {6, 9}, {1001, 2001}}) {
            double[] x = new double[trial[1]];
            Arrays.fill(x, 0, trial[0], 1);
            double[] now = Matrices.row(coins.smooth(column(x)).filtered(), x.length - 1);
            double[] next = coins.predict(now, 1).data;
            double r = Math.pow(4, 2 * trial[0] - trial[1]);
            assertEquals((.8 * r + .2) / (r + 1), .8 * next[0] + .2 * next[1], 1e-10);
        }
    }

    @Test
    void earthquakes() throws IOException {
        DMatrixRMaj counts = read("earthquakes", Double::parseDouble);
        checkEarthquakes(
                counts,
                Matrices.of(2, 2, .9, .1, .1, .9),
                column(10, 30),
                new double[] {-413.27542, -343.76023, -343.13618, -341.87870},
                new double[] {15.421, 26.018});
        checkEarthquakes(
                counts,
                Matrices.of(3, 3, .8, .1, .1, .1, .8, .1, .1, .1, .8),
                column(10, 20, 30),
                new double[] {-342.90781, -332.12143, -330.63689, -328.52748},
                new double[] {13.134, 19.713, 29.710});
    }

    private static void checkEarthquakes(
            DMatrixRMaj counts, DMatrixRMaj moves, DMatrixRMaj rates, double[] logs, double[] learned) {
        int states = moves.numRows;
        Hmm start = new Hmm(HmmModels.line(rates.data).initial(), moves, new Poisson(rates));
        Sequences data = Sequences.single(counts);
        Fit<Hmm> fit = new Em<>(neverFalling(new BaumWelch(data)), start, 200, Em.ALL_ITERATIONS).run();
        double[] trace = fit.logLikelihoods();
        assertArrayEquals(logs, new double[] {trace[0], trace[1], trace[2], trace[199]}, 5e-6);
        assertArrayEquals(learned, fit.model().emission().expectedValues().data, 5e-4);
        assertEquals(List.of(), fit.warnings());

        Hmm guess = Starts.kMeans(Family.POISSON, states, data, new Rng(1));
        Hmm found = new Em<>(neverFalling(new BaumWelch(data)), guess, 500, 1e-10)
                .run()
                .model();
        assertArrayEquals(
                learned, found.relabel(Matching.byMean(found)).emission().expectedValues().data, 1e-3);
    }

    @Test
    void lambdaPhage() throws IOException {
        DMatrixRMaj genome = read("lambda-phage", "ACGT"::indexOf);
        Sequences data = Sequences.single(genome);
        Hmm given = new Hmm(
                new double[] {.5, .5},
                Matrices.of(2, 2, .999, .001, .001, .999),
                new Categorical(Matrices.of(2, 4, .3, .2, .2, .3, .2, .3, .3, .2)));
        for (Hmm start : List.of(given, Starts.kMeans(Family.categorical(4), 2, data, new Rng(1)))) {
            Hmm model = new Em<>(neverFalling(new BaumWelch(data)), start, 200, 1e-6)
                    .run()
                    .model();
            assertEquals(-66678.071, model.logLikelihood(genome), 5e-4);
            int[] path = model.viterbi(genome).path();
            assertArrayEquals(
                    new int[] {176, 22499, 31224, 33186, 38365, 46493},
                    IntStream.range(1, path.length)
                            .filter(n -> path[n] != path[n - 1])
                            .toArray());
        }
    }

    private static DMatrixRMaj read(String name, ToDoubleFunction<String> lastCell) throws IOException {
        return column(Files.readAllLines(Path.of("demos/data", name + ".csv")).stream()
                .skip(1)
                .mapToDouble(line -> lastCell.applyAsDouble(line.substring(line.lastIndexOf(',') + 1)))
                .toArray());
    }
}
