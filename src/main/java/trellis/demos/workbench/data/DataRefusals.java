package trellis.demos.workbench.data;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import trellis.math.Decimals;
import trellis.math.InvalidInput;

/** Turns the library's complaints about observations into ones about the data box, with steps counted from 1. */
public final class DataRefusals {
    private DataRefusals() {}

    public static <T> T inDataBox(Supplier<T> work) {
        try {
            return work.get();
        } catch (InvalidInput refusal) {
            String field = refusal.field();
            boolean several = field.startsWith("sequences");
            if (!several && !field.equals("observations") && !field.startsWith("observations[")) {
                throw refusal;
            }
            List<Integer> places = new ArrayList<>();
            for (int open = field.indexOf('['); open >= 0; open = field.indexOf('[', open + 1)) {
                places.add((int) Decimals.parse(field.substring(open + 1, field.indexOf(']', open))) + 1);
            }
            int step = several ? 1 : 0;
            String sequence = several && !places.isEmpty() && places.get(0) > 1
                    ? " of sequence " + Decimals.plain(places.get(0))
                    : "";
            String where = places.size() > step ? "at step " + Decimals.plain(places.get(step)) + sequence + " " : "";
            throw new InvalidInput("data", where + refusal.problem());
        }
    }
}
