package trellis.demo.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trellis.demo.Caption;
import trellis.demo.Inputs;
import trellis.demo.Presets;
import trellis.demo.State;
import trellis.demo.parameter.Choice;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Grid;
import trellis.demo.parameter.Slider;
import trellis.demo.parameter.Text;
import trellis.demo.parameter.Toggle;
import trellis.math.InvalidInput;
import trellis.plot.Layer;
import trellis.plot.Markup;

/** Whatever looks as if it does something does, in every preset. */
class EveryControlTest {
    /** A laptop, a phone, and the pictures of elements 900 and 1040 pixels wide and of a small embed. */
    private static final int[][] SIZES = {{920, 400}, {358, 420}, {600, 380}, {740, 380}, {298, 150}};

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void eachLiveControlChangesWhatIsShown(String link) {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link);
        State start = page.session.state();
        List<String> names = Stream.concat(start.controls().stream(), start.foldedControls().stream())
                .toList();
        List<String> idle = new ArrayList<>(idleControls(page, names));
        for (String name : names) {
            if (page.parameter(name) instanceof Choice || page.parameter(name) instanceof Toggle) {
                for (String option : otherValues(page, page.parameter(name))) {
                    page.session.reset(false);
                    page.session.apply(name + "=" + option);
                    idleControls(page, names).forEach(other -> idle.add(other + " with " + name + "=" + option));
                }
                page.session.reset(false);
            }
        }
        assertEquals(List.of(), idle, link);
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void aLegendListsOnlyWhatIsDrawn(String link) {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link);
        int[] steps = page.steps(8);
        List<String> undrawn = new ArrayList<>();
        for (int[] size : SIZES) {
            page.resize(size);
            Set<String> listed = new TreeSet<>();
            Set<String> drawn = new TreeSet<>();
            for (int step : steps) {
                page.session.goTo(step);
                String picture = Markup.write(page.view().scene().svg());
                for (Layer layer : page.view().scene().layers()) {
                    listed.add(layer.id());
                    page.session.toggle(layer.id());
                    if (!drawn.contains(layer.id())
                            && !picture.equals(Markup.write(page.view().scene().svg()))) {
                        drawn.add(layer.id());
                    }
                    page.session.toggle(layer.id());
                }
            }
            listed.removeAll(drawn);
            listed.forEach(id -> undrawn.add(id + " at " + size[0]));
        }
        assertEquals(List.of(), undrawn, link);
    }

    @ParameterizedTest
    @MethodSource("trellis.demo.Presets#links")
    void aPresetBearsOutEveryClaimOfItsCaption(String link) {
        SimulatedPage page = new SimulatedPage(Presets.CATALOGUE, link);
        Inputs inputs = page.session.state().inputs();
        String promised = new Caption(inputs, null, name -> true).text();
        assertEquals(promised, new Caption(inputs, page.view().trueClaims(), name -> true).text(), link);
        assertFalse(
                page.session.state().caption().contains("Quiz me"), link + " names a button that a small figure lacks");
    }

    private static List<String> idleControls(SimulatedPage page, List<String> names) {
        String before = shown(page);
        List<String> idle = new ArrayList<>();
        List<String> live = names.stream()
                .filter(name -> ControlMarkup.whyDisabled(page.parameter(name), page.session)
                        .isEmpty())
                .toList();
        for (String name : live) {
            DemoParameter parameter = page.parameter(name);
            List<String> values = otherValues(page, parameter);
            if (!values.isEmpty() && values.stream().noneMatch(value -> changes(page, parameter, value, before))) {
                idle.add(name);
            }
        }
        return idle;
    }

    private static boolean changes(SimulatedPage page, DemoParameter parameter, String value, String before) {
        page.session.endGesture();
        State start = page.session.state();
        page.session.type(parameter, 0, value);
        boolean changed = !shown(page).equals(before);
        page.session.abandonGesture(start);
        return changed;
    }

    /** The picture, readouts and formula at a few steps. */
    private static String shown(SimulatedPage page) {
        try {
            page.show();
            StringBuilder shown = new StringBuilder();
            for (int step : page.steps(3)) {
                page.session.goTo(step);
                Frame frame = page.frame(Request.Detail.FLEETING);
                Stream.of(frame.picture(), frame.readouts(), frame.formula())
                        .forEach(part -> shown.append(Markup.write(part)));
            }
            return shown.toString();
        } catch (InvalidInput noAnswer) {
            return noAnswer.getMessage();
        }
    }

    /** Values to type into its first field, the cheapest first. */
    private static List<String> otherValues(SimulatedPage page, DemoParameter parameter) {
        Inputs inputs = page.session.state().inputs();
        String now = inputs.text(parameter);
        Stream<String> values = Stream.empty();
        if (parameter instanceof Slider slider) {
            double value = DemoParameter.number(now);
            values = Stream.of(value / 2, value + 1, value + 5, slider.min())
                    .map(other -> slider.dragged(inputs, 0, other));
        } else if (parameter instanceof Choice choice) {
            values = choice.options().stream();
        } else if (parameter instanceof Toggle) {
            values = Stream.of("0", "1");
        } else if (parameter instanceof Grid grid) {
            double first = grid.get(inputs).data[0];
            // A small change of a probability may leave every draw as it was.
            values = Stream.of("" + 0.6 * first, "0", "1");
        } else if (parameter instanceof Text && now.length() > 1) {
            values = Stream.of(now.substring(1));
        }
        return values.filter(value -> !value.equals(now)).distinct().toList();
    }
}
