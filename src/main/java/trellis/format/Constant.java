package trellis.format;

import java.util.LinkedHashMap;
import java.util.Map;
import trellis.expression.Identifiers;
import trellis.math.Decimals;
import trellis.math.InvalidInput;

/** A named number of a model file, within its range. An end that the file leaves out is infinite. */
public record Constant(String name, double value, double min, double max) {
    public Constant {
        String field = "constants." + name;
        Identifiers.check("constants", name);
        if (!Double.isFinite(value)) {
            throw new InvalidInput(field, "must be a finite number, but is " + Decimals.plain(value));
        } else if (!(min < max)) {
            throw new InvalidInput(field + ".max", "must be above its min, " + Decimals.plain(min));
        } else if (value < min || value > max) {
            String bound = value < min ? "least " + Decimals.plain(min) : "most " + Decimals.plain(max);
            throw new InvalidInput(field, "must be at " + bound + ", but is " + Decimals.plain(value));
        }
    }

    public Constant(String name, double value) {
        this(name, value, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    public Constant withValue(double other) {
        return new Constant(name, other, min, max);
    }

    static Constant read(String name, Field field) {
        if (!field.is(Tree.Kind.OBJECT)) {
            return new Constant(name, field.number());
        }
        Field min = field.only("value", "min", "max").get("min");
        Field max = field.get("max");
        return new Constant(
                name,
                field.get("value").number(),
                min.given() ? min.number() : Double.NEGATIVE_INFINITY,
                max.given() ? max.number() : Double.POSITIVE_INFINITY);
    }

    /** The bare value, or an object if it has a range. */
    Object write() {
        Map<String, Double> members = new LinkedHashMap<>();
        members.put("value", value);
        members.put("min", min);
        members.put("max", max);
        members.values().removeIf(number -> !Double.isFinite(number));
        return members.size() > 1 ? members : value;
    }
}
