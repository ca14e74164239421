package trellis.demos.workbench;

import java.util.List;
import java.util.function.Function;
import trellis.demo.Result;
import trellis.demo.parameter.DemoParameter;

/**
 * One way of looking at a model.
 *
 * @param id in links, as {@code view=}
 * @param label a word or two, on its button
 * @param lender the demo whose {@code equations.tex} has the figure's formulas
 * @param section of the chapter, such as "13.2.2"
 * @param caption true of any model, with the conditions of a preset's
 * @param controls besides those of the constants and the data, which every view has
 * @param figure throws {@link InvalidInput} for a mistake, naming a path of the document or "data"
 */
public record WorkbenchView(
        String id,
        String label,
        String lender,
        String section,
        String caption,
        List<DemoParameter> controls,
        Function<Experiment, Result> figure) {}
