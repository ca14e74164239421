package trellis.demo;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trellis.demo.parameter.DemoParameter;
import trellis.demo.parameter.Grid;
import trellis.plot.Node;
import trellis.plot.text.RichText;

/**
 * A preset's caption, less the parts that do not apply. {@code [conditions: text]} shows only while all its conditions
 * hold, and {@code [conditions: text | other text]} gives the other text when one fails. See docs/adding-demos.md.
 */
public final class Caption {
    private final Inputs inputs;
    private final @Nullable List<String> claims;
    private final Predicate<String> onScreen;

    /**
     * @param claims those that {@link View#claim} found true, or null if nothing has been run
     * @param onScreen whether the reader has a parameter's control, or the button "play" or "quiz"
     */
    public Caption(Inputs inputs, @Nullable List<String> claims, Predicate<String> onScreen) {
        this.inputs = inputs;
        this.claims = claims;
        this.onScreen = onScreen;
    }

    /** For text that stands beside a figure of any size. It names only the controls that the smallest has. */
    public static String beside(State state, @Nullable List<String> claims) {
        DemoDefinition definition = state.inputs().definition();
        Predicate<String> everywhere = name -> name.equals("play")
                || (state.controls().contains(name) && !(definition.parameter(name) instanceof Grid));
        return of(state, claims, everywhere);
    }

    /** The link's own caption, which has no conditions, or else the preset's in the state's notation. */
    public static String of(State state, @Nullable List<String> claims, Predicate<String> onScreen) {
        String own = state.framing().captionMarkup();
        return own.isEmpty() ? state.symbols().rewrite(new Caption(state.inputs(), claims, onScreen).text()) : own;
    }

    /** A caption in a new {@code span}, after its title in bold unless that is "". Both are {@code RichText}. */
    public static Node html(String title, String caption) {
        Node span = Node.of("span");
        if (!title.isEmpty()) {
            span.add(RichText.html(Node.of("strong"), title)).add("\u2002");
        }
        return RichText.html(span, caption);
    }

    /** In the markup of {@code RichText}. */
    public String text() {
        String source = inputs.presentation().caption();
        String text = "";
        int at = 0;
        for (int open = source.indexOf('['); open >= 0; open = source.indexOf('[', at)) {
            int close = source.indexOf(']', open);
            text = joined(joined(text, source.substring(at, open)), part(source.substring(open + 1, close)));
            at = close + 1;
        }
        return joined(text, source.substring(at)).trim();
    }

    private String part(String part) {
        int colon = part.indexOf(':');
        if (colon < 0) {
            return "[" + part + "]";
        }
        int bar = part.indexOf(" | ") < 0 ? part.length() : part.indexOf(" | ");
        boolean holds = true;
        boolean trying = false;
        for (String condition : Strings.split(part.substring(0, colon), ' ')) {
            if (condition.equals("try")) {
                trying = true;
            } else if (trying && condition.indexOf('=') < 0 && isControl(condition)) {
                holds &= onScreen.test(condition);
            } else if (condition.indexOf('=') > 0 || condition.equals("unchanged")) {
                holds &= isSet(condition);
            } else if (claims != null) {
                holds &= claims.contains(condition);
            } else if (!isSet("unchanged")) {
                // Every claim holds at the preset itself. Elsewhere, with nothing run, neither text can be trusted.
                return "";
            }
        }
        return holds
                ? part.substring(colon + 1, bar).trim()
                : part.substring(Math.min(part.length(), bar + 3)).trim();
    }

    private boolean isControl(String name) {
        return name.equals("play") || name.equals("quiz") || inputs.definition().parameter(name) != null;
    }

    private boolean isSet(String condition) {
        if (condition.equals("unchanged")) {
            return inputs.sameAs(State.of(inputs.definition(), inputs.preset()).inputs());
        }
        int sign = condition.indexOf('=');
        DemoParameter parameter = inputs.definition().parameter(condition.substring(0, sign));
        return parameter != null && inputs.text(parameter).equals(condition.substring(sign + 1));
    }

    /** A part that is left out takes its space with it. */
    private static String joined(String before, String after) {
        boolean spare = before.endsWith(" ") && !after.isEmpty() && " ,.;:".indexOf(after.charAt(0)) >= 0;
        return (spare ? before.substring(0, before.length() - 1) : before) + after;
    }
}
