package trellis.demo.parameter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import trellis.demo.Inputs;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Portable;

/** A {@link Grid} whose rows sum to 1. Setting a cell rescales the rest of its row, so zeros stay zero. */
public final class Distributions extends Grid {
    private static final double ROUNDING = 1e-9;

    /** How far from 1 a row may sum once each entry has been rounded to two places, for each entry. */
    private static final double PRINTED_ROUNDING = 0.005;

    public Distributions(Name name, Function<Inputs, DMatrixRMaj> unedited, DemoParameter... clearedBy) {
        super(name, 0, 1, unedited, clearedBy);
    }

    @Override
    public String allowed() {
        return "a full table of probabilities whose rows sum to 1";
    }

    @Override
    void check(DMatrixRMaj matrix) {
        for (int i = 0; i < matrix.numRows; i++) {
            double sum = sumOfOthers(matrix, i, -1);
            if (Math.abs(sum - 1) > ROUNDING) {
                throw new InvalidInput(
                        name(), "must have rows that sum to 1, but row " + (i + 1) + " sums to " + Decimals.plain(sum));
            }
        }
    }

    /** The earlier cells keep what was typed, unless the row cannot then sum to 1: the oldest give way first. */
    @Override
    void set(DMatrixRMaj matrix, int cell, double value, List<Integer> earlier) {
        matrix.data[cell] = value;
        List<Integer> fixed = new ArrayList<>(earlier);
        fixed.add(cell);
        while (fixed.size() > 1 && !canSumToOne(matrix, fixed)) {
            fixed.remove(0);
        }
        rescale(matrix, cell / matrix.numCols, fixed);
    }

    @Override
    void pasted(DMatrixRMaj matrix, int row) {
        double excess = Math.abs(sumOfOthers(matrix, row, -1) - 1);
        if (excess > ROUNDING && excess <= PRINTED_ROUNDING * matrix.numCols) {
            rescale(matrix, row, List.of());
        }
    }

    private static boolean canSumToOne(DMatrixRMaj matrix, List<Integer> fixed) {
        double left = 1 - sum(matrix, fixed);
        return left >= -ROUNDING && (fixed.size() < matrix.numCols || left <= ROUNDING);
    }

    /** The cells that are not fixed keep four digits, to stay readable, and the largest takes up the rounding. */
    private static void rescale(DMatrixRMaj matrix, int row, List<Integer> fixed) {
        List<Integer> free = new ArrayList<>();
        for (int i = row * matrix.numCols; i < (row + 1) * matrix.numCols; i++) {
            if (!fixed.contains(i)) {
                free.add(i);
            }
        }
        double held = sum(matrix, free);
        double left = Math.max(0, 1 - sum(matrix, fixed));
        if (free.isEmpty() || Math.abs(held - left) < 1e-12) {
            return;
        }
        int largest = free.get(0);
        for (int i : free) {
            double share = held > 0 ? matrix.data[i] / held : 1.0 / free.size();
            matrix.data[i] = left > ROUNDING ? Decimals.parse(Decimals.significant(share * left, 4)) : 0;
            largest = matrix.data[i] > matrix.data[largest] ? i : largest;
        }
        matrix.data[largest] = Math.max(0, Portable.round((1 - sumOfOthers(matrix, row, largest)) * 1e12) / 1e12);
    }

    private static double sum(DMatrixRMaj matrix, List<Integer> cells) {
        double sum = 0;
        for (int cell : cells) {
            sum += matrix.data[cell];
        }
        return sum;
    }

    private static double sumOfOthers(DMatrixRMaj matrix, int row, int cell) {
        double sum = 0;
        for (int i = row * matrix.numCols; i < (row + 1) * matrix.numCols; i++) {
            sum += i == cell ? 0 : matrix.data[i];
        }
        return sum;
    }
}
