package trellis.demos.hmm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import trellis.demo.DataTable;
import trellis.demo.Result;
import trellis.demo.View;
import trellis.demo.formula.Formula;
import trellis.demo.formula.ShownArithmetic;
import trellis.demo.kit.CategoryNames;
import trellis.demos.hmm.common.HmmData;
import trellis.demos.hmm.common.NamedHmm;
import trellis.demos.hmm.common.RecursionFormulas;
import trellis.demos.hmm.inference.PosteriorFigure;
import trellis.demos.hmm.lattice.LatticeFigure;
import trellis.hmm.Hmm;
import trellis.hmm.emission.Categorical;
import trellis.math.Matrices;
import trellis.math.Rng;
import trellis.plot.Legibility;
import trellis.plot.Markup;
import trellis.plot.Scene;
import trellis.plot.text.RichText;

/** The figures draw a model that no page of ours made, in its own words. */
class AnyHmmFiguresTest {
    /** Eisner's weather and ice creams, as Jurafsky and Martin give them. */
    private static final Hmm ICE_CREAM = new Hmm(
            new double[] {0.8, 0.2},
            Matrices.of(2, 2, 0.6, 0.4, 0.5, 0.5),
            new Categorical(Matrices.of(2, 3, 0.2, 0.4, 0.4, 0.5, 0.4, 0.1)));

    private static final NamedHmm WEATHER = named(ICE_CREAM, "Hot", "Cold");

    @Test
    void theLatticeWorksTheIceCreamExample() {
        Result lattice = new LatticeFigure(
                WEATHER, new HmmData(Matrices.of(3, 1, 2, 0, 2)), RecursionFormulas.Form.RAW, false, null);
        Formula formula = show(lattice, 4, 920, 400).formulas().get(0);
        assertEquals("α(z_2 = Cold)", RichText.plain(formula.subject()));
        assertEquals((0.32 * 0.4 + 0.02 * 0.5) * 0.5, formula.result().value(), 1e-15);
        DataTable.Column path = lattice.tables().get(0).allColumns().stream()
                .filter(column -> column.name().equals("Viterbi"))
                .findFirst()
                .orElseThrow();
        assertEquals(
                List.of("Hot", "Cold", "Hot"),
                IntStream.range(0, 3)
                        .mapToObj(Objects.requireNonNull(path.words()))
                        .toList());
    }

    @Test
    void everyFigureIsLegibleAndNamesTheStatesWithOrWithoutTheTruth() {
        Hmm.Sample sample = ICE_CREAM.sample(12, new Rng(4));
        sample.observations().data[5] = Double.NaN;
        for (int[] truth : List.of(sample.states(), new int[0])) {
            for (Result figure : figures(WEATHER, new HmmData(sample.observations(), 12, truth))) {
                for (int step = 1; step <= figure.steps(); step += 3) {
                    for (int width : new int[] {920, 358}) {
                        View view = show(figure, step, width, 420);
                        String where = figure.getClass().getSimpleName() + " at step " + step + ", width " + width;
                        String picture = Markup.write(view.scene().svg());
                        assertTrue(picture.contains("Hot") && picture.contains("Cold"), where);
                        assertFalse(picture.contains("state 1") || picture.contains("NaN"), where);
                        assertEquals(List.of(), Legibility.faults(view.scene()), where);
                        view.formulas().forEach(formula -> assertEquals("", ShownArithmetic.fault(formula), where));
                    }
                }
                assertTrue(figure.tables().stream()
                        .flatMap(table -> table.allColumns().stream())
                        .anyMatch(column -> column.name().equals("to Cold")));
            }
        }
    }

    @Test
    void namesStayText() {
        NamedHmm model = named(ICE_CREAM, "$x_1$ <b>", "a very long name for a state, far wider than any cell");
        for (Result figure : figures(model, new HmmData(Matrices.of(3, 1, 2, 0, 2)))) {
            View view = show(figure, 1, 920, 420);
            assertFalse(Markup.write(view.scene().svg()).contains("<b>"));
            assertEquals(List.of(), Legibility.faults(view.scene()));
            assertTrue(RichText.plain(view.formulas().get(0).subject()).contains("$x_1$ <b>"));
        }
    }

    private static NamedHmm named(Hmm model, String... states) {
        return new NamedHmm(
                model,
                CategoryNames.of(List.of(states)),
                CategoryNames.of(List.of("one", "two", "three")),
                CategoryNames.FROM_ONE);
    }

    static List<Result> figures(NamedHmm model, HmmData data) {
        return List.of(
                new LatticeFigure(model, data, RecursionFormulas.Form.RAW, false, null),
                new PosteriorFigure(model, data, null));
    }

    private static View show(Result figure, int step, int width, int height) {
        View view = new View(new Scene(width, height), step, false);
        figure.show(view);
        return view;
    }
}
