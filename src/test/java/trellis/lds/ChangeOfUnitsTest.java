package trellis.lds;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trellis.math.Em;
import trellis.math.Fit;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.switching.RegimeChain;
import trellis.switching.SwitchingPosterior;
import trellis.switching.SwitchingStateSpace;
import trellis.switching.VariationalSwitching;

/** With entries missing, each learner gives the same fit when x becomes scale × (x + shift). */
class ChangeOfUnitsTest {
    @ParameterizedTest
    @CsvSource({"1, 100", "1, -1e5", "1e-9, 3", "1e12, -40", "1e-150, 7", "1e150, 7"})
    void emForALinearSystem(double scale, double shift) {
        for (int seed = 0; seed < 10; seed++) {
            Rng rng = new Rng(seed);
            Lds start = stable(rng);
            DMatrixRMaj x = LdsModels.withGaps(stable(rng).sample(60, rng).observations(), 0.25, rng);
            Fit<Lds> plain = fit(start, x);
            Fit<Lds> other = fit(changed(start, scale, shift), changed(x, scale, shift));
            assertEquals(plain.status(), other.status());
            assertEquals(plain.warnings(), other.warnings());
            double[] trace = plain.logLikelihoods();
            assertArrayEquals(
                    Vectors.of(8, i -> trace[i] - present(x) * Math.log(scale)), other.logLikelihoods(), 1e-7);
            Lds back = LdsModels.inUnits(
                    other.model(), new double[] {1 / scale, 1 / scale}, new double[] {1 / scale, 1 / scale});
            LdsModels.assertClose(plain.model().transition(), back.transition(), 1e-8);
            LdsModels.assertClose(plain.model().processNoise(), back.processNoise(), 1e-8);
            LdsModels.assertClose(plain.model().observation(), back.observation(), 1e-8);
            LdsModels.assertClose(plain.model().observationNoise(), back.observationNoise(), 1e-8);
            LdsModels.assertClose(plain.model().initialCovariance(), back.initialCovariance(), 1e-8);
            assertArrayEquals(plain.model().initialMean(), back.initialMean(), 1e-8);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 100", "1, -1e5", "1e-9, 3", "1e12, -40", "1e-150, 7", "1e150, 7"})
    void variationalSwitching(double scale, double shift) {
        for (int seed = 0; seed < 3; seed++) {
            Rng rng = new Rng(seed);
            RegimeChain chain = RegimeChain.independent(0.4, 0.6);
            SwitchingStateSpace model = new SwitchingStateSpace(chain, List.of(stable(rng), stable(rng)));
            DMatrixRMaj x = LdsModels.withGaps(model.stacked().sample(30, rng).observations(), 0.25, rng);
            List<Lds> systems = model.systems().stream()
                    .map(system -> changed(system, scale, shift))
                    .toList();
            SwitchingPosterior plain = infer(model, x);
            SwitchingPosterior other = infer(new SwitchingStateSpace(chain, systems), changed(x, scale, shift));
            assertEquals(plain.logLikelihood() - present(x) * Math.log(scale), other.logLikelihood(), 1e-7);
            LdsModels.assertClose(plain.regimes(), other.regimes(), 1e-7);
        }
    }

    private static Lds stable(Rng rng) {
        return LdsModels.scaled(LdsModels.general(2, 2, rng), Parameter.TRANSITION, 0.6);
    }

    private static Fit<Lds> fit(Lds start, DMatrixRMaj x) {
        return new Em<>(new LdsLearner(List.of(x), List.of(Parameter.values())), start, 8, Em.ALL_ITERATIONS).run();
    }

    private static SwitchingPosterior infer(SwitchingStateSpace model, DMatrixRMaj x) {
        VariationalSwitching learner = new VariationalSwitching(model, x);
        return new Em<>(learner, learner.annealedStart(), 15, Em.ALL_ITERATIONS)
                .run()
                .model();
    }

    private static Lds changed(Lds model, double scale, double shift) {
        Lds shifted = new Lds(
                model.transition(),
                model.processNoise(),
                model.observation(),
                model.observationNoise(),
                model.initialMean(),
                model.initialCovariance(),
                model.transitionOffset(),
                Vectors.of(2, i -> model.observationOffset()[i] + shift));
        return LdsModels.inUnits(shifted, new double[] {scale, scale}, new double[] {scale, scale});
    }

    private static DMatrixRMaj changed(DMatrixRMaj x, double scale, double shift) {
        return DMatrixRMaj.wrap(x.numRows, x.numCols, Vectors.of(x.data.length, i -> scale * (x.data[i] + shift)));
    }

    private static double present(DMatrixRMaj x) {
        return Vectors.sum(Vectors.of(x.data.length, i -> Double.isNaN(x.data[i]) ? 0 : 1));
    }
}
