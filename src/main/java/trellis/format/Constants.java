package trellis.format;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trellis.expression.Identifiers;
import trellis.math.InvalidInput;
import trellis.math.Vectors;

/** The constants of a model file, in its order. */
public record Constants(List<Constant> all) {
    public static final int MOST = 64;
    public static final Constants NONE = new Constants(List.of());

    public Constants {
        checkCount(all.size());
        all = List.copyOf(all);
        List<String> names = new ArrayList<>();
        for (Constant constant : all) {
            for (String earlier : names) {
                if (Identifiers.inGreek(earlier).equals(Identifiers.inGreek(constant.name()))) {
                    throw new InvalidInput("constants." + constant.name(), "repeats the name “" + earlier + "”");
                }
            }
            names.add(constant.name());
        }
    }

    /** The {@code constants} of a whole model file. Their own numbers may be fractions, but use no names. */
    public static Constants read(Field file) {
        Field constants = file.asRoot().get("constants").evaluatedBy(NONE.scope());
        return file.validated(() -> {
            List<String> names = constants.given() ? constants.keys() : List.of();
            checkCount(names.size());
            List<Constant> all = new ArrayList<>();
            for (String name : names) {
                Identifiers.check("constants", name);
                all.add(Constant.read(name, constants.get(name)));
            }
            return new Constants(all);
        });
    }

    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (Constant constant : all) {
            names.add(constant.name());
        }
        return names;
    }

    public double[] values() {
        return Vectors.of(all.size(), i -> all.get(i).value());
    }

    /** The same constants with another value for one of them, which must be within its range. */
    public Constants with(int index, double value) {
        List<Constant> changed = new ArrayList<>(all);
        changed.set(index, all.get(index).withValue(value));
        return new Constants(changed);
    }

    /** A new scope in which these constants have their values. */
    public Scope scope() {
        return new Scope(names(), values());
    }

    /** A copy of a valid model file that has these constants, and keeps its expressions. */
    public Map<String, Object> writeInto(Field file) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (Constant constant : all) {
            members.put(constant.name(), constant.write());
        }
        Map<String, Object> copy = file.members();
        copy.put("constants", members);
        return copy;
    }

    private static void checkCount(int count) {
        if (count > MOST) {
            throw new InvalidInput("constants", "must be at most " + MOST + " in number, but are " + count);
        }
    }
}
