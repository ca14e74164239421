package trellis.particle;

import org.ejml.data.DMatrixRMaj;
import trellis.lds.Lds.Sample;
import trellis.math.Checks;
import trellis.math.InvalidInput;
import trellis.math.Matrices;
import trellis.math.Portable;
import trellis.math.Rng;

/**
 * A robot that may start anywhere in a corridor from 0 to {@code length}, and stops at the end walls. It reads 1 beside
 * a door and 0 elsewhere, and all doors look alike.
 *
 * @param doors the centre of each door
 * @param slip the standard deviation of a move of length 1; variances add along the way, so standing still adds none
 * @param sensorError the probability that a reading is wrong
 * @param moves the signed distance commanded between each step and the next
 */
public record Corridor(double length, double[] doors, double doorWidth, double slip, double sensorError, double[] moves)
        implements ParticleModel {
    public Corridor {
        doors = doors.clone();
        moves = moves.clone();
        if (!(length > 0 && Double.isFinite(length))) {
            throw new InvalidInput("length", "must be a positive number");
        }
        for (int i = 0; i < doors.length; i++) {
            Checks.range(Checks.at("doors", i), doors[i], 0, length);
        }
        Checks.range("doorWidth", doorWidth, 0, length);
        Checks.range("slip", slip, 0, Double.MAX_VALUE);
        Checks.range("sensorError", sensorError, 0, 1);
        Checks.finite("moves", moves);
    }

    @Override
    public double[] doors() {
        return doors.clone();
    }

    @Override
    public double[] moves() {
        return moves.clone();
    }

    @Override
    public int stateDimension() {
        return 1;
    }

    @Override
    public int observationDimension() {
        return 1;
    }

    @Override
    public void start(DMatrixRMaj particles, Rng rng) {
        for (int i = 0; i < particles.numRows; i++) {
            particles.data[i] = length * rng.uniform();
        }
    }

    @Override
    public void move(int step, DMatrixRMaj previous, DMatrixRMaj next, Rng rng) {
        if (step > moves.length) {
            throw new InvalidInput(Checks.at("observations", step), "has no move that leads to it");
        }
        double move = moves[step - 1];
        double deviation = slip * Math.sqrt(Math.abs(move));
        double[] slips = new double[next.numRows];
        rng.gaussians(slips, 0, slips.length);
        for (int i = 0; i < slips.length; i++) {
            next.data[i] = Math.max(0, Math.min(length, previous.data[i] + move + deviation * slips[i]));
        }
    }

    @Override
    public void score(int step, double[] observation, DMatrixRMaj particles, double[] logLikelihoods) {
        if (observation[0] != 0 && observation[0] != 1) {
            throw new InvalidInput(Checks.at("observations", step, 0), "must be 1 for a door or 0 for none");
        }
        double right = Portable.log1p(-sensorError);
        double wrong = Portable.log(sensorError);
        for (int i = 0; i < particles.numRows; i++) {
            logLikelihoods[i] = besideDoor(particles.data[i]) == (observation[0] == 1) ? right : wrong;
        }
    }

    public boolean besideDoor(double position) {
        for (double door : doors) {
            if (Math.abs(position - door) < doorWidth / 2) {
                return true;
            }
        }
        return false;
    }

    /** Drives the robot from a place that the filter is not told. A further move extends the same run. */
    public Sample drive(double start, Rng rng) {
        Checks.range("start", start, 0, length);
        Sample sample = new Sample(new DMatrixRMaj(moves.length + 1, 1), new DMatrixRMaj(moves.length + 1, 1));
        Rng slips = rng.stream("states");
        Rng errors = rng.stream("noise");
        DMatrixRMaj position = Matrices.of(1, 1, start);
        for (int n = 0; n <= moves.length; n++) {
            if (n > 0) {
                move(n, position, position, slips);
            }
            boolean wrong = errors.uniform() < sensorError;
            sample.states().data[n] = position.data[0];
            sample.observations().data[n] = besideDoor(position.data[0]) != wrong ? 1 : 0;
        }
        return sample;
    }

    /** The weight that a filter of this model has in each of some equal stretches of the corridor. */
    public double[] histogram(ParticleFilter filter, int cells) {
        Checks.range("cells", cells, 1, Checks.LARGEST_ARRAY);
        double[] weights = filter.weights();
        double[] positions = filter.particles().data;
        double[] shares = new double[cells];
        for (int i = 0; i < weights.length; i++) {
            shares[Math.min(cells - 1, (int) (positions[i] / length * cells))] += weights[i];
        }
        return shares;
    }
}
