package trellis.demo;

import java.util.List;

/**
 * The words and controls around a picture. They are a preset's own, unless its demo says otherwise.
 *
 * @param title plain text
 * @param section of the chapter, such as "13.2.5"
 * @param caption with the conditions that {@link Caption} applies
 * @param controls the parameters whose controls are always in view
 * @param more those folded under More
 * @param authoring those that come first on the demo's own page, and that an embed has only if it asks
 * @param lender of equations that are borrowed under one id, the demo whose is meant
 */
public record Presentation(
        String title,
        String section,
        String caption,
        List<String> controls,
        List<String> more,
        List<String> authoring,
        String lender) {
    public static Presentation of(Preset preset) {
        if (preset.presentation == null) {
            preset.presentation = new Presentation(
                    preset.title(),
                    preset.section(),
                    preset.caption(),
                    preset.controls(),
                    preset.more(),
                    List.of(),
                    "");
        }
        return preset.presentation;
    }
}
