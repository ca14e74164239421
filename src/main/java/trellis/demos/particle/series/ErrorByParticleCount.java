package trellis.demos.particle.series;

import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;
import trellis.demo.DataTable;
import trellis.demos.particle.LoopQueue;
import trellis.demos.particle.ScalarSystem;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;
import trellis.math.Vectors;
import trellis.particle.ParticleFilter;

/** The RMS gap between the particles' means and the exact ones, over several runs at each of several sizes. */
final class ErrorByParticleCount {
    static final int RUNS = 8;

    final double[] sizes = {30, 100, 300, 1000, 3000, 10_000};

    /** A row for each size and a column for each run. */
    final DMatrixRMaj gaps = new DMatrixRMaj(sizes.length, RUNS);

    private @Nullable ParticleFilter filter;

    /** The exact means need only be filled in by the time that this work is reached. */
    ErrorByParticleCount(ScalarSystem system, double[] exactMeans, LoopQueue work) {
        Rng rng = system.inputs.random("sweep");
        work.add(gaps.getNumElements() * system.length, slice -> {
            int run = slice / system.length;
            ParticleFilter running =
                    filter == null ? system.filter(system.inputs, (int) sizes[run / RUNS], rng.stream(run)) : filter;
            filter = running.advance() ? running : null;
            if (running.finished()) {
                gaps.data[run] =
                        Vectors.rmsDifference(running.estimates().filteredMeans().data, exactMeans, system.length);
            }
        });
    }

    /** The root mean square over the runs, for each size. */
    double[] pooled() {
        return Vectors.of(sizes.length, i -> Vectors.rmsDifference(Matrices.row(gaps, i), new double[RUNS], RUNS));
    }

    /** The least-squares slope of ln gap against ln L. */
    double slope() {
        double[] pooled = pooled();
        double centre = 0;
        for (double size : sizes) {
            centre += Portable.log(size) / sizes.length;
        }
        double products = 0;
        double squares = 0;
        for (int i = 0; i < sizes.length; i++) {
            double offset = Portable.log(sizes[i]) - centre;
            products += offset * Portable.log(pooled[i]);
            squares += offset * offset;
        }
        return products / squares;
    }

    DataTable table() {
        return new DataTable("Gap to the exact mean", "row", sizes.length)
                .column("$L$", sizes)
                .column("RMS gap", pooled())
                .columns("run #", gaps);
    }
}
