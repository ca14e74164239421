package trellis.table.file;

import java.util.ArrayList;
import java.util.List;
import trellis.math.InvalidInput;
import trellis.table.Words;

/** The encodings that spreadsheets save text in, and that both Java and browsers decode. */
public enum Encoding {
    WESTERN("windows-1252", "windows-1252", "Western European, from Windows", " cp1252 latin1 latin-1 iso-8859-1 "),
    UTF_16("utf-16le", "UTF-16LE", "UTF-16, Excel's Unicode text", " utf-16 utf16 "),
    CENTRAL_EUROPEAN("windows-1250", "windows-1250", "Central European", " cp1250 "),
    CYRILLIC("windows-1251", "windows-1251", "Cyrillic", " cp1251 "),
    MAC("macintosh", "x-MacRoman", "Western European, from a Mac", " macroman mac-roman "),
    JAPANESE("shift_jis", "windows-31j", "Japanese", " shift-jis sjis cp932 "),
    SIMPLIFIED_CHINESE("gb18030", "GB18030", "Simplified Chinese", " gbk gb2312 cp936 "),
    TRADITIONAL_CHINESE("big5", "x-windows-950", "Traditional Chinese", " cp950 "),
    KOREAN("euc-kr", "x-windows-949", "Korean", " cp949 "),
    UTF_16_BIG_ENDIAN("utf-16be", "UTF-16BE", "UTF-16, big-endian", ""),
    UTF_8("utf-8", "UTF-8", "UTF-8", " utf8 ");

    /** The name in options and links, and for a browser's {@code TextDecoder}. */
    public final String label;

    /** Java's name for the same table of characters. */
    public final String charset;

    final String meaning;
    private final String aliases;

    Encoding(String label, String charset, String meaning, String aliases) {
        this.label = label;
        this.charset = charset;
        this.meaning = meaning;
        this.aliases = aliases;
    }

    static Encoding named(String name) {
        List<String> labels = new ArrayList<>();
        for (Encoding encoding : values()) {
            if (encoding.label.equalsIgnoreCase(name) || Words.among(name, encoding.aliases)) {
                return encoding;
            }
            labels.add(encoding.label);
        }
        throw new InvalidInput(
                "", "No encoding is called " + Words.quoted(name) + ". There are " + String.join(", ", labels) + ".");
    }
}
