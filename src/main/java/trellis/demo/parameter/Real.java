package trellis.demo.parameter;

import trellis.demo.Inputs;

/** Any number in a range. The step is only the slider's: a link or a field may give what lies between. */
public final class Real extends Slider {
    public Real(Name name, double min, double max, double step, double defaultValue) {
        super(name, min, max, step, defaultValue);
    }

    public double get(Inputs inputs) {
        return value(inputs);
    }

    @Override
    public String type() {
        return "number";
    }

    @Override
    boolean isWhole() {
        return false;
    }
}
