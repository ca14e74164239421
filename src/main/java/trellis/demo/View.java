package trellis.demo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trellis.demo.formula.Expression;
import trellis.demo.formula.Formula;
import trellis.demo.formula.Term;
import trellis.demo.offer.ModelOffer;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Edits;
import trellis.demo.parameter.Slider;
import trellis.plot.Node;
import trellis.plot.Scene;

/** What a result looks like at one step and size: {@link Result#show} fills it in. Its texts are {@code RichText}. */
public final class View {
    private final Scene scene;
    private final int step;
    private final boolean asking;
    private final List<Readout> readouts = new ArrayList<>();
    private final List<Formula> formulas = new ArrayList<>();
    private final List<Node> tools = new ArrayList<>();
    private final List<String> facts = new ArrayList<>();
    private final List<String> trueClaims = new ArrayList<>();
    private final Map<String, String> disabled = new LinkedHashMap<>();
    private final Map<String, String> limits = new LinkedHashMap<>();
    private final List<String> equations = new ArrayList<>();

    /** The one formula that the reader has picked, or ""; null if all are wanted. */
    private @Nullable String picked;

    private @Nullable Supplier<ModelOffer> offer;
    private String description = "";
    private String stepLabel = "";

    public View(Scene scene, int step, boolean asking) {
        this.scene = scene;
        this.step = step;
        this.asking = asking;
    }

    /** Says that only this formula, or else the first, will be shown. */
    public View showing(String equation) {
        picked = equation;
        return this;
    }

    public Scene scene() {
        return scene;
    }

    /** The transport's position, from 1. */
    public int step() {
        return step;
    }

    /** A quiz question is open. The result's own term is hidden for you, with every mark of a plot that passes through it; hide whatever else would give it away. */
    public boolean isAsking() {
        return asking;
    }

    public Readout readout(String id, String label, double value) {
        Readout readout = new Readout(id, label, value);
        readouts.add(readout);
        return readout;
    }

    /**
     * Offers one of this step's formulas; the first is shown until the reader picks another.
     *
     * @param equation its name in the demo's {@code equations.tex}
     * @param subject what is being computed, such as "$α(z_{3,1})$"
     * @param result the library's own value, not one worked out from the expression
     */
    public void formula(String equation, String subject, Expression working, Term result) {
        formulas.add(new Formula(equation, subject, working, result));
        equations.add(equation);
    }

    /** If this formula will not be shown, gives it its tab and says that it need not be worked out or offered. */
    public boolean skipsFormula(String equation) {
        boolean unseen = picked != null && !asking && !formulas.isEmpty() && !picked.equals(equation);
        if (unseen) {
            equations.add(equation);
        }
        return unseen;
    }

    /** Gives every question at this step a fact that is not a number of its working, such as "$A = C = 1$". */
    public void given(String fact) {
        facts.add(fact);
    }

    /** Says whether a claim that the caption makes, as {@code [name: text]}, holds for what is shown. */
    public void claim(String name, boolean holds) {
        if (holds) {
            trueClaims.add(name);
        }
    }

    /** Greys a control that would do nothing at present, and puts the reason, a short sentence, under it. */
    public void disable(DemoParameter parameter, String reason) {
        disabled.put(parameter.name(), reason);
    }

    /** Ends a slider here, where the data end. Its field and links keep the whole range. */
    public void limit(Slider slider, int most) {
        limits.put(slider.name(), Integer.toString(most));
    }

    /** A sentence or two that tell someone who cannot see the picture what it shows at this step. */
    public void describe(String sentences) {
        description = sentences;
    }

    /** Replaces "step 12 of 50". */
    public void labelStep(String label) {
        stepLabel = label;
    }

    /** A button among the controls. */
    public void button(String label, Change change) {
        tools.add(change.button(label));
    }

    /** A button that a key, such as "ArrowLeft", also presses while the picture has the focus. */
    public void button(String label, Change change, String key) {
        tools.add(change.button(label).set("data-key", key).set("aria-keyshortcuts", key));
    }

    /** Fields for typing one row of edited data, which now has these values, and a button that makes it missing. */
    public void editor(String label, Inputs inputs, Edits edits, int row, double... values) {
        tools.add(edits.editor(label, inputs, row, values));
    }

    /** Offers this step's model and data, to the workbench and to scripts. The offer is made only on request. */
    public void offerModel(Supplier<ModelOffer> made) {
        offer = made;
    }

    public @Nullable Supplier<ModelOffer> offer() {
        return offer;
    }

    public List<Readout> readouts() {
        return readouts;
    }

    public List<Formula> formulas() {
        return formulas;
    }

    /** The equation of each formula that was offered or skipped, in order. */
    public List<String> equations() {
        return equations;
    }

    /** The formula of this equation or else the first; null if there is none. */
    public @Nullable Formula formulaOrFirst(String equation) {
        for (Formula formula : formulas) {
            if (formula.equation().equals(equation)) {
                return formula;
            }
        }
        return formulas.isEmpty() ? null : formulas.get(0);
    }

    public List<Node> tools() {
        return tools;
    }

    public String description() {
        return description;
    }

    public String stepLabel() {
        return stepLabel;
    }

    public List<String> facts() {
        return facts;
    }

    /** The names of the claims that hold. */
    public List<String> trueClaims() {
        return trueClaims;
    }

    /** The reason for each disabled control, by its parameter's name. */
    public Map<String, String> disabled() {
        return disabled;
    }

    /** The end of each limited slider, by its name. */
    public Map<String, String> limits() {
        return limits;
    }
}
