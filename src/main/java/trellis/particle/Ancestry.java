package trellis.particle;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import trellis.math.Checks;

/** The family tree of a filter's particles. It holds every generation, so it takes memory in proportion to N·L. */
public final class Ancestry {
    private final List<DMatrixRMaj> generations = new ArrayList<>();
    private final List<int[]> parents = new ArrayList<>();

    /** Keeps this step's particles. Call it once at every step, between predict and resample. */
    public void record(ParticleFilter filter) {
        if (filter.step() != generations.size()) {
            throw new IllegalStateException("Record each step once");
        }
        DMatrixRMaj particles = filter.particles();
        Checks.fits("particles", (generations.size() + 1.0) * particles.getNumElements());
        generations.add(particles);
        parents.add(filter.parents());
    }

    public DMatrixRMaj particles(int step) {
        return generations.get(step);
    }

    /** For each particle of a step after the first, its parent in the step before. */
    public int[] parents(int step) {
        return parents.get(step);
    }

    /** The index at each step from 0 to {@code step} of this particle's ancestor, ending with itself. */
    public int[] lineage(int step, int particle) {
        int[] line = new int[step + 1];
        line[step] = particle;
        for (int n = step; n > 0; n--) {
            line[n - 1] = parents(n)[line[n]];
        }
        return line;
    }

    /** For each step from 0 to {@code step}, how many descendants each of its particles has at {@code step}. */
    public int[][] descendants(int step) {
        int count = parents(step).length;
        int[][] descendants = new int[step + 1][count];
        for (int i = 0; i < count; i++) {
            descendants[step][i] = 1;
        }
        for (int n = step; n > 0; n--) {
            int[] parent = parents(n);
            for (int i = 0; i < count; i++) {
                descendants[n - 1][parent[i]] += descendants[n][i];
            }
        }
        return descendants;
    }

    /** For each step from 0 to {@code step}, how many of its particles have a descendant at {@code step}. */
    public int[] distinctAncestors(int step) {
        int[][] descendants = descendants(step);
        int[] distinct = new int[step + 1];
        for (int n = 0; n <= step; n++) {
            for (int count : descendants[n]) {
                distinct[n] += count > 0 ? 1 : 0;
            }
        }
        return distinct;
    }
}
