package trellis.fitting.discrete;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import trellis.fitting.Observed;
import trellis.fitting.statistics.SampleMoments;
import trellis.hmm.BaumWelch;
import trellis.hmm.ExpectedCounts;
import trellis.hmm.Hmm;
import trellis.hmm.emission.StateTables;
import trellis.math.Learner;
import trellis.math.Matrices;
import trellis.math.Vectors;

/**
 * Baum-Welch for states of which one may sit on a single value, as a machine that is off reads exactly 0.
 * Its likelihood has no maximum there, so no variance may fall below that of the data's rounding. The columns are
 * independent given the state.
 */
public final class FlooredBaumWelch implements Learner<Hmm> {
    private static final int FEWEST_REPEATS = 5;

    /** A value belongs to a state if it is this many times commoner than the next, or follows itself this much more. */
    private static final double COMMONER = 5;

    private static final double STICKIER = 0.25;

    private final Observed data;
    private final BaumWelch plain;
    private final double[] floors;

    public FlooredBaumWelch(Observed data) {
        this.data = data;
        plain = new BaumWelch(data.joined());
        floors = Vectors.of(data.columns(), d -> floor(Matrices.column(data.rows(), d)));
    }

    /** Whether some column has a value that recurs exactly, as ties from rounding would not. */
    public static boolean suits(Observed data) {
        for (int d = 0; d < data.columns(); d++) {
            if (hasExactState(Matrices.column(data.rows(), d))) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasExactState(double[] values) {
        double[] sorted = SampleMoments.sorted(values);
        int most = 0;
        int second = 0;
        double mode = 0;
        for (int i = 0, run = 1; i < sorted.length; i++, run++) {
            if (i + 1 == sorted.length || sorted[i + 1] > sorted[i]) {
                second = Math.max(second, Math.min(most, run));
                mode = run > most ? sorted[i] : mode;
                most = Math.max(most, run);
                run = 0;
            }
        }
        int stays = 0;
        for (int n = 1; n < values.length; n++) {
            stays += values[n] == mode && values[n - 1] == mode ? 1 : 0;
        }
        double share = most / (double) sorted.length;
        return most >= FEWEST_REPEATS
                && (most >= COMMONER * second || stays / (double) most > share + STICKIER * (1 - share));
    }

    /** At this variance a value's density, times the gap to the next possible value, is 1. */
    private static double floor(double[] values) {
        double[] sorted = SampleMoments.sorted(values);
        double changes = 0;
        for (int n = 1; n < values.length; n++) {
            double change = Math.abs(values[n] - values[n - 1]);
            changes += change > 0 ? change / sorted.length : 0;
        }
        // Levels that are read without noise are further apart than any rounding.
        double gap =
                changes > 0 ? Math.min(changes, SampleMoments.resolution(sorted)) : SampleMoments.resolution(sorted);
        return Math.max(
                gap * gap / (2 * Math.PI), 1e-12 * SampleMoments.of(values).variance());
    }

    /** A round from this model, if its family has floors. Where it ends, the floors hold. */
    public Optional<Round<Hmm>> round(Hmm model) {
        ExpectedCounts expected = plain.expect(model);
        List<String> warnings = new ArrayList<>();
        DMatrixRMaj transition = StateTables.reestimate(expected.moves(), model.transition(), "transitions", warnings);
        return model.emission()
                .refitWithFloors(data.joined(), expected.posterior().smoothed(), floors)
                .map(emission -> new Round<>(
                        expected.posterior().logLikelihood(),
                        new Hmm(StateTables.normalise(expected.starts()), transition, emission),
                        warnings));
    }

    @Override
    public Round<Hmm> improve(Hmm model) {
        return round(model).orElseThrow(() -> new Degenerate("This emission has no variance to hold up."));
    }
}
