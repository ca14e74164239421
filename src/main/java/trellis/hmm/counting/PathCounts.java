package trellis.hmm.counting;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.hmm.Hmm;
import trellis.hmm.bayes.MapLearner.PseudoCounts;
import trellis.hmm.emission.Family;
import trellis.hmm.emission.Sequences;
import trellis.hmm.emission.StateTables;
import trellis.hmm.inference.Timeline;
import trellis.math.Checks;
import trellis.math.Matrices;
import trellis.math.Vectors;

/** Known paths make every γ and ξ 0 or 1, so the M step (13.18–13.23) only counts. */
public final class PathCounts {
    private final Sequences data;
    private final int states;

    /** The paths end to end. */
    private final int[] path;

    public PathCounts(Sequences data, List<int[]> paths, int states) {
        Timeline timeline = data.timeline();
        Checks.range("states", states, 1, Hmm.MOST_STATES);
        Checks.length("paths", paths.size(), timeline.sequences());
        this.data = data;
        this.states = states;
        path = new int[timeline.steps()];
        for (int s = 0; s < paths.size(); s++) {
            int start = timeline.start(s);
            int end = s + 1 < paths.size() ? timeline.start(s + 1) : path.length;
            Checks.length(Checks.at("paths", s), paths.get(s).length, end - start);
            for (int n = start; n < end; n++) {
                path[n] = paths.get(s)[n - start];
                if (path[n] < 0 || path[n] >= states) {
                    Checks.range(Checks.at("paths", s, n - start), path[n], 0, states - 1);
                }
            }
        }
    }

    /** How many sequences start in each state, within the first {@code steps} steps. */
    public double[] starts(int steps) {
        double[] starts = new double[states];
        for (int n = 0; n < steps; n++) {
            starts[path[n]] += data.timeline().begins(n) ? 1 : 0;
        }
        return starts;
    }

    /** How many moves lead from each state to each, within the first {@code steps} steps. */
    public DMatrixRMaj moves(int steps) {
        DMatrixRMaj moves = new DMatrixRMaj(states, states);
        for (int n = 1; n < steps; n++) {
            moves.data[path[n - 1] * states + path[n]] += data.timeline().begins(n) ? 0 : 1;
        }
        return moves;
    }

    /**
     * The model that makes the data and paths likeliest, after each count has been raised by its pseudo-count.
     *
     * @param warnings receives each parameter that no data bear on
     */
    public Hmm model(Family family, PseudoCounts pseudoCounts, List<String> warnings) {
        DMatrixRMaj moves = moves(path.length);
        DMatrixRMaj transition = moves.createLike();
        for (int j = 0; j < states; j++) {
            double[] exits = Matrices.row(moves, j);
            if (Vectors.sum(exits) == 0) {
                warnings.add("No move leaves " + StateTables.state(j) + ", so all its moves were made equally likely.");
                Arrays.fill(exits, 1);
            }
            Matrices.setRow(transition, j, shares(exits, pseudoCounts.transition()));
        }
        return new Hmm(
                shares(starts(path.length), pseudoCounts.initial()),
                transition,
                new KnownStateEmissions(family, data, path, states, pseudoCounts.emission()).fit(warnings));
    }

    private static double[] shares(double[] counts, double pseudoCount) {
        return StateTables.normalise(Vectors.of(counts.length, i -> counts[i] + pseudoCount));
    }
}
