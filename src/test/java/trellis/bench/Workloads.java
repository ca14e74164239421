package trellis.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import trellis.api.Trellis;
import trellis.nonlinear.Growth;

/** Models and data drawn from one seed. */
final class Workloads {
    private static final double NO_GOAL = Double.NaN;
    private static final int ROUNDS = 5;

    private final int seed;

    Workloads(int seed) {
        this.seed = seed;
    }

    List<Work> headline() {
        List<Work> all = new ArrayList<>();
        Map<String, Object> plane = gaussian(3, 2);
        all.addAll(hmm("Gaussian HMM, K=3, D=2, N=100k", plane, sample(plane, 100_000), 2, 2, 2.5));
        Map<String, Object> symbols = categorical(32, 0.5);
        all.addAll(hmm("Categorical HMM, K=32, 16 symbols, N=20k", symbols, sample(symbols, 20_000), 1.4, 1, 2));
        Map<String, Object> lds = lds(4, 2);
        all.add(smooth("LDS, M=4, D=2, N=20k: filter and smoother", lds, sample(lds, 20_000), 8));
        all.add(smooth("The same, 10% of rows missing", lds, spoil(sample(lds, 20_000), 0.1, Double.NaN), 3));
        all.add(particles("Growth model, 100k particles, N=20", 100_000, 20, 2));
        return all;
    }

    /** The built-in growth model, and then the same call with it typed as equations. */
    List<Work> growthBothWays() {
        Work builtIn = particles("Growth model, 100k particles, N=20", 100_000, 20, NO_GOAL);
        Map<String, Object> input = new HashMap<>(builtIn.input());
        input.put(
                "model",
                Map.of(
                        "kind", "equations",
                        "initial", List.of("z ~ normal(0, sqrt(5))"),
                        "transition", List.of("z ~ normal(" + Growth.TRANSITION + ", sqrt(10))"),
                        "observation", List.of("x ~ normal(" + Growth.OBSERVATION + ", 1)")));
        return List.of(builtIn, new Work(builtIn.name(), builtIn.op(), input, builtIn.units(), NO_GOAL));
    }

    List<Work> awkward() {
        List<Work> all = new ArrayList<>();
        Map<String, Object> plane = gaussian(3, 2);
        Work both = smooth(
                "K=3, D=2, N=100k: smooth, asked only for γ as hmmlearn is", plane, sample(plane, 100_000), NO_GOAL);
        Map<String, Object> gammaOnly = new HashMap<>(both.input());
        gammaOnly.put("outputs", List.of("logLikelihood", "smoothed"));
        all.add(new Work(both.name(), both.op(), gammaOnly, both.units(), NO_GOAL));
        all.addAll(hmm("K=3, D=2, 10% of rows missing", plane, spoil(sample(plane, 50_000), 0.1, Double.NaN)));
        all.addAll(hmm("K=3, D=2, 1% outliers at 1000σ", plane, spoil(sample(plane, 50_000), 0.01, 1000)));
        Map<String, Object> onward = leftToRight(8, 20_000);
        all.addAll(hmm("Left-to-right, K=8, D=2", onward, sample(onward, 20_000)));
        List<Object> pieces = new ArrayList<>();
        for (int s = 0; s < 5000; s++) {
            pieces.add(sample(plane, 10, seed ^ s));
        }
        all.add(fit("K=3, D=2, 5,000 sequences of 10: EM round", plane, pieces, 50_000, NO_GOAL));
        all.add(smooth("K=3, D=2, N=100: smooth", plane, sample(plane, 100), NO_GOAL));
        Map<String, Object> wide = gaussian(8, 12);
        all.addAll(hmm("K=8, D=12", wide, sample(wide, 10_000)));
        Map<String, Object> loose = categorical(32, 0);
        all.add(viterbi("K=32, no state sticky: Viterbi", loose, sample(loose, 20_000), NO_GOAL));
        Map<String, Object> many = categorical(128, 0.5);
        all.addAll(hmm("K=128, 16 symbols", many, sample(many, 2000)));
        for (int[] size : new int[][] {{1, 1, 20_000}, {16, 8, 2000}}) {
            Map<String, Object> lds = lds(size[0], size[1]);
            String name = "LDS, M=%d, D=%d".formatted(size[0], size[1]);
            all.add(smooth(name, lds, sample(lds, size[2]), NO_GOAL));
            all.add(smooth(
                    name + ", 10% missing",
                    lds,
                    spoil(sample(lds, size[2]), 0.1, Double.NaN),
                    size[0] == 16 ? 1 : NO_GOAL));
        }
        all.add(smooth("LDS, M=4, D=2, N=100", lds(4, 2), sample(lds(4, 2), 100), NO_GOAL));
        all.add(particles("Growth model, 100 particles", 100, 1000, NO_GOAL));
        return all;
    }

    Map<String, Object> gaussian(int states, int columns) {
        Random random = new Random(seed);
        double[][] means = new double[states][columns];
        for (double[] mean : means) {
            Arrays.setAll(mean, d -> 2 * random.nextGaussian());
        }
        List<double[][]> covariances = IntStream.range(0, states)
                .mapToObj(k -> covariance(columns, 1, random))
                .toList();
        return hmm(states, 0.9, Map.of("kind", "gaussian", "means", means, "covariances", covariances), random);
    }

