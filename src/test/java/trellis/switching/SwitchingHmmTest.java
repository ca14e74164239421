package trellis.switching;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Rng;

class SwitchingHmmTest {
    private static final DMatrixRMaj[] EMITS = {
        Matrices.of(2, 2, 0.9, 0.1, 0.3, 0.7), Matrices.of(3, 2, 1, 0, 0.5, 0.5, 0.2, 0.8)
    };
    private static final Hmm FIRST =
            new Hmm(new double[] {0.2, 0.8}, Matrices.of(2, 2, 0.7, 0.3, 0.1, 0.9), new Categorical(EMITS[0]));
    private static final Hmm SECOND = new Hmm(
            new double[] {0.5, 0.5, 0},
            Matrices.of(3, 3, 0.2, 0.8, 0, 0, 0.4, 0.6, 0.5, 0.1, 0.4),
            new Categorical(EMITS[1]));
    private static final SwitchingHmm MODEL = new SwitchingHmm(MixtureFilterTest.STICKY, List.of(FIRST, SECOND));

    @Test
    void smoothingMatchesASumOverAllThreePaths() {
        DMatrixRMaj data = Matrices.of(4, 1, 1, 0, Double.NaN, 1);
        double[][] sums = {new double[8], new double[20]};
        double total = 0;
        for (int[] s : SwitchingDenseJoint.paths(2, 4)) {
            for (int[] a : SwitchingDenseJoint.paths(2, 4)) {
                for (int[] b : SwitchingDenseJoint.paths(3, 4)) {
                    double p = SwitchingDenseJoint.probability(
                                    MODEL.chain().initial(), MODEL.chain().transition(), s)
                            * SwitchingDenseJoint.probability(FIRST.initial(), FIRST.transition(), a)
                            * SwitchingDenseJoint.probability(SECOND.initial(), SECOND.transition(), b);
                    for (int n : new int[] {0, 1, 3}) {
                        p *= EMITS[s[n]].get(s[n] == 0 ? a[n] : b[n], (int) data.get(n));
                    }
                    total += p;
                    for (int n = 0; n < 4; n++) {
                        sums[0][2 * n + s[n]] += p;
                        sums[1][5 * n + a[n]] += p;
                        sums[1][5 * n + 2 + b[n]] += p;
                    }
                }
            }
        }
        SwitchingHmm.Posterior found = MODEL.smooth(data);
        assertEquals(Math.log(total), found.logLikelihood(), 1e-12);
        double evidence = total;
        DMatrixRMaj[] tables = {found.regimes(), found.states()};
        for (int i = 0; i < 2; i++) {
            assertArrayEquals(Arrays.stream(sums[i]).map(sum -> sum / evidence).toArray(), tables[i].data, 1e-12);
        }
    }

    @Test
    void sequencesAreSampledAsOftenAsTheirLikelihoodSays() {
        double[] shares = new double[4];
        for (int seed = 0; seed < 20_000; seed++) {
            DMatrixRMaj x = MODEL.sample(2, new Rng(seed)).observations();
            shares[(int) (2 * x.get(0) + x.get(1))] += 1.0 / 20_000;
        }
        for (int code = 0; code < 4; code++) {
            assertEquals(
                    Math.exp(
                            MODEL.smooth(Matrices.of(2, 1, code >> 1, code & 1)).logLikelihood()),
                    shares[code],
                    0.012);
        }
    }

    @Test
    void tooManyJointStatesAreRefused() {
        RegimeChain five = RegimeChain.independent(0.2, 0.2, 0.2, 0.2, 0.2);
        assertEquals(
                "systems",
                assertThrows(InvalidInput.class, () -> new SwitchingHmm(five, Collections.nCopies(5, SECOND)))
                        .field());
    }
}
