package trellis.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Uses a demo at random with a real mouse and keyboard, and seldom waits for it. */
final class Wanderer {
    private static final List<String> TYPED =
            List.of("", "0", "1", "-1", "0,5", "1/3", "1/0", "1e-300", "1e308", "7", "%", "$x_{", "<img src=x>");
    private static final List<CharSequence> KEYS = List.of(
            Keys.ARROW_LEFT,
            Keys.ARROW_RIGHT,
            Keys.ARROW_UP,
            Keys.ARROW_DOWN,
            Keys.HOME,
            Keys.END,
            Keys.PAGE_UP,
            Keys.PAGE_DOWN,
            Keys.SPACE,
            Keys.DELETE,
            Keys.ESCAPE,
            Keys.ENTER,
            "z",
            "y");

    /** A sort of target is drawn first, so that a thousand handles do not crowd out one slider. */
    private static final List<String> SORTS = List.of(
            ".control [type=range]",
            ".control [type=range]",
            ".transport :is(input, button)",
            ".control button",
            "select",
            "input:not([type]), textarea",
            ".handle",
            ".handle",
            ".picture",
            "[data-hide], summary",
            "[data-action]",
            "[data-term]");

    /** Names a target that is on show, and gives a point on it. A dialog, while it is open, has them all. */
    private static final String AIM = """
            const dialog = root.children[1]?.shadowRoot?.querySelector('dialog[open]');
            const shown = [...(dialog ?? root).querySelectorAll(dialog ? 'button, input, select' : arguments[0])]
              .filter(target => target.checkVisibility({visibilityProperty: true}));
            const target = shown[arguments[1] % shown.length] ?? root.querySelector('.picture');
            target.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'});
            target.focus({preventScroll: true});
            const box = target.getBoundingClientRect();
            const sort = target.type == 'range' ? 'slider' : target.matches('.handle, .picture') ? 'picture' : target.localName;
            return {sort: dialog && arguments[1] % 3 == 0 ? 'dialog' : sort, width: innerWidth, height: innerHeight,
              x: Math.round(box.left + box.width * arguments[2]), y: Math.round(box.top + box.height / 2)};
            """;

    private static final String INSPECT = """
            const deadline = performance.now() + arguments[0];
            do await new Promise(requestAnimationFrame);
            while (root.host.dataset.trellisState == 'busy' && performance.now() < deadline);
            const page = [...root.children].map(child => child.shadowRoot?.innerHTML ?? child.outerHTML).join('');
            return page.match(/.{0,80}(NaN|undefined|<img src="x"|fault of its own).{0,20}/s)?.[0] ?? '';
            """;

    private final DemoTab demo;
    private final Random random;
    private final int patience;

    /** Waits up to {@code patience} milliseconds for some of the pictures. */
    Wanderer(DemoTab demo, long seed, int patience) {
        this.demo = demo;
        this.random = new Random(seed);
        this.patience = patience;
    }

    void move() {
        Map<?, ?> aim =
                (Map<?, ?>) demo.run(AIM, pick(SORTS), random.nextInt(100_000), 0.2 + 0.6 * random.nextDouble());
        Actions actions = demo.actions();
        switch ((String) aim.get("sort")) {
            case "dialog" -> actions.sendKeys(Keys.ESCAPE);
            case "slider" -> {
                if (random.nextBoolean()) {
                    actions.sendKeys(pick(List.of(Keys.HOME, Keys.END)));
                } else {
                    drag(actions, aim);
                }
            }
            case "select" -> actions.sendKeys(pick(List.of(Keys.HOME, Keys.END, Keys.ARROW_UP, Keys.ARROW_DOWN)));
            case "input", "textarea" ->
                actions.keyDown(Keys.CONTROL)
                        .sendKeys("a")
                        .keyUp(Keys.CONTROL)
                        .sendKeys(Keys.BACK_SPACE + pick(TYPED) + Keys.ENTER);
            case "picture" -> {
                switch (random.nextInt(5)) {
                    case 0 -> point(actions, aim, 0).doubleClick();
                    case 1, 2 -> drag(actions, aim);
                    default -> {
                        Keys held = pick(List.of(Keys.SHIFT, Keys.CONTROL));
                        actions.sendKeys(pick(KEYS), pick(KEYS))
                                .keyDown(held)
                                .sendKeys(pick(KEYS))
                                .keyUp(held);
                    }
                }
            }
            default -> point(actions, aim, 0).click();
        }
        actions.perform();
        assertEquals(
                "",
                demo.run(INSPECT, random.nextBoolean() ? patience : 0),
                demo.tab().driver()::getCurrentUrl);
        assertEquals(List.of(), demo.tab().errors(), demo.tab().driver()::getCurrentUrl);
    }

    private void drag(Actions actions, Map<?, ?> aim) {
        point(actions, aim, 0).clickAndHold();
        point(actions, aim, 20);
        point(actions, aim, pick(List.of(20, 200, 5000))).release();
    }

    private Actions point(Actions actions, Map<?, ?> aim, int spread) {
        return actions.moveToLocation(near(aim, "x", "width", spread), near(aim, "y", "height", spread));
    }

    private int near(Map<?, ?> aim, String axis, String side, int spread) {
        int place = ((Number) aim.get(axis)).intValue() + (int) (spread * random.nextGaussian());
        return Math.max(1, Math.min(((Number) aim.get(side)).intValue() - 2, place));
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
