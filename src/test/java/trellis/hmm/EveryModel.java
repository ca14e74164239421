package trellis.hmm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Named;
import trellis.hmm.autoregressive.Autoregressive;
import trellis.hmm.autoregressive.SwitchingMean;
import trellis.hmm.emission.Sequences;
import trellis.hmm.factorial.Factorial;
import trellis.hmm.inference.Factors;
import trellis.hmm.inference.ForwardBackward;
import trellis.hmm.inference.Posterior;
import trellis.hmm.inference.Viterbi;
import trellis.hmm.inputoutput.InputOutput;
import trellis.hmm.semimarkov.SemiMarkov;
import trellis.math.Matrices;
import trellis.math.Rng;

/** One model of every class, with what it makes of some data. */
record EveryModel(Record model, Function<Record, Factors> chain) {
    private static final int STATES = 6;
    private static final int STEPS = 300;

    static Stream<Named<EveryModel>> all() {
        Random random = new Random(1);
        List<Named<EveryModel>> all = new ArrayList<>();
        for (HmmModels.Kind kind : HmmModels.Kind.values()) {
            Hmm hmm = HmmModels.random(kind, STATES, 3, false, random);
            DMatrixRMaj x = HmmModels.withGaps(hmm.sample(STEPS, new Rng(1)).observations(), 0.1, random);
            all.add(of(kind.toString(), hmm, model -> model.factors(x)));
        }
        Hmm hmm = HmmModels.random(HmmModels.Kind.GAUSSIAN, STATES, 2, false, random);
        Sequences data = Sequences.single(
                HmmModels.withGaps(hmm.sample(STEPS, new Rng(2)).observations(), 0.1, random));
        DMatrixRMaj inputs = HmmModels.normals(STEPS, 2, 1, random);
        Sequences line = Sequences.single(HmmModels.normals(STEPS, 1, 1, random));
        DMatrixRMaj[] chains = {HmmModels.rows(3, 3, false, random), HmmModels.rows(3, 3, false, random)};
        DMatrixRMaj[] levels = {HmmModels.normals(3, 2, 2, random), HmmModels.normals(3, 2, 2, random)};
        all.add(of("semi-Markov", SemiMarkov.start(hmm, 4), model -> model.factors(data)));
        all.add(of("autoregressive", Autoregressive.start(STATES, 1, data, new Rng(1)), model -> model.factors(data)));
        all.add(of(
                "input-output", InputOutput.start(3, data, inputs, new Rng(1)), model -> model.factors(data, inputs)));
        all.add(of(
                "factorial",
                new Factorial(HmmModels.rows(2, 3, false, random), chains, levels, Matrices.identity(2)),
                model -> model.factors(data)));
        all.add(of(
                "switching mean",
                new SwitchingMean(chains[0], new double[] {-1, 0, 1}, new double[] {0.5}, 1),
                model -> model.chain().factors(line)));
        return all.stream();
    }

    Factors factors() {
        return chain.apply(model);
    }

    /** ln p(X), γ and the best path, as one list of numbers. */
    static double[] results(Factors factors) {
        Posterior posterior = new ForwardBackward(factors).run();
        Viterbi.Decoding best = new Viterbi(factors).run();
        double[] scores = {posterior.logLikelihood(), best.logProbability(), factors.logJoint(best.path())};
        return Stream.of(
                        scores,
                        posterior.smoothed().data,
                        Arrays.stream(best.path()).asDoubleStream().toArray())
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    @SuppressWarnings("unchecked") // a chain is only given models of its own class
    private static <M extends Record> Named<EveryModel> of(String name, M model, Function<M, Factors> chain) {
        return Named.of(name, new EveryModel(model, other -> chain.apply((M) other)));
    }
}
