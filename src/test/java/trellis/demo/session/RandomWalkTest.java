package trellis.demo.session;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.demo.parameter.DemoParameter;
import trellis.math.Decimals;
import trellis.math.InvalidInput;
import trellis.plot.Markup;
import trellis.plot.Node;

/**
 * A seeded walk over whatever each preset shows: its buttons, fields, sliders and handles, and damaged copies of its
 * link. {@code -Dtrellis.walk=1000} walks further, and {@code -Dtrellis.walkSeed} elsewhere.
 */
@ParameterizedClass(name = "{0}")
@MethodSource("trellis.demo.Presets#links")
class RandomWalkTest {
    private static final int MOVES = Integer.getInteger("trellis.walk", 25);
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";
    private static final List<String> TYPED =
            List.of("", "0", "1", "-1", "0,5", "1/3", "1/0", "1e-300", "1e308", "7", "%", "$x_{", "٣", HOSTILE);

    private final String link;
    private final Session session;
    private final Renderer engine = new Renderer(Double::toString);
    private final Random random;

    RandomWalkTest(String link) {
        this.link = link;
        this.session = new Session(Presets.CATALOGUE.state(link).inputs().definition());
        this.random = new Random(link.hashCode() + Integer.getInteger("trellis.walkSeed", 0));
    }

    @Test
    void anyUseOfItsControlsEndsInAPictureOrAMessage() {
        session.open(link);
        for (int move = 0; move < MOVES; move++) {
            List<Runnable> moves = new ArrayList<>(List.of(session::undo, session::redo, session::toggleQuiz));
            collect(show(), moves);
            moves.get(random.nextInt(moves.size())).run();
            session.endGesture();
        }
        show();
    }

    @Test
    void anyDamageToItsLinkEndsInAPicture() {
        session.open(link);
        show();
        String whole = session.fragment();
        for (int move = 0; move < MOVES / 3; move++) {
            int from = random.nextInt(whole.length());
            int to = Math.min(whole.length(), from + random.nextInt(6));
            session.open(
                    "#" + whole.substring(0, from) + pick(TYPED) + (random.nextBoolean() ? whole.substring(to) : ""));
            show();
            // A demo with an editor keeps a damaged model, to be mended there.
            assertTrue(session.failure().isEmpty() || session.editor() != null, session.fragment());
        }
    }

    private Node show() {
        String where = link + " at " + session.fragment();
        try {
            while (session.show(frame())) {}
        } catch (RuntimeException crash) {
            throw new AssertionError(where, crash);
        }
        Node page = new DemoMarkup(session, new DisplayState()).markup();
        assertFalse(page.words().contains("NaN"), where);
        assertFalse(Markup.write(page).contains("<img"), where);
        assertTrue(session.failure().matches("(?s)|[A-Z].*[.?]"), where + ": " + session.failure());
        assertTrue(
                State.of(session.definition(), "#" + session.fragment())
                        .inputs()
                        .sameAs(session.state().inputs()),
                where);
        return page;
    }

    private Frame frame() {
        boolean phone = random.nextBoolean();
        try {
            return engine.frame(new Request(
                    session.state(), phone ? 358 : 920, 400, session.quiz().stage(), Request.Detail.NONE));
        } catch (InvalidInput noAnswer) {
            return Frame.failure(noAnswer);
        }
    }

    private void collect(Node node, List<Runnable> moves) {
        Gesture gesture = new Gesture(session);
        DemoParameter parameter = session.definition().parameter(node.get("name"));
        if (parameter != null) {
            moves.add(() -> session.type(parameter, node.whole("data-cell"), value(node)));
        } else if (node.get("name").equals("step")) {
            moves.add(() -> session.goTo((int) Decimals.parse(value(node))));
        }
        // The many unfocused handles would crowd out everything else.
        if (!node.has("aria-hidden") || random.nextInt(20) == 0) {
            offer(node, "data-set", moves, () -> session.apply(node.get("data-set")));
            offer(node, "data-hide", moves, () -> session.toggle(node.get("data-hide")));
            offer(node, "data-press", moves, () -> session.apply(node.get("data-press")));
            offer(node, "data-remove", moves, () -> gesture.remove(node.get("data-remove")));
            offer(node, "data-drag", moves, () -> gesture.drag(node.get("data-drag"), distance(), distance()));
            offer(
                    node,
                    "data-track",
                    moves,
                    () -> gesture.draw(node.get("data-track"), distance(), distance(), random.nextInt(4) == 0));
        }
        node.children().forEach(child -> collect(child, moves));
    }

    private static void offer(Node node, String attribute, List<Runnable> moves, Runnable move) {
        if (node.has(attribute)) {
            moves.add(move);
        }
    }

    private String value(Node field) {
        if (field.tag().equals("select")) {
            return pick(field.children()).get("value");
        }
        return field.get("type").equals("range") ? field.get(pick(List.of("min", "min", "max"))) : pick(TYPED);
    }

    private double distance() {
        return random.nextGaussian() * pick(List.of(5, 100, 2000));
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
