package trellis.demo.parameter;

import trellis.demo.Inputs;

/** A whole number in a range. A range of hundreds that starts above 0 gets a logarithmic slider. */
public final class Whole extends Slider {
    public Whole(Name name, int min, int max, int defaultValue) {
        super(name, min, max, min > 0 && max >= 500 ? LOGARITHMIC : 1, defaultValue);
    }

    public int get(Inputs inputs) {
        return (int) value(inputs);
    }

    @Override
    public String type() {
        return "integer";
    }

    @Override
    boolean isWhole() {
        return true;
    }
}
