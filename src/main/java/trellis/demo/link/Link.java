package trellis.demo.link;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import trellis.demo.Strings;

/** The syntax of links: {@code hmm.html?a=1#b=2&c=3}. */
public final class Link {
    public static final int VERSION = 1;

    private Link() {}

    /** The name of the page without {@code .html}, which is its demo's id. */
    public static String demo(String address) {
        String path = before(before(address, '#'), '?');
        return before(path.substring(path.lastIndexOf('/') + 1), '.');
    }

    public static Map<String, String> query(String address) {
        return pairs(after(before(address, '#'), '?'));
    }

    public static Map<String, String> fragment(String address) {
        return pairs(after(address, '#'));
    }

    /** The decoded keys and values of {@code a=1&b=2}. A piece with no {@code =} is an anchor, not a setting. */
    public static Map<String, String> pairs(String text) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : Strings.split(text.replace("&amp;", "&"), '&')) {
            if (pair.indexOf('=') > 0) {
                pairs.put(decode(before(pair, '=')), decode(after(pair, '=')));
            }
        }
        return pairs;
    }

    /** Commas, semicolons and colons stay as they are, so that lists stay readable. */
    public static String pair(String key, String value) {
        if (needsNoEncoding(value)) {
            return key + "=" + value;
        }
        String encoded = URLEncoder.encode(value, StandardCharsets.UTF_8);
        return key + "=" + encoded.replace("%2C", ",").replace("%3B", ";").replace("%3A", ":");
    }

    private static boolean needsNoEncoding(String value) {
        boolean plain = true;
        for (int i = 0; plain && i < value.length(); i++) {
            char c = value.charAt(i);
            plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= ',' && c <= ';' && c != '/');
        }
        return plain;
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException strayPercentSign) {
            // Kept as typed, for the message about its key to quote.
            return text;
        }
    }

    private static String before(String text, char mark) {
        return text.indexOf(mark) < 0 ? text : text.substring(0, text.indexOf(mark));
    }

    private static String after(String text, char mark) {
        return text.indexOf(mark) < 0 ? "" : text.substring(text.indexOf(mark) + 1);
    }
}
