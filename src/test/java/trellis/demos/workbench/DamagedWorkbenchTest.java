package trellis.demos.workbench;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.demo.quiz.QuizStage;
import trellis.demo.session.DemoMarkup;
import trellis.demo.session.DisplayState;
import trellis.demo.session.Frame;
import trellis.demo.session.Renderer;
import trellis.demo.session.Request;
import trellis.demo.session.Session;
import trellis.math.InvalidInput;
import trellis.plot.Markup;
import trellis.testing.Call;
import trellis.testing.Mutants;

/** Damaged models, cells and data give a picture or a sentence in every view, and the link still holds them. */
class DamagedWorkbenchTest {
    private static final List<String> DATA = List.of(
            "symbol\nnormal\ncold\ndizzy\ncold",
            "gold,oil\n0.1,0.2\n1.5,-2\n0.3,0\n-1,2",
            "gauge,pump\n0.1,1\n1.5,0\n2.2,0\n1.9,-1",
            "y\n0.3\n0.5\n0.4\n0.8");
    private static final List<String> PIECES = List.of(
            "",
            "(",
            ")",
            "-",
            "^",
            "^999",
            "/0",
            "*1e308",
            "*1e-320",
            "n",
            "pi",
            "log(",
            "sqrt(-1)+",
            ",",
            "~",
            "=",
            "$",
            "x");

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void damageEndsInAPictureOrASentence(int which) throws IOException {
        JsonNode model = Call.JSON.readTree(OwnModels.ALL.get(which));
        String table = DATA.get(which);
        Mutants.check("workbench " + which, 60, mutants -> {
            String damage = mutants.pick(List.of("model", "expression", "data"));
            String json = switch (damage) {
                case "model" -> mutants.model(model).toString();
                case "expression" -> withDamagedText(model.toString(), mutants);
                default -> model.toString();
            };
            String data = damage.equals("data") ? mutants.table(table, ",") : mutants.pick(List.of("", table));
            List<String> views = OwnModels.inEveryView(OwnModels.link(model.toString(), ""));
            String view = mutants.pick(views).replaceFirst(".*&view=", "&view=");
            assertSound(OwnModels.link(mutants.note(json), mutants.note(data)) + mutants.note(view) + "&length=8");
        });
    }

    /** A piece of an expression goes in before some quotation mark, bracket or operator. */
    private static String withDamagedText(String json, Mutants mutants) {
        int at = mutants.pick(IntStream.range(1, json.length())
                .filter(i -> "\")*+-".indexOf(json.charAt(i)) >= 0 && ":,[{".indexOf(json.charAt(i - 1)) < 0)
                .boxed()
                .toList());
        return json.substring(0, at) + mutants.pick(PIECES) + json.substring(at);
    }

    private static void assertSound(String link) {
        Session session = new Session(Presets.CATALOGUE.definition("workbench"));
        session.open(link);
        DisplayState display = new DisplayState();
        display.ownsPage = true;
        Renderer renderer = new Renderer(Double::toString);
        session.definition().demo().isHeavy(session.state().inputs());
        try {
            Frame frame = renderer.frame(new Request(session.state(), 630, 370, QuizStage.OFF, Request.Detail.NEARBY));
            session.show(frame);
            assertFalse(Markup.write(frame.picture()).contains("NaN"));
        } catch (InvalidInput mistake) {
            session.show(Frame.failure(mistake));
            assertTrue(session.failure().matches("(?s)[A-Z“].*[.?]"), session.failure());
        }
        assertFalse(Markup.write(new DemoMarkup(session, display).markup()).contains("<img"));
        Inputs reopened =
                State.of(session.definition(), "#" + session.fragment()).inputs();
        assertTrue(reopened.sameAs(session.state().inputs()));
    }
}
