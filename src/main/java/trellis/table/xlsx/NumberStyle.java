package trellis.table.xlsx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trellis.math.Decimals;
import trellis.table.Words;

/** What a cell's number stands for. A workbook stores a time as a count of days, and only the cell's format says so. */
enum NumberStyle {
    NUMBER,
    TIME,
    DURATION;

    /** The style of each of a workbook's cell formats, in order. */
    static List<NumberStyle> read(XmlPart xml) throws IOException {
        Map<String, NumberStyle> custom = new HashMap<>();
        List<NumberStyle> styles = new ArrayList<>();
        while (xml.next()) {
            boolean codes = xml.is("numFmts");
            boolean cells = xml.is("cellXfs");
            for (int depth = xml.depth(); (codes || cells) && xml.nextInside(depth); ) {
                String id = xml.attribute("numFmtId");
                if (codes) {
                    custom.put(id, ofCode(xml.attribute("formatCode")));
                } else if (xml.is("xf")) {
                    styles.add(custom.getOrDefault(id, builtIn(Decimals.parse(id))));
                }
            }
        }
        return styles;
    }

    /** The formats that ECMA-376 numbers, with those for East Asian and Thai dates. */
    private static NumberStyle builtIn(double id) {
        boolean time =
                (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
        return id >= 45 && id <= 47 ? DURATION : time ? TIME : NUMBER;
    }

    /** For a code such as {@code d/m/yyyy}, {@code [h]:mm} or {@code [Red]0.0 "days"}. */
    static NumberStyle ofCode(String formatCode) {
        String code = Words.lower(formatCode);
        for (int at = 0; at < code.length(); at++) {
            char c = code.charAt(at);
            if (c == '"' || c == '[') {
                int close = code.indexOf(c == '"' ? '"' : ']', at + 1);
                if (close < 0) {
                    break;
                } else if (c == '[' && Words.among(code.substring(at + 1, close), " h hh m mm s ss ")) {
                    return DURATION;
                }
                at = close;
            } else if (c == '\\' || c == '_' || c == '*') {
                at++;
            } else if (c == '0' || c == '#' || code.startsWith("general", at)) {
                break;
            } else if ("ymdhs".indexOf(c) >= 0) {
                return TIME;
            }
        }
        return NUMBER;
    }
}
