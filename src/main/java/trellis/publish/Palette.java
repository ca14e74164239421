package trellis.publish;

import java.util.ArrayList;
import java.util.List;
import trellis.plot.Ink;
import trellis.plot.Scene;

/** The colours of {@link Ink} as CSS variables and classes, in both themes. */
final class Palette {
    /** Without {@code light-dark()}, a variable switches the theme: it is empty for dark, and undefined for light. */
    private static final String DARK = "{--trellis-dark: ;}";

    private record Colour(String name, String light, String dark) {}

    private Palette() {}

    static String page() {
        return rules(
                ":root",
                "@media screen{:root[data-theme=dark]" + DARK + "}"
                        + "@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light])" + DARK + "}");
    }

    /** For a shadow root, which inherits the theme of one of our pages. */
    static String shadow() {
        return rules(".root", "@media screen{.root.dark" + DARK + "}.root.light{--trellis-dark:initial}");
    }

    private static String rules(String scope, String switches) {
        StringBuilder variables = new StringBuilder("--type:" + Scene.FONTS + ";");
        StringBuilder fallback = new StringBuilder();
        for (Colour colour : colours()) {
            variables.append("--%s:light-dark(%s,%s);".formatted(colour.name, colour.light, colour.dark));
            fallback.append(switched(colour));
        }
        fallback.append(switched(new Colour("scheme", "light", "dark"))).append("color-scheme:var(--scheme)!important");
        StringBuilder css = new StringBuilder(scope + "{" + variables + "}");
        css.append("@supports not (color:light-dark(red,red)){" + scope + "{" + fallback + "}" + switches + "}");
        for (Ink ink : Ink.values()) {
            css.append(".%s{color:var(--%s)}".formatted(ink.cssClass(), ink.id()));
        }
        return css.toString();
    }

    private static String switched(Colour colour) {
        return "--%1$s-dark:var(--trellis-dark) %3$s;--%1$s:var(--%1$s-dark,%2$s);"
                .formatted(colour.name, colour.light, colour.dark);
    }

    private static List<Colour> colours() {
        List<Colour> colours = new ArrayList<>(List.of(grey("wash", 0.06), grey("edge", 0.3)));
        for (Ink ink : Ink.values()) {
            colours.add(new Colour(ink.id(), ink.light(), ink.dark()));
        }
        return colours;
    }

    /** Paper with a share of the text's colour. Older phones lack {@code color-mix()} too. */
    private static Colour grey(String name, double share) {
        return new Colour(
                name, mix(Ink.TEXT.light(), Ink.PAPER.light(), share), mix(Ink.TEXT.dark(), Ink.PAPER.dark(), share));
    }

    private static String mix(String ink, String paper, double share) {
        StringBuilder mixed = new StringBuilder("#");
        for (int at = 1; at < ink.length(); at += 2) {
            double channel = share * Integer.parseInt(ink, at, at + 2, 16)
                    + (1 - share) * Integer.parseInt(paper, at, at + 2, 16);
            mixed.append("%02x".formatted(Math.round(channel)));
        }
        return mixed.toString();
    }
}
