package trellis.demos.kalman;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.catalogue.Still;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.demo.View;
import trellis.demo.formula.Formula;
import trellis.demo.formula.ShownArithmetic;
import trellis.demo.session.Renderer;
import trellis.demo.session.Request;
import trellis.math.InvalidInput;
import trellis.plot.Markup;

/** Hand edits and combinations that moving one slider at a time never reaches. */
class EditedInputsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tracking&prior-shape=3,2.5,0.4&prior-centre=4,-3",
                "tracking&prior-shape=3,-2.5,0.4&axis=north&hide=",
                "tracking&prior-shape=0,1000,-5&hide=",
                "tracking&gap=400&gap-start=1&hide=",
                "missing&readings=1:missing;11:,3;12:4&hide=",
                "missing&readings=1:missing;11:,3;12:4&prior-shape=3,2,1&axis=north",
                "tracking&process=100&assumed-process=100&noise=0.05&assumed-noise=0.1&prior-width=100&hide=",
                "tracking&process=0.0001&assumed-process=0.01&noise=20&assumed-noise=10&prior-width=0.1&hide=",
                "tracking&readings=3:1000000,-1000000&hide=",
                "follow-pointer&track=g0g0&hide=",
                "mistuned&length=12&gap=400&gap-start=1",
                "one-step&readings=1:missing",
                "one-step&readings=1:-1000000&variance=0.02&process-variance=0",
                "nile&iterations=5&readings=1:missing;50:1000000",
                "learning&iterations=5&length=3&readings=1:0;2:0;3:0",
                "learning&iterations=1000&length=2"
            })
    void thePictureIsSoundAndItsArithmeticHolds(String settings) {
        State state = Presets.CATALOGUE.state("kalman.html#preset=" + settings);
        Renderer engine = new Renderer(Double::toString);
        int steps = engine.finish(state.inputs()).steps();
        for (int step = 1; step <= steps; step += step < 25 ? 1 : Math.max(1, steps - step)) {
            View view = engine.view(Request.picture(state.with(state.cursor().at(step)), 920, 400));
            assertFalse(Markup.write(view.scene().interactiveSvg()).contains("NaN"));
            for (Formula formula : view.formulas()) {
                assertEquals("", ShownArithmetic.fault(formula), "step " + step);
            }
        }
    }

    @Test
    void emRefusesASeriesThatIsAllGap() {
        Still empty = new Still(Presets.CATALOGUE.state("kalman.html#preset=nile&gap=100&gap-start=1"));
        String message =
                String.valueOf(assertThrows(InvalidInput.class, empty::result).getMessage());
        assertTrue(message.startsWith("EM needs at least two readings"), message);
    }
}
