package trellis.demos.workbench;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trellis.demo.Inputs;
import trellis.demo.Strings;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demo.parameter.Slider;
import trellis.demos.workbench.document.ModelDocument;
import trellis.expression.Identifiers;
import trellis.format.Constant;
import trellis.format.Constants;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.math.Vectors;
import trellis.plot.Node;

/** The constants that have been moved from where the model file has them, as {@code q:0.5,g:9.8}. */
public final class ConstantsParameter extends DemoParameter {
    /** Constant i has the field 2i and the thumb 2i + 1. */
    private static final int CELLS = 2;

    private record Sliders(ModelDocument document, List<ConstantSlider> all) {}

    private record Applied(ModelDocument model, String values, ModelDocument document) {}

    private final ModelParameter model;

    // Every frame asks for these several times.
    private @Nullable Sliders latest;
    private @Nullable Applied applied;

    ConstantsParameter(Name name, ModelParameter model) {
        super(name, "", model);
        this.model = model;
    }

    /** Whether the model has constants, and no mistake in them. */
    boolean hasSliders(Inputs inputs) {
        return !sliders(inputs).isEmpty();
    }

    /** The model with these values written into it. */
    ModelDocument applied(Inputs inputs) {
        Applied known = applied;
        if (known == null || known.model != model.get(inputs) || !known.values.equals(inputs.text(this))) {
            known = new Applied(model.get(inputs), inputs.text(this), written(model.get(inputs), inputs.text(this)));
            applied = known;
        }
        return known.document;
    }

    private static ModelDocument written(ModelDocument model, String values) {
        ModelDocument document = model;
        for (String pair : Strings.split(values, ',')) {
            String path = "constants." + pair.substring(0, pair.indexOf(':'));
            Object value = ModelDocument.cell(pair.substring(pair.indexOf(':') + 1));
            document = document.with(document.keys(path).isEmpty() ? path : path + ".value", value);
        }
        return document;
    }

    @Override
    public String type() {
        return "text";
    }

    @Override
    public String allowed() {
        return "names of the model’s constants, each with a number, as in q:0.5,g:9.8";
    }

    @Override
    public String accept(String text, Inputs inputs) {
        List<ConstantSlider> sliders = sliders(inputs);
        double[] values = values(text, sliders);
        List<String> moved = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            Constant constant = sliders.get(i).constant();
            if (values[i] != constant.value()) {
                moved.add(constant.name() + ":" + Decimals.significant(values[i], 15));
            }
        }
        return String.join(",", moved);
    }

    @Override
    public String typed(Inputs inputs, int cell, String text) {
        ConstantSlider slider = sliders(inputs).get(cell / CELLS);
        String value =
                cell % CELLS == 0 ? text.replace(',', '.') : slider.stops().get((int) number(text));
        return inputs.text(this) + "," + slider.constant().name() + ":" + value;
    }

    @Override
    public String controlKey(Inputs inputs) {
        return inputs.text(this) + inputs.text(model);
    }

    @Override
    public Node control(Inputs inputs) {
        List<ConstantSlider> sliders = sliders(inputs);
        double[] values = values(inputs.text(this), sliders);
        Node several = Node.of("div", SEVERAL);
        for (int i = 0; i < values.length; i++) {
            ConstantSlider slider = sliders.get(i);
            String label = slider.label();
            String shown = Decimals.significant(values[i], 6);
            Node thumb = field("input", CELLS * i + 1, label)
                    .set("type", "range")
                    .set("aria-valuetext", shown)
                    .set("min", 0)
                    .set("max", slider.stops().size() - 1)
                    .set("value", slider.position(values[i]));
            several.add(box("slider constant", label)
                    .add(numberField(CELLS * i, label + ", typed", shown))
                    .add(Slider.track(thumb)));
        }
        return several;
    }

    /** The value of every constant. Of two pairs for one name, the later counts. */
    private double[] values(String text, List<ConstantSlider> sliders) {
        List<String> names = new ArrayList<>();
        for (ConstantSlider slider : sliders) {
            names.add(slider.constant().name());
        }
        double[] values =
                Vectors.of(sliders.size(), i -> sliders.get(i).constant().value());
        for (String pair : Strings.split(text.replace('=', ':'), ',')) {
            int colon = pair.indexOf(':');
            if (colon < 0 && !pair.isEmpty()) {
                throw refusal();
            } else if (colon >= 0) {
                String name = pair.substring(0, colon).trim();
                int i = Identifiers.indexOf(names, name);
                if (i < 0) {
                    throw new InvalidInput(name(), "names " + Strings.quoted(name) + ", which the model does not have");
                }
                // Checked as it will be written.
                double value = Decimals.parse(Decimals.significant(number(pair.substring(colon + 1)), 15));
                values[i] = checked(sliders.get(i).constant(), value);
            }
        }
        return values;
    }

    private double checked(Constant constant, double value) {
        if (!(value >= constant.min() && value <= constant.max())) {
            String from = Double.isFinite(constant.min()) ? " from " + Decimals.plain(constant.min()) : "";
            String to = Double.isFinite(constant.max()) ? " up to " + Decimals.plain(constant.max()) : "";
            throw new InvalidInput(name(), "must give " + constant.name() + " a number" + from + to);
        }
        return value;
    }

    private List<ConstantSlider> sliders(Inputs inputs) {
        ModelDocument document = model.get(inputs);
        Sliders known = latest;
        if (known == null || !known.document.json().equals(document.json())) {
            known = new Sliders(document, slidersOf(document));
            latest = known;
        }
        return known.all;
    }

    private static List<ConstantSlider> slidersOf(ModelDocument document) {
        List<ConstantSlider> sliders = new ArrayList<>();
        try {
            for (Constant constant : Constants.read(document.file()).all()) {
                sliders.add(ConstantSlider.of(constant, document.kind().equals("hmm")));
            }
        } catch (InvalidInput reportedWhenRun) {
            return List.of();
        }
        return sliders;
    }
}