    /** Each component decays and drives the next, so the system is stable. */
    Map<String, Object> lds(int states, int columns) {
        Random random = new Random(seed);
        double[][] transition = new double[states][states];
        for (int i = 0; i < states; i++) {
            transition[i][(i + 1) % states] = 0.1 * random.nextDouble();
            transition[i][i] = 0.8 + 0.1 * random.nextDouble();
        }
        double[][] observation = new double[columns][states];
        for (double[] row : observation) {
            Arrays.setAll(row, i -> random.nextGaussian());
        }
        return Map.of(
                "kind",
                "lds",
                "transition",
                transition,
                "processNoise",
                covariance(states, 0.1, random),
                "observation",
                observation,
                "observationNoise",
                covariance(columns, 1, random),
                "initialMean",
                new double[states],
                "initialCovariance",
                covariance(states, 10, random));
    }

    Map<?, ?> sample(Map<String, Object> model, int steps) {
        return sample(model, steps, seed);
    }

    private static Map<?, ?> sample(Map<String, Object> model, int steps, int seed) {
        String op = (model.get("kind").equals("growth") ? "nonlinear" : model.get("kind")) + ".sample";
        Map<String, Object> input = Map.of("model", model, "steps", steps, "seed", seed, "flat", true);
        return (Map<?, ?>) Trellis.run(op, input).get("observations");
    }

    /** Overwrites a share of the rows with noise of this size. Equal outliers would collapse a state and end a fit. */
    private Map<?, ?> spoil(Map<?, ?> series, double share, double value) {
        Random random = new Random(seed);
        double[] data = (double[]) series.get("data");
        for (int at = 0, columns = (Integer) series.get("columns"); at < data.length; at += columns) {
            if (random.nextDouble() < share) {
                for (int d = 0; d < columns; d++) {
                    data[at + d] = value * random.nextGaussian();
                }
            }
        }
        return series;
    }

    private Map<String, Object> categorical(int states, double stay) {
        Random random = new Random(seed);
        List<double[]> probabilities =
                IntStream.range(0, states).mapToObj(k -> shares(16, 1, random)).toList();
        return hmm(states, stay, Map.of("kind", "categorical", "probabilities", probabilities), random);
    }

    private Map<String, Object> leftToRight(int states, int steps) {
        double[][] transition = new double[states][states];
        for (int k = 0; k < states; k++) {
            transition[k][k] = 1 - (double) states / steps;
            transition[k][Math.min(k + 1, states - 1)] += (double) states / steps;
        }
        Map<String, Object> model = new HashMap<>(gaussian(states, 2));
        model.put("initial", Arrays.copyOf(new double[] {1}, states));
        model.put("transition", transition);
        return model;
    }

    private static Map<String, Object> hmm(int states, double stay, Map<String, Object> emission, Random random) {
        double[][] transition = new double[states][];
        for (int k = 0; k < states; k++) {
            transition[k] = shares(states, 1 - stay, random);
            transition[k][k] += stay;
        }
        return Map.of(
                "kind", "hmm", "initial", shares(states, 1, random), "transition", transition, "emission", emission);
    }

    /** Uniform over all the ways to split the total. */
    private static double[] shares(int count, double total, Random random) {
        double[] gaps = random.doubles(count).map(u -> -Math.log(1 - u)).toArray();
        double sum = Arrays.stream(gaps).sum();
        return Arrays.stream(gaps).map(gap -> gap * total / sum).toArray();
    }

    private static double[][] covariance(int size, double variance, Random random) {
        double correlation = 0.6 * random.nextDouble();
        double[][] covariance = new double[size][size];
        for (int i = 0; i < size * size; i++) {
            covariance[i / size][i % size] = variance * Math.pow(correlation, Math.abs(i / size - i % size));
        }
        return covariance;
    }

    private static List<Work> hmm(String name, Map<String, Object> model, Map<?, ?> data) {
        return hmm(name, model, data, NO_GOAL, NO_GOAL, NO_GOAL);
    }

    private static List<Work> hmm(
            String name, Map<String, Object> model, Map<?, ?> data, double smooth, double viterbi, double fit) {
        return List.of(
                smooth(name + ": smooth", model, data, smooth),
                viterbi(name + ": Viterbi", model, data, viterbi),
                fit(name + ": EM round", model, List.of(data), rows(data), fit));
    }

    static Work smooth(String name, Map<String, Object> model, Map<?, ?> data, double goal) {
        return infer(name, model.get("kind") + ".smooth", model, data, goal);
    }

    static Work viterbi(String name, Map<String, Object> model, Map<?, ?> data, double goal) {
        return infer(name, "hmm.viterbi", model, data, goal);
    }

    private static Work infer(String name, String op, Map<String, Object> model, Map<?, ?> data, double goal) {
        return new Work(name, op, Map.of("model", model, "observations", data, "flat", true), rows(data), goal);
    }

    private static Work fit(String name, Map<String, Object> model, List<Object> sequences, int steps, double goal) {
        Map<String, Object> input = Map.of("model", model, "sequences", sequences, "iterations", ROUNDS);
        // A fit that degenerates stops early.
        int rounds = ((double[]) Trellis.run("hmm.fit", input).get("logLikelihoods")).length;
        return new Work(name, "hmm.fit", input, steps * rounds, goal);
    }

    private Work particles(String name, int particles, int steps, double goal) {
        Map<String, Object> model = Map.of("kind", "growth");
        Map<String, Object> input = Map.of(
                "model",
                model,
                "observations",
                sample(model, steps),
                "particles",
                particles,
                "seed",
                seed,
                "flat",
                true);
        return new Work(name, "particle.filter", input, particles * steps, goal);
    }

    private static int rows(Map<?, ?> series) {
        return (Integer) series.get("rows");
    }
}
