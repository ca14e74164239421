package trellis.table.column;

import java.text.Normalizer;

/** Unicode can spell the same text in several ways: é is one character, or e and an accent. */
public final class UnicodeForms {
    private static final char FIRST_ACCENT = '\u0300';
    private static final String INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff";

    private UnicodeForms() {}

    /** With accents joined to their letters. It looks just as it did. */
    public static String composed(String text) {
        return reaches(text, FIRST_ACCENT) ? Normalizer.normalize(text, Normalizer.Form.NFC) : text;
    }

    /** Without wide forms, ligatures, special spaces or invisible marks: a key for comparing, not for showing. */
    static String plain(String text) {
        if (!reaches(text, '\u00a0')) {
            return text;
        }
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC);
        for (int i = 0; i < INVISIBLE.length(); i++) {
            plain = plain.replace(INVISIBLE.substring(i, i + 1), "");
        }
        return plain;
    }

    private static boolean reaches(String text, char least) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= least) {
                return true;
            }
        }
        return false;
    }
}
