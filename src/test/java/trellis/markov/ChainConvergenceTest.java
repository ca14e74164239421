package trellis.markov;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.Test;
import trellis.math.Matrices;

class ChainConvergenceTest {
    @Test
    void distanceFallsByTheSecondEigenvalueUnlessPeriodic() {
        ChainConvergence mixing = ChainConvergence.of(new double[] {1, 0}, Matrices.of(2, 2, 0.9, 0.1, 0.3, 0.7), 3);
        assertArrayEquals(new double[] {0.25, 0.15, 0.09}, mixing.distances(), 1e-15);
        ChainConvergence flipping = ChainConvergence.of(new double[] {1, 0}, Matrices.of(2, 2, 0, 1, 1, 0), 3);
        assertArrayEquals(new double[] {0.5, 0.5, 0.5}, flipping.distances());
        ChainConvergence stuck = ChainConvergence.of(new double[] {1, 0}, Matrices.diagonal(1, 1), 3);
        assertEquals(
                List.of(true, false, true, false),
                List.of(mixing.settles(), flipping.settles(), flipping.unique(), stuck.unique()));
    }

    @Test
    void classesAndPeriodsAreThoseOfMatrixPowers() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            DMatrixRMaj moves = new DMatrixRMaj(6, 6);
            random.ints(3, 0, 36).forEach(cell -> moves.set(cell, 1));
            for (int j = 0; j < 6; j++) {
                moves.set(j, random.nextInt(6), 1);
            }
            for (CommunicatingClass group : CommunicatingClass.of(moves)) {
                int root = group.states()[0];
                DMatrixRMaj power = CommonOps_DDRM.identity(6);
                DMatrixRMaj reach = power.copy();
                BigInteger period = BigInteger.ZERO;
                for (int n = 1; n <= 18; n++) {
                    power = CommonOps_DDRM.mult(power, moves, null);
                    CommonOps_DDRM.addEquals(reach, power);
                    period = power.get(root, root) > 0 ? period.gcd(BigInteger.valueOf(n)) : period;
                }
                int mutual = 0;
                int reached = 0;
                for (int k = 0; k < 6; k++) {
                    reached += reach.get(root, k) > 0 ? 1 : 0;
                    mutual += reach.get(root, k) * reach.get(k, root) > 0 ? 1 : 0;
                }
                assertEquals(
                        List.of(mutual, mutual == reached, period.intValue()),
                        List.of(group.states().length, group.closed(), group.period()));
            }
        }
    }
}
