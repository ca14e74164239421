package trellis.math.optimise;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import trellis.math.Em;
import trellis.math.Portable;

/**
 * Maximises an {@link Objective} whose parameters may be in any units, from one start. It alternates {@link Bfgs} on the
 * parameters that are free to move with scans of each parameter over many orders of magnitude. The scans leave plateaus
 * and saddles, and put a parameter exactly on the edge that BFGS could only approach.
 */
public final class BoundedSearch {
    private static final int MOST_CYCLES = 40;
    private static final int ROUNDS = 60;

    /** A scan's steps are the powers of 4 up to this one, and down to its inverse. */
    private static final int REACH = 15;

    /** A parameter that has all but reached 0 may belong at a far smaller scale, so its steps go on down to this power. */
    private static final int DEEPEST = 100;

    private final Objective objective;
    private final double[] start;
    private final Deque<Runnable> tasks = new ArrayDeque<>();
    private final List<Coordinate> free = new ArrayList<>();

    /** Parameters that are stopped inside their ranges, as a and b are where 1 − a − b reaches 0. */
    private final List<Integer> blocked = new ArrayList<>();

    private double[] point;
    private double value = Double.NEGATIVE_INFINITY;
    private int cycles;
    private boolean converged;

    /** Scanning first may reach another peak than the one that the start lies under. */
    public BoundedSearch(Objective objective, double[] start, boolean scanFirst) {
        this.objective = objective;
        this.start = start.clone();
        point = this.start;
        tasks.add(() -> offer(point, 0));
        tasks.add(scanFirst ? this::scan : this::cycle);
    }

    /** Evaluates the objective a few times, and says whether there is more to do. */
    public boolean advance() {
        if (!tasks.isEmpty()) {
            tasks.remove().run();
        }
        return !tasks.isEmpty();
    }

    /** The best point so far. */
    public double[] point() {
        return point.clone();
    }

    public double value() {
        return value;
    }

    /** False if the search ended while it was still gaining. */
    public boolean converged() {
        return converged;
    }

    private void cycle() {
        double before = value;
        free.clear();
        blocked.clear();
        for (int i = 0; i < point.length && Double.isFinite(value); i++) {
            int parameter = i;
            tasks.add(() -> measure(parameter));
        }
        tasks.add(() ->
                iterate(new Em<>(new Bfgs(t -> objective.at(moved(t))), new double[free.size()], ROUNDS, 1e-11)));
        tasks.add(() -> scan(before));
    }

    private void measure(int i) {
        double step = objective.differenceStep(point, value, i);
        if (step > 0) {
            double standardError = step / Math.sqrt(Objective.wantedBend(value));
            free.add(new Coordinate(i, point[i], standardError, edge(i, -1), edge(i, 1)));
        } else if (step == 0
                && point[i] > objective.min()[i]
                && point[i] < objective.max()[i]) {
            blocked.add(i);
        }
    }

    /** The end of the range on one side, or else 0 or ±1 if the model ends there, as a variance or probability does. */
    private double edge(int i, int side) {
        double end = side < 0 ? objective.min()[i] : objective.max()[i];
        for (int k = -1; k <= 1; k++) {
            double edge = k * side;
            double margin = side * 1e-4 * Math.min(1, Math.abs(point[i] - edge));
            if (side * (edge - point[i]) > 0
                    && side * (end - edge) > 0
                    && !Double.isFinite(objective.at(point, i, edge + margin))
                    && Double.isFinite(objective.at(point, i, edge - margin))) {
                return edge;
            }
        }
        return end;
    }

    private void iterate(Em<double[]> run) {
        if (!free.isEmpty() && run.advance()) {
            tasks.addFirst(() -> iterate(run));
        } else {
            offer(moved(run.model()), 0);
        }
    }

    private double[] moved(double[] coordinates) {
        double[] moved = point.clone();
        for (int k = 0; k < coordinates.length; k++) {
            moved[free.get(k).index] = free.get(k).value(coordinates[k]);
        }
        return moved;
    }

    private void scan() {
        scan(Double.NaN);
    }

    /** Ends a cycle that began at this value. */
    private void scan(double before) {
        for (int i = 0; i < point.length; i++) {
            int parameter = i;
            tasks.add(() -> scanAlong(parameter, -1));
            for (int other : blocked) {
                if (other < i && blocked.contains(i)) {
                    tasks.add(() -> scanAlong(parameter, other));
                }
            }
        }
        tasks.add(() -> {
            converged = value == before || value - before < 1000 * rounding();
            if (!converged && ++cycles < MOST_CYCLES) {
                cycle();
            } else {
                restoreSigns();
            }
        });
    }

    /** Tries other values of parameter i, before any other task. A partner, unless it is −1, keeps their sum the same. */
    private void scanAlong(int i, int partner) {
        double[] from = point;
        double size = Math.max(Math.abs(from[i]), Math.abs(start[i]));
        double[] ends = {objective.min()[i], 0, objective.max()[i]};
        List<Double> values = new ArrayList<>();
        int least = Math.abs(from[i]) <= 1e-4 * size ? -DEEPEST : -REACH;
        for (int k = least; k <= REACH; k += k < -REACH ? 2 : 1) {
            double factor = Portable.power(2, 2 * Math.abs(k));
            double step = (size == 0 ? 1 : size) * (k < 0 ? 1 / factor : factor);
            values.add(from[i] + step);
            values.add(from[i] - step);
            for (double end : ends) {
                if (k > 0 && k % 2 == 1 && Double.isFinite(end) && end != from[i]) {
                    values.add(end + (from[i] - end) / factor);
                }
            }
        }
        tasks.addFirst(() -> snap(i, ends));
        for (double trial : values) {
            double[] moved = Objective.with(from, i, trial);
            if (partner >= 0) {
                moved[partner] -= trial - from[i];
            }
            tasks.addFirst(() -> offer(moved, rounding()));
        }
    }

    /** Takes an end that is no worse, if the parameter has all but reached it. */
    private void snap(int i, double[] ends) {
        for (double end : new double[] {ends[0], ends[1], ends[2], 1}) {
            boolean near = Math.abs(point[i] - end) < 1e-4 * Math.abs(start[i] - end);
            offer(Objective.with(point, i, end), near ? -rounding() : rounding());
        }
    }

    /** A parameter whose sign does not matter, such as a standard deviation that is squared, keeps the sign that it was given. */
    private void restoreSigns() {
        for (int i = 0; i < point.length; i++) {
            if (point[i] * start[i] < 0) {
                offer(Objective.with(point, i, -point[i]), -rounding());
            }
        }
    }

    private double rounding() {
        return Double.isFinite(value) ? 1e-13 * Math.max(10, Math.abs(value)) : 0;
    }

    private void offer(double[] trial, double leastGain) {
        double reached = objective.at(trial);
        if (reached > value + leastGain) {
            point = trial;
            value = reached;
        }
    }
}
