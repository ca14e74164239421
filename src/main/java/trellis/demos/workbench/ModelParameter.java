package trellis.demos.workbench;

import trellis.demo.Inputs;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Name;
import trellis.demos.workbench.document.ModelDocument;
import trellis.plot.Node;

/** The model file. Any JSON object is taken, so that a mistake stays where it was typed. */
public final class ModelParameter extends DemoParameter {
    private static final int LONGEST = 50_000;

    /** Every frame asks for it several times. */
    private ModelDocument latest = ModelDocument.parse("{}");

    ModelParameter(Name name) {
        super(name, "{}");
    }

    /** With the constants as the file has them. */
    public ModelDocument get(Inputs inputs) {
        return parsed(inputs.text(this));
    }

    @Override
    public String type() {
        return "text";
    }

    @Override
    public String allowed() {
        return "a model file, as JSON of at most " + LONGEST + " characters";
    }

    @Override
    public String accept(String text, Inputs inputs) {
        if (text.length() > LONGEST) {
            throw refusal();
        }
        return parsed(text).json();
    }

    @Override
    public Node control(Inputs inputs) {
        return box("text")
                .add(field("textarea", 0, label())
                        .set("spellcheck", false)
                        .set("value", get(inputs).indentedJson()));
    }

    private ModelDocument parsed(String json) {
        ModelDocument known = latest;
        ModelDocument document = known.json().equals(json) ? known : ModelDocument.parse(json);
        latest = document;
        return document;
    }
}
